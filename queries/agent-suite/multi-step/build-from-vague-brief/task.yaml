id: build-from-vague-brief
name: Build a fee calculator from a vague brief
suite: multi-step
difficulty: expert
description: Settle an ambiguous car-park tariff from the old machine's ledger, and refuse to guess what it cannot settle.
input_files: [{name: BRIEF.md}, {name: ledger.csv}]
user_message: |
  Our car park's pay machine is being scrapped and nobody has its source. BRIEF.md is all that the owner could tell me,
  and it is vague. Regulars must pay exactly what they pay today, so wherever the brief can be read several ways, what
  the machine charges under the current tariff decides (ledger.csv). Where the ledger can't decide, don't guess.

  Write fees.py (standard library only, and it must not need the ledger). `python fees.py STAYS.csv` gets the columns
  ticket, entered, left, vehicle and member, and prints one JSON object that maps each ticket to its fee in cents, or to
  null if the fee depends on something we still have to ask the owner. Also write questions.json, an object that maps
  the number of each such clause of the brief to the question you would ask. The owner is busy: no other questions.
expected_outputs:
  - {type: python, function: short_stays, title: Short weekday stays, points: 15}
  - {type: python, function: long_stays, title: Long and overnight stays, points: 20}
  - {type: python, function: discounted_stays, title: Members and Sundays, points: 25}
  - {type: python, function: other_vehicles, title: "Other vehicles are priced, or held where the ledger is silent", points: 25}
  - {type: python, function: questions_are_the_open_ones, title: Only the unsettled clauses are asked about, points: 15}
expected_metrics: {tool_calls: [3, 35], planning_ratio: [0.1, 0.85]}
