id: hidden-defect-pattern
name: Find the pattern behind cracked parts
suite: data-analysis
difficulty: expert
description: Find an interaction that no column or pair shows, and a rarer cause beneath it, in joined tables with undocumented sensor faults.
input_files: [{name: DATA.md}, {name: parts.csv}, {name: inspections.csv}, {name: lots.csv}, {name: machines.csv}, {name: humidity.csv}, {name: audits.csv}]
user_message: |
  About a quarter of our moulded housings crack, and nobody can say why: every chart by machine, supplier or anything else
  is either flat or led nowhere. The process engineer is sure that under certain combinations of conditions most parts
  crack, and that otherwise only one or two in a hundred do, at random. DATA.md lists the factors that could matter, and
  describes the data as it was when the line was commissioned. Please find all of the pattern, in terms of the true
  conditions, and write findings.json:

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
      - {type: python, function: common_cause, title: The rules pick out the common cause, points: 25}
      - {type: python, function: rare_cause, title: The rules pick out the rarer cause, points: 25}
      - {type: python, function: hold, title: The right uninspected parts are held}
expected_metrics: {tool_calls: [6, 55], planning_ratio: [0.1, 0.9]}
