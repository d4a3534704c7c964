"""Fit the claim checkers' weights, and measure them by cross-validation. See `docs/claim-checkers.md`."""

import argparse
import json
import random
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from deepeval_kit.core.claim import Claim, Support
from deepeval_kit.core.digest import digest
from deepeval_kit.judges.support.checker import infer
from deepeval_kit.judges.support.examination import Examination, examine
from deepeval_kit.judges.support.nli import DEFAULT_MODEL, Inference, NliModel, Scorer
from deepeval_kit.judges.support.passages import select_passages
from deepeval_kit.judges.support.verdicts import decide
from deepeval_kit.judges.support.weights import LEXICAL, NLI, WEIGHTS_FILE, Weights, features

SETS = ("wice", "factcheck", "gensearch", "expertqa")
FOLDS = 5
RESAMPLES = 1000
PENALTY = 0.005
"""L2 on standardised features, against the mean loss."""


@dataclass(frozen=True)
class Row:
    """Rows that share a claim or a source are in one `group`, and so in one fold."""

    data_set: str
    claim: str
    source: str
    supported: bool
    marked: tuple[tuple[str, ...], ...]
    group: int = 0

    @property
    def fold(self) -> int:
        return int(digest(self.group), 16) % FOLDS


@dataclass(frozen=True)
class Case:
    row: Row
    examination: Examination
    inference: Inference | None

    def answer(self, checker: str, by_fold: Sequence[Weights]) -> Support:
        return decide(self.examination, self.inference if checker == NLI else None, by_fold[self.row.fold])


class RememberedModel(NliModel):
    """Keeps the model's answers in a file, so that fitting again takes seconds."""

    def __init__(self, name: str, path: Path | None) -> None:
        super().__init__(name)
        self._path = path
        lines = path.read_text().splitlines() if path and path.exists() else []
        self._known = {key: Inference(*chances) for key, *chances in map(json.loads, lines)}

    def infer(self, premise: str, claim: str) -> Inference:
        key = digest(self.fingerprint, premise, claim)
        if key not in self._known:
            self._known[key] = super().infer(premise, claim)
            if self._path:
                with self._path.open("a") as file:
                    print(json.dumps([key, *self._known[key]]), file=file)
        return self._known[key]


def read_rows(folder: Path) -> list[Row]:
    rows = [
        Row(name, each["claim"], each["source"], each["supported"], tuple(map(tuple, each.get("evidence", ()))))
        for name in SETS
        for each in map(json.loads, (folder / f"{name}.jsonl").read_bytes().splitlines())
    ]
    parents: dict[str, str] = {}

    def root(text: str) -> str:
        while parents.setdefault(text, text) != text:
            text = parents[text]
        return text

    for row in rows:
        parents[root(row.source)] = root(row.claim)
    groups: dict[str, int] = {}
    return [replace(row, group=groups.setdefault(root(row.claim), len(groups))) for row in rows]


def case_of(row: Row, scorer: Scorer) -> Case:
    examination = examine(Claim(row.claim), row.source)
    return Case(row, examination, infer(examination, scorer))


def fit(cases: Sequence[Case], checker: str) -> dict[str, float]:
    """Each class of each set weighs the same, as in balanced accuracy."""
    sizes = Counter((case.row.data_set, case.row.supported) for case in cases)
    used = [case for case in cases if case.examination.is_open and (checker == LEXICAL or case.inference)]
    values = [features(case.examination.evidence, case.inference if checker == NLI else None) for case in used]
    shares = [1 / len(sizes) / sizes[case.row.data_set, case.row.supported] for case in used]
    return logistic_weights(values, [case.row.supported for case in used], shares)


def logistic_weights(
    values: Sequence[dict[str, float]], outcomes: Sequence[bool], importance: Sequence[float]
) -> dict[str, float]:
    """Weighted logistic regression by Newton's method."""
    inputs = np.array([list(each.values()) for each in values])
    labels, shares = np.array(outcomes), np.array(importance)
    penalty, weights = np.diag(PENALTY * inputs.var(axis=0)), np.zeros(inputs.shape[1])
    for _ in range(20):
        chances = 1 / (1 + np.exp(-inputs @ weights))
        slope = inputs.T @ (shares * (chances - labels)) + penalty @ weights
        weights -= np.linalg.solve((inputs.T * shares * chances * (1 - chances)) @ inputs + penalty, slope)
    return {name: round(float(weight), 3) for name, weight in zip(values[0], weights, strict=True)}


def fit_both(cases: Sequence[Case]) -> Weights:
    return {checker: fit(cases, checker) for checker in (LEXICAL, NLI)}


