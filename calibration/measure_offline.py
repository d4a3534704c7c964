"""Measure the offline judge on every public set, and write `results.md` beside this file."""

import argparse
from pathlib import Path

from deepeval_kit.core.public_sets.descriptor import public_set_names
from deepeval_kit.run.benchmark import benchmark
from deepeval_kit.run.benchmark_results import Benchmark
from deepeval_kit.stats.estimate import Estimate

RESULTS = Path(__file__).with_name("results.md")
HEAD = """\
# The offline judge on public human labels

Written by `python calibration/measure_offline.py DATA_DIR`. Each row is
`deepeval-kit calibrate --benchmark NAME --judge offline --data-dir DATA_DIR`.

`offline` is a screen, and **these figures are optimistic: it was fitted on these same rows.** Cross-validated ones are
in `docs/claim-checkers.md` and `docs/offline-judge.md`. The rows are WiCE's dev split, ExpertQA's `rand_val`, and about
half each of Factcheck and REALSumm, so a download gives other counts.

Brackets hold 95% intervals. Agreement is on the items answered; the strict figure counts an abstention as wrong.

| Set | Items | Abstained | Errors | Cohen's kappa | Balanced accuracy | Strict balanced accuracy | Judge's alpha | People's alpha |
|---|---|---|---|---|---|---|---|---|
"""  # noqa: E501


def figure(estimate: Estimate) -> str:
    if estimate.value is None:
        return "-"
    return f"{estimate.value:.3f}" + ("" if estimate.low is None else f" ({estimate.low:.3f}–{estimate.high:.3f})")


def row(outcome: Benchmark) -> str:
    assert outcome.calibration is not None
    counts, judge = outcome.judges["offline"], outcome.calibration.judges["offline"]
    cells = [
        outcome.public_set.name,
        *(f"{count:,}" for count in (outcome.items, counts.abstained, counts.errors)),
        figure(judge.cohen_kappa),
        figure(judge.balanced_accuracy),
        f"{counts.strict_balanced_accuracy:.3f}",
        figure(judge.krippendorff_alpha),
        figure(outcome.calibration.humans.krippendorff_alpha),
    ]
    return f"| {' | '.join(cells)} |\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data_dir", type=Path, help="as for --data-dir")
    data_dir = parser.parse_args().data_dir
    outcomes = [benchmark(name, judges="offline", data_dir=data_dir) for name in public_set_names()]
    credits = [f"- {each.public_set.credit} <{each.public_set.publisher}>\n" for each in outcomes]
    RESULTS.write_text("".join([HEAD, *map(row, outcomes), "\n", *credits]), encoding="utf-8")
    print(RESULTS.read_text(encoding="utf-8"))


if __name__ == "__main__":
    main()
