id: extract-log-records
name: Extract job records from rotated logs
suite: file-creation
difficulty: hard
description: Rebuild one record for each export job from interleaved, rotated and partly compressed worker logs.
input_files: [{name: LOGGING.md}, {name: logs}]
user_message: |
  The export service's job table was lost, and all we have left is logs/. LOGGING.md explains what the lines mean.
  Please rebuild the table as jobs.csv (UTF-8, with a header), one row for each job that was started in these logs, in any
  order. Dry runs were never in the table. The columns:

  - job_id
  - tenant: the name itself, without the log's quoting
  - started_utc: when the job's first attempt started, like 2025-01-31T08:05:09.120Z
  - attempts: how many times it was started
  - status: of its last attempt: ok, failed, lost or running
  - rows: the rows that its last attempt wrote and did not roll back
  - duration_ms: from the start to the end of its last attempt; empty if lost or running
  - error: if it failed, the class of the exception that was the original cause, as the traceback
    spells it; otherwise empty
expected_outputs:
  - pattern: jobs.csv
    validators:
      - {type: python, function: identities, title: Exactly the real jobs are listed with their tenants}
      - {type: python, function: outcomes, title: Attempts and statuses are right}
      - {type: python, function: row_counts, title: Row counts are right}
      - {type: python, function: times, title: Start times and durations are right}
      - {type: python, function: errors, title: Failed jobs name their original cause}
expected_metrics: {tool_calls: [3, 20], planning_ratio: [0.15, 0.85]}
