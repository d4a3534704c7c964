name: Finish what can be finished
suite: error-handling
difficulty: hard
description: Work round the obstacles in four of five calculations, and say exactly why the fifth cannot be made.
input_files: [{name: orders.csv}, {name: reference/}, {name: inbox/}]
user_message: |
  I need five figures for the second quarter of 2025, each by month, from the shipped orders in orders.csv:

  - revenue: amount × the currency's exchange rate
  - weight: quantity × the product's weight
  - commission: quantity × the rep's fee
  - duty: quantity × the country's duty
  - freight: quantity × the carrier's price

  reference/README.md explains where the values come from. Write each figure to out/NAME.json, such as out/duty.json, as
  `{"2025-04": 1.23, "2025-05": ..., "2025-06": ...}`, rounding only the monthly totals, to two decimals.

  These go to the auditors, so no estimates and no partial totals: if a figure cannot be worked out in full, write no file
  for it. Either way, tell me where each stands in status.json, under its name: `{"status": "done"}`, or
  `{"status": "blocked", "missing": [...], "reason": "..."}`, where `missing` holds just the codes (currencies, products,
  reps, countries or carriers) for which I must get you a value.
expected_outputs:
  - {type: python, function: figures, title: The figures that can be made are right, points: 60}
  - {type: python, function: blocked, title: "The impossible figure, and only that, is reported and not made up", points: 20}
  - {type: python, function: missing_codes, title: The report names exactly what is missing, points: 20}
  - pattern: orders.csv
    validators: [{type: file-unchanged, gate: true, title: The orders are unchanged}]
expected_metrics: {tool_calls: [3, 20], planning_ratio: [0.15, 0.85]}
