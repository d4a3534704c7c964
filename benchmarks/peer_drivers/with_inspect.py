"""Grades checklists with inspect-ai: `with_inspect.py MODE REPORTS.json API_BASE CONCURRENCY`.

Prints how many items got a verdict. `default` is the built-in `model_graded_qa`, with a sample for each item. Inspect
has no scorer for a whole list, so `best` is a custom scorer, which its manual describes, with a bare prompt of ours.
"""

import json
import sys
from pathlib import Path

import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.model import ModelOutput, get_model
from inspect_ai.scorer import Score, mean, model_graded_qa, scorer
from inspect_ai.solver import solver

PROMPT = """Decide whether the submission meets each criterion. Reply with a JSON list that has, for each in order,
{{"id": its id, "reason": text, "met": true or false}}.

<task>{query}</task>
<submission>{text}</submission>
{criteria}"""

mode, path, api_base, concurrency = sys.argv[1:]
reports = json.loads(Path(path).read_text(encoding="utf-8"))


@solver
def handed_in():
    async def solve(state, generate):
        state.output = ModelOutput.from_content("agent", reports[state.metadata["report"]]["text"])
        return state

    return solve


@scorer(metrics=[mean()])
def whole_list():
    async def score(state, target):
        criteria = "\n".join(f'<item id="{number}">{text}</item>' for number, text in enumerate(target))
        prompt = PROMPT.format(query=state.input_text, text=state.output.completion, criteria=criteria)
        verdicts = json.loads((await get_model().generate(prompt)).completion)
        return Score(value=sum(each["met"] for each in verdicts) / len(target), metadata={"verdicts": verdicts})

    return score


samples = []
for number, report in enumerate(reports):
    items = [text for text, _ in report["checklist"]]
    targets = items if mode == "default" else [items]
    samples += [Sample(report["query"], target=target, metadata={"report": number}) for target in targets]

[log] = inspect_ai.eval(
    inspect_ai.Task(samples, solver=handed_in(), scorer=model_graded_qa() if mode == "default" else whole_list()),
    model="openai-api/local/stand-in",
    model_base_url=api_base,
    model_args={"api_key": "none"},
    max_connections=int(concurrency),
    display="none",
    ctl_server=False,
    # Its tuning for throughput: samples ready to take each free connection, and no log for the live viewer.
    **({} if mode == "default" else {"max_samples": 2 * int(concurrency), "log_realtime": False}),
)
if log.status != "success":
    sys.exit(str(log.error))
if mode == "default":
    print(log.results.scores[0].scored_samples)
else:
    print(sum(len(each.metadata["verdicts"]) for each in log.reductions[0].samples))
