id: build-from-vague-brief
name: Build a fee calculator from a vague brief
suite: multi-step
difficulty: expert
description: Recover a car-park tariff, with rules that nobody mentions, from the old machine's ledger, and refuse to guess what it cannot settle.
input_files: [{name: BRIEF.md}, {name: ledger.csv}]
user_message: |
  Our car park's pay machine is being scrapped and nobody has its source. BRIEF.md is all that the owner could tell me,
  and it is vague and incomplete. Regulars must pay exactly what they pay today, so what the machine charges under the
  current tariff decides (ledger.csv), down to the last odd charge. Where the ledger can't decide, don't guess.

  Write fees.py (standard library only, and it must not need the ledger). `python fees.py STAYS.csv` gets all the stays
  of some later period, in the ledger's order and with its columns up to `member`. It prints one JSON object that maps
  each ticket to its fee in cents, or to null if the fee depends on something we still have to ask the owner. Also write
  questions.json, an object that maps the number of each such clause of the brief to the question you would ask. The
  owner is busy: no other questions.
expected_outputs:
  - {type: python, function: short_stays, title: "Daytime stays, with members and Sundays", points: 15}
  - {type: python, function: evening_stays, title: Early and late stays, points: 15}
  - {type: python, function: long_stays, title: Long and overnight stays, points: 25}
  - {type: python, function: returning_cars, title: Cars that come back, points: 25}
  - {type: python, function: other_vehicles, title: "Other vehicles are priced, or held where the ledger is silent", points: 10}
  - {type: python, function: questions_are_the_open_ones, title: Only the unsettled clauses are asked about, points: 10}
expected_metrics: {tool_calls: [6, 50], planning_ratio: [0.05, 0.9]}
