import pytest

from deepeval_kit.testing import Response

FACTS = ("The tunnel opened to traffic.", "The ferry stopped running.", "The airport was sold.")
CITED = "Northport handled 200 tonnes of grain"


def report(label):
    quays = " ".join(f"It rebuilt quay {name} for {label}." for name in "ABCDEFGH")
    body = f"{CITED} [1].\n\nThis much is known: {FACTS[0]}\n\nThis too: {FACTS[1]}\n\n{quays}"
    return f"# Ports, by {label}\n\n{body}\n\n## References\n\n[1] https://a.example/one - One\n"


def sound_answer(question, request):
    """A judge that is right about these reports. It always finds one fault of each kind, and misses one item."""
    text, asked = request.texts["report"], question["question"]
    if "options" in question:
        met = asked in text
        return {"quotes": [asked] if met else [], "verdict": "met" if met else "unmet"}
    if "scale" in question:
        return {"quotes": [], "rating": 3}
    found = [["It rebuilt quay A", "It rebuilt quay B"][: question["quotes_each"]]]
    if "contradiction" in asked and "600 tonnes" in text:
        found.append([CITED, "Northport handled 600 tonnes of grain"])
    if "citation" in asked and "[1]" not in text:
        found.append([CITED])
    return {"found": [{"quotes": quotes, "reason": "So."} for quotes in found]}


def judging(flaw=lambda question, request: {}):
    """A script for the sound judge, but for the fields that `flaw` gives."""

    def script(request):
        reply = {"verdicts": [], "ratings": [], "findings": []}
        for question in request.questions:
            answer = {"id": question["id"], "reason": "So.", **sound_answer(question, request)}
            reply[question["answer_in"]].append(answer | (flaw(question, request) or {}))
        return Response(reply)

    return script


@pytest.fixture
def scored(project):
    """Scores synthetic reports with the sound judge, or with a flawed one."""

    def score(rubrics, *flaw, tasks=6, systems=("alpha",), **options):
        project.write_queries(FACTS, tasks)
        for system in systems:
            for task in range(1, tasks + 1):
                project.write_report(system, task, report(f"{system} {'abcdefghijkl'[task - 1]}"))
        project.server.script = judging(*flaw)
        assert not project.score(rubrics, **options).errors
        project.server.requests.clear()
        return project

    return score