def accuracy(rows: Sequence[Row], answers: Sequence[Support]) -> str:
    """Balanced accuracy with a 95% interval from resampling groups, AUC, and the share of each class that is right."""
    labels, chances = np.array([row.supported for row in rows]), np.array([each.probability for each in answers])
    right = (chances >= 0.5) == labels
    _, groups = np.unique([row.group for row in rows], return_inverse=True)
    count = groups.max() + 1
    draws = np.random.default_rng(0).multinomial(count, np.full(count, 1 / count), RESAMPLES)[:, groups]
    resampled = sum(draws @ (right & side) / draws[:, side].sum(axis=1) for side in (labels, ~labels)) * 50
    low, high = np.percentile(resampled, [2.5, 97.5])
    auc = (np.sign(chances[labels][:, None] - chances[~labels]).mean() + 1) / 2
    accepted, refused = right[labels].mean(), right[~labels].mean()
    return (
        f"balanced accuracy {50 * (accepted + refused):.1f} ({low:.0f} to {high:.0f}), AUC {auc:.2f}, "
        f"accepts {accepted:.0%} of supported and {1 - refused:.0%} of others"
    )


def planted_errors(rows: Sequence[Row]) -> Iterator[tuple[str, Row]]:
    """Spoil each of WiCE's supported claims in every way that applies to it."""
    chance = random.Random(0)
    names = sorted({name for row in rows for name in re.findall(r"(?<=[a-z] )[A-Z][a-z]{3,}\b", row.claim)})
    edits: dict[str, tuple[str, Callable[[str], str]]] = {
        "changed number": (r"\b\d+\b", lambda number: str(int(number) + chance.randint(1, 9))),
        "changed name": (
            r"(?<=[a-z] )[A-Z][a-z]{3,}\b",
            lambda old: chance.choice([new for new in names if new != old]),
        ),
        "negation": (r"\b(?:is|was|are|were|has|had|will)\b(?! not)", lambda verb: f"{verb} not"),
    }
    for row in (row for row in rows if row.supported):
        yield "swapped page", replace(row, source=chance.choice([other.source for other in rows if other != row]))
        for kind, (pattern, edit) in edits.items():
            if matches := list(re.finditer(pattern, row.claim)):
                match = chance.choice(matches)
                yield kind, replace(row, claim=row.claim[: match.start()] + edit(match[0]) + row.claim[match.end() :])


def evidence_kept(rows: Sequence[Row], tokens: int) -> str:
    sentences, claims = [], []
    for row in (row for row in rows if any(row.marked)):
        text = " ".join(row.source[start:end] for start, end in select_passages(Claim(row.claim), row.source, tokens))
        text = " ".join(text.split())
        kept = {sentence: " ".join(sentence.split()) in text for each in row.marked for sentence in each}
        sentences += kept.values()
        claims.append(max(np.mean([kept[sentence] for sentence in each]) for each in row.marked if each))
    return (
        f"{np.mean(claims):.1%} of a claim's best-kept set, all of a set for {np.mean(np.equal(claims, 1)):.1%} of "
        f"{len(claims)} claims, {np.mean(sentences):.1%} of all {len(sentences)} marked sentences"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help=f"holds {', '.join(SETS)} as .jsonl")
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--cache", type=Path, help="a file that keeps the NLI model's answers between runs")
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE)
    options = parser.parse_args()
    rows, scorer = read_rows(options.folder), RememberedModel(options.model, options.cache)
    cases = [case_of(row, scorer) for row in rows]
    options.output.write_text(json.dumps(fit_both(cases), indent=2) + "\n")
    by_fold = [fit_both([case for case in cases if case.row.fold != fold]) for fold in range(FOLDS)]
    wice = [row for row in rows if row.data_set == "wice"]
    planted = [(kind, case_of(row, scorer)) for kind, row in planted_errors(wice)]
    for checker in (LEXICAL, NLI):
        print(checker)
        for name in SETS:
            own = [case for case in cases if case.row.data_set == name]
            answers = [case.answer(checker, by_fold) for case in own]
            print(f"  {name} ({len(own)}): {accuracy([case.row for case in own], answers)}")
            verdicts = Counter(each.verdict for case, each in zip(own, answers, strict=True) if case.row.supported)
            print(f"    verdicts on supported claims: {dict(verdicts.most_common())}")
        for kind in dict(planted):
            verdicts = Counter(case.answer(checker, by_fold).verdict for each, case in planted if each == kind)
            caught = 1 - verdicts["supported"] / verdicts.total()
            print(f"  {kind} ({verdicts.total()}): {caught:.0%} caught, {dict(verdicts.most_common())}")
    for tokens in (1500, 500):
        print(f"evidence kept in {tokens} tokens: {evidence_kept(wice, tokens)}")


if __name__ == "__main__":
    main()
