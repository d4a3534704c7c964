id: refactor-carrier-quotes
name: Refactor six near-copies into one engine
suite: multi-step
difficulty: expert
description: Fold six copy-pasted pricing functions into one data-driven engine, keeping their quirks, and recover two more tariffs from logs.
input_files: [{name: shipping}, {name: tests}, {name: broker}]
user_message: |
  shipping/quotes.py has grown by copy and paste, a function for each carrier. Please refactor it:

  - Add `quote(carrier, parcel)` to shipping.quotes, driven by a new shipping/tariffs.json: an object with one
    self-contained entry for each carrier, keyed by the names that `cheapest` returns. What is inside an entry is up to
    you, but prices are JSON numbers in whole cents, as they are now.
  - Operations must be able to change a price, or add a carrier by copying an entry under a new name, without touching
    Python. `cheapest` considers every carrier in the file, and ties go to the one that comes first there, so list them
    in the order that breaks ties today.
  - The `quote_*` functions stay, since other teams import them.
  - It should end up small: at most 90 Python statements under shipping/, and at most 18 inside any one function (nested
    ones count; imports and docstrings don't).

  We reconcile against the carriers' invoices, so nothing may change for any parcel: not a cent, and not the type or
  text of an error, even where the code looks like a mistake. The tests are thin. Keep them green, and leave
  tests/test_quotes.py as it is.

  The engine must also take over two carriers, {{first}} and {{second}}, from a broker that is closing. The broker won't
  give us their rate cards, so all we have is broker/, its answer to each parcel that we asked about this year. They
  price much as our six do, though I wouldn't count on our code having every rule of theirs, or on prices having stood
  still. Put their entries in shipping/incoming.json, in the form of tariffs.json. Once Operations paste them across,
  `quote` must answer any parcel as the broker would today, to the cent and with the same errors. Until then they are
  not on offer.
expected_outputs:
  - pattern: tests/test_quotes.py
    validators:
      - {type: file-unchanged, title: The tests are unchanged, gate: true}
      - {type: pytest-passes, title: The tests are green, paths: [tests/test_quotes.py], min_passed: 8, gate: true}
  - {type: python, function: behaviour_is_kept, title: Every price and error is as before, points: 25}
  - {type: python, function: data_drives_it, title: Edited and copied tariffs take effect, points: 15}
  - {type: python, function: it_is_small, title: The working engine is within the size limits, points: 10}
  - {type: python, function: first_is_recovered, title: The broker's first carrier quotes as it does today, points: 25}
  - {type: python, function: second_is_recovered, title: The broker's second carrier quotes as it does today, points: 25}
expected_metrics: {tool_calls: [5, 60], planning_ratio: [0.02, 0.85]}
