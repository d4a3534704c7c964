"""Items that the stored verdicts show to be of little use."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import combinations
from statistics import correlation, fmean

from deepeval_kit.core.dates import fill_dates
from deepeval_kit.core.score import PANEL, Score
from deepeval_kit.core.task import Item, Task
from deepeval_kit.reports.checklists.lint.complaint import Complaint, ComplaintKind

FEWEST_REPORTS = 4
_FEWEST_TO_SEPARATE = 6
_SAME_RATE = 0.2
_CONTRARY = -0.3
_DISPUTED = 0.4

Report = tuple[str, int]
Votes = Mapping[Report, Sequence[Score]]
Fault = tuple[ComplaintKind, str, str]


def votes_by_item(task: Task, rows: Iterable[Score], as_of: date) -> dict[Item, Votes]:
    """The verdicts among the task's `rows`, for each item that has enough of them to be judged by.

    Rows are matched by the item's text, since an edit may give its id to another item.
    """
    by_text: defaultdict[str, defaultdict[Report, dict[str, Score]]] = defaultdict(lambda: defaultdict(dict))
    for row in rows:
        # An empty report fails every item, which says nothing about any of them.
        if row.item and row.status == "ok" and row.rater != PANEL and not row.detail.get("empty"):
            by_text[row.detail.get("text", "")][row.system, row.seed].setdefault(row.rater, row)
    votes: dict[Item, Votes] = {}
    for item in task.checklist:
        reports = _without_screens(by_text.get(fill_dates(item.text, as_of), {}))
        if len(reports) >= FEWEST_REPORTS:
            votes[item] = reports
    return votes


def lint_results(task: Task, votes: Mapping[Item, Votes]) -> Iterator[Complaint]:
    passes = {
        item: {report: fmean(_passed(item, row) for row in rows) for report, rows in reports.items()}
        for item, reports in votes.items()
    }
    for item, reports in votes.items():
        others = [rates for other, rates in passes.items() if other is not item]
        if fault := _disputed(reports) or _uniform(item, passes[item]) or _not_separating(passes[item], others):
            kind, message, remedy = fault
            if all(_is_screen(row) for rows in reports.values() for row in rows):
                message += " These verdicts are a screen's."
            yield Complaint(task.id, item.id, kind, message, remedy)


def _without_screens(reports: Mapping[Report, Mapping[str, Score]]) -> Votes:
    """As in a panel, a screen counts only where nothing better answered."""
    return {
        report: [row for row in rows.values() if not _is_screen(row)] or list(rows.values())
        for report, rows in reports.items()
    }


def _is_screen(row: Score) -> bool:
    return row.detail.get("method") == "screen"


def _passed(item: Item, row: Score) -> float:
    met = row.value or 0.0
    return 1 - met if item.weight < 0 else met


def _disputed(reports: Votes) -> Fault | None:
    shares = [
        fmean(one.value != other.value for one, other in combinations(rows, 2))
        for rows in reports.values()
        if len(rows) > 1
    ]
    if len(shares) < FEWEST_REPORTS or fmean(shares) < _DISPUTED:
        return None
    message = f"Judges disagree on {sum(map(bool, shares))} of {len(shares)} reports."
    return "disputed", message, "Read their reasons, and word the item so that it has one reading."


def _uniform(item: Item, passes: Mapping[Report, float]) -> Fault | None:
    systems = len({system for system, _ in passes})
    reports = f"the {len(passes)} reports, from {systems} systems,"
    if systems < 2:
        return None
    if set(passes.values()) == {1.0}:
        message = f"None of {reports} has this fault." if item.weight < 0 else f"All {reports} meet it."
        return "always_passed", message, "Make it harder, unless it is there as a minimum."
    if set(passes.values()) == {0.0}:
        message = f"All {reports} have this fault." if item.weight < 0 else f"None of {reports} meets it."
        return "always_failed", message, "Check that it is right, and that the query calls for it."
    return None


def _not_separating(passes: Mapping[Report, float], others: Sequence[Mapping[Report, float]]) -> Fault | None:
    by_system: defaultdict[str, list[float]] = defaultdict(list)
    for (system, _), value in passes.items():
        by_system[system].append(value)
    if len(passes) < _FEWEST_TO_SEPARATE or len(by_system) < 2:
        return None
    remedy = "Read the verdicts, and sharpen the item or lower its weight."
    rates = [fmean(values) for values in by_system.values()]
    if all(len(values) > 1 for values in by_system.values()):
        if max(rates) - min(rates) <= _SAME_RATE:
            message = f"All {len(rates)} systems pass it about as often: {min(rates):.0%} to {max(rates):.0%} of seeds."
            return "not_separating", message, remedy
        return None
    # With one report a system, the only yardstick is the rest of the checklist.
    complete = [other for other in others if passes.keys() <= other.keys()]
    if len(complete) < 3 or not 2 <= sum(passes.values()) <= len(passes) - 2 or len(set(passes.values())) < 2:
        return None
    rest = [fmean(other[report] for other in complete) for report in passes]
    if len(set(rest)) < 2 or (agreement := correlation(list(passes.values()), rest)) > _CONTRARY:
        return None
    message = (
        f"The reports that pass it do worse on the other items (correlation {agreement:.2f}, {len(rest)} reports)."
    )
    return "not_separating", message, remedy
