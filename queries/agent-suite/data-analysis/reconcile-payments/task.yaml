id: reconcile-payments
name: Reconcile invoices, card charges and the bank
suite: data-analysis
difficulty: hard
description: Find 15 real discrepancies between a CSV ledger, a JSON processor export and a text bank statement, among many harmless differences.
input_files: [{name: NOTES.md}, {name: invoices.csv}, {name: processor.json}, {name: statement.txt}]
user_message: |
  April won't close: our invoices, the card processor and the bank disagree. Please reconcile the three, using NOTES.md.
  Write discrepancies.csv with the columns kind,ref,difference, one row for each real discrepancy, in any order. Someone
  has to chase every row, so leave out whatever the notes explain.

  | kind | ref | difference |
  |---|---|---|
  | unpaid | invoice number, as in invoices.csv | collected minus owed, in the invoice's currency |
  | wrong_amount | invoice number, as in invoices.csv | collected minus owed, in the invoice's currency |
  | no_invoice | charge id | what the charge collected, in its currency |
  | wrong_fee | charge id | fee taken minus the agreed fee, in euros |
  | payout_missing | payout id | received minus sent, in euros |
  | payout_amount | payout id | received minus sent, in euros |

  Write differences as plain numbers in whole currency units, like -12.50 for twelve and a half euros too little.
expected_outputs:
  - pattern: discrepancies.csv
    validators:
      - {type: python, function: invoices, title: Unpaid and wrongly paid invoices}
      - {type: python, function: charges, title: Charges with no invoice or a wrong fee}
      - {type: python, function: payouts, title: Missing and wrong payouts}
      - {type: csv-equals, equals: "{{rows}}", ordered: false, tolerance: 0.001, title: All 15 and nothing else}
expected_metrics: {tool_calls: [3, 22], planning_ratio: [0.15, 0.85]}
