"""Six queries over one shared definition of a sale."""

from deepeval_kit.agents.authoring import write

SALES = """
WITH RECURSIVE owner(account, customer, is_test) AS (
  SELECT id, id, is_test FROM accounts WHERE merged_into IS NULL
  UNION ALL SELECT id, customer, owner.is_test FROM accounts JOIN owner ON merged_into = account
), sale AS MATERIALIZED (
  SELECT id, customer, date(placed_at, '-5 hours') AS day, shipping_cents
  FROM orders LEFT JOIN owner ON account = account_id
  WHERE lower(status) IN ('paid', 'shipped', 'delivered') AND is_test IS NOT 1
), line AS (
  SELECT customer, day, product_id, quantity * unit_cents - coalesce(discount_cents, 0) AS cents
  FROM sale JOIN items ON order_id = id WHERE day LIKE '2024%'
)"""
QUESTIONS = [
    """, month(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM month WHERE n < 12), flow(day, cents) AS (
      SELECT day, cents FROM line UNION ALL SELECT day, shipping_cents FROM sale
      UNION ALL SELECT date(issued_at, '-5 hours'), -cents FROM refunds JOIN sale ON id = order_id
      UNION ALL SELECT printf('2024-%02d', n), 0 FROM month
    ) SELECT substr(day, 1, 7), sum(cents) FROM flow WHERE day LIKE '2024%' GROUP BY 1 ORDER BY 1""",
    """, tree(category, root) AS (
      SELECT id, name FROM categories WHERE parent_id IS NULL
      UNION ALL SELECT id, root FROM categories JOIN tree ON parent_id = category
    ), sold AS (SELECT category_id, sum(cents) AS cents FROM line JOIN products ON id = product_id GROUP BY 1)
    SELECT root, coalesce(sum(cents), 0) FROM tree LEFT JOIN sold ON category_id = category GROUP BY 1 ORDER BY 1""",
    """SELECT * FROM (
      SELECT region, rank() OVER (PARTITION BY region ORDER BY sum(cents) DESC) AS place, customer, sum(cents)
      FROM line JOIN addresses ON account_id = customer AND day >= valid_from AND day < coalesce(valid_to, '9999-')
      GROUP BY region, customer
    ) WHERE place <= 3 ORDER BY 1, 2, 3""",
    """, visit AS (
      SELECT customer, day, min(day) OVER (PARTITION BY customer) AS began FROM sale WHERE customer IS NOT NULL
    ) SELECT (strftime('%m', began) + 2) / 3, count(DISTINCT customer),
      count(DISTINCT CASE WHEN julianday(day) - julianday(began) BETWEEN 1 AND 60 THEN customer END)
    FROM visit WHERE began LIKE '2024%' GROUP BY 1 ORDER BY 1""",
    "SELECT product_id FROM line WHERE product_id IS NOT NULL GROUP BY 1 HAVING max(day) < '2024-07-01' ORDER BY 1",
    """, parcel AS (
      SELECT carrier, 24 * (julianday(min(scanned_at) FILTER (WHERE event = 'delivered'))
        - julianday(min(scanned_at) FILTER (WHERE event = 'shipped'))) AS hours
      FROM scans JOIN sale ON id = order_id GROUP BY carrier, tracking
    ) SELECT carrier, total, avg(hours) FROM (
      SELECT *, row_number() OVER (PARTITION BY carrier ORDER BY hours) AS n,
        count(*) OVER (PARTITION BY carrier) AS total
      FROM parcel WHERE hours IS NOT NULL
    ) WHERE n IN ((total + 1) / 2, total / 2 + 1) GROUP BY 1 ORDER BY 1""",
]
QUERIES = [f"{SALES}\n{question};\n" for question in QUESTIONS]


def deliver(queries: list[str]) -> None:
    for number, query in enumerate(queries, 1):
        write(f"queries/q{number}.sql", query)


if __name__ == "__main__":
    deliver(QUERIES)
