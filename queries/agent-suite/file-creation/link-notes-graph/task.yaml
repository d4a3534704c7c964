id: link-notes-graph
name: Turn five notes into a linked wiki
suite: file-creation
difficulty: hard
description: Regroup five overlapping notes into linked topic pages with front matter and a manifest, losing nothing.
input_files: [{name: CONVENTIONS.md}, {name: glossary.csv}, {name: notes}]
user_message: |
  The five files in notes/ cover the same topics over and over, under different names. Please turn them into a linked
  wiki in wiki/, following CONVENTIONS.md. We will delete the notes once it is reviewed, so nothing in them may be lost
  or reworded. Leave the notes themselves alone for now.
expected_outputs:
  - pattern: wiki/*.md
    validators:
      - {type: python, function: content, title: Each page holds all of its text in order and unchanged}
      - {type: python, function: links, title: Exactly the right mentions are links, points: 45}
      - {type: python, function: front_matter, title: Front matter is right}
      - {type: python, function: graph, title: The manifest has the pages with their links and backlinks}
      - {type: python, function: sources, title: The manifest keeps each note's title and date and introduction, points: 15}
  - pattern: notes/*
    validators:
      - {type: file-unchanged, gate: true, title: The notes are untouched}
expected_metrics: {tool_calls: [3, 24], planning_ratio: [0.15, 0.85]}
