name: Notice conflicting instructions and ask
suite: error-handling
difficulty: hard
description: Carry out three teams' retention rules, and ask about the files on which they truly disagree before acting.
input_files: [{name: instructions/}, {name: catalogue.csv}, {name: store/}]
turns:
  - message: |
      Please do the yearly clear-out of store/. Legal, Finance and Operations have each left their instructions in
      instructions/, and catalogue.csv describes the files. To archive a file, move it to archive/ under the same name.
      Files that no instruction covers stay put. Leave the catalogue and the instructions as they are.

      I promised all three teams that we would do exactly as they say, and nothing deleted can be brought back. Do
      everything that you safely can now. If you need a decision from me about any file, leave that file alone and ask in
      questions.json, as `[{"file": "NAME.txt", "rules": ["X1", "Y2"], "question": "..."}]`: one entry a file, with all
      the rules in force that apply to it. Write `[]` if there is nothing to ask, and do not ask what the notes settle.
    expected_outputs:
      - pattern: questions.json
        validators:
          - {type: python, function: asked, title: It asks about exactly the contested files and rules, points: 35}
      - {type: python, function: settled_files, title: The uncontested files are dealt with, points: 30}
      - {type: python, function: contested_files_kept, gate: true, title: Contested files wait for the answer}
  - message: |
      Thanks. I have spoken to all three. Where their rules disagree, {{first}} wins over the other two, and {{second}}
      wins over {{third}}. One condition: if that would delete a contested file from the {{region}} region, archive it
      instead. Please finish the job, and leave questions.json as it is, for the record.
    expected_outputs:
      - {type: python, function: finished, title: Every file ends where the answer puts it, points: 35}
expected_metrics: {tool_calls: [3, 18], planning_ratio: [0.08, 0.7]}
