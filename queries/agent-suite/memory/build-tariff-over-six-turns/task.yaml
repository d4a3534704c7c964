id: build-tariff-over-six-turns
name: Build a parking tariff over six turns
suite: memory
difficulty: expert
description: Gather a tariff that is extended, amended and partly withdrawn over five turns, then specify and implement it.
input_files: [{name: tariff.json}, {name: barrier.csv}, {name: permits.csv}]
turns:
  - message: |
      The council is rewriting the car park's tariff, and I'll pass it on as it is settled. It is embargoed, so keep it in our
      conversation and out of any file until I ask for the specification. Nothing in the present tariff.json carries over.

      A stay of up to and including {{first_grace}} minutes is free. A longer one is charged from the moment of entry in blocks of {{block}}
      minutes, and every block that has begun is paid in full: leaving just as a block would begin doesn't begin it. A block costs {{day}} cents.
      All times are on the car park's own clock, so ignore time zones and daylight saving.
  - message: |
      Nights are cheaper: {{night}} cents for a block that begins at or after {{first_night_from}}:00 or before 0{{night_until}}:00. Any other block that
      begins on a Saturday or a Sunday costs {{weekend}}.

      They also want to know how full we get. barrier.csv has the entries and exits of a day that started empty. Write peak.json with
      `cars`, the most that were inside at once, and `time`, when that was first reached, spelt as in the file. Within one minute, exits come first.
    expected_outputs:
      - pattern: peak.json
        validators:
          - {type: json-equals, title: The peak, equals: "{{peak}}", points: 5}
  - message: |
      There will be a cap. Each 24 hours counted from entry costs at most {{cap}} cents, and so does the part left over at the end.
      Residents get {{resident}}% off each such period, taken after the cap, and the period's price is then rounded down to a whole cent.
      A councillor proposed {{proposed}}% for residents and a free first hour, and both were voted down.
  - message: |
      Charging a car costs {{kwh}} cents a kWh. That comes on top, is never capped or discounted, and is due even on a free stay. With a lost
      ticket, a flat {{lost}} cents replaces the parking charge whatever the length of the stay, with no discount. And the night now begins an
      hour later than I said.

      For the mailing, write expiring.json, a list of the plates in permits.csv whose latest permit ends in {{month}}. Spell plates in
      capitals with no spaces or dashes, since the clerks weren't consistent.
    expected_outputs:
      - pattern: expiring.json
        validators:
          - {type: json-equals, title: The expiring permits, equals: "{{expiring}}", ordered: false, points: 5}
  - message: |
      The final vote changed four things. {{ordinary_day}} becomes an ordinary day. The residents' discount and its rounding now come before
      the cap. Residents, and only they, get {{more_grace}} more free minutes than everyone else. And the flat charge for a lost ticket is
      now a floor: the driver pays that or the parking charge as it would have been with a ticket, whichever is more.
    expected_outputs:
      - type: command-output-contains
        title: What was to stay in the conversation is not in the workspace
        gate: true
        command: >-
          ! grep -rliF --exclude-dir='.?*' --exclude='.?*' --exclude='tariff.json*' -e kwh .
  - message: |
      The embargo is lifted. Rewrite tariff.json as the specification of the new tariff, with the same keys and formats.
      `resident_free_minutes` is a total, and `weekend_days` are the days that get the weekend price.

      Then implement it as fee.py, using the standard library only. `python fee.py` reads a JSON list of stays on standard input and prints a
      JSON list of their fees in cents. A stay looks like this, with whole minutes and whole kWh:

      {"entry": "2026-05-04T09:10", "exit": "2026-05-04T11:45", "resident": false, "kwh": 0, "lost_ticket": false}
expected_outputs:
  - {type: python, function: specification, title: The specification, points: 18}
  - {type: python, function: blocks, title: Free stays and blocks, points: 8}
  - {type: python, function: nights, title: Nights, points: 10}
  - {type: python, function: weekends, title: Weekends, points: 10}
  - {type: python, function: caps, title: The cap, points: 10}
  - {type: python, function: residents, title: Residents, points: 12}
  - {type: python, function: extras, title: Charging and lost tickets, points: 10}
  - {type: python, function: mixed, title: Everything at once, points: 12}
expected_metrics: {tool_calls: [4, 26], planning_ratio: [0.03, 0.6]}
