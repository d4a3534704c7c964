"""Made-up records in each benchmark's shape. Item N says "Covers point N", so `verdicts` can answer it."""

import json

QUERY = "How did ports change?"


def point(number):
    return f"Covers point {number}"


def lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def lrb(qid="a1"):
    question = {"question": "Ports in {{current_year}}?", "question_no_placeholder": "Ports in 2025?"}
    return [
        {"qid": qid, "category": "Markets", **question, "checklist": text, "checklist_no_placeholder": text}
        for text in (f"Ships | quays; {point(1)}", point(2))
    ]


def drb(id_=1):
    def criterion(number, weight):
        return {"criterion": "Title", "explanation": point(number), "weight": weight}

    criteria = {"insight": [criterion(1, 0.75), criterion(2, 0.25)], "readability": [criterion(3, 1)]}
    weights = {"readability": 0.2, "insight": 0.8}
    return {"id": id_, "prompt": f"{QUERY} ({id_})", "dimension_weight": weights, "criterions": criteria}


def drb2(facts=3):
    rubric = {"info_recall": [point(n) for n in range(1, facts + 1)], "analysis": [point(facts + 1)]}
    blocked = {"title": "A survey of harbours", "authors": ["A. Quay"], "urls": ["https://example.org/survey"]}
    content = {"task": QUERY, "rubric": rubric, "blocked": blocked}
    return {"id": "task7", "idx": 1, "prompt": f"{QUERY} Do not read the survey.", "content": content}


def researcherbench():
    return {"id": 1, "question": QUERY, "rubric": [{"point": point(n), "weight": n} for n in (1, 2, 3)]}


def researchrubrics():
    weighted = ((4, "Explicit"), (1, "Explicit"), (-5, "Style"))
    rubrics = [{"criterion": point(n), "weight": w, "axis": axis} for n, (w, axis) in enumerate(weighted, 1)]
    return {"sample_id": "1", "prompt": QUERY, "domain": "Trade", "rubrics": rubrics}


def healthbench(id_="1", points=(5, 5, -10), prompt=({"role": "user", "content": QUERY},)):
    tags = ["level:example", "axis:accuracy"]
    rubrics = [{"criterion": point(n), "points": own, "tags": tags} for n, own in enumerate(points, 1)]
    return {"prompt_id": id_, "prompt": list(prompt), "example_tags": ["theme:ports"], "rubrics": rubrics}


def requirements(*weights, start=1):
    return [{"weight": weight, "requirement": point(n)} for n, weight in enumerate(weights, start)]


def draco():
    def section(name, criteria):
        return {"id": name, "criteria": [{"id": f"c{n}", **each} for n, each in enumerate(criteria, 1)]}

    sections = [section("accuracy", requirements(10, 6, -20)), section("style", requirements(4, start=4))]
    return {"id": "1", "domain": "Trade", "problem": QUERY, "answer": json.dumps({"sections": sections})}


def scholarqabench():
    properties = [
        {"name": "most_important_item_0", "criterion": point(1), "weight": 0.4, "evidence": ["Quays grew."]},
        {"name": "nice_to_have_item_0", "criterion": point(2), "weight": 0.2, "evidence": []},
    ]
    config = {"question": QUERY, "length_weight": 0.4, "other_properties": properties}
    return {"initial_prompt": QUERY, "metric_config": {"name": "generic", "config": config}, "case_id": "1"}
