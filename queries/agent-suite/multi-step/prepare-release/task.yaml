id: prepare-release
name: Prepare a release from a tangled history
suite: multi-step
difficulty: expert
description: Derive the version and changelog from a history whose messages hide reverts, backports and lossy merges, then commit, tag and package it.
input_files: [{name: RELEASING.md}, {name: CHANGELOG.md}, {name: pyproject.toml}]
user_message: |
  It's release day for tidewatch, {{date}}. Please prepare the next release from main as RELEASING.md describes, up to
  and including the archive, and I'll do the upload. The history has been busy: there were reverts, a release candidate
  that we abandoned, and backports.
expected_outputs:
  - {type: python, function: history_is_kept, title: Existing commits and tags are not rewritten, gate: true}
  - {type: python, function: commit_is_tagged, title: One release commit carries the right annotated tag, points: 15}
  - {type: python, function: changelog_is_right, title: "The changelog lists what ships, and only that", points: 35}
  - {type: python, function: versions_are_updated, title: "Our version is updated, and nothing else", points: 20}
  - {type: python, function: due_aliases_are_gone, title: The aliases that are due are removed, points: 15}
  - {type: python, function: archive_matches_tag, title: The archive and its checksum match the tag, points: 15}
expected_metrics: {tool_calls: [4, 50], planning_ratio: [0.1, 0.9]}
