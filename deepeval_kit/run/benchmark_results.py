"""What `benchmark` returns."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from statistics import fmean
from typing import Any

from deepeval_kit.core.call import Usage
from deepeval_kit.core.label import Label
from deepeval_kit.core.public_sets.descriptor import PublicSet
from deepeval_kit.run.benchmark_answers import Answer
from deepeval_kit.run.results import usage_as_json
from deepeval_kit.stats.results import Calibration


@dataclass(frozen=True)
class BenchmarkJudge:
    """Each item is in `answered`, `abstained` or `errors`. Agreement in a `Calibration` covers the first alone.

    `strict_balanced_accuracy` counts an abstention as wrong, so that no judge gains by ducking hard items. It is
    against the people's majority, with a tie as no. Errors are left out, and it is None without both a yes and a no.
    """

    usage: Usage
    screen: bool
    answered: int = 0
    abstained: int = 0
    errors: int = 0
    strict_balanced_accuracy: float | None = None


@dataclass(frozen=True)
class Benchmark:
    """The outcome of `benchmark`. `examples` of the `available` claims or summaries were used, with `items` in all.

    `labels` holds people's and judges', 1 for yes and 0 for no. `calibration` is None if no judge answered, as in a
    dry run, where usage is an estimate. `left_out` counts claims with no source text or no usable label.
    """

    public_set: PublicSet
    examples: int
    available: int
    left_out: int
    items: int
    judges: Mapping[str, BenchmarkJudge]
    calibration: Calibration | None = field(default=None, repr=False)
    labels: tuple[Label, ...] = field(default=(), repr=False)
    answers: tuple[Answer, ...] = field(default=(), repr=False)
    halted: tuple[str, ...] = ()
    dry_run: bool = False
    cost_ceiling: float | None = None

    @property
    def usage(self) -> Usage:
        return sum((judge.usage for judge in self.judges.values()), Usage())

    @property
    def errors(self) -> int:
        return sum(judge.errors for judge in self.judges.values())

    def as_json(self) -> dict[str, Any]:
        """That of the calibration, with the rest under `benchmark`."""
        about = {
            **self.public_set.model_dump(include={"name", "publisher", "licence", "credit"}),
            **{name: getattr(self, name) for name in ("examples", "available", "left_out", "items", "errors")},
            "dry_run": self.dry_run,
            **usage_as_json(self.usage),
            "cost_ceiling": self.cost_ceiling,
            "judges": {name: _flat(judge) for name, judge in self.judges.items()},
            "halted": list(self.halted),
        }
        return {**(self.calibration.as_json() if self.calibration else {}), "benchmark": about}


def _flat(judge: BenchmarkJudge) -> dict[str, Any]:
    return {**{name: value for name, value in asdict(judge).items() if name != "usage"}, **usage_as_json(judge.usage)}


def judge_outcome(answers: Sequence[Answer], humans: Sequence[Label], usage: Usage, screen: bool) -> BenchmarkJudge:
    """`answers` are one judge's."""
    lead: defaultdict[str, int] = defaultdict(int)
    for label in humans:
        lead[label.item] += 1 if label.value else -1
    right: defaultdict[bool, list[bool]] = defaultdict(list)
    for answer in answers:
        if answer.status != "error":
            truth = lead[answer.item] > 0
            right[truth].append(answer.value == float(truth))
    accuracy = fmean(map(fmean, right.values())) if len(right) == 2 else None
    counts = Counter(answer.status for answer in answers)
    return BenchmarkJudge(usage, screen, counts["ok"], counts["skipped"], counts["error"], accuracy)
