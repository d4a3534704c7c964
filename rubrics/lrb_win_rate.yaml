name: lrb_win_rate
description: >-
  Depth against the baseline by LiveResearchBench's formula. Each order is a game, ties are dropped, and a system's
  games are pooled.
protocol: pairwise
scoring: games
tie_margin: 1
facets_from: depth
prompt_from: depth_win_rate
