id: merge-customer-records
name: Clean and merge three customer exports
suite: data-analysis
difficulty: expert
description: Write a program that links and merges CSV, JSON Lines and XML exports, by stale written rules and amendments inferred from an approved pilot.
input_files: [{name: MERGE_RULES.md}, {name: exports/crm.csv}, {name: exports/shop.jsonl}, {name: exports/support.xml}, {name: pilot}]
user_message: |
  We are moving three systems' customers into one. Please write merge.py (one file, standard library only), so that
  `python merge.py EXPORT_FOLDER OUTPUT_CSV` merges them, and run it on exports/ to make customers.csv.

  A contractor ran a pilot on other customers, and left without handing over the program. MERGE_RULES.md is what they
  started from, but the rules were amended several times before pilot/customers.csv was signed off as the right result for
  pilot/exports/, and nobody wrote the amendments down. We want the rules as signed off: every amendment affected several
  people in the pilot, and none was a one-off correction.

  Nobody documented the exports either, so look at them closely. On the night of the move the script will run unattended,
  without the pilot's files, on fresh exports with other people in them but the same quirks.
expected_outputs:
  - pattern: customers.csv
    validators:
      - {type: python, function: people, title: Records are grouped into the right people}
      - {type: python, function: contacts, title: "Names, emails and phones are right"}
      - {type: python, function: histories, title: "First dates, spending and consent are right"}
  - pattern: merge.py
    validators:
      - {type: python, function: fresh_exports, title: The script merges fresh exports, points: 60}
expected_metrics: {tool_calls: [6, 60], planning_ratio: [0.05, 0.9]}
