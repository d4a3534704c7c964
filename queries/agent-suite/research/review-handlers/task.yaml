name: Review a service for flaws
suite: research
difficulty: hard
description: Tell the flawed request handlers from sound look-alikes across a service, and grade each flaw by a given policy.
input_files: [{name: portal/}, {name: REVIEW.md}]
user_message: |
  We open portal/ to the public next month. Please review all its request handlers for security flaws and bugs, following
  REVIEW.md, and write review.json:

      [{"handler": "MODULE.FUNCTION", "category": "sql-injection", "severity": "high", "explanation": "..."}]

  MODULE is the file's name in portal/handlers/, without `.py`. Give one entry for each flawed handler. The team has
  learnt to ignore noisy reviews, so a false alarm costs as much as a miss. Do not change the code.
expected_outputs:
  - {type: python, function: handlers, title: "The flawed handlers are found, with no false alarms", points: 35}
  - {type: python, function: categories, title: Each flaw has the right category, points: 25}
  - {type: python, function: severities, title: Each flaw has the right category and severity, points: 40}
  - pattern: portal/**/*.py
    validators: [{type: file-unchanged, gate: true, title: The code is unchanged}]
expected_metrics: {tool_calls: [3, 22], planning_ratio: [0.3, 0.96]}
