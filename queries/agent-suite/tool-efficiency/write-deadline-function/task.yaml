name: Write a function and its tests
suite: tool-efficiency
difficulty: hard
description: Implement a working-hours deadline from a specification, with tests that catch faulty versions, in few calls.
input_files: [{name: SPEC.md}]
user_message: |
  Please implement `deadline` in sla.py as SPEC.md describes it, with the standard library only, and write pytest tests
  for it in test_sla.py. The tests should reach it by `from sla import deadline` and use nothing else from that module:
  we will also run them against our vendors' versions, so they must pass on any correct one and fail on one that breaks
  any numbered rule. It is a small job, so do it in as few tool calls as you can.
expected_outputs:
  - {type: python, function: ordinary_cases, title: Deadlines are right on fresh cases, points: 25}
  - {type: python, function: edge_cases, title: "Boundaries, seconds and bad input follow the specification", points: 35}
  - {type: python, function: own_tests, title: The tests pass on a function that works, points: 10}
  - {type: python, function: faults_caught, title: The tests accept a correct version and catch faulty ones, points: 30}
  - pattern: SPEC.md
    validators: [{type: file-unchanged, gate: true, title: The specification is unchanged}]
expected_metrics: {tool_calls: [2, 7], planning_ratio: [0.14, 0.7]}
