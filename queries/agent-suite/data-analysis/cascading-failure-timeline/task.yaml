id: cascading-failure-timeline
name: Rebuild a cascading failure
suite: data-analysis
difficulty: expert
description: Correlate five services' logs, with five formats, wrong clocks and a stale runbook, to find an outage's origin, spread, trigger and cost.
input_files: [{name: RUNBOOK.md}, {name: changes.csv}, {name: logs}, {name: monitoring}]
user_message: |
  We had an outage this morning, and every team's logs say that somebody else failed first. Please work out what really
  happened from logs/, monitoring/ and changes.csv, using the definitions in RUNBOOK.md (the rest of it is out of date in
  places), and write incident.json with these keys. Times are true UTC, like 2025-01-31T08:05:09.120Z.

  - "clock_error_s": for each of the five services, [at its first request, at its last request]:
    the whole seconds by which its clock was ahead (negative if behind), time zone aside
  - "cascade": the services that degraded, earliest onset first, each as {"service": ..., "onset": ..., "end": ...}
  - "trigger": the id of the change that set it off
  - "customers_let_down": the ids of the customers who were let down during the incident, in any order
  - "double_charged": the ids of the customers who were charged twice, at any time in the logs, in any order
expected_outputs:
  - pattern: incident.json
    validators:
      - {type: json-equals, at: clock_error_s, equals: "{{clocks}}", title: Clock errors, points: 20}
      - {type: python, function: order, title: The services that degraded and their order}
      - {type: python, function: times, title: Onset and end of each}
      - {type: json-equals, at: trigger, equals: "{{trigger}}", title: The triggering change, points: 20}
      - {type: json-equals, at: customers_let_down, equals: "{{let_down}}", ordered: false, title: Customers let down, points: 25}
      - {type: json-equals, at: double_charged, equals: "{{double_charged}}", ordered: false, title: Customers charged twice, points: 25}
expected_metrics: {tool_calls: [5, 50], planning_ratio: [0.1, 0.9]}
