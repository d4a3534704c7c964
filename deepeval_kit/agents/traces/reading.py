"""From a file to a trace: find the format, and hand the records to its reader."""

from collections import Counter
from itertools import chain, islice
from pathlib import Path

from deepeval_kit.agents.event import Trace
from deepeval_kit.agents.traces.builder import Builder
from deepeval_kit.agents.traces.formats import FORMATS
from deepeval_kit.agents.traces.notes import Notes
from deepeval_kit.agents.traces.scanner import Scanner
from deepeval_kit.agents.traces.values import Record
from deepeval_kit.core.collector import collector_paused
from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.files.text import shown

_SAMPLE = 50
_BUILT_ON_MESSAGES = ("mini-swe-agent", "openai-responses")
_NAMES = ", ".join(FORMATS)


def read_trace(path: Path | str, *, format: str | None = None, texts: bool = True) -> Trace:
    """Read a trace. An empty file is a trace with no events, and several sessions in one file are one trace.

    Without `texts`, messages, results and most arguments are measured and dropped, which saves most of the memory.
    """
    if format is not None and format not in FORMATS:
        raise InputError(Problem("--format", f"there is no format {format!r}", f"Choose from {_NAMES}."))
    path, notes = Path(path), Notes()
    records = iter(Scanner(path, notes))
    stranger: Record | None = None
    with collector_paused():
        while sample := list(islice(records, _SAMPLE)):
            if found := _recognise(sample, format):
                builder = Builder(found, path, notes, texts)
                FORMATS[found].read(chain(sample, records), builder)
                return builder.finish()
            stranger = sample[0] if stranger is None else stranger
            for _ in sample:
                notes.add("Skipped unfamiliar or malformed records", loss="records")
    if notes:
        raise InputError(_unrecognised(path, format, stranger))
    return Trace(format or "plain")


def _recognise(sample: list[Record], wanted: str | None) -> str | None:
    if wanted:
        known = any(map(FORMATS[wanted].recognises, sample))
        # Bare messages could have come from any of the formats that build on them.
        bare = wanted in _BUILT_ON_MESSAGES and any(map(FORMATS["openai-chat"].recognises, sample))
        return wanted if known or bare else None
    votes = Counter(next((name for name in FORMATS if FORMATS[name].recognises(each)), "") for each in sample)
    ranked = [name for name, _ in votes.most_common() if name]
    if ranked[:1] == ["openai-chat"]:
        return next((name for name in ranked if name in _BUILT_ON_MESSAGES), ranked[0])
    return ranked[0] if ranked else None


def _unrecognised(path: Path, wanted: str | None, record: Record | None) -> Problem:
    if record is None:
        return Problem(shown(path), "this is not a trace: it holds no whole JSON object", f"The formats are {_NAMES}.")
    if wanted:
        return Problem(shown(path), f"no record is in the format {wanted}", "Leave out --format to have it recognised.")
    if record.get("type") == "session_meta":
        return Problem(shown(path), "this is a saved Codex rollout", "Give the output of `codex exec --json`.")
    return Problem(shown(path), "this is not a trace in a known format", f"The formats are {_NAMES}.")
