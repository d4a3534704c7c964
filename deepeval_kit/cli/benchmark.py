"""`calibrate --benchmark`: runs it and prints the outcome. Import it only when needed, as it loads the statistics."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from deepeval_kit.cli.calibrate_report import print_calibration
from deepeval_kit.cli.probe_report import print_estimate
from deepeval_kit.cli.progress_bar import ProgressBar
from deepeval_kit.cli.terminal import SCREEN_NOTE, Exit, counted, say, say_json, say_wrapped, tell, usage_text
from deepeval_kit.run.benchmark import benchmark
from deepeval_kit.run.benchmark_results import Benchmark

_MOST_REASONS = 3


def run_benchmark(
    name: str,
    *,
    judges: Sequence[str] | None = None,
    api_base: str | None = None,
    data_dir: Path | None = None,
    download: bool = False,
    limit: int | None = None,
    seed: int = 0,
    db: Path | None = None,
    concurrency: int | None = None,
    max_cost: float | None = None,
    dry_run: bool = False,
    config: Path | None = None,
    as_json: bool = False,
) -> Exit:
    """Returns the command's exit code."""
    with ProgressBar("Examples") as progress:
        outcome = benchmark(
            name,
            judges=judges or None,
            api_base=api_base,
            data_dir=data_dir,
            download=download,
            limit=limit,
            seed=seed,
            db=db,
            concurrency=concurrency,
            max_cost=max_cost,
            dry_run=dry_run,
            config=config,
            progress=progress,
        )
    if as_json:
        say_json(outcome.as_json())
    elif outcome.dry_run:
        usages = {name: judge.usage for name, judge in outcome.judges.items()}
        print_estimate(f"{counted(outcome.items, 'item')} of {outcome.public_set.name}", usages, outcome.cost_ceiling)
    else:
        for line in _overview(outcome):
            say_wrapped(line)
        if outcome.calibration:
            say()
            print_calibration(outcome.calibration)
    for reason in outcome.halted:
        tell(f"Stopped early: {reason}.")
    if outcome.errors:
        tell(f"{counted(outcome.errors, 'judgement')} failed, and no figure counts them. Repeat the command to retry.")
    return Exit.ERROR_ROWS if outcome.errors else Exit.DONE


def _overview(outcome: Benchmark) -> Iterator[str]:
    public = outcome.public_set
    has_votes = public.format == "realsumm"
    yield f"{public.name}: {public.description}"
    yield f"{public.credit} {public.publisher}. Licence: {public.licence}."
    used = f"Used {outcome.examples:,} of {outcome.available:,}"
    yield f"{used} summaries, with {counted(outcome.items, 'fact')}." if has_votes else f"{used} claims."
    if outcome.left_out:
        yield f"{outcome.left_out:,} more have no source text or no usable label."
    yield ""
    for name, judge in outcome.judges.items():
        counts = f"{judge.answered:,} answered, {judge.abstained:,} abstained, {judge.errors:,} failed"
        yield f"Judge {name}: {counts}; {usage_text(judge.usage)}."
        if judge.abstained and judge.strict_balanced_accuracy is not None:
            yield (
                f"  With abstentions counted as wrong, its balanced accuracy is {judge.strict_balanced_accuracy:.3f}. "
                "The figures below leave them out."
            )
        reasons = Counter(a.reason for a in outcome.answers if a.judge == name and a.status == "error")
        for reason, count in reasons.most_common(_MOST_REASONS):
            yield f"  Error ({count:,}): {reason.rstrip('.')}."
        if judge.screen:
            yield f"  {SCREEN_NOTE} {public.offline_caveat}"
    if has_votes:
        yield "The set does not say who voted: human-1 is each fact's first vote, and so on, not one person."
