"""How much prompt text a provider could not cache, as a multiple of the reports' length.

    python benchmarks/prompt_cache.py [REPORTS.jsonl]

It scores reports on the five single-report dimensions, each with a checklist of ten items, against the stand-in
judge. Without a file (lines of {"prompt", "article"}) it uses 30 synthetic reports of 15,000 characters, the
shortest that the target covers. Exits with 1 if the ratio is above 2.

A request's cacheable part is its longest prefix, schema first, of at least 4,096 characters that it shares with a
request which had been answered before it was sent.
"""

import json
import os
import random
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import deepeval_kit
from deepeval_kit.testing import Request, StandIn

DIMENSIONS = "coverage,depth,consistency,presentation,citation_association"
SHORTEST_CACHED_PREFIX = 4096
TARGET = 2.0
CHECKLIST = [
    f"Does the report give figures for aspect {n} of the query, with their period and source?" for n in range(10)
]


def synthetic_reports() -> list[dict[str, str]]:
    chance = random.Random(0)
    words = ["freight", "harbour", "rail", "demand", "tariff", "capacity", "growth", "cost", "region", "policy"]
    query = "Compare how the main ports of region {} developed over the last decade, and explain why. " * 3
    reports = []
    for number in range(30):
        sentences = (" ".join(chance.choices(words, k=14)).capitalize() + "." for _ in range(200))
        reports.append({"prompt": query.replace("{}", str(number)), "article": "\n\n".join(sentences)[:15_000]})
    return reports


def sent_text(request: Request) -> str:
    return json.dumps(request.body.get("response_format")) + request.prompt


def uncached_characters(requests: Sequence[Request]) -> int:
    # In sorted order, the longest shared prefix is with the nearest eligible neighbour on one side or the other.
    ordered = sorted(((sent_text(request), request) for request in requests), key=lambda pair: pair[0])
    uncached = 0
    for index, (text, request) in enumerate(ordered):
        shared = 0
        for side in (reversed(ordered[:index]), ordered[index + 1 :]):
            earlier = (other for other, sent in side if sent.finished is not None and sent.finished <= request.started)
            shared = max(shared, len(os.path.commonprefix([text, next(earlier, "")])))
        uncached += len(text) - (shared if shared >= SHORTEST_CACHED_PREFIX else 0)
    return uncached


def main() -> int:
    lines = Path(sys.argv[1]).read_text(encoding="utf-8").split("\n") if len(sys.argv) > 1 else None
    reports = [json.loads(line) for line in lines if line] if lines else synthetic_reports()
    with tempfile.TemporaryDirectory() as folder, StandIn(latency=0.2) as server:
        records = [{**report, "id": number, "checklist": CHECKLIST} for number, report in enumerate(reports)]
        Path(folder, "system.json").write_text(json.dumps(records), encoding="utf-8")
        result = deepeval_kit.score(
            Path(folder, "system.json"),
            judges="openai/stand-in",
            api_base=server.api_base,
            rubrics=DIMENSIONS,
            db=Path(folder, "results.db"),
            fetch=False,
        )
    assert not result.errors and all(total.status == "ok" for total in result.totals)
    length = sum(len(report["article"]) for report in reports)
    ratio = uncached_characters(server.requests) / length
    print(f"{len(reports)} reports of {length / len(reports):,.0f} characters on average")
    print(f"calls a report:        {len(server.requests) / len(reports):.2f}")
    print(f"all prompt text:       {sum(len(sent_text(request)) for request in server.requests) / length:.2f}x")
    print(f"uncached prompt text:  {ratio:.2f}x (target: at most {TARGET:g}x)")
    return int(ratio > TARGET)


if __name__ == "__main__":
    sys.exit(main())
