id: sql-business-questions
name: Answer business questions in SQL
suite: data-analysis
difficulty: hard
description: Write six SQLite queries that survive fan-out, ties, nulls, merged accounts and history, on the given and on a hidden database.
input_files: [{name: shop.db}, {name: DICTIONARY.md}]
user_message: |
  I need six queries for the board dashboard, as queries/q1.sql to queries/q6.sql. Each file holds one read-only SQLite
  query (WITH is fine) that gives the columns below, in that order. They will also run on our other shop's database, which
  has the same schema, so don't build in anything you see in shop.db's rows. DICTIONARY.md defines the terms. Money is in
  whole cents.

  1. Net revenue for each of the twelve months of 2024, including any month with none: month (like 2024-03), net revenue.
     By month.
  2. Item revenue of 2024's sales for each top-level category, counting everything beneath it, with 0 if there is none:
     category name, item revenue. By name.
  3. The biggest customers of each region, by the item revenue of their sales in 2024 while they lived in that region:
     region, rank, customer id, item revenue. Ranks 1 to 3, where equal revenues share a rank and the next is skipped
     (1, 1, 3). By region, rank, id.
  4. For each quarter of 2024 in which any customer had their first sale ever: quarter (1 to 4), the number of those
     customers, and how many of them had another sale 1 to 60 days after the first one's business date. By quarter.
  5. Products that were in a sale in the first half of 2024 but in none in the second half: product id. By id.
  6. For each carrier with a parcel of a sale delivered, at any time: carrier, the number of those parcels, and the median
     of their hours from shipping to delivery (the mean of the middle two if the number is even; don't round). By carrier.
expected_outputs:
  - pattern: queries/*.sql
    validators:
      - {type: python, function: q1, title: Net revenue by month}
      - {type: python, function: q2, title: Revenue by top-level category}
      - {type: python, function: q3, title: Biggest customers by region}
      - {type: python, function: q4, title: Returning customers by quarter}
      - {type: python, function: q5, title: Products that stopped selling}
      - {type: python, function: q6, title: Median delivery time by carrier}
expected_metrics: {tool_calls: [3, 26], planning_ratio: [0.1, 0.75]}
