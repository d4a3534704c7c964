name: depth_win_rate
description: Depth against the baseline system's report, judged in both orders.
protocol: pairwise
facets_from: depth
tie_margin: 1
prompt: |
  Compare the depth of analysis of two reports on the same query: how much each helps its reader to understand the
  matter, beyond collecting facts about it. The first report stands at the top; the second is in the second-report
  tags. Their order is arbitrary and says nothing about their quality or origin.

  Read both in full. Then take one facet at a time, and rate both reports on it against the same descriptions, each on
  the report as a whole. Choose the highest rating whose description a report fully earns. Give equal ratings when you
  cannot point to a real difference, and different ones when you can. Do not name a winner.

  Take the query as the measure of what needs explaining. Breadth of coverage, factual accuracy, citation form and
  layout are not judged here. The longer report is not the deeper one for that reason: ask what its extra words explain.

  For each rating, quote the passage of that report which best shows its level, and say in the reason how it compares
  with the other report on this facet.
