id: rank-log-errors
name: Rank the errors in rotated logs
suite: multi-step
difficulty: hard
description: Write a script that groups and ranks the errors in some 600 lines of rotated, overlapping, two-format logs.
input_files: [{name: TRIAGE.md}, {name: logs}]
user_message: |
  We need to decide which errors to fix first. Write rank_errors.py (standard library only) so that
  `python rank_errors.py FOLDER` prints the ranking that TRIAGE.md defines, as JSON, and save its output for logs/ as
  ranking.json. I'll be running it on the other region's folder too, which is laid out the same way.
expected_outputs:
  - {type: python, function: counts_are_right, title: Each signature has the right count}
  - pattern: ranking.json
    validators:
      - {type: json-equals, title: The ranking is right in every field, equals: "{{ranking}}"}
  - {type: python, function: script_ranks_other_logs, title: The script ranks logs that it has not seen, points: 40}
expected_metrics: {tool_calls: [3, 18], planning_ratio: [0.1, 0.75]}
