"""On real reports, the cited pages match a count made with a few regular expressions written for each system."""

import json
import re

import pytest

from deepeval_kit.core.urls import page_key
from deepeval_kit.reports.parsing import parse_report
from tests.real_data import real_data

URL = r"https?://(?:[^\s()<>\[\]]|\([^\s()]*\))+"
TITLE = (
    r"(?m)^[\W\d]*(?:Key Citations|References|Sources|Citations|Works cited|引用的著作|关键引[用文]|参考文献)\b.{0,12}$"
)


def linked_pages(text):
    return re.findall(rf"(?<!!)\[[^\n]*?\]\(({URL})", re.split(TITLE, text)[0])


def numbered_pages(text):
    entry = rf"(?m)^((?:\[\^?[\d_]+\] ?)+)[^\n]*?(?:\n\n)?({URL}).*"
    listed = {n: url for labels, url in re.findall(entry, text) for n in re.findall(r"[\d_]+", labels)}
    listed |= dict(re.findall(rf"(?m)^\[(\d+)\\\. .*\]\(({URL})", text))
    numbers = []
    for marker in re.findall(r"\[\^?([\d_,– ]+)\\?\]", re.sub(r"(?m)^\[\^?[\d_]+\].*", "", text)):
        for low, high in re.findall(r"([\d_]+)(?:–(\d+))?", marker):
            numbers += map(str, range(int(low), int(high) + 1)) if high else [low]
    return [listed[number] for number in numbers if number in listed] + re.findall(rf"\[\d+\]\(({URL})", text)


def bare_number_pages(text):
    body, works = re.split("Works cited|引用的著作", text)
    listed = dict(re.findall(rf"(?m)^(\d+)\. .*?({URL})", works))
    after_stop = r"(?:[A-Za-z)*\"]|20\d\d\\?)[.?](\d{1,3})(?=\s|\.\s)|[a-z)\"](\d{1,2})\.\s"
    spaced = r"<sup>(\d+)|[a-z)] (\d{1,3})(?=, | \||\))|\| (\d{1,3}) \|$"
    found = [match[match.lastindex] for match in re.finditer(f"(?m){after_stop}|{spaced}", body)]
    return [listed[number] for number in found if number in listed]


def reports(source):
    folder, _, pattern = source.rpartition("/")
    for path in sorted(real_data(folder).glob(pattern)):
        if path.suffix == ".md":
            yield path.read_text(encoding="utf-8")
        else:
            with path.open(encoding="utf-8") as lines:
                yield from (json.loads(line)["article"] for line in lines)


def agreement(source, count):
    """F1 over (report, page) pairs."""
    expected, found = set(), set()
    for index, text in enumerate(reports(source)):
        expected |= {(index, page_key(url.replace("\\", ""))) for url in count(text)}
        found |= {(index, page_key(url)) for citation in parse_report(text).citations for url in citation.urls}
    return 2 * len(expected & found) / (len(expected) + len(found))


SOURCES = {
    "deep-research-bench/reports/claude*": numbered_pages,
    "deep-research-bench/reports/perplexity*": numbered_pages,
    "deep-research-bench/reports/openai*": numbered_pages,
    "deep-research-bench/reports/grok*": linked_pages,
    "deep-research-bench/reports/gemini*": bare_number_pages,
    "reports/gemini/*": bare_number_pages,
    "reports/gpt_researcher/*": linked_pages,
    "reports/html/*.md": numbered_pages,
    "reports/liveresearchbench/*": numbered_pages,
    "reports/openai_fragment/*": linked_pages,
    "reports/other/genspark*": linked_pages,
    "reports/qwen/*": numbered_pages,
    "researcherbench/reports/Doubao/*": linked_pages,
    "researcherbench/reports/Grok3/*": linked_pages,
    "researcherbench/reports/Mita/*": numbered_pages,
    "researcherbench/reports/OpenAI/*": linked_pages,
    "researcherbench/reports/Perplexity/*": numbered_pages,
    "researcherbench/reports/gpt-4o-search-preview/*": linked_pages,
    "researcherbench/reports/perplexity-sonar/*": numbered_pages,
    "researcherbench/reports/sonar-reasoning-pro/*": numbered_pages,
}


@pytest.mark.parametrize("source", SOURCES)
def test_cited_pages_match_an_independent_count(source):
    assert agreement(source, SOURCES[source]) >= 0.97
