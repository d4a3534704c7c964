"""OpenAI's Responses objects, deep research included, or a list of their items."""

from collections.abc import Iterable

from deepeval_kit.agents.traces.builder import Builder
from deepeval_kit.agents.traces.tokens import openai_tokens
from deepeval_kit.agents.traces.values import (
    Record,
    first,
    identifier,
    mapping,
    moment,
    nonzero,
    objects,
    string,
    text_of,
)

_LAST_EVENTS = ("response.completed", "response.incomplete", "response.failed")
# The application runs these, so their status says only that the model finished asking.
_RUN_BY_CALLER = (
    *("function_call", "custom_tool_call", "computer_call"),
    *("shell_call", "local_shell_call", "apply_patch_call"),
)
_RESULTS = ("results", "outputs", "output", "error")
_FAILED = {"completed": False, "failed": True, "incomplete": True}


def recognises(record: Record) -> bool:
    kind = string(record.get("type"))
    is_item = kind.endswith(("_call", "_call_output")) and ("call_id" in record or "status" in record)
    return is_item or _is_response(record) or kind in ("response.created", *_LAST_EVENTS)


def read(records: Iterable[Record], out: Builder) -> None:
    for record in records:
        if record.get("type") in _LAST_EVENTS:
            _response(mapping(record.get("response")), out)
        elif _is_response(record):
            _response(record, out)
        elif not string(record.get("type")).startswith("response."):
            add_item(record, out)


def _is_response(record: Record) -> bool:
    return record.get("object") == "response" or (string(record.get("id")).startswith("resp_") and "output" in record)


def _response(response: Record, out: Builder) -> None:
    out.setting(response.get("model"))
    out.spend(openai_tokens(mapping(response.get("usage"))))
    if (end := moment(response.get("completed_at"))) is not None:
        out.clock(moment(response.get("created_at")))
        out.clock(end)
    out.say("prompt", string(response.get("input")))
    for item in objects(response.get("output")):
        add_item(item, out)
    if fault := mapping(response.get("error") or response.get("incomplete_details")):
        out.run_error(first(fault, "message", "reason"))


def add_item(item: Record, out: Builder) -> None:
    kind = string(item.get("type"))
    if kind in ("message", "") and "role" in item:
        if item["role"] in ("user", "assistant"):
            out.say("prompt" if item["role"] == "user" else "message", _with_citations(item.get("content")))
    elif kind.endswith("_call"):
        _call(item, kind, out)
    elif kind.endswith("_call_output"):
        codes = [nonzero(mapping(part.get("outcome")).get("exit_code")) for part in objects(item.get("output"))]
        failed = True if item.get("status") == "failed" or any(codes) else False if False in codes else None
        out.answer(out.claim(identifier(item.get("call_id"))), item.get("output"), failed)
    elif kind == "compaction":
        out.trace.marks_compactions = True
        out.say("compaction", "")
    elif kind not in ("reasoning", "mcp_list_tools"):
        out.skip(item)


def _with_citations(content: object) -> str:
    """The text, and then each URL that only an annotation cites."""
    text = text_of(content)
    cited = (each for part in objects(content) for each in objects(part.get("annotations")))
    urls = dict.fromkeys(string(mapping(each.get("url_citation", each)).get("url")) for each in cited)
    return text + "".join(f"\n\nSource: <{url}>" for url in urls if url not in text)


def _call(item: Record, kind: str, out: Builder) -> None:
    tool = string(item.get("name")) or kind.removesuffix("_call")
    arguments = first(item, "arguments", "action", "operation", "input")
    arguments = arguments or {key: item[key] for key in ("code", "queries") if key in item}
    if kind in _RUN_BY_CALLER:
        commands = text_of(mapping(arguments).get("commands"))
        out.call(tool, arguments, target=commands, id=identifier(item.get("call_id")))
        return
    # What a search found is its result, and often the only place where a cited URL appears.
    found = [string(source.get("url")) for source in objects(mapping(arguments).get("sources"))]
    found += [text_of(item.get(key)) for key in _RESULTS]
    failed = True if item.get("error") else _FAILED.get(string(item.get("status")))
    out.answer(out.call(tool, arguments), found, failed)
