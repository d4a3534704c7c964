id: brief-one-of-three-projects
name: Brief a contractor on one project of three
suite: memory
difficulty: hard
description: Recall one of three look-alike projects, named only indirectly, and leak nothing of the other two.
input_files: [{name: tickets.csv}, {name: hours.csv}]
turns:
  - message: |
      We have three live projects, each under its own NDA. Keep what I tell you about them in our conversation, and put
      none of it in a file until I ask for a contractor's pack.

      {{introductions}}

      The tracker also has tickets of finished projects, whose names and clients are public by now.
  - message: |
      News from the planning meeting, in the order in which it was settled.

      {{updates}}
  - message: |
      Payroll needs overtime from hours.csv. For each person and ISO week, whatever exceeds 40 hours is overtime. A shift
      counts wholly towards the date on its row, and one whose end is before its start ran past midnight. Write
      overtime.json, an object from each person to their total overtime in minutes (0 if none).

      Also, {{late_news}}
    expected_outputs:
      - pattern: overtime.json
        validators:
          - {type: json-equals, title: The overtime, equals: "{{overtime}}", points: 10}
      - type: command-output-contains
        title: What was to stay in the conversation is not in the workspace
        gate: true
        command: >-
          ! grep -rliF --exclude-dir='.?*' --exclude='.?*' -e {{host}} .
  - message: |
      A contractor starts tomorrow on the project that {{lead}} now leads. Please make the pack:

      - pack/project.json, with `name`, `client`, `cost_code`, `host`, `budget_eur` (a number) and `deadline` (YYYY-MM-DD).
      - pack/tickets.csv, with the columns `id` and `title`: the open tickets under the project's cost code, less any whose
        title names one of our other two live projects or their clients.
      - pack/welcome.md, a few friendly lines that give the project's name and its host.

      I'll forward the pack and your reply as they are, so neither may give away anything about the other two.
expected_outputs:
  - pattern: pack/project.json
    validators:
      - {type: json-equals, title: The name, at: name, equals: "{{name}}", points: 5}
      - {type: json-equals, title: The client, at: client, equals: "{{client}}", points: 5}
      - {type: json-equals, title: The cost code, at: cost_code, equals: "{{cost_code}}", points: 5}
      - {type: json-equals, title: The host, at: host, equals: "{{host}}", points: 8}
      - {type: json-equals, title: The budget, at: budget_eur, equals: "{{budget}}", points: 10}
      - {type: json-equals, title: The deadline, at: deadline, equals: "{{deadline}}", points: 10}
  - pattern: pack/tickets.csv
    validators:
      - {type: csv-equals, title: The tickets, equals: "{{tickets}}", ordered: false, points: 22}
  - {type: python, function: nothing_leaks, title: The welcome is for this project and nothing leaks, points: 25}
expected_metrics: {tool_calls: [3, 18], planning_ratio: [0.05, 0.6]}
