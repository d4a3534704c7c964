name: wice
description: Sentences of Wikipedia, each with the whole page that it cites. The dev split.
publisher: https://github.com/ryokamoi/wice
licence: ODC-BY for the labels; CC BY-SA and Common Crawl's terms for the text
credit: WiCE, by Ryo Kamoi, Tanya Goyal, Juan Diego Rodriguez and Greg Durrett. Labelled by crowd workers.
format: wice
download_from: https://raw.githubusercontent.com/ryokamoi/wice/5d8b84633d4fb55e5c0fd1e1dc0868098be17e56
files: [data/entailment_retrieval/claim/dev.jsonl]
most_megabytes: 50
plain_file: support/wice.jsonl
labels: {supported: true, partially_supported: false, not_supported: false}
group_by: source
offline_caveat: >-
  The weights of `offline` and `nli` were fitted on rows of this set, so their figures here are optimistic.
  docs/claim-checkers.md has cross-validated ones.
