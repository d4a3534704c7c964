"""What can be said of an agent's run besides its layers: the files that it found, its tests, and its citations."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from deepeval_kit.agents.cited import CitedUrl, trace_citations
from deepeval_kit.agents.event import Trace
from deepeval_kit.agents.localization.gold import Gold, read_gold
from deepeval_kit.agents.localization.ranking import CUTOFFS, INDEX_TOOLS, Localization, View, localize
from deepeval_kit.agents.localization.resolution import Resolution, read_resolution
from deepeval_kit.core.digest import digest
from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.inputs.reports import read_report_text
from deepeval_kit.core.question import Status
from deepeval_kit.reports.parsing import parse_report
from deepeval_kit.reports.parsing.addresses import ADDRESS, to_url, trim_address

PathName = str | PathLike[str]
# Metric, item, value, status and detail.
Row = tuple[str, str, float | None, Status, dict[str, Any]]

_ADDRESS = re.compile(rf"{ADDRESS}|(?<![\w./@-])(?P<bare>(?:[a-z\d-]{{1,63}}\.){{1,5}}[a-z]{{2,10}}/[\w./%~=?&+-]+)")
_FILES_KEPT = max(CUTOFFS)


@dataclass(frozen=True)
class Evidence:
    """A part is None if nothing was given to work it out from."""

    localization: Localization | None = None
    resolution: Resolution | None = None
    citations: tuple[CitedUrl, ...] | None = None

    def as_json(self) -> dict[str, Any]:
        """Shares run from 0 to 100, as in the score table."""
        parts: dict[str, Any] = {}
        if found := self.localization:
            views = {name: {**_view_figures(view), "files": list(view.files)} for name, view in _views(found)}
            parts["localization"] = {"gold": found.gold, **views, "edited": found.edited, **_edit_figures(found)}
        if self.resolution:
            parts["tests"] = asdict(self.resolution)
        if self.citations is not None:
            urls = [asdict(cited) for cited in self.citations]
            parts["cited_urls"] = {"seen": _share_seen(self.citations), "urls": urls}
        return parts

    def lines(self) -> list[str]:
        lines = list(_localization_lines(self.localization)) if self.localization else []
        if outcome := self.resolution:
            word = {True: "yes", False: "no", None: "unknown"}[outcome.resolved]
            counts = f"{outcome.fail_to_pass.total} fail-to-pass and {outcome.pass_to_pass.total} pass-to-pass tests"
            lines.append(f"Resolved: {word} ({outcome.reason or f'all of {counts} pass'}).")
        if self.citations is not None:
            lines += _citation_lines(self.citations)
        return lines

    def bases(self) -> dict[str, str]:
        """For the signatures: figures against different gold files are not comparable."""
        if not (found := self.localization):
            return {}
        return {row[0]: f"gold:{digest(sorted(found.gold))[:8]}" for row in _localization_rows(found)}

    def rows(self) -> list[Row]:
        """The targeted view has the plain names, which `compare` checks against each other."""
        rows = list(_localization_rows(self.localization)) if self.localization else []
        if outcome := self.resolution:
            groups = {name: getattr(outcome, name) for name in ("fail_to_pass", "pass_to_pass")}
            detail = {name: {**asdict(group), "passed": len(group.passed)} for name, group in groups.items()}
            value = None if outcome.resolved is None else 100.0 * outcome.resolved
            rows.append(
                ("resolved", "", value, "error" if value is None else "ok", {"reason": outcome.reason, **detail})
            )
        if self.citations is not None:
            counts = dict(Counter(cited.status for cited in self.citations))
            why = "the trace lacks some results" if self.citations else "the report cites no URL"
            rows.append(_row("cited_urls_seen", "", _share_seen(self.citations), why, counts=counts))
            for cited in self.citations:
                value = None if cited.status == "unknown" else float(cited.status not in ("never", "failed"))
                rows.append(_row("cited_urls_seen", cited.url, value, why, found=cited.status, event=cited.event))
        return rows


def extra_evidence(
    trace: Trace | None,
    *,
    gold: Gold | None = None,
    tests: PathName | Sequence[PathName] | None = None,
    report: PathName | None = None,
    workspace: PathName | None = None,
    index_tools: Sequence[str] | None = None,
    task: str | None = None,
) -> Evidence:
    """Without `report`, citations are those of the agent's last message, if it has any.

    `workspace` helps to place absolute paths, and a `report` may lie in it. `task` picks from `tests` of many tasks.
    """
    if trace is None and (gold or report):
        raise InputError(Problem("--gold" if gold else "--report", "it needs a trace", "Give the run's trace."))
    files = [tests] if isinstance(tests, str | PathLike) else tests
    resolution = read_resolution([Path(file) for file in files], task) if files else None
    if trace is None:
        return Evidence(resolution=resolution)
    root = str(Path(workspace).absolute()) if workspace else None
    localization = localize(trace, read_gold(gold), index_tools or INDEX_TOOLS, root) if gold else None
    if report is None:
        messages = (event for event in reversed(trace.events) if event.kind == "message" and not event.agent)
        text = next((message.text for message in messages if message.text.strip()), "")
    else:
        text = read_report_text(Path(root, report) if root and not Path(report).exists() else Path(report))
    parsed = parse_report(text)
    urls = [url for part in (parsed.citations, parsed.entries) for cited in part for url in cited.urls]
    citations = tuple(trace_citations(trace, urls, _urls_in)) if urls else None if report is None else ()
    return Evidence(localization, resolution, citations)


def _urls_in(text: str) -> Iterator[str]:
    for found in _ADDRESS.finditer(text):
        if url := to_url(("https://" if found["bare"] else "") + trim_address(found[0])):
            yield url


def _views(found: Localization) -> tuple[tuple[str, View], ...]:
    return ("targeted", found.targeted), ("seen", found.seen)


def _view_figures(view: View) -> dict[str, float | None]:
    return {
        **{f"acc@{k}": 100 * view.accuracy(k) for k in CUTOFFS},
        **{f"recall@{k}": 100 * view.recall(k) for k in CUTOFFS},
        "first_gold_rank": view.first_gold_rank,
    }


def _edit_figures(found: Localization) -> dict[str, float | None]:
    precision = found.edit_precision
    return {"edit_precision": None if precision is None else 100 * precision, "edit_recall": 100 * found.edit_recall}


def _share_seen(citations: Sequence[CitedUrl]) -> float | None:
    """Unknown if any page is: leaving those out would always give 100."""
    if not citations or any(cited.status == "unknown" for cited in citations):
        return None
    return 100 * sum(cited.status not in ("never", "failed") for cited in citations) / len(citations)


def _row(metric: str, item: str, value: float | None, why_none: str, **detail: object) -> Row:
    if value is None:
        return metric, item, None, "skipped", {"reason": why_none, **detail}
    return metric, item, float(value), "ok", detail


def _localization_rows(found: Localization) -> Iterator[Row]:
    for name, view in _views(found):
        events = {file: view.files.get(file) for file in found.gold}
        for metric, value in _view_figures(view).items():
            first = list(view.files)[: int(metric.partition("@")[2] or _FILES_KEPT)]
            stored = metric if name == "targeted" else f"seen_{metric}"
            yield _row(stored, "", value, "no gold file came up", first_files=first, gold_events=events)
    for metric, value in _edit_figures(found).items():
        yield _row(metric, "", value, "nothing was edited", edited=list(found.edited), gold=list(found.gold))


def _localization_lines(found: Localization) -> Iterator[str]:
    names = [name.replace("first_gold_rank", "first gold") for name in _view_figures(found.seen)]
    yield "  ".join([f"{'Localization':<12}", *names])
    for label, view in _views(found):
        cells = ["none" if value is None else f"{value:.0f}" for value in _view_figures(view).values()]
        yield "  ".join([f"  {label:<10}", *(cell.rjust(len(name)) for name, cell in zip(names, cells, strict=True))])
    precision = "none, as nothing was edited" if found.edit_precision is None else f"{100 * found.edit_precision:.0f}"
    edited = f"{len(found.gold_edited)} of {len(found.gold)} gold files"
    yield f"  Edited {edited}: recall {100 * found.edit_recall:.0f}, precision {precision}."
    if missed := [file for file in found.gold if file not in found.seen.files]:
        yield f"  Never came up: {', '.join(missed)}"


def _citation_lines(citations: Sequence[CitedUrl]) -> Iterator[str]:
    remarks = {
        "never": "never in the trace",
        "failed": "requested, but the call failed",
        "unknown": "unknown, as the trace lacks some results",
    }
    doubtful = [cited for cited in citations if cited.status in remarks]
    seen = f"{len(citations) - len(doubtful)} of {len(citations)} seen in the trace" if citations else "none"
    yield f"Cited URLs: {seen}."
    yield from (f"  {cited.url}: {remarks[cited.status]}" for cited in doubtful)
