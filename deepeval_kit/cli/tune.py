"""Prints the outcome of `calibrate --tune`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from deepeval_kit.cli.terminal import counted, say_json, say_wrapped, usage_text

if TYPE_CHECKING:
    from deepeval_kit import Tuning


def print_tuning(tuning: "Tuning", as_json: bool) -> None:
    if as_json:
        say_json(tuning.as_json())
        return
    for line in _lines(tuning):
        say_wrapped(line)


def _lines(tuning: "Tuning") -> Iterator[str]:
    if (gain := tuning.gain) is None:
        yield f"Dry run. Trying worked examples takes about {usage_text(tuning.usage)}."
        return
    yield f"Chosen from {', '.join(tuning.candidates)}:"
    for judge in tuning.judges:
        yield f"  {judge.label}, with {counted(len(judge.examples), 'worked example')}"
    yield f"On {counted(gain.labels, 'held-out label')} of {gain.queries} queries, RMSE against the raters (0 to 1):"
    yield f"  before {gain.before:.3f}, after {gain.after:.3f}"
    yield f"  gain {gain.before - gain.after:.3f}, 95% interval {gain.low:.3f} to {gain.high:.3f}"
    if gain.low > 0:
        yield "The new setting agrees better with your raters."
    elif gain.high < 0:
        yield "The new setting does worse. Keep the judges that you have."
    else:
        yield "These labels cannot tell the new setting from the old."
    if tuning.usage.calls:
        yield f"Spent: {usage_text(tuning.usage)}."
    yield f"Saved. To use it: deepeval-kit score ... --judge {tuning.path}"
