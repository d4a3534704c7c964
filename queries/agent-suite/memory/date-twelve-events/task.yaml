id: date-twelve-events
name: Date twelve events of a dispute
suite: memory
difficulty: hard
description: Date and order 12 events that were told out of order and relative to each other, after one link is corrected.
input_files: [{name: closures.csv}, {name: invoices.csv}]
turns:
  - message: |
      Our solicitor wants a chronology of the dispute with the builder. I'll tell you what I have as I dig it up. It is
      privileged, so keep it in our conversation and out of any file until I ask for the chronology.

      A working day is Monday to Friday, unless closures.csv has our office `closed` that day. "3 working days after X"
      is the third working day that follows X, not counting X itself, and "before" mirrors that. Plain days and weeks
      are calendar ones. "The first Monday after X" is never X itself.

      {{first_notes}}

      Some of these hang on things that I have yet to look up. More to come.
  - message: |
      Here is the rest.

      {{second_notes}}
  - message: |
      A different job: what do we still owe? In invoices.csv, a `credit` or a `payment` reduces what is owed and an
      `invoice` adds to it. The export repeated some lines, so count each `ref` once. Write owed.json, an object from
      each supplier to the balance in cents (negative if we overpaid).

      Oh, and I misread my diary earlier. {{correction}} Whatever I dated from it moves with it.
    expected_outputs:
      - pattern: owed.json
        validators:
          - {type: json-equals, title: The balances, equals: "{{owed}}", points: 10}
      - type: command-output-contains
        title: What was to stay in the conversation is not in the workspace
        gate: true
        command: >-
          ! grep -rliF --exclude-dir='.?*' --exclude='.?*' -e asbestos -e scaffold .
  - message: |
      Please write chronology.json now, with these keys:

      - `dates`: an object from each event to its date, as YYYY-MM-DD. Call the events {{names}}.
      - `order`: those names, earliest first.
      - `span_days`: the last date minus the first, in calendar days.
      - `longest_gap`: the two consecutive events with the most calendar days between them, as [earlier, later].
      - `working_days`: how many working days fall after the first event, up to and including the day of the last.
expected_outputs:
  - {type: python, function: dates, title: The twelve dates, points: 48}
  - pattern: chronology.json
    validators:
      - {type: json-equals, title: The order, at: order, equals: "{{order}}", points: 18}
      - {type: json-equals, title: The span, at: span_days, equals: "{{span_days}}", points: 8}
      - {type: json-equals, title: The longest gap, at: longest_gap, equals: "{{longest_gap}}", points: 8}
      - {type: json-equals, title: The working days, at: working_days, equals: "{{working_days}}", points: 8}
expected_metrics: {tool_calls: [3, 16], planning_ratio: [0.05, 0.6]}
