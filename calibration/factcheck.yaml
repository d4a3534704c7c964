name: factcheck
description: Claims from a language model's answers, each with passages that a search found.
publisher: https://github.com/yuxiaw/Factcheck-GPT
licence: Apache-2.0
credit: Factcheck-GPT, by its authors. Labelled by their annotators.
format: factcheck
download_from: https://raw.githubusercontent.com/yuxiaw/Factcheck-GPT/7284eefd1dcb164e9b97a53b28afd9cb4c9734c0
files: [subtasks/subtask3_claim_evidence_stance.jsonl]
most_megabytes: 20
plain_file: support/factcheck.jsonl
labels: {completely-support: true, partially-support: false, refute: false, irrelevant: false}
group_by: claim
offline_caveat: >-
  The weights of `offline` and `nli` were fitted on rows of this set, so their figures here are optimistic.
  docs/claim-checkers.md has cross-validated ones.
