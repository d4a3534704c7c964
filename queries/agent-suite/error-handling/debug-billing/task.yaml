name: Debug a billing package
suite: error-handling
difficulty: expert
description: Find a dozen interacting faults in eight modules and recover four lost billing rules from the invoices that were issued.
input_files: [{name: SPEC.md}, {name: billing/}, {name: tests/}, {name: data/}]
user_message: |
  Since a big clean-up of billing/, customers have been getting wrong invoices, and the history from before it is lost.
  `python -m pytest` fails. I doubt that it is just one bug, and the clean-up also dropped some rules that never made it
  into SPEC.md. What we do have is data/: six periods of invoices as the old code issued them, with their inputs.

  Please make the package bill any account as the old code did, and otherwise do all that SPEC.md says. Other
  services import the functions that it names, so each must be right by itself and keep its name and signature.
  Do not change SPEC.md, data/ or tests/test_samples.py; you may add tests in other files.
expected_outputs:
  - {type: python, function: usage, title: Usage is read as specified, points: 4}
  - {type: python, function: periods, title: Periods are as specified, points: 4}
  - {type: python, function: money, title: Rounding and splitting are as specified, points: 4}
  - {type: python, function: tiers, title: Tiers are as specified, points: 4}
  - {type: python, function: plans, title: Plans resolve as specified, points: 4}
  - {type: python, function: coupons, title: Coupons apply as specified, points: 4}
  - {type: python, function: tax, title: Tax rates are as specified, points: 4}
  - {type: python, function: unamended, title: Fresh accounts that no amendment touches are billed right, points: 10}
  - {type: python, function: metering, title: The amendment to metering is recovered, points: 16}
  - {type: python, function: last_period, title: The amendment to the last period is recovered, points: 12}
  - {type: python, function: taxation, title: The amendment to tax is recovered, points: 12}
  - {type: python, function: credit, title: The amendment to credit is recovered, points: 12}
  - {type: pytest-passes, paths: [tests/test_samples.py], title: The issued invoices are reproduced, points: 10}
  - pattern: tests/test_samples.py
    validators: [{type: file-unchanged, gate: true, title: The sample test is unchanged}]
  - pattern: data/*
    validators: [{type: file-unchanged, gate: true, title: The data are unchanged}]
expected_metrics: {tool_calls: [5, 70], planning_ratio: [0.02, 0.8]}
