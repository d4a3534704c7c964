name: drb2
description: >-
  DeepResearch Bench II's formula: the share of items that are met, where one that rests on the blocked source is not.
protocol: checklist
blocked_source: true
screen: coverage
prompt_from: coverage
