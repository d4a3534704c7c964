"""Prints a calibration: the ceiling, the judges' ranking, and then each judge."""

from deepeval_kit.cli.calibrate_details import print_corrected, print_disputes, print_statistics
from deepeval_kit.cli.calibrate_layout import WIDTH, figure, heading, paragraph, table, with_range
from deepeval_kit.cli.terminal import SCREEN_NOTE, counted, dollars, say
from deepeval_kit.stats.alt_test import AltTest
from deepeval_kit.stats.results import Calibration, Humans, JudgeCalibration

_LEVELS = {"nominal": "categories (nominal)", "ordinal": "ranks (ordinal)", "interval": "measurements (interval)"}
_MOST_RATERS = 8
_MOST_DETAILED = 3


def print_calibration(calibration: Calibration) -> None:
    """Every metric of the calibration, to standard output."""
    for index, each in enumerate(calibration.metrics.values() or [calibration]):
        if index:
            say()
        if each.metric:
            say(f"== {each.metric} ".ljust(WIDTH, "="))
        _print_metric(each)
    heading(
        "Brackets hold 95% intervals: the range that the true figure is likely to lie in. Alpha and kappa are 1 for "
        "full agreement and 0 for guessing; an alpha of 0.8 is usually called reliable, and one under 0.67 is not. "
        "--json gives every figure."
    )


def _print_metric(calibration: Calibration) -> None:
    humans, judges = calibration.humans, calibration.judges
    counts = f"{counted(calibration.human_labels, 'label')} by {counted(len(humans.raters), 'human')}"
    rest = f"{counted(len(judges), 'judge')}, {counted(calibration.items, 'item')}"
    paragraph(f"{counts}, {rest}. The labels are read as {_LEVELS[calibration.level]}.", indent=0)
    for note in calibration.notes:
        paragraph(f"Note: {note}", indent=0)
    _print_humans(calibration)
    if len(judges) > 1:
        _print_ranking(calibration)
    for place, name in enumerate(calibration.ranking.by_agreement):
        _print_judge(name, calibration, in_full=place < _MOST_DETAILED)
    if len(judges) > _MOST_DETAILED:
        heading(f"The best {_MOST_DETAILED} judges are shown in full; --json has the same for the others.")
    if not judges and not calibration.metric:
        heading("Every rater was taken to be human. Name the judges with --judge.")
    if any(judge.screen for judge in judges.values()):
        heading(SCREEN_NOTE)


def _print_humans(calibration: Calibration) -> None:
    humans = calibration.humans
    heading("HUMANS WITH EACH OTHER: the ceiling for a judge")
    if not humans.items:
        paragraph("Unknown, since no item was labelled by two humans.")
        return
    alpha = humans.krippendorff_alpha
    found = f"Alpha is undefined: {alpha.reason}" if alpha.value is None else f"Alpha is {with_range(alpha)}"
    paragraph(f"{found}, on {counted(humans.items, 'item')} with two or more labels.")
    if not calibration.judges:
        print_statistics({"humans": humans}, calibration.level)
    _print_raters(humans)
    print_disputes(humans.worst, calibration.level, "The humans differ most on")


def _print_raters(humans: Humans) -> None:
    raters = sorted(humans.raters.items(), key=lambda entry: (not entry[1].outlying, -entry[1].labels))
    rows = [
        [name, f"{each.labels:,}", f"{each.shared:,}", figure(each.agreement), figure(each.leniency, "+.2f")]
        for name, each in raters[:_MOST_RATERS]
    ]
    say()
    table(["human", "labels", "shared", "alpha with the rest", "leniency"], rows)
    if len(raters) > _MOST_RATERS:
        paragraph(f"and {len(raters) - _MOST_RATERS:,} more")
    if outlying := [name for name, rater in raters if rater.outlying]:
        paragraph(f"Far from the others: {', '.join(outlying[:20])}. Check that they read the question the same way.")


def _print_ranking(calibration: Calibration) -> None:
    heading("JUDGES, closest to the humans first")
    ranking, judges = calibration.ranking, calibration.judges
    has_costs = any(judge.cost is not None for judge in judges.values())
    rows = [["judge", "alpha", "replaces a human", "cost a report" if calibration.metric else "cost"]]
    for name in ranking.by_agreement:
        judge = judges[name]
        verdict = {"can_replace": "yes", "cannot_replace": "no", "more_labels": "not shown yet"}
        cells = [with_range(judge.krippendorff_alpha), verdict[judge.alt_test.conclusion], dollars(judge.cost)]
        rows.append([_title(name, judge), *cells])
    header, *rows = (row if has_costs else row[:-1] for row in rows)
    table(header, rows)
    if ranking.best_for_cost:
        paragraph(f"Best for the money, cheapest first: {', '.join(ranking.best_for_cost)}.")


def _print_judge(name: str, calibration: Calibration, in_full: bool) -> None:
    judge, humans = calibration.judges[name], calibration.humans
    heading(f"JUDGE {_title(name, judge)}: compared on {counted(judge.items, 'item')}")
    if not judge.items:
        paragraph("It shares no item with a human. Check that their item ids are written the same way.")
        return
    paragraph(_conclusion(judge.alt_test, humans))
    if found := judge.findings:
        paragraph(
            f"Humans confirmed {found.confirmed:,} of its findings, rejected {found.rejected:,} and found "
            f"{found.missed:,} that it missed: precision {with_range(found.precision, '.0%')}, "
            f"recall {with_range(found.recall, '.0%')}."
        )
    if in_full:
        ceiling = {"humans": humans} if humans.items else {}
        print_statistics({**ceiling, "judge": judge}, calibration.level)
        print_corrected(judge)
        print_disputes(judge.worst, calibration.level, "It differs most from the humans on")


def _title(name: str, judge: JudgeCalibration) -> str:
    return f"{name} (screen)" if judge.screen else name


def _conclusion(test: AltTest, humans: Humans) -> str:
    more = f"about {counted(test.more_labels or 0, 'more human label')}"
    if test.winning_rate is None:
        return f"Whether it can replace a human rater cannot be tested without {more}: {test.reason}."
    doubt = ", but these humans are not shown to agree beyond chance" if humans.may_be_guessing else ""
    conclusions = {
        "can_replace": f"It can replace a human rater{doubt}",
        "cannot_replace": "It cannot replace a human rater, on these labels",
        "more_labels": f"It is not yet shown to replace a human rater; {more} should settle it",
    }
    return (
        f"{conclusions[test.conclusion]}. With an allowance of {test.epsilon:g}, {test.reason} "
        f"(winning rate {test.winning_rate:.2f}, advantage probability {figure(test.advantage_probability)})."
    )
