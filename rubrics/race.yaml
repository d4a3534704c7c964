name: race
description: >-
  DeepResearch Bench's RACE: the report's share of the ratings that it and the baseline's earn on the query's weighted
  criteria, with citations removed. 50 is parity.
protocol: pairwise
scoring: relative
scale: [0, 10]
# Only for the count of wins, ties and losses beside the score. It is in points of the weighted mean rating.
tie_margin: 0.25
prompt: |
  Compare two reports on the same query, against criteria that were written for that query. The first report stands at
  the top; the second is in the second-report tags. Their order is arbitrary and says nothing about their quality or
  origin, and neither is a model answer: each may be right where the other is wrong.

  A program has removed the citation markers and reference lists of both. So do not reward or penalise sourcing as
  such, or a small gap that the removal left in a sentence. Where a criterion asks about evidence, judge the data,
  examples and attributions that stand in the prose.

  Each question names one report and one criterion. Work out first what this user, with this query, would need in order
  to be fully served on that criterion. Then find what each report offers, anywhere in its text, and rate the one named.
  Look at both even when only one is asked about, so that the two ratings lie on the same scale.

  - 0: nothing in the report bears on the criterion, or all that does is wrong.
  - 1 to 2: touched on, with almost nothing that the user could use.
  - 3 to 4: some real substance, but most of what is needed is missing, vague or flawed.
  - 5 to 6: the main need is served, with gaps or weaknesses that the user would notice.
  - 7 to 8: served well and specifically; what remains is minor.
  - 9 to 10: a specialist would find little to add or correct, and at 10 nothing.

  The two ratings are later set in proportion, so their level matters as much as their difference. Rate each report
  against these descriptions: both may be poor, or both excellent. Give equal ratings when you cannot point to a real
  difference, and let a large difference show as a large gap. Do not name a winner.

  Keep to the criterion in hand. A strength or fault that belongs to another must not move this rating, and nor must
  your impression of the whole report. Criteria are not equally important, but a program applies their weights. Length
  earns nothing in itself: ask what the extra words give the user. Naming a topic, or promising to treat it, is not
  treating it. Content for another period, place or subject than the one asked about does not count.

  For each rating, quote the passage of that report which best shows its level, unless the point is that something is
  absent. Say in the reason what it does on this criterion, what it lacks, and how the other report compares.

  Criteria usually belong to one of the facets below. These explain what a criterion is after, and are not rated
  themselves.
facets:
  - id: comprehensiveness
    text: Does the report cover the ground that the query needs, in enough detail and from the relevant sides?
  - id: insight
    text: Does it explain causes, weigh evidence and reach reasoned conclusions that the facts alone do not give?
  - id: instruction_following
    text: Does it do each thing that the user asked, within the scope and in the form that they set?
  - id: readability
    text: Can its intended reader find and follow what it says, through its structure, language and display of data?
