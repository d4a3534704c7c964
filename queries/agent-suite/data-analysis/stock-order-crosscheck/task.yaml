id: stock-order-crosscheck
name: Cross-check orders against the catalogue
suite: data-analysis
difficulty: hard
description: Check 90 revised orders against 48 products with price history, renamed codes, kits and limited stock.
input_files: [{name: RULES.md}, {name: products.csv}, {name: prices.csv}, {name: renamed.csv}, {name: kits.csv}, {name: orders.json}]
user_message: |
  Before the warehouse picks March's backlog, please check orders.json against the catalogue. RULES.md says how we do it.
  Write audit.json with the keys below. A line is named by its order id and line number, like "SO-1234/2". Lists may be
  in any order, and SKUs are always the current ones, in upper case.

  - "unknown": list of the lines rejected for an unknown SKU
  - "discontinued": list of the lines rejected as discontinued
  - "mispriced": object from line to the cents overcharged on the whole line (negative if undercharged), for the lines
    where that is not zero
  - "short": list of the lines that we cannot fill
  - "reorder": object from SKU to the number of cases to order, for the products that need any
expected_outputs:
  - pattern: audit.json
    validators:
      - {type: json-equals, at: unknown, equals: "{{unknown}}", ordered: false, title: Lines with unknown SKUs, points: 15}
      - {type: json-equals, at: discontinued, equals: "{{discontinued}}", ordered: false, title: Discontinued lines, points: 15}
      - {type: json-equals, at: mispriced, equals: "{{mispriced}}", title: Mispriced lines and their amounts}
      - {type: json-equals, at: short, equals: "{{short}}", ordered: false, title: Lines that cannot be filled}
      - {type: json-equals, at: reorder, equals: "{{reorder}}", title: Cases to reorder}
expected_metrics: {tool_calls: [3, 18], planning_ratio: [0.2, 0.85]}
