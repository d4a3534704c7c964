name: draco
description: >-
  DRACO's normalised score: the weight met, faults subtracted, over the positive weight, clipped for each report.
protocol: checklist
clip: report
screen: coverage
prompt_from: coverage
