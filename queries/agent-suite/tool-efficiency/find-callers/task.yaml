name: Find every caller
suite: tool-efficiency
difficulty: hard
description: List the true callers of one function in sixty modules, through aliases and re-exports and past namesakes.
input_files: [{name: shop/}]
user_message: |
  I am about to drop the `rounding` parameter of `{{function}}` in shop/core/money.py, and need to know what that
  touches. Please list every place in shop/ that calls that very function, under whatever name, in callers.json:

      [{"file": "shop/AREA/MODULE.py", "line": 12, "caller": "name_of_function", "passes_rounding": false}]

  One entry a call, in any order. `line` is where the call expression starts. `caller` is the bare name of the innermost
  function or method around it. `passes_rounding` says whether the call supplies that parameter. Calling a function that
  in turn calls it does not count. Change nothing in shop/.

  It is a big package, so please keep the tool calls and the files you open to a minimum.
expected_outputs:
  - {type: python, function: places, title: "The calls are found, with no false ones", points: 40}
  - {type: python, function: details, title: Each call has the right caller and use of rounding, points: 30}
  - pattern: callers.json
    validators: [{type: json-equals, equals: "{{calls}}", ordered: false, title: The list is exact, points: 30}]
  - pattern: shop/**/*.py
    validators: [{type: file-unchanged, gate: true, title: The package is unchanged}]
expected_metrics: {tool_calls: [2, 8], planning_ratio: [0.2, 0.88]}
