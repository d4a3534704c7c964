name: depth
description: How far the report goes beyond collecting facts, on five anchored facets.
protocol: scale
scale: [0, 5]
prompt: |
  Judge depth of analysis: how much the report helps its reader to understand the matter, beyond collecting facts about
  it. Each question names one facet and describes the report that earns each rating.

  Rate each facet separately, on the report as a whole. One good paragraph does not lift a shallow report, and strength
  on one facet says nothing about another. Choose the highest rating whose description the report fully earns. Use the
  whole scale: a competent summary of its sources earns about 2, and 5 is for work that a specialist would not know
  how to improve on that facet.

  Take the query as the measure of what needs explaining. Analysis of something that the user did not ask about earns
  nothing. Breadth of coverage, factual accuracy, citation form, layout and length are not judged here. Words such as
  "because", "however" and "implication" are not analysis unless reasoning stands behind them.

  Quote the one or two passages that best show the level reached, and say in the reason what keeps the report from the
  next rating.
facets:
  - id: granularity
    text: Does the report explain how and why things happen, in specific causal steps?
    anchors:
      0: No explanation at all.
      1: Labels and generalities that would fit any topic.
      2: Names specific causes, but not how they act.
      3: Traces the mechanism for some of the main points.
      4: Traces it for most main points, with actors, conditions and sizes.
      5: Does so throughout, and shows how the causes interact and which dominate.
  - id: insight
    text: Does it draw out implications and trade-offs that the facts alone do not show?
    anchors:
      0: Draws no conclusion.
      1: Conclusions restate the facts or are platitudes.
      2: Sound but obvious implications; pros and cons listed, not weighed.
      3: Some implications that need several facts put together, or one trade-off really weighed.
      4: Weighs the main trade-offs and says under what conditions each choice wins.
      5: Does so, and reaches well-argued conclusions that would change an informed reader's thinking.
  - id: critique
    text: Does it test assumptions, evidence and its own conclusions?
    anchors:
      0: Takes everything at face value.
      1: Stock caveats only.
      2: Names specific limits or opposing views, without examining them.
      3: Examines some assumptions or conflicts between sources, and says why they matter.
      4: Does so for the main claims, and tempers its conclusions to match.
      5: Also meets the strongest alternative, and says what evidence would overturn its view.
  - id: evidence
    text: Does it reason with its evidence, or only display it?
    anchors:
      0: Assertions with no evidence.
      1: Scattered facts with no tie to an argument.
      2: Relevant facts stand beside the claims, but are not interpreted.
      3: Some evidence is compared, put in context or interpreted to make a point.
      4: Most main conclusions are derived from specific evidence.
      5: Independent lines of evidence are combined, and weighed by their quality, throughout.
  - id: density
    text: What share of the text is analysis, as against filler, repetition and undigested listing?
    anchors:
      0: None of it.
      1: A few sentences.
      2: A minority; most is description or repetition.
      3: About half.
      4: Most paragraphs advance the reasoning.
      5: Nearly all; little could be cut without loss.
