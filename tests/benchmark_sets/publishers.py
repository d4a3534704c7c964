"""Synthetic files in each publisher's format. The claims and labels are made up."""

import json

from deepeval_kit.core.public_sets.descriptor import public_set

PAGE = "The Harwick bridge opened in 1932 and spans the river Ouse."
TRUE, FALSE = "The Harwick bridge opened in 1932.", "Penguins hunt krill near Antarctica."
SUMMARY = "the harwick bridge opened in 1932 ."


def lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def _expertqa():
    passage = f"[1] https://a.example/bridge\n\n{PAGE}"
    claims = [
        (TRUE.replace(".", " [1]."), [passage], "Complete"),
        (FALSE, [passage], "Partial"),
        (TRUE, [], "Missing"),
        (TRUE, ["[2] https://a.example/other"], "Complete"),
        (TRUE, [passage], None),
    ]
    listed = [dict(zip(("claim_string", "evidence", "support"), claim, strict=True)) for claim in claims]
    return lines({"question": "When?", "answers": {"a_system": {"answer_string": "", "claims": listed}}})


_REALSUMM = (
    "Input.eventId,Input.summaryId,Input.qIdList,Input.summary_text,Input.statement_1,Input.statement_2,"
    "Input.statement_10,Answer.S10Answer,Answer.S1Answer,Answer.S2Answer,\n"
) + "".join(f"doc1,x,\"['1', '2']\",{SUMMARY},{TRUE},{FALSE},BLANK,p,{votes},\n" for votes in ("p,n", "p,n", "n,n"))

CONTENTS = {
    "wice": lines(
        {"claim": TRUE, "evidence": ["Bridges", PAGE], "label": "supported", "meta": {"id": "dev1"}},
        {"claim": FALSE, "evidence": ["Bridges", PAGE], "label": "partially_supported", "meta": {"id": "dev2"}},
    ),
    "factcheck": lines(
        {"claim": TRUE, "evidence": PAGE, "stance": "completely-support"},
        {"claim": FALSE, "evidence": PAGE, "stance": "partially-support"},
    ),
    "expertqa": _expertqa(),
    "realsumm": _REALSUMM,
}


def publish(folder, name, contents=None):
    for file in public_set(name).files:
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_text(CONTENTS[name] if contents is None else contents, encoding="utf-8")
    return folder
