from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import deepeval_kit
from deepeval_kit.cli import options
from deepeval_kit.cli.evidence import call_lines, one_line, quote_lines, source_lines, tally_text
from deepeval_kit.cli.terminal import counted, say_json, say_wrapped
from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.score import RULES, Score

_MOST_NAMED = 10


def explain(
    db: options.Db = None,
    task: options.Task = None,
    system: options.System = None,
    metric: options.Metric = None,
    rater: options.Rater = None,
    as_json: options.Json = False,
) -> None:
    """Show the evidence behind scores: items, reasons and quotes, with line numbers."""
    scores = deepeval_kit.export(db, task=task, system=system, metric=metric, rater=rater)
    if not scores:
        raise InputError(_no_match(deepeval_kit.export(db), task=task, system=system, metric=metric, rater=rater))
    if as_json:
        say_json([score.as_row() for score in scores])
        return
    for score in scores:
        for line in _item(score) if score.item else _total(score):
            say_wrapped(line)


def _no_match(scores: Sequence[Score], **wanted: str | None) -> Problem:
    """Names what the database does hold, for each filter that was given."""
    if not scores:
        return Problem("explain", "the database holds no scores", "Run `deepeval-kit score` first.")
    held = []
    for column in (column for column, value in wanted.items() if value is not None):
        names = list(dict.fromkeys(getattr(score, column) for score in scores))
        more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
        held.append(f"Its {column}s: {', '.join(map(one_line, names[:_MOST_NAMED]))}{more}.")
    return Problem("explain", "no score matches in the database", " ".join(held))


def _total(score: Score) -> Iterator[str]:
    detail = score.detail
    seed = f", seed {score.seed}" if score.seed else ""
    remarks = [f"by {score.rater}"]
    if detail.get("screen"):
        remarks.append("a screen")
    if "answered" in detail:
        remarks.append(f"{detail['answered']} of {detail['items']} items answered")
    if "count" in detail:
        remarks.append(counted(detail["count"], "finding"))
    if "tally" in detail:
        remarks.append(tally_text(detail["tally"]))
    if "games" in detail:
        remarks.append("games: {win} won, {tie} tied, {loss} lost".format(**detail["games"]))
    elif "lead" in detail:
        remarks.append(f"{detail['outcome']} against {detail['baseline']}, lead {detail['lead']:+g}")
    subject = "task" if score.rater == RULES else "query"
    yield f"\n{score.system}, {subject} {score.task}{seed}: {score.metric} {_value(score)} ({', '.join(remarks)})"
    yield from _evidence(detail, "  ")
    if categories := detail.get("categories"):
        yield "  By category: " + ", ".join(f"{one_line(name)} {value:.1f}" for name, value in categories.items())
    for number, finding in enumerate(detail.get("findings", ()), 1):
        yield f"  {number}. {one_line(finding['reason'])}"
        yield from quote_lines(finding["quotes"], "     ")


def _item(score: Score) -> Iterator[str]:
    detail = score.detail
    weight = f" (weight {detail['weight']:g})" if detail.get("weight", 1) != 1 else ""
    if detail.get("gate"):
        weight = " (a gate: failing it makes l0 zero)"
    yield f"  {score.item} [{_value(score)}] {one_line(detail.get('text', ''))}".rstrip() + weight
    yield from call_lines(detail, "      ")
    if detail.get("blocked"):
        yield "      No credit: the evidence cites the blocked source."
    yield from source_lines(detail, "      ") if "sources" in detail else _evidence(detail, "      ")
    for order, sides in detail.get("orders", {}).items():
        for side, evidence in sides.items():
            yield f"      {order.replace('_', ' ')}, {side} rated {evidence['answer']}:"
            yield from _evidence(evidence, "        ")


def _evidence(detail: Mapping[str, Any], indent: str) -> Iterator[str]:
    if detail.get("reason"):
        yield indent + one_line(detail["reason"])
    if votes := detail.get("votes"):
        yield indent + ", ".join(f"{judge}: {value:g}" for judge, value in votes.items())
    yield from quote_lines(detail.get("quotes", ()), indent)


def _value(score: Score) -> str:
    return score.status if score.value is None else f"{round(score.value, 2):g}"
