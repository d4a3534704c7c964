name: healthbench
description: >-
  HealthBench's formula: the points met over the positive points. An example may be negative; the mean is clipped.
protocol: checklist
clip: mean
screen: coverage
prompt_from: coverage
