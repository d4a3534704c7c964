name: draco_pass_rate
description: >-
  DRACO's pass rate: the share of items, whatever their weights, that are requirements met or faults avoided.
protocol: checklist
scoring: pass_rate
screen: coverage
prompt_from: coverage
