id: merge-customer-records
name: Clean and merge three customer exports
suite: data-analysis
difficulty: expert
description: Write a program that cleans CSV, JSON Lines and XML exports, links records transitively and merges them by per-field rules.
input_files: [{name: MERGE_RULES.md}, {name: exports/crm.csv}, {name: exports/shop.jsonl}, {name: exports/support.xml}]
user_message: |
  We are moving three systems' customers into one. Please write merge.py (one file, standard library only), so that
  `python merge.py EXPORT_FOLDER OUTPUT_CSV` follows MERGE_RULES.md, and run it on exports/ to make customers.csv.
  Nobody documented the exports, so look at them closely. On the night of the move the script will run unattended on fresh
  exports, with other people in them but the same quirks.
expected_outputs:
  - pattern: customers.csv
    validators:
      - {type: python, function: people, title: Records are grouped into the right people}
      - {type: python, function: contacts, title: "Names, emails and phones are right"}
      - {type: python, function: histories, title: "First dates, spending and consent are right"}
  - pattern: merge.py
    validators:
      - {type: python, function: fresh_exports, title: The script merges fresh exports, points: 60}
expected_metrics: {tool_calls: [3, 32], planning_ratio: [0.1, 0.8]}
