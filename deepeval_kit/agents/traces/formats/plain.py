"""The plain `trace.jsonl`: one call a line, with `seq`, `ts`, `tool`, `target` and `status`."""

from collections.abc import Iterable

from deepeval_kit.agents.traces.builder import Builder
from deepeval_kit.agents.traces.values import (
    Record,
    moment,
    string,
)

_FAILED = {"ok": False, "success": False, "error": True, "failed": True}


def recognises(record: Record) -> bool:
    return isinstance(record.get("tool"), str) and any(key in record for key in ("seq", "ts", "target", "status"))


def read(records: Iterable[Record], out: Builder) -> None:
    for record in records:
        if not (tool := string(record.get("tool"))):
            out.skip(record)
            continue
        call = out.call(tool, target=string(record.get("target")), start=out.clock(moment(record.get("ts"), 1000)))
        status = string(record.get("status"))
        if (failed := _FAILED.get(status.lower())) is None:
            out.notes.add("Calls whose status is neither ok nor error", status)
        out.answer(call, record.get("detail") or "", failed)
