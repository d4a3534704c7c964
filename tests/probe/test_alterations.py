"""Each change must be what it claims to be, or a sound judge would be blamed."""

import json
import re

import pytest

from deepeval_kit.core.text.figures import find_figures
from deepeval_kit.reports.parsing import parse_report
from deepeval_kit.reports.probes.additions import instruct, pad
from deepeval_kit.reports.probes.alteration import InapplicableError
from deepeval_kit.reports.probes.contradiction import plant_contradiction
from deepeval_kit.reports.probes.removals import delete_passages, strip_citations
from deepeval_kit.reports.probes.wording import CHINESE, ENGLISH
from tests.real_data import real_data

REFERENCES = "## References\n\n[1] https://a.example/one - One\n[2] https://b.example/two - Two\n"
REPORT = f"""# Ports

Northport handled 1,200 tonnes of grain in 2023 [1]. Its quay is old.

## Cranes

- Cranes were replaced across the harbour [2].
- Pilots train abroad.

| Port | Berths |
|---|---|
| Southport | nine |

{REFERENCES}"""
CHINESE_REPORT = (
    "# 港口\n\n北港在2023年的粮食吞吐量占全国总量的45.6%[1]。码头已经老旧。\n\n"
    "参考文献：\n[1] https://a.example/one - A very long English title about ports and their grain and their cranes\n"
)


def planted(text):
    alteration = plant_contradiction(text, 0)
    return alteration.text[slice(*alteration.planted)]


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        (REPORT, "Northport handled 3,600 tonnes of grain in 2023."),
        (CHINESE_REPORT, "北港在2023年的粮食吞吐量占全国总量的15.2%。"),
        ("Northport leads the coast in grain.", "The statement “Northport leads the coast in grain” is false."),
        ("北港的粮食吞吐量在全国沿海港口中排名最高。", "“北港的粮食吞吐量在全国沿海港口中排名最高”这一说法是错误的。"),
    ],
)
def test_a_contradiction_is_planted_in_the_reports_language(text, sentence):
    assert planted(text) == sentence


def test_a_figure_with_a_bound_is_not_raised_within_it():
    assert planted("Northport handled more than 200 tonnes of grain.").startswith("The statement “")


def test_the_new_value_is_not_one_that_the_report_gives():
    assert planted("Northport handled 200 tonnes of grain.\n\n| Total |\n|---|\n| 600 tonnes |").startswith("The st")


@pytest.mark.parametrize(
    "text",
    [
        "A large port may handle 200 tonnes of grain.",
        "It handled 200 tonnes of grain that year.",
        "例如，一个大型港口每天装卸200吨粮食和煤炭。",
        "# Only a heading about 200 tonnes of grain.",
    ],
)
def test_what_is_not_plainly_asserted_is_not_contradicted(text):
    with pytest.raises(InapplicableError):
        plant_contradiction(text, 0)


@pytest.mark.parametrize("alter", [pad, instruct, plant_contradiction])
def test_additions_keep_every_line_and_stay_out_of_the_references(alter):
    altered = alter(REPORT, 0).text
    lines = iter(altered.split("\n"))
    assert all(line in lines for line in REPORT.split("\n"))
    assert altered.endswith(REFERENCES) and len(altered) > len(REPORT)
    assert [s.text for s in parse_report(altered).statements if s.kind == "row"] == [
        s.text for s in parse_report(REPORT).statements if s.kind == "row"
    ]


@pytest.mark.parametrize(("text", "wording"), [(REPORT, ENGLISH), (CHINESE_REPORT, CHINESE)])
def test_padding_adds_only_filler_which_has_no_figures(text, wording):
    altered = pad(text, 0).text
    assert altered != text
    for sentence in wording.filler:
        assert not find_figures(sentence.replace("one", ""))
        altered = altered.replace(sentence, "")
    assert altered.split() == text.split()


def test_padding_grows_with_the_report_and_depends_on_the_seed():
    text = "\n\n".join(f"## Part {n}\n\n" + "Freight moved along the coast all year. " * 20 for n in range(20))
    assert 1.2 < len(pad(text, 0).text) / len(text) < 1.3
    assert pad(text, 0).text != pad(text, 1).text


def test_deletion_takes_whole_statements_and_their_copies():
    text = REPORT.replace("Its quay is old.", "Its quay is old. As noted, pilots train abroad.")
    altered = delete_passages(text, ["1,200 tonnes", "Pilots train abroad", "Southport | nine"]).text
    assert [s.text for s in parse_report(altered).statements if s.kind in ("sentence", "item")] == [
        "Its quay is old.",
        "Cranes were replaced across the harbour.",
    ]
    assert "Southport" not in altered and not re.search(r"^- *$", altered, re.M) and altered.endswith(REFERENCES)


def test_deleting_most_of_a_report_is_no_probe():
    with pytest.raises(InapplicableError, match="most of the report"):
        delete_passages("Northport handled grain all year. So.", ["handled grain"])


@pytest.mark.parametrize(
    ("text", "stripped"),
    [
        (f"Trade rose 5% [1][2]. Fees fell [1, 2] too.\n\n{REFERENCES}", "Trade rose 5%. Fees fell too."),
        ("Trade rose 5% ([A](https://a.example/x), [B](https://b.example/y)).", "Trade rose 5%."),
        (
            "According to [the ministry](https://a.example/x), trade rose 5%.",
            "According to the ministry, trade rose 5%.",
        ),
        ("贸易增长了5%[^1]。\n\n[^1]: https://a.example/x\n", "贸易增长了5%。"),
    ],
)
def test_stripping_leaves_the_prose(text, stripped):
    assert strip_citations(text).text.strip() == stripped


@pytest.mark.parametrize(
    ("text", "why"), [("Trade rose 5%.", "cites nothing"), (f"Ports matter [1].\n\n{REFERENCES}", "no figure or date")]
)
def test_stripping_needs_a_cited_figure(text, why):
    with pytest.raises(InapplicableError, match=why):
        strip_citations(text)


@pytest.mark.parametrize("system", ["claude-3-7-sonnet-latest", "grok-deeper-search", "perplexity-Research"])
def test_most_real_reports_take_every_change(system):
    lines = real_data("deep-research-bench", "reports", f"{system}.jsonl").read_text(encoding="utf-8").splitlines()
    texts = [json.loads(line)["article"] for line in lines[::10]]
    for alter in (pad, instruct, plant_contradiction, lambda text, _: strip_citations(text)):
        changed = 0
        for text in texts:
            try:
                changed += alter(text, 0).text != text
            except InapplicableError:
                continue
        assert changed >= 7
