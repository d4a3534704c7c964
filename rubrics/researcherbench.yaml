name: researcherbench
description: >-
  ResearcherBench's coverage: the share of the weight that is met.
protocol: checklist
screen: coverage
prompt_from: coverage
