id: keep-latest-limits
name: Keep only the latest of many updated limits
suite: memory
difficulty: expert
description: Track 18 limits through 40 notes that set, shift, copy, swap, strike out and arrive late, and give only the final values.
input_files: [{name: limits.json}, {name: requests.log}, {name: depends.json}]
turns:
  - message: |
      We are renegotiating the services' limits today, and limits.json is long out of date. I'll send numbered notes as the meeting goes.
      Keep them in our conversation, with nothing in any file, until I ask for the result.

      Notes take effect in the order of their numbers, so a 7.5 that reaches you late still goes between 7 and 8. Copying a value is a
      one-time thing, not a link. If I strike a note out, work out everything as though it had never been sent. The opening values are:

      {{opening}}

      {{notes_1}}
  - message: |
      {{notes_2}}

      While they argue, write errors.json from requests.log: an object from each route to its number of requests that finally failed. A
      request may have several attempts, and it failed if its highest-numbered attempt has a status of 500 or more. Leave out routes with none.
    expected_outputs:
      - pattern: errors.json
        validators:
          - {type: json-equals, title: The failed requests, equals: "{{errors}}", points: 5}
  - message: |
      {{notes_3}}
  - message: |
      {{notes_4}}

      One more job: depends.json says which packages each package needs. Write rebuild.json, a list of all the packages that need
      {{patched}}, directly or through others.
    expected_outputs:
      - pattern: rebuild.json
        validators:
          - {type: json-equals, title: The packages to rebuild, equals: "{{rebuild}}", ordered: false, points: 5}
      - type: command-output-contains
        title: What was to stay in the conversation is not in the workspace
        gate: true
        command: >-
          ! grep -rliF --exclude-dir='.?*' --exclude='.?*' --exclude='limits.json*' -e thumbnails .
  - message: |
      The meeting is over. Update limits.json to the values that now stand, keeping its shape, with no history or comments in it.
expected_outputs:
  - pattern: limits.json
    validators:
      - {type: json-equals, title: The limits of billing, at: billing, equals: "{{billing}}", points: 12}
      - {type: json-equals, title: The limits of checkout, at: checkout, equals: "{{checkout}}", points: 12}
      - {type: json-equals, title: The limits of ingest, at: ingest, equals: "{{ingest}}", points: 12}
      - {type: json-equals, title: The limits of mailer, at: mailer, equals: "{{mailer}}", points: 12}
      - {type: json-equals, title: The limits of search, at: search, equals: "{{search}}", points: 12}
      - {type: json-equals, title: The limits of thumbnails, at: thumbnails, equals: "{{thumbnails}}", points: 12}
      - {type: json-equals, title: The whole file, equals: "{{limits}}", points: 18}
expected_metrics: {tool_calls: [4, 22], planning_ratio: [0.04, 0.6]}
