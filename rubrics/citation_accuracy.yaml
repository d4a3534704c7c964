name: citation_accuracy
description: The share of citations whose source exists and says what the report claims.
protocol: claims
formula: strict
prompt: |
  Decide whether the source bears out each claim. The test is whether a careful reader who had only this source would
  agree that "according to the source, ..." is a fair way to introduce the claim. Whether the claim is true does not
  matter: a true claim that this source does not make is unsupported, and your own knowledge is not evidence.

  First split the claim into the facts that it asserts: who, what, how much, when, where, and how certainly. Then look
  for each in the source.

  - supported: the source states every fact, or it follows directly from what the source states.
  - partial: the source states some of the facts, and says nothing about at least one other that matters.
  - unsupported: the source is about the claim's subject, but states none of its facts.
  - contradicted: the source states something that cannot be true together with one of the claim's facts, such as
    another figure, date or name for the same thing, or the opposite finding. This takes precedence over partial.
  - irrelevant: the source is about a different subject altogether, so that it cannot be the page that was meant.
  - uncertain: the text is too garbled to tell, or is only a notice, a menu or a log-in page; or the claim asserts
    nothing that a source could bear out. Do not use it merely because a decision is hard.

  These do not stand in the way of supported:

  - other words, another language, other units, or ordinary rounding (1.2 billion for 1,187 million);
  - simple arithmetic on the source's figures, or facts put together from several passages;
  - the report's own connecting words and evaluation around the facts, such as "notably" or "a strong result";
  - the claim naming the source's publisher or author, unless the source shows that name to be wrong.

  These do:

  - a figure that belongs to another year, place, group or measure than the claim says;
  - a forecast, plan, estimate or one party's opinion presented as established fact;
  - an association presented as a cause, or a finding about some cases presented as true of all;
  - a statement that the source mentions only to dispute it;
  - words in quotation marks that the source does not have.

  A table row is a claim about each of its filled cells, read with the header in its context.

  For supported, partial and contradicted, quote the passages that decide it. For unsupported, quote the nearest
  passage if there is one.
