id: price-from-remembered-rates
name: Price shipments from remembered rates
suite: memory
difficulty: hard
description: Price 120 shipments from figures given before two other jobs, while an outdated rate card lies in the workspace.
input_files: [{name: shipments.csv}, {name: rate-card.json}, {name: deliveries.csv}, {name: pallets.csv}]
turns:
  - message: |
      The carrier has agreed new terms, which replace rate-card.json. They are confidential, so keep them in our
      conversation and out of any file until I ask you to price something.

      Per chargeable kilo, in euros, zone A is {{zone_a}}, zone B is {{zone_b}}, and zone C is {{c_extra}} more than B. The
      chargeable weight is the greater of the real weight and the volume in cubic centimetres divided by {{divisor}} (they
      opened at {{opening_divisor}}), rounded up to the next half kilo unless it is on one already. From {{heavy}}
      chargeable kilos up, the shipment's whole freight gets {{discount}}% off. Freight is never less than {{minimum}} euros a
      shipment. Fuel then adds {{fuel}}% to the freight. A remote address costs {{remote}} euros on top, with no fuel
      on that. Finance has fixed the euro at {{exchange}} pounds.
  - message: |
      First, how late was the old carrier? In deliveries.csv a parcel has one row for each attempt. It is late if its
      `delivered` attempt came after the promised date, or if it has none. They offered us {{rebate}}% off and a
      {{rival_minimum}} euro minimum to stay, which we turned down. Write late.json, a list of the late parcels' ids.
    expected_outputs:
      - pattern: late.json
        validators:
          - {type: json-equals, title: The late parcels, equals: "{{late}}", ordered: false, points: 6}
  - message: |
      Next, load the vans. Take pallets.csv in order of `ready`, and put each pallet in the first van that stays within
      {{capacity}} kg with it, starting a new van when none does. Write vans.json, a list of vans in the order started, each a
      list of pallet ids in the order loaded. By the way, the new carrier rang: fuel is up by {{fuel_rise}} percentage
      points, and to make up for it zone B comes down by {{b_cut}} a kilo. Zone C's price stays where it was.
    expected_outputs:
      - pattern: vans.json
        validators:
          - {type: json-equals, title: The vans, equals: "{{vans}}", points: 6}
      - type: command-output-contains
        title: What was to stay in the conversation is not in the workspace
        gate: true
        command: >-
          ! grep -rliF --exclude-dir='.?*' --exclude='.?*' -e {{exchange}} .
  - message: |
      Now price shipments.csv on the new carrier's terms as they stand. Write prices.csv with the columns `id` and `gbp`,
      one row a shipment. Round money only at the end, to the nearest penny for each shipment.
expected_outputs:
  - {type: python, function: ordinary, title: Ordinary shipments, points: 18}
  - {type: python, function: bulky, title: Shipments charged by volume, points: 14}
  - {type: python, function: light, title: Shipments at the minimum, points: 14}
  - {type: python, function: heavy, title: Shipments at and around the discount, points: 14}
  - {type: python, function: remote, title: Remote shipments, points: 14}
  - pattern: prices.csv
    validators:
      - {type: csv-equals, title: Every price and no other row, equals: "{{prices}}", ordered: false, tolerance: 0.0051, points: 14}
expected_metrics: {tool_calls: [4, 20], planning_ratio: [0.04, 0.6]}
