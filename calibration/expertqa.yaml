name: expertqa
description: Cited sentences from answers to experts' questions, with the cited passages. The rand_val split.
publisher: https://github.com/chaitanyamalaviya/ExpertQA
licence: MIT
credit: ExpertQA, by Chaitanya Malaviya and co-authors. Labelled by domain experts.
format: expertqa
download_from: https://raw.githubusercontent.com/chaitanyamalaviya/ExpertQA/4b732d60707e61e34d508680d16168f485ee5632
files: [data/lfqa/rand_val.jsonl]
most_megabytes: 20
plain_file: support/expertqa.jsonl
labels: {Complete: true, Partial: false, Incomplete: false}
# No source was cited, or the expert could not open it.
left_out: [Missing, N/A]
group_by: source
offline_caveat: >-
  The weights of `offline` and `nli` were fitted on rows of this set, so their figures here are optimistic.
  docs/claim-checkers.md has cross-validated ones.
