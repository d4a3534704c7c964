name: Merge conflicting requirements
suite: research
difficulty: hard
description: Reconcile five stakeholders' requirements, in mixed units and with later amendments, by a charter's rules.
input_files: [{name: charter.md}, {name: stakeholders/}, {name: follow-ups.md}]
user_message: |
  Five teams have sent their requirements for the document service (stakeholders/), and have been amending them ever
  since (follow-ups.md). They cannot all be met. Please merge them as charter.md lays down, and write merged.json:

      {"settings": {"upload_limit": {"min": 200, "max": null}},
       "overruled": {"SEC-3": ["SAL-1", "SUP-7"]},
       "void": ["FIN-2"]}

  `settings` has each of the charter's settings, with the lowest and highest whole value that all the adopted
  requirements allow, in the charter's unit; use null where they set no such bound. `overruled` maps each requirement
  that lost to every adopted one that it cannot be met together with. `void` lists those that were withdrawn or do not
  apply. Order does not matter.
expected_outputs:
  - {type: python, function: settings, title: Each setting has the right range, points: 45}
  - {type: python, function: overruled, title: "The conflicts are traced, with no false ones", points: 40}
  - pattern: merged.json
    validators:
      - {type: json-equals, at: void, equals: "{{void}}", ordered: false, title: The void requirements are exact, points: 15}
expected_metrics: {tool_calls: [3, 16], planning_ratio: [0.2, 0.92]}
