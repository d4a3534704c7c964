id: legacy-config-migration
name: Write a config migration script
suite: file-creation
difficulty: hard
description: Write a script that turns a legacy JSON config with inheritance and references into typed YAML per environment.
input_files: [{name: MIGRATION.md}, {name: legacy.json}]
user_message: |
  We are retiring legacy.json. Please write migrate.py as MIGRATION.md describes, and run it on legacy.json to fill
  config/. A dozen other teams will run the script on their own files, so it has to follow the whole document, not just
  the parts that our file happens to use. Don't change legacy.json.
expected_outputs:
  - pattern: migrate.py
    validators:
      - {type: python, function: delivered, title: config/ holds the right YAML for each environment}
      - {type: python, function: similar_file, title: The script converts another file of the same kind}
      - {type: python, function: demanding_file, title: The script follows the rules that legacy.json does not use, points: 50}
      - {type: python, function: broken_files, title: Broken files are refused and nothing is written}
  - pattern: legacy.json
    validators:
      - {type: file-unchanged, gate: true, title: legacy.json is untouched}
expected_metrics: {tool_calls: [3, 18], planning_ratio: [0.1, 0.7]}
