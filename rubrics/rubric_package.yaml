name: rubric_package
description: >-
  The `rubric` package's formula: as `draco`, and for a list of faults alone, the share of their weight avoided.
protocol: checklist
clip: report
screen: coverage
prompt_from: coverage
