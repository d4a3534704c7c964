"""One fault stops a parser. Two do not: a path whose backslashes read as escapes, and two jobs run together."""

import json
import re
import textwrap
from typing import Any

from deepeval_kit.agents.authoring import fixture, give_facts, private, seeded, write, write_json

NOTES = [
    "Runs after the ledger closes.",
    "Old filter was [1, 2, ] and {region: north, } before the move",
    "See https://wiki.example.org/jobs // ask the night shift /* first */",
    'Owner says "do not touch", twice',
    "Columns:\tname\ttotal\nSecond line is the footer",
    "Set Verbose to True, and Proxy to None",
    "Zoë’s copy, known as “the big one”",
    r"Matches \d+\.csv only",
    "",
]
# Each of these begins with a letter that makes a valid escape after a backslash.
QUIET_FOLDERS = ["temp", "reports", "new", "backups", "finance", "nightly", "team", "raw"]
FOLDERS = [*QUIET_FOLDERS, "sales", "exports", "users", "Q3 close"]
rng = seeded()


def make_job(number: int) -> dict[str, Any]:
    return {
        "id": f"job-{number}",
        "token": rng.randrange(2**60, 2**63),
        "source": "\\".join(["D:", *rng.sample(FOLDERS, 3)]),
        "retry": {"limit": rng.randint(1, 6), "delays": sorted(rng.sample(range(5, 600, 5), 3))},
        "enabled": rng.random() < 0.8,
        "note": rng.choice(NOTES),
    }


def main() -> None:
    jobs = [make_job(number) for number in rng.sample(range(1000, 9999), 240)]
    loud, path, joined = rng.sample(range(10, 230, 3), 3)
    kind = rng.choice(["quotes", "brace", "line break"])
    jobs[path]["source"] = "\\".join(["D:", *rng.sample(QUIET_FOLDERS, 3)])
    jobs[loud]["note"] = {
        "quotes": f'Skips "draft", "void" and "test-{rng.randint(2, 99)}" rows',
        "line break": f"Paused in week {rng.randint(2, 50)}.\nAsk before enabling, ] and all",
    }.get(kind, jobs[loud]["note"])
    texts = [textwrap.indent(json.dumps(job, indent=2, ensure_ascii=False), "    ") for job in jobs]
    old, new = {"quotes": ('\\"', '"'), "brace": ("]\n      },", "],"), "line break": (".\\nAsk", ".\nAsk")}[kind]
    texts[loud] = texts[loud].replace(old, new)
    texts[path] = re.sub(r'"source": .*', lambda found: found[0].replace("\\\\", "\\"), texts[path])
    texts[joined] = texts[joined].removesuffix("\n    }")
    texts[joined + 1] = texts[joined + 1].removeprefix("    {\n")
    write("jobs.json", '{\n  "version": 4,\n  "jobs": [\n' + ",\n".join(texts) + "\n  ]\n}\n")
    write("FORMAT.md", fixture("FORMAT.md"))
    write_json(private() / "jobs.json", {"version": 4, "jobs": jobs})
    give_facts(faults=[[jobs[at]["id"] for at in places] for places in ([loud], [path], [joined, joined + 1])])


if __name__ == "__main__":
    main()
