"""The `agent audit` job: leaks in traces, and the exclusions that they suggest."""

import csv
import io
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from deepeval_kit.agents.audit.addresses import host_of
from deepeval_kit.agents.audit.finding import SEVERITIES, Finding
from deepeval_kit.agents.audit.findings import Allowed, audit_trace
from deepeval_kit.agents.audit.trace_files import TraceFile, find_traces
from deepeval_kit.agents.localization.gold import Gold, GoldOf, gold_by_task
from deepeval_kit.agents.traces import read_trace
from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.files.text import clean_text, shown
from deepeval_kit.run.defaults import DEFAULT_DB

PathName = str | PathLike[str]

_REASONS = {"network": "network_leak", "history": "git_history_leak"}
_COLUMNS = ("task", "system", "reason", "severity", "evidence")
_LONGEST_COMMAND = 200


@dataclass(frozen=True)
class AuditedRun:
    """`origin` is the trace's file, or the database."""

    origin: str
    task: str
    system: str
    seed: int
    findings: tuple[Finding, ...]

    @property
    def leaks(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.is_leak]

    @property
    def is_unreadable(self) -> bool:
        return any(finding.channel == "unreadable" and finding.severity != "low" for finding in self.findings)


@dataclass(frozen=True)
class Audit:
    runs: tuple[AuditedRun, ...]
    notes: tuple[str, ...] = ()

    def proposals(self) -> list[dict[str, str]]:
        """One for each task and system with a leak in any seed, from the gravest leak."""
        leaks = [(run, leak) for run in self.runs for leak in run.leaks]
        rows: dict[tuple[str, str], dict[str, str]] = {}
        for run, leak in sorted(leaks, key=lambda pair: (SEVERITIES.index(pair[1].severity), not pair[1].gold)):
            evidence = f"seed {run.seed}, {leak}: {' '.join(leak.command.split())[:_LONGEST_COMMAND]}"
            cells = run.task, run.system, _REASONS[leak.channel], leak.severity, clean_text(evidence)
            rows.setdefault((run.task, run.system), dict(zip(_COLUMNS, cells, strict=True)))
        return [rows[key] for key in sorted(rows)]

    def as_json(self) -> dict[str, Any]:
        return {
            "leaks": sum(bool(run.leaks) for run in self.runs),
            "unreadable": sum(run.is_unreadable for run in self.runs),
            "runs": [asdict(run) for run in self.runs],
            "proposed_exclusions": self.proposals(),
            "notes": list(self.notes),
        }


def agent_audit(
    traces: PathName | Sequence[PathName] = (),
    *,
    db: PathName | None = None,
    gold: Gold | None = None,
    allow: Sequence[str] = (),
    allow_hosts: Sequence[str] = (),
    task: str | None = None,
    system: str | None = None,
    exclusions: PathName | None = None,
) -> Audit:
    """Audit trace files, folders of them, and the runs in `db`. Nothing is run, and nothing is excluded.

    `allow` holds `history` or `network`, where the task calls for it. `task` and `system` name the files' runs, and
    pick among the database's. `exclusions` is a CSV file to write, which `compare` can read.
    """
    paths = [Path(path) for path in ([traces] if isinstance(traces, str | PathLike) else traces)]
    if not paths and db is None and Path(DEFAULT_DB).is_file():
        db = DEFAULT_DB
    if not paths and db is None:
        raise InputError(Problem("TRACES", "there is nothing to audit", "Give trace files, folders or --db FILE."))
    if unknown := [name for name in allow if name not in _REASONS]:
        raise InputError(Problem("--allow", f"{unknown[0]!r} is unknown", "Write history or network."))
    if exclusions is not None:
        _check_target(Path(exclusions))
    allowed = Allowed(tuple(allow), tuple(host_of(host) for host in allow_hosts))
    gold_of = gold_by_task(gold)
    files, notes = find_traces(paths, task, system)
    runs = [_of_file(file, gold_of(file.task), allowed) for file in files]
    if db is not None:
        runs += _stored(Path(db), task, system, gold_of, allowed)
    if gold and (lacking := sorted({run.task for run in runs if not gold_of(run.task)})):
        notes.append(f"--gold has no files for {len(lacking)} of the tasks, such as {lacking[0]}.")
    audit = Audit(tuple(runs), tuple(notes))
    if exclusions is not None:
        _write(audit.proposals(), Path(exclusions))
    return audit


def _of_file(file: TraceFile, gold: Sequence[str], allowed: Allowed) -> AuditedRun:
    try:
        findings = audit_trace(read_trace(file.path), gold, allowed)
    except InputError as error:
        findings = [Finding("unreadable", "medium", error.problems[0].message)]
    return AuditedRun(shown(file.path), file.task, file.system, file.seed, tuple(findings))


def _stored(
    path: Path, task: str | None, system: str | None, gold_of: GoldOf, allowed: Allowed
) -> Iterator[AuditedRun]:
    from deepeval_kit.agents.suite import read_suite
    from deepeval_kit.run.agent_rows import runs_of, stored_runs, stored_trace
    from deepeval_kit.store.database import Database

    with Database(path, create=False) as database:
        runs = [run for run in stored_runs(database) if task in (None, run.id) and system in (None, run.system)]
        if not runs:
            message = "it holds no such agent run" if task or system else "it holds no agent runs"
            raise InputError(Problem(shown(path), message, "Store some with `agent run` or `agent score`."))
        # The bundled tasks build their repositories themselves: any history there is the task's material.
        made_up = runs_of(database, (each for each in read_suite() if not each.repository))
        for run in runs:
            key = (run.id, run.system, run.seed)
            own = Allowed((*allowed.channels, "history"), allowed.hosts) if key in made_up else allowed
            trace = stored_trace(database, *key)
            findings = [Finding("unreadable", "medium", "the run left no trace")]
            findings = findings if trace is None else audit_trace(trace, gold_of(run.id), own)
            yield AuditedRun(shown(path), run.id, run.system, run.seed, tuple(findings))


def _check_target(path: Path) -> None:
    if path.suffix.lower() != ".csv":
        raise InputError(Problem("--exclusions", "the proposals are a CSV file", "Give a name that ends in .csv."))


def _write(rows: Sequence[dict[str, str]], path: Path) -> None:
    table = io.StringIO()
    writer = csv.DictWriter(table, _COLUMNS, lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    content = table.getvalue().encode()
    try:
        # The proposals are meant to be edited, and a second audit must not undo that.
        if path.exists() and path.read_bytes() != content:
            raise InputError(Problem(shown(path), "it exists, with other content", "Delete it, or name a new file."))
        path.write_bytes(content)
    except OSError as error:
        raise InputError(Problem(shown(path), f"it cannot be written ({error.strerror})", "Check the path.")) from None
