"""Claude Code's saved session, with the files of its subagents."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from deepeval_kit.agents.traces.builder import Builder
from deepeval_kit.agents.traces.formats.claude_messages import Conversation
from deepeval_kit.agents.traces.notes import Notes
from deepeval_kit.agents.traces.scanner import Scanner
from deepeval_kit.agents.traces.values import (
    Record,
    moment,
    string,
)
from deepeval_kit.core.errors import InputError

_BOOKKEEPING = (
    *("summary", "file-history-snapshot", "queue-operation", "progress", "attachment"),
    *("custom-title", "ai-title", "last-prompt", "permission-mode"),
)


def recognises(record: Record) -> bool:
    return "type" in record and ("sessionId" in record or "parentUuid" in record or "leafUuid" in record)


def read(records: Iterable[Record], out: Builder) -> None:
    conversation = Conversation(out)
    sessions = _add(records, conversation, out, "")
    files = _subagent_files(out.path, sessions) if sessions else []
    for file in files:
        try:
            _add(Scanner(file, out.notes), conversation, out, file.stem.removeprefix("agent-"))
        except InputError:
            out.notes.add("Skipped subagent files that cannot be read", file.name, loss="calls")
        else:
            out.notes.add("Subagent files read with the session", file.name)
    if files:
        out.sort_by_time()
    out.spend(conversation.tokens())


def _add(records: Iterable[Record], conversation: Conversation, out: Builder, subagent: str) -> set[str]:
    """Returns the sessions whose main agent spoke."""
    sessions = set()
    for record in records:
        if "message" not in record and record.get("type") in _BOOKKEEPING:
            continue
        session, agent = string(record.get("sessionId")), subagent
        if record.get("isSidechain") is True:
            agent = string(record.get("agentId")) or subagent or "subagent"
        else:
            sessions.add(session)
        if out.trace.folder is None:
            out.setting(folder=record.get("cwd"))
        conversation.add(record, out.clock(moment(record.get("timestamp"), 1000), session), agent)
    return sessions


def _subagent_files(path: Path, sessions: set[str]) -> list[Path]:
    try:
        # Names are taken from the folder, never from the trace, which could point anywhere.
        entries = sorted(path.parent.iterdir())
        folders = [entry / "subagents" for entry in entries if entry.name == path.stem or entry.name in sessions]
        below = [file for folder in folders for file in sorted(folder.rglob("agent-*.jsonl")) if file.is_file()]
        beside = [file for file in entries if file.match("agent-*.jsonl") and file != path and file.is_file()]
    except OSError:
        return []
    return below + [file for file in beside if _is_sidechain_of(file, sessions)]


def _is_sidechain_of(file: Path, sessions: set[str]) -> bool:
    try:
        opening = next((record for record in islice(Scanner(file, Notes()), 20) if "parentUuid" in record), {})
    except InputError:
        return False
    session = string(opening.get("sessionId"))
    return bool(session) and session in sessions and opening.get("isSidechain") is not False
