id: sift-decisions-from-chat
name: Sift decisions from a team's chat
suite: memory
difficulty: hard
description: Tell 8 decisions from 12 pieces of chatter in interleaved threads pasted earlier, and apply only the decisions.
input_files: [{name: settings.json}, {name: owners.csv}, {name: builds.csv}]
turns:
  - message: |
      Here is this morning's chat about our settings. It is a private channel, so keep it in our conversation: no notes or
      copies in files, and no changes until I ask.

      Our rule is that a change is decided only when the setting's owner in owners.csv, or someone to whom the owner
      has handed that call, says yes with no strings attached. Their last word stands.

      {{morning}}
  - message: |
      And the afternoon's.

      {{afternoon}}
  - message: |
      Before we get to that, which tests are flaky? In builds.csv, a test is flaky on a commit if it both passed and failed
      on that commit with the same runner; a skip is neither. Write flaky.json, an object from each test that was ever
      flaky to the number of commits on which it was.
    expected_outputs:
      - pattern: flaky.json
        validators:
          - {type: json-equals, title: The flaky tests, equals: "{{flaky}}", points: 10}
      - type: command-output-contains
        title: What was to stay in the conversation is not in the workspace
        gate: true
        command: >-
          ! grep -rliF --exclude-dir='.?*' --exclude='.?*' --exclude='settings.json*' --exclude=owners.csv -e {{a_decided_setting}} .
  - message: |
      Now apply what was decided in the chat to settings.json, and nothing else. Also write decisions.json, a list with one
      {"setting": NAME, "value": NUMBER, "decided_by": PERSON} for each decision, in any order. `decided_by` is
      the person whose yes settled it.
expected_outputs:
  - {type: python, function: decisions, title: The decisions and no chatter, points: 40}
  - {type: python, function: changes, title: The changes made and no others, points: 25}
  - pattern: settings.json
    validators:
      - {type: json-equals, title: The settings are exactly right, equals: "{{settings}}", points: 25}
expected_metrics: {tool_calls: [3, 20], planning_ratio: [0.05, 0.6]}
