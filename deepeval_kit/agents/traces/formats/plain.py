"""The plain `trace.jsonl`: one call a line, with `seq`, `ts`, `tool`, `target` and `status`."""

from collections.abc import Iterable

from deepeval_kit.agents.traces.builder import Builder
from deepeval_kit.agents.traces.values import (
    Record,
    stamp,
    string,
)

_FAILED = {"ok": False, "success": False, "error": True, "failed": True}


def recognises(record: Record) -> bool:
    return isinstance(record.get("tool"), str) and any(key in record for key in ("seq", "ts", "target", "status"))


def read(records: Iterable[Record], out: Builder) -> None:
    for record in records:
        # A call that lacks its tool's name is still a call, and may be a failure.
        if not (tool := string(record.get("tool")).strip()) and not ("seq" in record and "status" in record):
            out.skip(record)
            continue
        call = out.call(tool, target=string(record.get("target")), start=out.clock(stamp(record.get("ts"))))
        status = string(record.get("status"))
        if (failed := _FAILED.get(status.strip().lower())) is None:
            out.notes.add("Calls whose status is neither ok nor error", status)
        out.answer(call, record.get("detail") or "", failed)
