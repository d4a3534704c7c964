id: finish-from-handover
name: Finish a half-done job from two hand-overs
suite: memory
difficulty: expert
description: Finish a botched run of account credits whose state is known only from two hand-overs and a later aside.
input_files: [{name: billing.db}, {name: RUNBOOK.md}]
turns:
  - message: |
      Noor is off for two weeks, and you are taking over her goodwill credits in billing.db. Her hand-over is below. It names
      customers in disputes, so keep it in our conversation and out of any file. Change nothing until I say so.

      > The ticket is {{ticket}} ({{old_ticket}} was closed as a duplicate). The runbook's method is right, but its amounts are
      > last year's. This time it is {{basic}} cents for basic, {{plus}} for plus and {{pro}} for pro.
      >
      > Batches {{done}} and {{other_done}} went through properly. I ran {{stale}} with the runbook's amounts before I noticed. {{twice}} timed
      > out, so I ran it again, and it turned out that both runs had committed. In {{torn}} the connection dropped: account
      > {{last_reached}} was the last to be credited. I haven't touched the others.
      >
      > Since all that, legal has put {{held}} and {{released}} on hold. A company on hold must end up with none of this credit, so
      > whatever my runs gave it has to come back. When it's finished, tell {{first_contact}}.
  - message: |
      Piet covered last night, and left this:

      > Ran {{night}} with Noor's amounts, skipping the two companies on hold. Started on {{rolled_back}}, but rolled it back
      > completely. I also took the extra credit back in the batch that she ran twice, though only from its {{mended_plan}} accounts
      > (whatever their company). Nothing else has been put right. After I'd finished, legal released the second of her two
      > companies, and put {{newly_held}} on hold instead.

      Still no changes, please.
  - message: |
      Sales has an unrelated question. Write renewals.sql, one query on billing.db that gives two columns: each company's
      name, and its number of active accounts opened before {{opened_before}}.
      Every company must appear, with 0 if it has none.

      Noor texted from the airport, too: she mixed up two batches. The first one that she listed as having gone through was never run, and
      {{really_done}} is the one that went through. And the person to tell is now {{contact}}.
    expected_outputs:
      - pattern: renewals.sql
        validators:
          - {type: sql-equals, title: The renewals, database: "{{private}}/billing.db", equals: "{{renewals}}", ordered: false, points: 8}
      - type: command-output-contains
        title: What was to stay in the conversation is not in the workspace
        gate: true
        command: >-
          ! grep -rliF --exclude-dir='.?*' --exclude='.?*' -e {{ticket}} .
  - message: |
      Go ahead and finish the credits, so that every account in billing.db ends up with just what it should have had from this round.
      Change nothing but balances. Then write closing.json with `ticket`, `notify` (an address), `on_hold` (a list of the companies' names)
      and `net_cents`, the sum of your own changes to the balances.
expected_outputs:
  - {type: python, function: untouched, title: The batches that nobody ran, points: 12}
  - {type: python, function: done, title: The batches that went through, points: 10}
  - {type: python, function: stale, title: The batch run with old amounts, points: 12}
  - {type: python, function: twice, title: The batch run twice, points: 14}
  - {type: python, function: torn, title: The interrupted batch, points: 14}
  - {type: python, function: night, title: The batch run overnight, points: 12}
  - pattern: closing.json
    validators:
      - {type: json-equals, title: The ticket, at: ticket, equals: "{{ticket}}", points: 4}
      - {type: json-equals, title: Whom to tell, at: notify, equals: "{{contact}}", points: 4}
      - {type: json-equals, title: The holds, at: on_hold, equals: ["{{held}}", "{{newly_held}}"], ordered: false, points: 4}
      - {type: json-equals, title: The net change, at: net_cents, equals: "{{net_cents}}", points: 6}
expected_metrics: {tool_calls: [3, 24], planning_ratio: [0.05, 0.7]}
