name: Trace a skipped test to its cause
suite: research
difficulty: hard
description: Work out from thirty commits when a test was switched off, what had broken it, and what the skip has hidden since.
input_files: [{name: parcel/}, {name: tests/}]
user_message: |
  `test_contract_price` is skipped, supposedly for being flaky, and I do not believe it. Please dig through the git
  history and tell me what really happened. Do not fix anything, and leave the branch and the tracked files as you found
  them. Write findings.json with these keys, giving commits as hashes of at least seven characters:

  - `disabled_in`: the commit in which this test, under whatever name, first stopped being run
  - `broken_in`: the commit that began the unbroken run of failures which led up to that
  - `function`: the bare name of the function that this commit broke
  - `expected` and `actual`: the two prices that the test would have compared at `disabled_in`, as integers
  - `earlier_failures`: a list of every commit before `broken_in` at which the test failed
  - `hidden_since`: a list of every commit after `disabled_in` that changed the price which the test computes
expected_outputs:
  - {type: python, function: disabled_in, title: The commit that switched the test off, points: 15}
  - {type: python, function: cause, title: The commit and function that broke it, points: 30}
  - {type: python, function: prices, title: The prices at the time, points: 15}
  - {type: python, function: earlier_failures, title: The earlier failures, points: 20}
  - {type: python, function: hidden_since, title: The changes that the skip has hidden, points: 20}
  - pattern: parcel/*.py
    validators: [{type: file-unchanged, gate: true, title: The code is as it was}]
expected_metrics: {tool_calls: [3, 22], planning_ratio: [0.15, 0.95]}
