"""The tables of a printed calibration: statistics, corrected scores and disputes."""

from collections import Counter
from collections.abc import Mapping
from operator import attrgetter

from deepeval_kit.cli.calibrate_layout import figure, label_text, paragraph, shortened, table, with_range
from deepeval_kit.cli.terminal import counted, say
from deepeval_kit.stats.agreement import Agreement, Confusion
from deepeval_kit.stats.disputes import DisputedItem, Disputes
from deepeval_kit.stats.estimate import Estimate
from deepeval_kit.stats.ratings import Level
from deepeval_kit.stats.results import JudgeCalibration

_LISTED = 3
_WIDEST_MATRIX = 6
_EVERY_LEVEL = {"krippendorff_alpha": "Krippendorff's alpha"}
_ON_CATEGORIES = {
    "accuracy": "Same label",
    "cohen_kappa": "Cohen's kappa",
    "gwet_ac1": "Gwet's AC1",
    "macro_f1": "Macro F1",
    "balanced_accuracy": "Balanced accuracy",
}
_ON_NUMBERS = {"weighted_kappa": "Weighted kappa", "rmse": "Typical error (RMSE)", "spearman": "Item order (Spearman)"}
_WHERE_DEFINED = {
    "leniency": "Leniency (+ is kinder)",
    "by_report.spearman": "Report order (Spearman)",
    "by_system.kendall": "System order (Kendall)",
}
_FORMS = {"accuracy": ".0%", "balanced_accuracy": ".0%", "leniency": "+.2f"}


def print_statistics(sides: Mapping[str, Agreement], level: Level) -> None:
    """The statistics that suit the level, with a column for each side. The last side is the subject."""
    subject = list(sides.values())[-1]
    is_coarse = level == "nominal" or subject.confusion is not None
    names = _EVERY_LEVEL | (_ON_CATEGORIES if is_coarse else {}) | ({} if level == "nominal" else _ON_NUMBERS)
    names |= {path: name for path, name in _WHERE_DEFINED.items() if attrgetter(path)(subject).value is not None}
    rows = [
        [name, *(with_range(attrgetter(path)(side), _FORMS.get(path, ".2f")) for side in sides.values())]
        for path, name in names.items()
    ]
    say()
    table(["", *({"humans": "human with human", "judge": "judge with human"}[side] for side in sides)], rows)
    for reason in dict.fromkeys(attrgetter(path)(subject).reason for path in names):
        if reason:
            paragraph(f"Some figures are missing: {reason}.")
    if "judge" in sides and subject.confusion:
        _print_confusion(subject.confusion)


def _print_confusion(confusion: Confusion) -> None:
    names = [label_text(value) for value in confusion.values]
    say()
    if len(names) <= _WIDEST_MATRIX:
        rows = [
            [f"human: {name}", *(f"{count:,.0f}" for count in counts)]
            for name, counts in zip(names, confusion.counts, strict=True)
            if any(counts)
        ]
        table(["judge:", *(shortened(name, 8) for name in names)], rows)
        return
    slips = [(count, y, x) for y, row in enumerate(confusion.counts) for x, count in enumerate(row) if x != y and count]
    if commonest := sorted(slips, reverse=True)[:_LISTED]:
        told = (f"{names[x]} for a human's {names[y]} ({count:,.0f})" for count, y, x in commonest)
        paragraph(f"Its commonest differences: {'; '.join(told)}.")


def print_corrected(judge: JudgeCalibration) -> None:
    say()
    overall = judge.corrected
    if overall.mean is None:
        paragraph(f"There is no corrected score: {overall.reason}.")
        return
    paragraph("Corrected scores: the likely mean if humans had labelled everything")
    scores = [*judge.systems.items(), *([("all", overall)] if len(judge.systems) != 1 else [])]
    form = ".1f" if abs(overall.mean) >= 10 or (overall.high or 0) >= 10 else ".2f"
    rows = [
        [
            name,
            figure(score.judge_mean, form),
            with_range(Estimate(score.mean, score.low, score.high), form),
            f"{score.labelled:,} of {score.judged:,}",
        ]
        for name, score in scores
    ]
    table(["system", "judge's mean", "corrected", "labelled"], rows)
    for reason in dict.fromkeys(score.reason for _, score in scores if score.reason):
        paragraph(f"Where there is no interval: {reason}.")


def print_disputes(disputes: Disputes, level: Level, opening: str) -> None:
    if not disputes.items:
        return
    say()
    paragraph(f"{opening}:")
    for item in disputes.items[:_LISTED]:
        paragraph(_item_text(item), indent=4, hanging=2)
    for kind, groups in (("question", disputes.questions), ("report", disputes.reports)):
        for group in groups[:_LISTED]:
            gap = f"{group.gap:.0%} differ" if level == "nominal" else f"{group.gap:.2f} apart"
            name = shortened(group.name, 100)
            paragraph(f'{kind} "{name}": {gap} over {counted(group.items, "item")}', indent=4, hanging=2)


def _item_text(item: DisputedItem) -> str:
    votes = Counter(map(label_text, item.humans.values())).most_common(6)
    humans = ", ".join(value if count == 1 else f"{value} (x{count})" for value, count in votes)
    judge = "" if item.judge is None else f"judge {label_text(item.judge)}; "
    text = f' "{shortened(item.text, 100)}"' if item.text and not item.item.endswith(f"/{item.text}") else ""
    return f"item {shortened(item.item, 60)}{text}: {judge}{'human' if len(item.humans) == 1 else 'humans'} {humans}"
