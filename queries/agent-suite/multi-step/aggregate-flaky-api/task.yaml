id: aggregate-flaky-api
name: Aggregate a paginated, failing API
suite: multi-step
difficulty: expert
description: Write a client that totals orders exactly through an unreliable API, learning its undocumented ways from last month's figures.
input_files: [{name: API.md}, {name: february.csv}]
user_message: |
  Finance wants March 2025's net sales by store, out of the orders API at {{service_url}} (see API.md; our account is
  `acme`). The API is unreliable, and its owners have already complained about our clients hammering it.

  Write sales.py (standard library only) so that `python sales.py BASE_URL ACCOUNT` prints the report as JSON, and save
  the report for `acme` as report.json. It will be run for our other accounts too, and has a minute for each.

      {"stores": {"STORE_ID": {"orders": 12, "net_cents": 34567}}, "unavailable": ["STORE_ID"], "total_net_cents": 34567}

  Count the orders that are now `paid` or `shipped`, are not test orders, and were placed in March on the store's own
  clock. Net is the lines less the order's settled refunds, whenever those were made. A store with no such orders has
  zeros. A store whose orders cannot all be fetched goes under `unavailable`, and nowhere else: no partial figures.

  Don't take API.md or the data at face value: our last attempt did, and Finance threw it out. february.csv has their
  audited figures for `acme`, by store and day, and nothing about February has changed since. March must be worked out
  the same way, so a method that is right reproduces them to the cent. All our accounts are on the same platform, with
  the same oddities, but there are no such figures for the others.
expected_outputs:
  - pattern: report.json
    validators:
      - {type: json-equals, title: Every store's figures, at: stores, equals: "{{stores}}", points: 30}
      - {type: json-equals, title: The store that is down, at: unavailable, equals: "{{unavailable}}", ordered: false, points: 10}
      - {type: json-equals, title: The total, at: total_net_cents, equals: "{{total_net_cents}}", points: 10}
  - {type: python, function: client_serves_another_account, title: "The client is right, and polite, on another account", points: 50}
expected_metrics: {tool_calls: [6, 45], planning_ratio: [0.03, 0.85]}
