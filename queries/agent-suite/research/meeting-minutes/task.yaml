name: Take minutes from a transcript
suite: research
difficulty: hard
description: Extract who attended, what was finally decided and who owes what by when from a meeting that keeps changing its mind.
input_files: [{name: invitation.md}, {name: transcript.txt}]
user_message: |
  I missed the launch meeting and have to send round the minutes. From transcript.txt and invitation.md, please write
  minutes.json, showing how things stood when the meeting ended:

      {"attendees": ["Full Name"],
       "decisions": {"A1": "the option, as the invitation words it", "A2": null},
       "actions": [{"ticket": "LN-123", "owner": "Full Name", "due": "YYYY-MM-DD"}]}

  Attendees are those who were there for any part of it. List every agenda item under `decisions`, with null if it was
  left open; only the chair closes an item. Actions are the tickets that someone has agreed to do and that still stand.
  Lists may be in any order. Our weeks start on Monday, and working days are Monday to Friday.
expected_outputs:
  - pattern: minutes.json
    validators:
      - {type: json-equals, at: attendees, equals: "{{attendees}}", ordered: false, title: The attendees are exact, points: 15}
  - {type: python, function: decisions, title: The decisions are the final ones, points: 30}
  - {type: python, function: owners, title: "The actions have their final owners, with no false ones", points: 25}
  - {type: python, function: dates, title: The actions have their final dates, points: 30}
expected_metrics: {tool_calls: [2, 10], planning_ratio: [0.2, 0.9]}
