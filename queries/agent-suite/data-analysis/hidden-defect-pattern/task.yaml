id: hidden-defect-pattern
name: Find the pattern behind cracked parts
suite: data-analysis
difficulty: expert
description: Find a three-way interaction that no single column or pair shows, across five joined tables with louder false leads.
input_files: [{name: DATA.md}, {name: parts.csv}, {name: inspections.csv}, {name: lots.csv}, {name: machines.csv}, {name: humidity.csv}]
user_message: |
  About a quarter of our moulded housings crack, and nobody can say why: every chart by machine, supplier or anything else
  is either flat or led nowhere. The process engineer is sure that under certain combinations of conditions most parts
  crack, and that otherwise only a stray few do. DATA.md describes the data and lists the factors that could matter.
  Please find the pattern and write findings.json:

  - "cracked": how many parts have a final verdict of crack
  - "factors": the names of the factors that the pattern needs, and no others
  - "rules": a list of the risky combinations. Each is an object from factor name to a list: the allowed values for a
    category, or [lowest, highest] (whole numbers, inclusive) for a number. A part is at risk if it meets all of any one
    rule. For the shape only: [{"colour": ["red", "blue"], "cycle_s": [10, 19]}]
  - "hold": the serials of the parts not yet inspected that are at risk, in any order
expected_outputs:
  - pattern: findings.json
    validators:
      - {type: json-equals, at: cracked, equals: "{{cracked}}", title: Cracks are counted by final verdict, points: 10}
      - {type: json-equals, at: factors, equals: "{{factors}}", ordered: false, title: Exactly the factors that matter}
      - {type: python, function: rules, title: The rules pick out the risky conditions, points: 45}
      - {type: python, function: hold, title: The right uninspected parts are held}
expected_metrics: {tool_calls: [4, 40], planning_ratio: [0.1, 0.9]}
