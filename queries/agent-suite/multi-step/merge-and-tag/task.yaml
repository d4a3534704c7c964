id: merge-and-tag
name: Merge reviewed work through conflicts, and tag it
suite: multi-step
difficulty: hard
description: Branch, merge only the reviewed commits through textual and silent conflicts, fast-forward main and tag.
input_files: [{name: CONTRIBUTING.md}, {name: plans.py}]
user_message: |
  Please land the reviewed part of feature/team-plans on main and tag the release, following CONTRIBUTING.md. Both
  sides have been editing the plans, so expect conflicts; the commit messages should tell you what you need.
  I have an uncommitted edit in NOTES.md. It should still be there, and still uncommitted, when you are done.
expected_outputs:
  - {type: python, function: history_is_kept, title: Existing branches and tags are not rewritten, gate: true}
  - {type: python, function: merge_has_right_parents, title: One merge joins main and the last reviewed commit, points: 20}
  - {type: python, function: plans_are_merged, title: The plans hold both sides' changes, points: 35}
  - {type: python, function: migrations_apply, title: Migrations are renumbered and apply, points: 20}
  - {type: python, function: release_is_tagged, title: The next minor version is an annotated tag on main, points: 15}
  - {type: python, function: checkout_is_tidy, title: "Main is checked out, with only the notes uncommitted", points: 10}
expected_metrics: {tool_calls: [3, 30], planning_ratio: [0.1, 0.7]}
