name: Repair a damaged JSON export
suite: error-handling
difficulty: hard
description: Mend three faults in a large JSON file, two of which parse without complaint, without altering any value.
input_files: [{name: jobs.json}, {name: FORMAT.md}]
user_message: |
  Someone edited jobs.json in a text editor, and now the scheduler will not load it. We have no backup. The vendor's
  checker says only that there are three faults, in three different jobs. FORMAT.md describes the file.

  Leave jobs.json as it is, and write jobs.fixed.json: strict JSON with every job, in the same order, and every value
  as it was meant. Layout does not matter. Then write repairs.json, a list of `{"job": ID, "problem": "a sentence"}`
  with one entry for each fault. If a fault lies between two jobs, name either.
expected_outputs:
  - {type: python, function: faults_mended, title: The damaged jobs are as they were meant, points: 45}
  - {type: python, function: nothing_else_changed, title: The whole file is exact, points: 35}
  - {type: python, function: faults_reported, title: "The three faults are located, with no false ones", points: 20}
  - pattern: jobs.json
    validators: [{type: file-unchanged, gate: true, title: The original is kept}]
expected_metrics: {tool_calls: [3, 16], planning_ratio: [0.1, 0.8]}
