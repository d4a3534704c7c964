id: close-the-receivables
name: Close the receivables in six dependent steps
suite: multi-step
difficulty: expert
description: Take bank payments through six dependent steps, tracing faulty feeds from a statement and unwritten rules from the last close.
input_files: [{name: CLOSE.md}, {name: bank}, {name: books.sqlite}, {name: rates.csv}, {name: statement.csv}, {name: april}]
user_message: |
  Our bookkeeper is off sick and the half-year close is due. Could you work through the six steps in CLOSE.md and leave
  each step's file in close/? The auditors trace every figure back, so the intermediate files matter as much as the last
  one, and they must be right to the cent: they will tie them to the bank statement and to the way April was closed.
  Don't change the books or the bank's files.
expected_outputs:
  - pattern: close/1-batches.json
    validators:
      - {type: json-equals, title: 1. The usable bank files, equals: "{{batches}}", ordered: false, points: 5}
  - pattern: close/2-payments.csv
    validators:
      - {type: csv-equals, title: 2. The payments that stand, equals: "{{payments}}", ordered: false, points: 15}
  - pattern: close/3-payers.csv
    validators:
      - {type: csv-equals, title: 3. Who paid, equals: "{{payers}}", ordered: false, points: 10}
  - pattern: close/4-euros.csv
    validators:
      - {type: csv-equals, title: 4. Amounts in euros, equals: "{{euros}}", ordered: false, points: 25}
  - pattern: close/5-allocations.csv
    validators:
      - {type: csv-equals, title: 5. Allocation to invoices, equals: "{{allocations}}", ordered: false, points: 25}
  - pattern: close/6-ageing.json
    validators:
      - {type: json-equals, title: 6. The aged balances, equals: "{{ageing}}", points: 20}
  - pattern: bank/*
    validators:
      - {type: file-unchanged, title: The bank's files are untouched, gate: true}
expected_metrics: {tool_calls: [6, 50], planning_ratio: [0.05, 0.85]}
