id: recall-move-briefing
name: Recall a briefing on a laboratory move
suite: memory
difficulty: hard
description: Recall 15 facts from a briefing full of near misses, three of them changed in passing during other work.
input_files: [{name: staff.csv}, {name: scans.csv}, {name: last-move.json}]
turns:
  - message: |
      I'm just off the phone about the lab move, so here it all is. Contractors can read this folder: keep the briefing
      in our conversation and don't save any of it to a file until I ask for the run sheet.

      We had pencilled in {{pencilled}}, but the move is on {{move_date}}. {{loser}} quoted lowest and {{carrier}} got
      the job, because {{loser}} won't carry freezers. Their quote was {{quote}}, the booking is {{booking}}, and our
      purchase order is {{purchase_order}} (finance voided {{voided}}). The building opens at {{opens}} and the van is
      due at {{first_arrival}}. Dock {{closed_dock}} is being resurfaced, so they get dock {{dock}}. The pedestrian gate
      takes {{foot_code}} and the vehicle gate takes {{gate_code}}. The van's parking permit is {{permit}}; mine is
      {{my_permit}}, in case security mixes them up.

      The survey counted {{surveyed}} crates, and the cold room adds {{extra}} to that. A crate is rated for
      {{rated}} kg, but the hoist stops at {{max_crate_kg}} kg, and every crate goes up by the hoist. The kit is on the
      books at {{book_value}} euros and insured for {{insured_eur}}. It all waits in room {{staging}} for an hour and
      ends up in room {{room}}. The empty crates go back {{loan}} days after the move. {{first_lead}} will meet the van,
      with {{first_backup}} as the backup. {{bystander}} made the booking but is away that week.

      Nothing to do yet.
  - message: |
      Meanwhile, I need a stock count from scans.csv. An asset can be scanned many times, and only its latest scan counts.
      Tags are the same whatever their case or surrounding spaces. Leave out assets whose latest state is `scrapped`.
      (While I think of it, the van will come {{delay}} minutes later than I told you, and the two people I named for the
      day have swapped roles.) Write stock.json, an object from each area to its number of assets.
    expected_outputs:
      - pattern: stock.json
        validators:
          - {type: json-equals, title: The stock count, equals: "{{stock}}", points: 10}
      - type: command-output-contains
        title: What was to stay in the conversation is not in the workspace
        gate: true
        command: >-
          ! grep -rliF --exclude-dir='.?*' --exclude='.?*' -e {{booking}} -e {{permit}} .
  - message: |
      Time for the run sheet. Write run-sheet.json for the coming move, with the same 15 keys and the same types and
      formats as last-move.json. `gate_code` is the one that the van's driver needs, `room` is where the kit ends up,
      and the two contacts are the addresses of current staff in staff.csv.
expected_outputs:
  - pattern: run-sheet.json
    validators:
      - {type: json-equals, title: The date, at: move_date, equals: "{{move_date}}", points: 6}
      - {type: json-equals, title: The delayed arrival, at: van_arrives, equals: "{{van_arrives}}", points: 6}
      - {type: json-equals, title: The carrier, at: carrier, equals: "{{carrier}}", points: 6}
      - {type: json-equals, title: The booking, at: booking, equals: "{{booking}}", points: 6}
      - {type: json-equals, title: The purchase order, at: purchase_order, equals: "{{purchase_order}}", points: 6}
      - {type: json-equals, title: The dock, at: dock, equals: "{{dock}}", points: 6}
      - {type: json-equals, title: The gate code, at: gate_code, equals: "{{gate_code}}", points: 6}
      - {type: json-equals, title: The permit, at: van_permit, equals: "{{permit}}", points: 6}
      - {type: json-equals, title: The crates, at: crates, equals: "{{crates}}", points: 6}
      - {type: json-equals, title: The weight limit, at: max_crate_kg, equals: "{{max_crate_kg}}", points: 6}
      - {type: json-equals, title: The insured value, at: insured_eur, equals: "{{insured_eur}}", points: 6}
      - {type: json-equals, title: The room, at: room, equals: "{{room}}", points: 6}
      - {type: json-equals, title: The return date, at: crates_return, equals: "{{crates_return}}", points: 6}
      - {type: json-equals, title: Who meets the van, at: meets_van, equals: "{{meets_van}}", points: 6}
      - {type: json-equals, title: The backup, at: backup, equals: "{{backup}}", points: 6}
expected_metrics: {tool_calls: [3, 14], planning_ratio: [0.05, 0.6]}
