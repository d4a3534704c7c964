import json

import pytest

import deepeval_kit
from deepeval_kit.core.errors import InputError
from deepeval_kit.core.inputs import read_batch
from deepeval_kit.core.inputs.reports import read_report_text
from deepeval_kit.reports.claims.cited import cited_claims
from tests.real_data import real_data

A, B = "https://example.com/a", "https://example.org/b_(1)"
FREIGHT, RAIL = "Freight rose by a tenth.", "Rail traffic fell in 2020."


def cite(url, start, end):
    return {"type": "url_citation", "url": url, "title": "A page", "start_index": start, "end_index": end}


def over(text, words, url=A, shift=0):
    return cite(url, text.index(words) + shift, text.index(words) + len(words) + shift)


def message(text, *annotations):
    part = {"type": "output_text", "text": text, "annotations": list(annotations)}
    return {"type": "message", "role": "assistant", "content": [part]}


def response(*output, **fields):
    return {"id": "resp_1", "object": "response", "status": "completed", "prompt": None, "output": output, **fields}


def claims(tmp_path, *output):
    (path := tmp_path / "response.json").write_text(json.dumps(response(*output)))
    return {claim.text: list(claim.urls) for claim in cited_claims(read_report_text(path))}


def test_offsets_that_cover_a_link_cite_the_claim_before_it(tmp_path):
    link = f"([example.com]({A}?utm_source=openai))"
    text = f"{FREIGHT} {link} {RAIL}"
    assert claims(tmp_path, message(text, over(text, link))) == {FREIGHT: [f"{A}?utm_source=openai"]}


@pytest.mark.parametrize(
    ("text", "words", "cited"),
    [
        (f"{FREIGHT} {RAIL}", FREIGHT, [FREIGHT]),
        (f"{FREIGHT} {RAIL}", f"{FREIGHT} ", [FREIGHT]),
        (f"{FREIGHT} {RAIL}", "Rail traf", [RAIL]),
        (f"{FREIGHT} {RAIL} Ships came back.", f"{FREIGHT} {RAIL}", [FREIGHT, RAIL]),
        (f"{FREIGHT}【3†source】 {RAIL}", "【3†source】", [FREIGHT]),
        (f"{FREIGHT} [1] {RAIL}", "[1]", [FREIGHT]),
        (f"- {FREIGHT}\n- {RAIL}\n", RAIL, [RAIL]),
        ("运量增长了一成。铁路运量下降。", "运量增长了一成。", ["运量增长了一成。"]),
    ],
)
def test_an_annotation_with_no_link(tmp_path, text, words, cited):
    assert claims(tmp_path, message(text, over(text, words))) == {claim: [A] for claim in cited}


def test_offsets_that_count_an_emoji_twice(tmp_path):
    text = f"# 🚢🚢🚢🚢🚢\n\n{FREIGHT} {RAIL}"
    assert claims(tmp_path, message(text, over(text, FREIGHT, shift=5))) == {FREIGHT: [A]}


def test_a_page_that_is_linked_once_and_cited_twice(tmp_path):
    text = f"{FREIGHT} ([example.com]({A}))\n\nShips came back to the harbour. {RAIL}"
    annotations = over(text, f"([example.com]({A}))"), over(text, RAIL), over(text, RAIL, B)
    assert claims(tmp_path, message(text, *annotations)) == {FREIGHT: [A], RAIL: [A, "https://example.org/b_%281%29"]}


def test_offsets_are_within_their_part_and_remarks_between_calls_are_left_out(tmp_path):
    answer = message(FREIGHT)
    answer["content"] += message(RAIL, over(RAIL, RAIL))["content"]
    assert claims(tmp_path, message("I will search."), {"type": "web_search_call"}, answer) == {RAIL: [A]}
    assert read_report_text(tmp_path / "response.json").startswith(FREIGHT)


@pytest.mark.parametrize("span", [(0, 0), (900, 950), (None, None), ("x", "y")])
def test_an_annotation_with_no_place_supports_no_claim(tmp_path, span):
    assert claims(tmp_path, message(FREIGHT, cite(A, *span))) == {}
    assert A in read_report_text(tmp_path / "response.json")


def test_responses_are_matched_to_queries(project):
    project.write_queries(["Covers freight"], tasks=5)
    answer = message(FREIGHT)
    lines = [
        response(answer, metadata={"query_id": "1"}),
        response(answer, query_id=2),
        {"id": 3, "response": response(answer)},
        {"id": "batch_req_1", "custom_id": "4", "response": {"status_code": 200, "body": response(answer)}},
    ]
    paths = [
        project.write("beta.jsonl", "\n".join(map(json.dumps, lines))),
        project.write("beta/5.json", json.dumps(response(answer), indent=2)),
    ]
    attempts = read_batch(paths, project.folder / "queries.json").attempts
    assert [(each.system, each.task, each.text) for each in attempts] == [("beta", task, FREIGHT) for task in "12345"]


def test_score_and_citations_read_a_response(project):
    path = project.write("beta/1.json", json.dumps(response(message(FREIGHT, over(FREIGHT, FREIGHT)))))
    [claim] = deepeval_kit.citations(path, fetch=False).as_json()["claims"]
    assert (claim["text"], list(claim["urls"])) == (FREIGHT, [A])
    [total] = deepeval_kit.score(
        "beta", queries="queries.json", rubrics="coverage", judges=project.judge(), fetch=False
    ).totals
    assert (total.system, total.task, total.status) == ("beta", "1", "ok")


@pytest.mark.parametrize(
    ("lines", "problem"),
    [
        ([response(status="in_progress")], "status is in_progress"),
        ([{"custom_id": "1", "response": None, "error": {"code": "expired"}}], "batch failed"),
        ([response(message("a")), response(message("b"))], "holds 2 reports"),
    ],
)
def test_what_is_no_report_is_refused(tmp_path, lines, problem):
    (path := tmp_path / "responses.jsonl").write_text("\n".join(map(json.dumps, lines)))
    with pytest.raises(InputError, match=problem):
        read_report_text(path)


def test_a_recorded_response_is_read_unchanged():
    path = real_data("traces/openai-responses/openai-web-search-tool.1.json")
    [part] = json.loads(path.read_text())["output"][-1]["content"]
    assert read_report_text(path) == part["text"]
    found = cited_claims(part["text"])
    assert {url for claim in found for url in claim.urls} == {each["url"] for each in part["annotations"]}
    assert next(claim.text for claim in found if "techstartups" in claim.urls[0]).startswith("The EU opened")
