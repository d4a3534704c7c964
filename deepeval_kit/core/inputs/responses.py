"""An object of OpenAI's Responses API as a report: alone, inside a record, or as a line of a batch's output."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from deepeval_kit.core.files.node import Node
from deepeval_kit.core.inputs import fields
from deepeval_kit.core.inputs.annotations import Annotation, link_to, with_links
from deepeval_kit.core.inputs.fields import Fields
from deepeval_kit.core.inputs.remarks import Remarks

_NO_ANSWER = ("queued", "in_progress", "failed", "cancelled")


def as_plain_record(record: Fields, remarks: Remarks) -> Fields:
    """If the record is or holds a response, its text becomes the `report`. Its `metadata` may name the query."""
    response = _response_in(record)
    if response is None:
        return record
    own_id = record.find(["id"])
    if own_id and str(own_id.value).startswith(("resp_", "batch_req_")):
        del record.rest["id"]
    if (prompt := record.find(["prompt"])) and type(prompt.value) is not str:
        del record.rest["prompt"]
    if custom_id := record.find(["custom_id"]):
        record.rest.setdefault("id", custom_id)
    metadata = Fields(node).rest if (node := response.fields().get("metadata")) else {}
    named = (*fields.QUERY_ID, *fields.QUERY, *fields.SYSTEM, *fields.SEED)
    record.rest = {name: node for name, node in metadata.items() if name in named} | record.rest
    record.rest[fields.REPORT[0]] = replace(response, value=_text_of(response, remarks))
    return record


def _response_in(record: Fields) -> Node | None:
    holders = [record.node, *(record.rest[name] for name in fields.REPORT if name in record.rest)]
    bodies = [body for holder in holders[1:] if (body := holder.fields().get("body"))]
    found = next((node for node in (*holders, *bodies) if _is_response(node.value)), None)
    if found is None and "custom_id" in record.rest and "response" in record.rest:
        error = record.find(["error"])
        if (error and not error.is_blank) or any("error" in body.fields() for body in bodies):
            raise record.node.error("this request of the batch failed", "Run it again, or remove the line.")
    return found


def _is_response(value: object) -> bool:
    if not isinstance(value, dict):
        return False
    items = _objects(value.get("output"))
    return value.get("object") == "response" or any(item.get("type") == "message" for item in items)


def _text_of(response: Node, remarks: Remarks) -> str:
    [value] = _objects([response.value])
    if (status := value.get("status")) in _NO_ANSWER:
        message = f"the response's status is {status}, so it holds no report"
        raise response.error(message, "Save it once it is completed, or remove it.")
    if status == "incomplete":
        remarks.note(response.source.file, "a response is incomplete, and is read as far as it goes")
    text, unplaced = "", []
    for part in _answer_parts(_objects(value.get("output"))):
        linked, urls = with_links(str(part.get("text") or part.get("refusal") or ""), _annotations(part))
        goes_on = not text or text[-1].isspace() or linked[:1] in ("", " ")
        text += linked if goes_on else f"\n\n{linked}"
        unplaced += urls
    if unplaced:
        remarks.note(response.source.file, "citations with no place in the text are listed as sources of no claim")
        text += "\n\n## Sources\n\n" + "".join(f"- {link_to(url)}\n" for url in dict.fromkeys(unplaced))
    return text or str(value.get("output_text") or "")


def _answer_parts(items: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Remarks made between tool calls are not the report, unless they cite or nothing follows the calls."""
    messages = {at: item for at, item in enumerate(items) if item.get("type") == "message"}
    last = max(messages, default=0)
    last_call = max((at for at, item in enumerate(items[:last]) if str(item.get("type")).endswith("_call")), default=-1)
    parts: list[dict[str, Any]] = []
    for at, message in messages.items():
        content = message.get("content")
        own = [{"text": content}] if isinstance(content, str) else _objects(content)
        is_answer = at > last_call and (message.get("phase") != "commentary" or at == last)
        if message.get("role", "assistant") == "assistant" and (is_answer or any(map(_annotations, own))):
            parts += own
    return parts


def _annotations(part: dict[str, Any]) -> list[Annotation]:
    annotations = []
    for entry in _objects(part.get("annotations")):
        [entry, *_] = _objects([entry.get("url_citation"), entry])
        if str(url := entry.get("url")).startswith(("http://", "https://")):
            start = end = 0
            with suppress(TypeError, ValueError):
                start, end = int(entry.get("start_index") or 0), int(entry.get("end_index") or 0)
            annotations.append(Annotation(str(url), start, end))
    return annotations


def _objects(value: object) -> list[dict[str, Any]]:
    return [entry for entry in value if isinstance(entry, dict)] if isinstance(value, list) else []
