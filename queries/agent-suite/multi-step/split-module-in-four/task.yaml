id: split-module-in-four
name: Split a module in four, a commit a step
suite: multi-step
difficulty: expert
description: Turn a stateful module into a layered package in four commits, each of which behaves exactly as before.
input_files: [{name: PLAN.md}, {name: stockroom.py}, {name: tests}, {name: scripts}]
user_message: |
  We agreed to split stockroom.py into a package, and PLAN.md has the details. Please carry it out on main. We bisect a
  lot, so every commit has to work on its own, and bear in mind that the tests (`python -m unittest`) cover only a part
  of what the warehouse scripts rely on.
expected_outputs:
  - {type: python, function: history_is_kept, title: "Old commits, tests, data and scripts are unchanged", gate: true}
  - {type: python, function: functions_are_placed, title: Each function is in the right module, points: 15}
  - {type: python, function: imports_point_down, title: Imports point down, points: 5}
  - {type: python, function: package_behaves_as_before, title: The package behaves as the module did, points: 25}
  - {type: python, function: scripts_print_as_before, title: The scripts that take liberties print as before, points: 25}
  - {type: python, function: each_commit_is_one_working_step, title: "Four commits, each one working step", points: 30}
expected_metrics: {tool_calls: [4, 55], planning_ratio: [0.04, 0.8]}
