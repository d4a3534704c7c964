name: fact
description: >-
  Citation accuracy by the formula of DeepResearch Bench's FACT, for comparison. Partial support counts in full, dead
  links are overlooked, each source is judged alone, and a system's citations are pooled.
protocol: claims
formula: fact
prompt_from: citation_accuracy
