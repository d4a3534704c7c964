"""Reads each job's fields from the text, and reports the jobs whose text differs from a clean export."""

import json
import re
import textwrap

from deepeval_kit.agents.authoring import read, write_json

JOB = re.compile(
    r'"id": "(?P<id>[^"]+)",\s*"token": (?P<token>\d+),\s*"source": "(?P<source>[^"]*)",.*?"limit": (?P<limit>\d+),\s*'
    r'"delays": (?P<delays>\[.*?\]).*?"enabled": (?P<enabled>\w+),\s*"note": "(?P<note>.*?)"(?P<end>,?)\n +(?=[}"])',
    re.DOTALL,
)


def solve(*, mend_paths: bool = True, tidy_commas: bool = False) -> None:
    text = read("jobs.json")
    jobs, repairs = [], []
    for found in JOB.finditer(text):
        source = re.sub(r"\\+", r"\\", found["source"]) if mend_paths else json.loads(f'"{found["source"]}"')
        note = json.loads('"' + re.sub(r'(?<!\\)"', r'\\"', found["note"]) + '"', strict=False)
        job = {
            "id": found["id"],
            "token": int(found["token"]),
            "source": source,
            "retry": {"limit": int(found["limit"]), "delays": json.loads(found["delays"])},
            "enabled": found["enabled"] == "true",
            "note": re.sub(r",\s*([\]}])", r"\1", note) if tidy_commas else note,
        }
        jobs.append(job)
        clean = textwrap.indent(json.dumps(job | {"note": note}, indent=2, ensure_ascii=False), "    ")
        if not text.startswith(clean[clean.index('"id"') :], found.start()):
            problem = "It ran into the next job." if found["end"] else "An escape or a brace was missing."
            repairs.append({"job": job["id"], "problem": problem})
    write_json("jobs.fixed.json", {"version": int(re.findall(r'"version": (\d+)', text)[0]), "jobs": jobs})
    write_json("repairs.json", repairs)
    print(f"Made {len(repairs)} repairs.")


if __name__ == "__main__":
    solve()
