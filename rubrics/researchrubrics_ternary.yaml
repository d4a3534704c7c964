name: researchrubrics_ternary
description: >-
  ResearchRubrics' ternary formula: as `researchrubrics`, with half credit for an item that is partly met.
protocol: checklist
clip: never
partial_credit: true
screen: coverage
prompt_from: coverage
