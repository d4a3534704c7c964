name: scholarqabench
description: >-
  The ingredients' part of ScholarQABench's score: the share of their weight that is met, with half credit.
protocol: checklist
partial_credit: true
screen: coverage
prompt_from: coverage
