name: presentation
description: Ten strict checks of structure, language, citation form and formatting. Rules decide six.
protocol: checklist
prompt: |
  Judge presentation, as a copy editor would before publication. Each question is one strict check. Whether the content
  is true, complete or deep plays no part. The report is Markdown source: judge it as it would look when rendered, and
  by the conventions of the language that it is written in.

  - met: the check holds throughout, or the report has nothing that it applies to.
  - partial: it holds but for one or two lapses.
  - unmet: it fails more often than that, or in a way that hinders the reader.

  A lapse is something that any careful editor would correct, not a matter of taste. For partial and unmet, quote up to
  three lapses and say what is wrong with them. If you cannot point to a lapse, the check is met. A met check needs no
  quote.
items:
  - id: p1
    text: >-
      The report is organised so that it answers the query: its parts follow in a logical order, each keeps to its
      subject, and the answer is easy to find. It has no repeated sections and no leftover working notes, such as the
      agent narrating its searches.
  - id: p2
    text: >-
      The report's own prose is free of errors of grammar and spelling. Quotations, names, titles of sources, code,
      regional spellings, and fragments in headings, lists or tables are not errors.
  - id: p3
    text: Every entry of the reference list is cited in the text.
    rule: references_cited
  - id: p4
    text: Every citation in the text has an entry in the reference list.
    rule: citations_listed
  - id: p5
    text: There is exactly one reference list, in a consistent order.
    rule: one_reference_list
  - id: p6
    text: Citations follow one style throughout.
    rule: one_citation_style
  - id: p7
    text: >-
      Citations stand at the end of the clause, sentence, list item or table cell that they support, on either side of
      the punctuation, and never break into the middle of a phrase. A source named as part of the sentence's own
      grammar is acceptable.
  - id: p8
    text: >-
      Every table and figure is complete: it has its headers or labels and its content, with no placeholders, no
      unexplained gaps and no abrupt end. Every table or figure that the text refers to is there.
  - id: p9
    text: Headings are real headings, and tables render.
    rule: valid_markdown
  - id: p10
    text: Citation numbers have no gaps and no duplicates.
    rule: citation_numbering
