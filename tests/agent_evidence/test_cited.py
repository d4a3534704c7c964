import json

import pytest

from deepeval_kit.agents.event import Event
from deepeval_kit.agents.traces import read_trace
from deepeval_kit.run.agent_evidence import extra_evidence
from tests.agent_evidence.events import bash, call, said, trace
from tests.agent_evidence.test_responses import cite, message, response
from tests.real_data import real_data

URL = "https://example.com/ports"
REPORT = f"Freight rose by a tenth ([Ports]({URL}?utm_source=openai))."
SEARCH = call("WebSearch", "https://example.org/other", query="ports")


@pytest.mark.parametrize(
    ("events", "status"),
    [
        ([call("WebFetch", "text", url="http://www.example.com/ports/#top")], "opened"),
        ([bash("curl -s example.com/ports > page.html")], "opened"),
        ([call("WebSearch", json.dumps(f"1. {URL}\nnext").replace("/", "\\/"), query="ports")], "in_result"),
        ([bash("cat sources.md", f"See [this]({URL}).")], "in_result"),
        ([Event("prompt", text=f"Start from {URL}.")], "given"),
        ([call("WebFetch", f"404 for {URL}", failed=True, url=URL)], "failed"),
        ([], "never"),
        ([SEARCH, said(f"I recall {URL}")], "never"),
        ([call("WebSearch", f"{URL}-2019 {URL}/old", query="ports")], "never"),
        ([call("WebSearch", f"No results for {URL}", query=URL)], "never"),
        ([call("Write", REPORT, file_path="r.md", content=REPORT), call("Read", REPORT, file_path="r.md")], "never"),
        ([bash(f"cat > r.md <<E\n{REPORT}\nE"), bash("cat r.md", REPORT)], "never"),
        ([SEARCH, call("WebSearch", query="more")], "unknown"),
        ([Event("call", "WebFetch", "https://example.org")], "unknown"),
        ([call("Task", REPORT, prompt="Research ports")], "unknown"),
        ([call("Task", REPORT, prompt="Research ports"), Event("call", "Read", "a", text="b", agent="x")], "never"),
    ],
)
def test_where_a_cited_url_came_from(events, status):
    [cited] = extra_evidence(trace(*events, said(REPORT))).citations
    assert cited.status == status


def test_a_report_file_with_a_reference_list(tmp_path):
    entries = f"[1] {URL}\n[2] https://arxiv.org/abs/2401.00001\n[3] https://example.net/made-up\n[4] {URL}#part\n"
    (tmp_path / "report.md").write_text(f"Freight rose [1][2]. Rail fell [3][4].\n\n## References\n\n{entries}")
    seen = trace(call("WebSearch", f"{URL} https://arxiv.org/pdf/2401.00001v2", query="ports"), said("Done."))
    evidence = extra_evidence(seen, report="report.md", workspace=tmp_path)
    assert [value for _, _, value, _, _ in evidence.rows()] == [pytest.approx(200 / 3), 1, 1, 0]
    assert evidence.lines()[1:] == ["  https://example.net/made-up: never in the trace"]
    assert extra_evidence(seen).rows() == []


@pytest.mark.parametrize(
    ("sources", "status", "value"),
    [(None, "unknown", None), ([URL], "in_result", 100), (["https://example.org"], "never", 0)],
)
def test_a_responses_search(tmp_path, sources, status, value):
    action = {"type": "search", "query": "ports", "sources": sources and [{"type": "url", "url": u} for u in sources]}
    search = {"type": "web_search_call", "id": "ws_1", "status": "completed", "action": action}
    (path := tmp_path / "response.json").write_text(json.dumps(response(search, message(REPORT, cite(URL, 24, 79)))))
    evidence = extra_evidence(read_trace(path))
    assert (evidence.citations[0].status, evidence.rows()[0][2]) == (status, value)


def test_a_recorded_response_cites_only_what_it_found():
    citations = extra_evidence(read_trace(real_data("traces/openai-responses/openai-web-search-tool.1.json"))).citations
    assert sorted(cited.status for cited in citations) == ["in_result"] * 6 + ["opened"]
