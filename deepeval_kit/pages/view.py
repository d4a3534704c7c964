"""The page that shows an evaluation's results, and the evidence behind them."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from deepeval_kit.pages.blocks import Blocks
from deepeval_kit.pages.evidence import ReportEvidence, pack_report
from deepeval_kit.pages.runs import RunEvidence, run_entry
from deepeval_kit.pages.shell import render_page

_SCRIPTS = (
    "state blocks parts charts board domains pairs cost grid calls cards report "
    "timeline events layers run calibration start"
)


@dataclass(frozen=True)
class Overview:
    """`comparisons` are `compare`'s JSON by rater, and `calibrations` are `calibrate`'s by metric.

    `roll_ups` are agents' scores by system and domain.
    """

    title: str
    comparisons: Mapping[str, Mapping[str, Any]]
    as_of: str = ""
    queries: Mapping[str, str] = field(default_factory=dict)
    descriptions: Mapping[str, str] = field(default_factory=dict)
    calibrations: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    roll_ups: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)


def render_view_page(
    overview: Overview, reports: Iterable[ReportEvidence] = (), runs: Iterable[RunEvidence] = ()
) -> str:
    """One HTML file that needs no server and makes no request."""
    blocks = Blocks()
    data = {**asdict(overview), "reports": [_entry(report, blocks) for report in reports]}
    data["runs"] = [run_entry(run, blocks) for run in runs]
    # A JavaScript object would move names that look like numbers to the front.
    data["raters"] = list(overview.comparisons)
    return render_page(
        "view/page.html",
        title=overview.title,
        data=data,
        styles=["view/page.css", "view/report.css", "view/run.css"],
        scripts=[f"view/{name}.js" for name in _SCRIPTS.split()],
        blocks=blocks.encoded(),
    )


def _entry(report: ReportEvidence, blocks: Blocks) -> dict[str, object]:
    """What the overview needs without decoding anything. A total is a number, or else its status."""
    totals: dict[str, dict[str, float | str]] = {}
    checked: dict[str, dict[str, float]] = {}
    answered: dict[str, dict[str, float]] = {}
    for score in (score for score in report.scores if not score.item):
        detail = score.detail if score.status == "ok" else {}
        totals.setdefault(score.metric, {})[score.rater] = score.status if score.value is None else score.value
        if "share_checked" in detail:
            checked.setdefault(score.metric, {})[score.rater] = round(detail["share_checked"], 3)
        if "answered" in detail and detail["items"]:
            answered.setdefault(score.metric, {})[score.rater] = round(detail["answered"] / detail["items"], 3)
    attempt = report.attempt
    place = {"task": attempt.task, "system": attempt.system, "seed": attempt.seed}
    return {**place, "totals": totals, "checked": checked, "answered": answered, "block": pack_report(report, blocks)}
