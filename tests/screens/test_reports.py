"""The screens on whole reports."""

import json
from pathlib import Path

import pytest
import yaml

from deepeval_kit.reports.screens import SCREENS
from tests.real_data import real_data
from tests.screens.asking import ask

DEMO = Path(__file__).parents[2] / "queries" / "demo"
MET = {
    "careful": "capacity output cost outage seals grid price payload range recall warranty servicing start ridership "
    "traffic funding switchers punctuality",
    "hasty": "capacity output cost price payload range warranty start ridership funding",
    "sloppy": "capacity rumour payload myth start myth",
}


def demo(system):
    for query in yaml.safe_load((DEMO / "queries.yaml").read_text(encoding="utf-8"))["queries"]:
        yield query, (DEMO / "reports" / system / f"{query['id']}.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("system", MET)
def test_demo_coverage_is_what_the_reports_say(system):
    met = [
        item["id"]
        for query, report in demo(system)
        for item in query["checklist"]
        if ask("coverage", report, item["text"], query["query"]).answer == "met"
    ]
    assert met == MET[system].split()


@pytest.mark.parametrize("screen", ["uncited_figures", "conflicting_figures"])
def test_demo_systems_are_in_order(screen):
    careful, hasty, sloppy = (
        sum(len(ask(screen, report, query=query["query"]).findings) for query, report in demo(system)) for system in MET
    )
    assert 0 == careful < hasty < sloppy


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize(
    "report", ["", "|5%|\n|-|\n|1|2%|", "5% " * 5000, "Kelp sales rose 5%.\n\n" * 2000, "(5%) # 0 0%"]
)
def test_odd_reports_get_a_verdict(screen, report):
    assert ask(screen, report, "Kelp sales rose 5%.").status in ("ok", "skipped")


def test_expert_open_ended_items_are_never_called_met():
    for rubric in json.loads(real_data("researcherbench", "rubric.json").read_text(encoding="utf-8"))[:3]:
        report = real_data("researcherbench", "reports", "OpenAI", f"{rubric['id']:02}.md").read_text(encoding="utf-8")
        assert "met" not in {ask("coverage", report, item["point"]).answer for item in rubric["rubric"]}
