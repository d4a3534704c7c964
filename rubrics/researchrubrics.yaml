name: researchrubrics
description: >-
  ResearchRubrics' binary formula: the weight met, faults subtracted, over the positive weight, and never clipped.
protocol: checklist
clip: never
screen: coverage
prompt_from: coverage
