"""Grades checklists with autorubric: `with_autorubric.py MODE REPORTS.json API_BASE CONCURRENCY`.

Prints how many items got a verdict. `default` makes a call for each item; `best` is its mode of one call a report.
"""

import asyncio
import json
import sys
from pathlib import Path

from autorubric import Criterion, CriterionVerdict, DataItem, LLMConfig, Rubric, RubricDataset, evaluate
from autorubric.graders import CriterionGrader

mode, path, api_base, concurrency = sys.argv[1:]
items = [
    DataItem(
        submission=report["text"],
        description=f"{report['system']} {report['task']}",
        prompt=report["query"],
        rubric=Rubric([Criterion(requirement=text, weight=weight) for text, weight in report["checklist"]]),
    )
    for report in json.loads(Path(path).read_text(encoding="utf-8"))
]
model = LLMConfig(model="openai/stand-in", api_base=api_base, api_key="none", max_parallel_requests=int(concurrency))
grader = CriterionGrader(judge_model_config=model, llm_calls="per_criterion" if mode == "default" else "per_item")
result = asyncio.run(evaluate(RubricDataset(prompt=None, rubric=None, items=items), grader, show_progress=False))
decided = (CriterionVerdict.MET, CriterionVerdict.UNMET)
print(
    sum(not each.error and each.final_verdict in decided for item in result.item_results for each in item.report.report)
)
