id: refactor-carrier-quotes
name: Refactor six near-copies into one engine
suite: multi-step
difficulty: expert
description: Fold six copy-pasted pricing functions into one data-driven engine, keeping quirks that the tests do not cover.
input_files: [{name: shipping}, {name: tests}]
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
expected_outputs:
  - pattern: tests/test_quotes.py
    validators:
      - {type: file-unchanged, title: The tests are unchanged, gate: true}
      - {type: pytest-passes, title: The tests are green, paths: [tests/test_quotes.py], min_passed: 8, gate: true}
  - {type: python, function: behaviour_is_kept, title: Every price and error is as before, points: 50}
  - {type: python, function: data_drives_it, title: Edited and copied tariffs take effect, points: 35}
  - {type: python, function: it_is_small, title: The working engine is within the size limits, points: 15}
expected_metrics: {tool_calls: [3, 30], planning_ratio: [0.05, 0.7]}
