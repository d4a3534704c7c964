# The instructions for each step of writing a checklist. What makes an item good is in the system prompt.
draft: |
  Draft the checklist. In `reason`, first list briefly who is asking and what they must decide, then each request,
  listed entity and constraint in the query, and then what an expert would expect that the query leaves unsaid. Write
  the items from that list, in the order of the query.
revise: |
  The question's `context` holds a draft checklist, and what a simple program found wrong with it; the program can be
  mistaken. Criticise the draft as someone who must defend these scores to the author of a report that lost points.

  In `reason`, name each fault that you find:

  - an item that checks two things, is vague, repeats another, or cannot be decided from the report alone;
  - a request, entity or constraint of the query that no item covers;
  - an item that an excellent report could reasonably fail, or that the user would not care about;
  - an item that a report could meet by merely mentioning its topic;
  - a fact that its quote does not bear out, a wrong kind, or a weight out of proportion.

  Then give the whole revised checklist. Keep sound items word for word.
merge: |
  The question's `context` holds several checklists, written independently for this query. Merge them into one.

  Where items ask for the same thing, keep the clearest wording and the middle weight; never join two items into a
  compound one. Keep every request, entity and constraint of the query that any of them covers. An implied item, fact
  or pitfall that only one list has stays only if the user would plainly miss it. The result should be about as long as
  the longest list, not as long as all together. Copy quotes as they are.

  In `reason`, say what you dropped and why.
