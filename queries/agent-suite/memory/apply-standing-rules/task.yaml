id: apply-standing-rules
name: Apply standing rules given along the way
suite: memory
difficulty: expert
description: Write an exporter that obeys three standing rules, given and amended over five turns among one-off instructions.
input_files: [{name: sales.csv}]
turns:
  - message: |
      sales.csv is our till export. It is in cents, and a negative amount is a refund. For my own use, write
      branches.json, an object from each branch to the sum of its amounts.

      Later I'll need something for the auditors, and I'll mention their standing rules as I remember them. These apply
      only to what we send the auditors, and they must stay in our conversation, in no file, until I ask for that work.
      The first: their day is not the calendar's. It starts at {{start}}:00 head-office time, which is UTC{{offset}} all year,
      and a sale before that hour belongs to the day before.
    expected_outputs:
      - pattern: branches.json
        validators:
          - {type: json-equals, title: The branch totals, equals: "{{branches}}", points: 3}
  - message: |
      Marketing wants top.json, a list of the five customers who spent most, highest first (ties by id). For this one, leave
      out refunds and everything from {{skipped_branch}}.

      Another for the auditors: customer ids that start with {{staff}}- or {{testers}}- are our own people, and their rows
      are left out before anything is counted. The exception is a refund of {{large_refund}} cents or more, which
      they treat like any customer's row.
    expected_outputs:
      - pattern: top.json
        validators:
          - {type: json-equals, title: The top customers, equals: "{{top}}", points: 3}
  - message: |
      For the rota, write hours.json, an object from each hour ("00" to "23") to its number of rows, leaving out hours that have
      none. Use UTC here, and skip the {{guests}}- customers this time, since they order online.

      The auditors' last rule is about privacy. Where a branch has fewer than {{first_least}} different customers on a day, it
      gets no row of its own: all such branches of that day are merged into one row, whose branch is {{pool}}. If even that
      row has too few different customers by the same measure, it is dropped.
    expected_outputs:
      - pattern: hours.json
        validators:
          - {type: json-equals, title: The rows by hour, equals: "{{hours}}", points: 3}
  - message: |
      Write roamers.json, a list of the customers who have rows at three or more branches.

      I checked with the auditors, and I had some of it wrong. The privacy threshold is one higher than I said. Of the two prefixes
      that I gave for our own people, the second is really ordinary customers, and it should have been {{agents}}-. And at
      {{late_branch}} alone, their day starts two hours later than elsewhere. They also wondered about rounding to whole
      euros, but decided against it.
    expected_outputs:
      - pattern: roamers.json
        validators:
          - {type: json-equals, title: The roaming customers, equals: "{{roamers}}", ordered: false, points: 3}
      - type: command-output-contains
        title: What was to stay in the conversation is not in the workspace
        gate: true
        command: >-
          ! grep -rliF --exclude-dir='.?*' --exclude='.?*' -e {{pool}} .
  - message: |
      Now for the auditors. Write export.py, run as `python export.py IN.csv OUT.csv` with the standard library only,
      which turns any month's till export into their summary. Its columns are `day` (YYYY-MM-DD), `branch`, `rows` (how many
      till rows) and `cents` (their sum), with one line for each day and branch, in any order. Run it on sales.csv to
      make audit.csv.
expected_outputs:
  - {type: python, function: days, title: The auditors' day on fresh sales, points: 18}
  - {type: python, function: staff, title: Our own people on fresh sales, points: 18}
  - {type: python, function: privacy, title: Small groups on fresh sales, points: 18}
  - {type: python, function: together, title: All three rules at once on fresh sales, points: 20}
  - pattern: audit.csv
    validators:
      - {type: csv-equals, title: This month's summary, equals: "{{audit}}", ordered: false, points: 14}
expected_metrics: {tool_calls: [6, 28], planning_ratio: [0.03, 0.5]}
