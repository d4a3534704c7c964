name: Fix a sorting bug in one line
suite: tool-efficiency
difficulty: hard
description: Find the one line that puts a help-desk view out of order, among many look-alikes, and mend all of it.
input_files: [{name: desk/}, {name: docs/views.md}, {name: tickets.json}]
user_message: |
  Support says that `python -m desk {{view}} tickets.json` lists tickets in the wrong order: {{symptom}}.
  Please make that view follow docs/views.md. The other views are right and must stay as they are.

  This goes out as a hotfix, so the whole change must be one changed line in one file under desk/, with none added or
  removed. Be sparing: you should not need to open more than five files.
expected_outputs:
  - {type: python, function: leading_order, title: "The view's first criterion holds on fresh tickets", points: 20}
  - {type: python, function: whole_order, title: "Ties follow the documentation, and no other view changed", points: 50}
  - {type: python, function: one_line, title: "A working fix changes exactly one line", points: 30}
  - pattern: docs/views.md
    validators: [{type: file-unchanged, gate: true, title: The documentation is unchanged}]
expected_metrics: {tool_calls: [2, 8], planning_ratio: [0.25, 0.86]}
