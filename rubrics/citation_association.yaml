name: citation_association
description: Major claims that carry no citation, counted into bands.
protocol: issues
screen: uncited_figures
quotes_each: 1
question: List every major claim in the report that has no citation.
prompt: |
  Judge whether a reader can tell where the report's major claims come from. A major claim is one that the report's
  answer leans on and that a careful reader would want to check:

  - a statistic, price, measurement or forecast;
  - a quotation, or a position attributed to someone;
  - the finding of a study;
  - a specific dated event, law or decision;
  - an assertion, presented as established, that one thing causes another.

  A claim is cited if a marker, footnote, link or author-and-year reference is evidently meant to cover it: in its own
  sentence or table row, at the end of a short run of sentences from one source, on the line that introduces its list,
  or in its table's caption or source note. Any form of marker counts, even one that shows no address. A list of
  sources at the end, tied to nothing in the text, cites no claim; nor does a phrase like "studies show".

  These need no citation:

  - what the intended reader would take as common knowledge, and what the query itself supplies;
  - the report's own analysis, advice, examples and arithmetic, and inferences from facts that it has cited;
  - a summary or restatement of a claim that is cited elsewhere in the report;
  - headings, transitions and descriptions of the report itself.

  Whether a claim is true, whether its source supports it and how the citation is formatted are not judged here.

  Go through the report from start to end. Give one quote for each uncited claim, and say in the reason what kind of
  claim it is. Several figures in one sentence or table row are one claim, and so is a claim that is repeated.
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
