"""Fit the weights of `nli` coverage on REALSumm, and measure both offline judges. See `docs/offline-judge.md`."""

import argparse
import json
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from fit_support import FOLDS, RESAMPLES, RememberedModel, logistic_weights

from deepeval_kit.core.question import MET, UNMET, Document, Question, Verdict
from deepeval_kit.judges.support.nli import DEFAULT_MODEL, Scorer
from deepeval_kit.reports.screens.coverage import screen_coverage
from deepeval_kit.reports.screens.entailment import WEIGHTS_FILE, EntailmentScreen, read_fact

PADDING = 40


@dataclass(frozen=True)
class Row:
    """`article` numbers the document that was summarised. All its rows are in one fold."""

    article: int
    system: str
    summary: str
    item: str
    is_present: bool

    @property
    def document(self) -> Document:
        return Document(self.summary, "", None)

    def answer(self, screen: Callable[[Document, Question], Verdict]) -> str | int | None:
        return screen(self.document, Question("choice", "", self.item)).answer


def read_rows(path: Path) -> list[Row]:
    records = list(map(json.loads, path.read_bytes().splitlines()))
    tasks = sorted({record["task"] for record in records})
    return [
        Row(tasks.index(each["task"]), each["system"], each["text"], item["item"], 2 * sum(votes) > len(votes))
        for each in records
        for item in each["items"]
        for votes in [item["votes"]]
    ]


def hidden_in_long_reports(rows: Sequence[Row], systems: int) -> list[Row]:
    """Some systems' summaries of each document, each among about `PADDING` summaries of other documents."""
    chance, names = random.Random(0), sorted({row.system for row in rows})
    summaries = {(row.article, row.system): row.summary for row in rows}
    reports = {}
    for article in sorted({row.article for row in rows}):
        for system in chance.sample(names, systems):
            texts = [text for (other, _), text in chance.sample(list(summaries.items()), PADDING) if other != article]
            texts.insert(chance.randrange(len(texts)), summaries[article, system])
            reports[article, system] = "\n\n".join(texts)
    return [replace(row, summary=text) for row in rows if (text := reports.get((row.article, row.system)))]


def fit(rows: Sequence[Row], scorer: Scorer) -> list[dict[str, float]]:
    """The weights without each fold, and last with every row. Both classes weigh the same, as in balanced accuracy."""
    read = [(row, reading.features) for row in rows if (reading := read_fact(row.item, row.document, scorer))]
    fits = []
    for fold in range(FOLDS + 1):
        labels = [row.is_present for row in rows if row.article % FOLDS != fold]
        shares = {label: 0.5 / labels.count(label) for label in (True, False)}
        used = [(values, row.is_present, shares[row.is_present]) for row, values in read if row.article % FOLDS != fold]
        fits.append(logistic_weights(*zip(*used, strict=True)))
    return fits


def accuracy(rows: Sequence[Row], answers: Sequence[object]) -> str:
    """Balanced accuracy, with an abstention as wrong and a 95% interval from resampling documents."""
    labels, articles = np.array([row.is_present for row in rows]), np.array([row.article for row in rows])
    right = np.array([answer == (MET if label else UNMET) for answer, label in zip(answers, labels, strict=True)])
    count = articles.max() + 1
    draws = np.random.default_rng(0).multinomial(count, np.full(count, 1 / count), RESAMPLES)[:, articles]
    resampled = sum(draws @ (right & side) / (draws @ side) for side in (labels, ~labels)) * 50
    low, high = np.percentile(resampled, [2.5, 97.5])
    found, refused = right[labels].mean(), right[~labels].mean()
    return (
        f"{len(rows)} items, {answers.count(None)} abstentions, balanced accuracy {50 * (found + refused):.1f} "
        f"({low:.1f} to {high:.1f}), right on {found:.0%} of present facts and {refused:.0%} of absent ones"
    )


def correlation(rows: Sequence[Row], answers: Sequence[object]) -> str:
    """A system's score is its mean, over summaries, of the share of answered items that are met."""
    human = _system_scores(rows, [MET if row.is_present else UNMET for row in rows])
    judged = _system_scores(rows, answers)
    ranks = [np.sign(scores[:, None] - scores) for scores in (human, judged)]
    spearman = np.corrcoef([each.sum(axis=1) for each in ranks])[0, 1]
    kendall = np.corrcoef([each.ravel() for each in ranks])[0, 1]
    pearson = np.corrcoef(human, judged)[0, 1]
    return f"{len(human)} systems, Pearson {pearson:.2f}, Spearman {spearman:.2f}, Kendall {kendall:.2f}"


def _system_scores(rows: Sequence[Row], answers: Sequence[object]) -> np.ndarray:
    met: dict[str, dict[int, list[bool]]] = {}
    for row, answer in zip(rows, answers, strict=True):
        if answer is not None:
            met.setdefault(row.system, {}).setdefault(row.article, []).append(answer == MET)
    return np.array([np.mean([np.mean(each) for each in met[system].values()]) for system in sorted(met)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help='lines of {"task", "system", "text", "items": [{"item", "votes"}]}')
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--cache", type=Path, help="a file that keeps the NLI model's answers between runs")
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE)
    parser.add_argument("--long", type=int, default=4, metavar="N", help="summaries of each document to hide")
    options = parser.parse_args()
    rows, scorer = read_rows(options.data), RememberedModel(options.model, options.cache)
    *by_fold, weights = fit(rows, scorer)
    options.output.write_text(json.dumps(weights, indent=2) + "\n")
    hidden = hidden_in_long_reports(rows, options.long)
    sampled = {(row.article, row.system) for row in hidden}
    alone = [row for row in rows if (row.article, row.system) in sampled]
    judges = {"offline": [screen_coverage] * FOLDS, "nli": [EntailmentScreen(scorer, each) for each in by_fold]}
    for name, asked in (("all", rows), ("sample, alone", alone), ("sample, in long reports", hidden)):
        for judge, screens in judges.items() if asked else ():
            answers = [row.answer(screens[row.article % FOLDS]) for row in asked]
            print(f"{judge}, {name}: {accuracy(asked, answers)}", flush=True)
            if asked is rows:
                print(f"  {correlation(asked, answers)}", flush=True)


if __name__ == "__main__":
    main()
