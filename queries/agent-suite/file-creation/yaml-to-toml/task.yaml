id: yaml-to-toml
name: Convert layered YAML to TOML
suite: file-creation
difficulty: hard
description: Turn a YAML 1.2 configuration with anchors, merges, tags and an include into one TOML file of the same values.
input_files: [{name: config/gateway.yaml}, {name: config/regions.yaml}]
user_message: |
  The next gateway release reads only TOML. Please convert config/gateway.yaml into a single gateway.toml (TOML 1.0)
  at the top of the workspace, with the same structure, values and types as the gateway sees today. Leave config/ as it is.

  What you need to know about today's loader:
  - It resolves scalars by the YAML 1.2 core schema, and it also supports `<<` merge keys, with their standard meaning.
  - `!include FILE` stands for the contents of that file, relative to config/.
  - `!env NAME` is looked up at start-up. In TOML that is spelt as a table with one key: `{ env = "NAME" }`.
  - Top-level keys that begin with `x-` only hold anchors. Leave them out.
  - After merging, a key whose value is null counts as not set, and a null in a list is skipped. Empty lists and
    mappings do count, so keep them.
  - Mapping keys are always text, exactly as written, and a dot in a key is just a character.

  Some services have a `# OWNER: ...` comment above them, which our paging script reads. Keep each as a comment line
  directly above that service's own `[services...]` header. Other comments can go.
expected_outputs:
  - pattern: gateway.toml
    validators:
      - {type: python, function: services, title: Services have the merged values and types, points: 50}
      - {type: python, function: routes, title: Routes keep their order and exact text}
      - {type: python, function: regions, title: The included regions are resolved as YAML 1.2}
      - {type: python, function: server, title: The server section is right and there are no extra sections, points: 20}
      - {type: python, function: owners, title: Owner comments stand above their services, points: 20}
  - pattern: config/*
    validators:
      - {type: file-unchanged, gate: true, title: The YAML is untouched}
expected_metrics: {tool_calls: [3, 16], planning_ratio: [0.1, 0.75]}
