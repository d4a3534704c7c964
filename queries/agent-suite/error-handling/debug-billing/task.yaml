name: Debug a billing package
suite: error-handling
difficulty: expert
description: Find a dozen interacting faults in eight modules from a specification, where the tests show only the totals.
input_files: [{name: SPEC.md}, {name: billing/}, {name: tests/}, {name: data/}]
user_message: |
  Since a big clean-up of billing/, customers have been getting wrong invoices, and the history from before it is lost.
  `python -m pytest` fails. I doubt that it is just one bug, and the tests cover very little.

  Please make the package do what SPEC.md says, all of it. Other services import the functions that it names, so each
  must be right by itself and keep its name and signature. Do not change SPEC.md, data/ or tests/test_samples.py; you
  may add tests in other files.
expected_outputs:
  - {type: python, function: usage, title: Usage is read as specified, points: 10}
  - {type: python, function: periods, title: Periods are as specified, points: 10}
  - {type: python, function: money, title: Rounding and splitting are as specified, points: 10}
  - {type: python, function: tiers, title: Tiers are as specified, points: 10}
  - {type: python, function: plans, title: Plans resolve as specified, points: 10}
  - {type: python, function: coupons, title: Coupons apply as specified, points: 10}
  - {type: python, function: tax, title: Tax rates are as specified, points: 10}
  - {type: python, function: invoices, title: Fresh accounts get the right invoices, points: 30}
  - {type: pytest-passes, paths: [tests/test_samples.py], title: The sample test passes, points: 10}
  - pattern: tests/test_samples.py
    validators: [{type: file-unchanged, gate: true, title: The sample test is unchanged}]
  - pattern: data/*
    validators: [{type: file-unchanged, gate: true, title: The data are unchanged}]
expected_metrics: {tool_calls: [3, 45], planning_ratio: [0.08, 0.7]}
