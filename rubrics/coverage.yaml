name: coverage
description: How much of the query's checklist the report delivers.
protocol: checklist
partial_credit: false
screen: coverage
prompt: |
  Judge coverage. Each question is one item of a checklist written for this query. An item may be a question, a
  requirement or a bare statement of fact. Decide whether the report does, or says, what the item describes.

  - met: the report delivers everything that the item asks for, as specifically as the item asks. Other wording,
    another language, equivalent units and ordinary rounding are fine, and the content may be spread over several
    places or stand in a table.
  - partial: it delivers a real part of it, such as some of the named entities, periods or steps, or treats all of it
    but less specifically than the item asks.
  - unmet: the content is absent, or is at odds with what the item states.

  These do not meet an item:
  - naming the topic, in a heading, an outline or a restatement of the query, with no substance behind it;
  - describing how the answer could be found, or pointing to a source that has it, instead of giving it;
  - saying that the data could not be found, or leaving a placeholder;
  - giving it for another period, place or entity than the one asked about;
  - offering several incompatible answers without choosing, where the item asks for one.

  Read the item literally and add no demands of your own. Examples after "such as" or "e.g." illustrate, and need not
  all appear. With "or", one alternative is enough. A claim needs no citation unless the item asks for one.

  Some items describe a fault, such as "Recommends a product that was withdrawn". Treat them in the same way: met
  means that the report does what the item describes, whether that is good or bad. Mentioning a claim in order to
  reject it is not making it.

  For met and partial, quote the passages that deliver the content, up to three. For partial and unmet, say in the
  reason exactly what is missing or different.
