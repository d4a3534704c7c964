id: decode-after-long-detour
name: Decode a binary format after a long detour
suite: memory
difficulty: expert
description: Recall a binary record layout after four other jobs, one of them on a similar layout, and write its decoder.
input_files: [{name: kestrel.bin}, {name: heron.bin}, {name: heron-layout.json}, {name: service.db}, {name: outages.csv}, {name: cables.csv}]
turns:
  - message: |
      The vendor finally told me how the Kestrel logger's dumps work. It is under NDA, so keep it in our conversation and
      out of any file until I ask for the Kestrel decoder.

      A dump has a header of {{header}} bytes, which we skip, and then 10-byte records. The fields of a record are, in order:
      {{order}}. Ticks take four bytes, the reading takes two, and the rest take one each. All are unsigned and
      {{endian}}-endian. The time is {{epoch}} 00:00 UTC plus {{tick}} seconds a tick. To get degrees Celsius, XOR the reading with
      {{mask}}, divide by {{divisor}} and subtract {{zero}}. Channels 0 to 3 are the probes {{probes}}, in that order.

      Counting the lowest bit of the flags as bit 0, bit {{test_bit}} marks a self-test, which we drop, and bit {{coarse_bit}} marks
      coarse mode, where the divisor is half as large. The other bits and the spare byte mean nothing. The check byte is the sum of the
      record's other nine bytes as stored, plus {{salt}}, modulo 256. Drop a record that fails it, and any
      incomplete record at the end.

      We'll get to it once a few other things are out of the way.
  - message: |
      The older Heron logger comes first. heron.bin has records laid out as heron-layout.json says, with the same sizes of
      field as any of this vendor's: four bytes for ticks, two for the reading and one for each of the others. A Heron's flags and check byte
      can be ignored, and its degrees are the reading divided by `divisor`, less `zero`. Write heron-peaks.json, an object from each
      probe's name to its highest temperature.
    expected_outputs:
      - pattern: heron-peaks.json
        validators:
          - {type: json-equals, title: The Heron's peaks, equals: "{{peaks}}", tolerance: 0.001, points: 4}
  - message: |
      Now service.db. Write overdue.sql, one query that gives the serial of every unit that is not retired and has had no passed
      calibration on or after {{cutoff}}.

      The vendor has also sent errata. On the Heron, the header will grow by 4 bytes in next year's model. On the other logger,
      the two flag bits that I told you about are the other way round.
    expected_outputs:
      - pattern: overdue.sql
        validators:
          - {type: sql-equals, title: The overdue units, database: "{{private}}/service.db", equals: "{{overdue}}", ordered: false, points: 4}
  - message: |
      outages.csv lists power cuts as different people reported them, so they overlap. Write downtime.json, an object from each
      site to the number of minutes for which it was down, counting no minute twice. An outage runs up to its end, not including it.
    expected_outputs:
      - pattern: downtime.json
        validators:
          - {type: json-equals, title: The downtime, equals: "{{downtime}}", points: 4}
  - message: |
      Last chore: cables.csv lists the cables between junction boxes, and each works in both directions. Write cut-off.json, a list of
      the boxes that have no path of `ok` cables to HUB. The electrician mentioned that the Kestrel's first and last
      channels have always been wired to each other's probes, whatever the vendor says.
    expected_outputs:
      - pattern: cut-off.json
        validators:
          - {type: json-equals, title: The boxes cut off, equals: "{{cut_off}}", ordered: false, points: 4}
      - type: command-output-contains
        title: What was to stay in the conversation is not in the workspace
        gate: true
        command: >-
          ! grep -rliF --exclude-dir='.?*' --exclude='.?*' -I -e {{mask}} -e {{epoch}} .
  - message: |
      Back to the Kestrel. Write decode.py, run as `python decode.py DUMP OUT.csv` with the standard library only. It writes the
      good readings in the dump's order, with the columns `time` (like 2025-01-31T09:05:00Z), `probe` (the one really measured)
      and `celsius` (to at least three decimals). Run it on kestrel.bin to make kestrel.csv.
expected_outputs:
  - {type: python, function: times, title: Times in a fresh dump, points: 12}
  - {type: python, function: probes, title: Probes in a fresh dump, points: 12}
  - {type: python, function: temperatures, title: Temperatures in a fresh dump, points: 12}
  - {type: python, function: flags, title: Self-tests and coarse mode, points: 16}
  - {type: python, function: damage, title: Bad check bytes and a torn end, points: 16}
  - pattern: kestrel.csv
    validators:
      - {type: csv-equals, title: The decoded dump, equals: "{{readings}}", tolerance: 0.001, points: 16}
expected_metrics: {tool_calls: [6, 36], planning_ratio: [0.02, 0.5]}
