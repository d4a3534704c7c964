"""STORM's folder for a topic: an article, its sources in another file, and working files."""

from pathlib import Path

import pytest

from deepeval_kit.core.inputs import read_batch
from deepeval_kit.core.inputs.reports import read_report_text
from deepeval_kit.reports.parsing import parse_report
from tests.inputs.refusals import assert_refused

A, B = "https://a.org/p_(1)", "https://b.org/q"
ARTICLE = "# summary\n\nBees swarm.[2][1] They return.[3]"
SOURCES = {
    "url_to_unified_index": {B: 2, A: 1},
    "url_to_info": {A: {"url": A, "title": "One\n[3] https://c.org", "snippets": []}, B: {"url": B, "title": None}},
}


def test_markers_resolve_from_the_file_beside_the_article(write):
    write("bees/url_to_info.json", SOURCES)
    report = parse_report(read_report_text(write("bees/article.md", ARTICLE)))
    assert [[c.urls for c in s.citations] for s in report.statements] == [[], [(B,), (A,)], [()]]


@pytest.mark.parametrize("given", ["storm", ".", "storm/bees", "storm/bees/storm_gen_article_polished.txt"])
def test_the_folder_names_the_query_and_only_the_polished_article_is_read(write, given):
    write("storm/bees/url_to_info.json", SOURCES)
    write("storm/bees/storm_gen_article_polished.txt", ARTICLE)
    for name in ("storm_gen_article.txt", "storm_gen_outline.txt", "direct_gen_outline.txt", "llm_call_history.jsonl"):
        write(f"storm/bees/{name}", "# Draft")
    (attempt,) = read_batch([Path(given)], write("q.csv", "id,query\nbees,Why?\n")).attempts
    assert (attempt.system, attempt.task) == ("storm", "bees")


def test_an_article_with_its_own_list_is_left_alone(write):
    write("bees/url_to_info.json", SOURCES)
    text = f"Bees swarm.[1]\n\n[1] {B}"
    assert read_report_text(write("bees/7.md", text)) == text


@pytest.mark.parametrize("content", ["{", "[]", '{"url_to_unified_index": {"https://a.org": "x"}}'])
def test_a_damaged_table_of_sources_is_refused(write, content):
    write("bees/url_to_info.json", content)
    assert_refused(lambda: read_report_text(write("bees/7.md", ARTICLE)), ("bees/url_to_info.json", "not STORM's"))
