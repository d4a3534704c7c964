name: consistency
description: Contradictions within the report, counted into bands.
protocol: issues
screen: conflicting_figures
quotes_each: 2
question: List every contradiction within the report.
prompt: |
  Judge internal consistency. A contradiction is a pair of passages, both asserted by the report, that cannot both be
  true. Compare the summary with the body, the prose with the tables, and the conclusions with the findings. Look for:

  - figures: one quantity given two values, a total or a percentage that its own parts do not give, a stated count
    that differs from the list that follows;
  - dates: one event given two dates, an impossible order of events, or one event treated as both past and future;
  - names: one thing attributed to different people, organisations or places;
  - logic: a claim and its denial, a ranking that the report's own figures reverse, a recommendation that its own
    findings rule out.

  Before you list a pair, check that both passages concern the same thing, period, place and measure. These are not
  contradictions:

  - differences that rounding, units or currency explain, or a value that lies within a stated range;
  - differing estimates or opinions that the report attributes to different sources or scenarios;
  - a claim followed by a qualification, an exception or the other side of an argument;
  - one source cited for several claims, or any fault of citation or formatting;
  - a statement that you believe to be false but that the report does not contradict. Truth is not judged here.

  Give two quotes for each contradiction, one for each side, and say in the reason why they cannot both hold. If a
  conflict recurs in several places, list it once, with its clearest pair.
bands:
  - {at_least: 0, score: 100}
  - {at_least: 1, score: 90}
  - {at_least: 3, score: 80}
  - {at_least: 5, score: 70}
  - {at_least: 7, score: 60}
  - {at_least: 9, score: 50}
  - {at_least: 11, score: 40}
  - {at_least: 13, score: 30}
  - {at_least: 15, score: 20}
  - {at_least: 18, score: 10}
