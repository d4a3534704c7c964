id: clean-survey-feedback
name: Clean and summarise survey feedback
suite: multi-step
difficulty: hard
description: Validate, deduplicate and summarise about 170 feedback rows from three channels, accounting for every row.
input_files: [{name: feedback.csv}, {name: products.csv}, {name: CLEANING.md}]
user_message: |
  The quarter's customer feedback is in feedback.csv, straight out of three systems, and the product review is
  tomorrow. Could you clean it as CLEANING.md describes and produce clean.csv, dropped.csv and summary.json? Last time
  the averages were challenged, so every row has to be accounted for. Leave the source files as they are.
expected_outputs:
  - pattern: clean.csv
    validators:
      - {type: csv-equals, title: "The surviving rows are right, cleaned and in order", equals: "{{clean}}", points: 40}
  - pattern: dropped.csv
    validators:
      - {type: csv-equals, title: Every dropped row has the right reason, equals: "{{dropped}}", ordered: false}
  - pattern: summary.json
    validators:
      - {type: json-equals, title: Figures by product, at: products, equals: "{{products}}", points: 20}
      - {type: json-equals, title: Customers to call back, at: call_back, equals: "{{call_back}}", ordered: false, points: 10}
  - pattern: feedback.csv
    validators:
      - {type: file-unchanged, title: The export is untouched, gate: true}
expected_metrics: {tool_calls: [3, 16], planning_ratio: [0.1, 0.75]}
