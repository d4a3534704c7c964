"""Reads a model's reply. Wrapping is forgiven; an answer that is absent, doubled or off its scale is not."""

import json
import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from deepeval_kit.core.question import ITEM_KINDS, ITEM_WEIGHTS, Question
from deepeval_kit.judges.llm.prompt import REPLY_LISTS, question_ids

# An answer as stored: `answer`, `reason` and `quotes`, or `findings`, each with `reason` and `quotes`, or `items`.
Answer = dict[str, Any]

_THINKING_OPENS = re.compile(r"\s*[<\[](think|thinking|reasoning)[>\]]", re.IGNORECASE)
_THINKING_CLOSES = re.compile(r"[<\[]/(?:think|thinking|reasoning)[>\]]", re.IGNORECASE)
_OBJECT_OPENS = re.compile(r'\{\s*"')
_LIST_OPENS = re.compile(r'\{\s*"(?:verdicts|ratings|findings|checklists)"')
_FENCE = re.compile(r"\A\s*```\w*|```\s*\Z")
_MOST_OBJECTS_TRIED = 200


class BadReply(Exception):
    """Why a reply, or one answer in it, cannot be used."""


def read_reply(text: str, questions: Sequence[Question]) -> list[Answer | BadReply]:
    """For each question its answer, or what is wrong. Answers to questions that were not asked are ignored."""
    try:
        reply = _find_object(text)
    except BadReply as problem:
        return [problem] * len(questions)
    results: list[Answer | BadReply] = []
    for id_, question in zip(question_ids(questions), questions, strict=True):
        try:
            results.append(_read_answer(reply, id_, question))
        except BadReply as problem:
            results.append(problem)
    return results


def has_thinking(text: str) -> bool:
    return bool(_THINKING_OPENS.match(text))


def well_formed(text: str) -> str:
    """JSON can spell half a surrogate pair, which no file or terminal accepts."""
    return text.encode("utf-8", "replace").decode()


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if any(fields[key] is not value and fields[key] != value for key, value in pairs):
        raise BadReply("the reply gives one field two values")
    return fields


_DECODER = json.JSONDecoder(strict=False, object_pairs_hook=_unique_keys)


def _find_object(text: str) -> dict[str, Any]:
    if not text.strip():
        raise BadReply("the reply is empty")
    try:
        if isinstance(whole := _DECODER.decode(_FENCE.sub("", text)), dict):
            return whole
    except (ValueError, RecursionError):
        pass
    text = _without_thinking(text)
    found: list[dict[str, Any]] = []
    position = 0
    for _ in range(_MOST_OBJECTS_TRIED):
        if not (opening := _OBJECT_OPENS.search(text, position)):
            break
        try:
            candidate, position = _DECODER.raw_decode(text, opening.start())
            if candidate.keys() & REPLY_LISTS.values():
                found.append(candidate)
        except (ValueError, RecursionError):
            # An earlier object may be a draft or an echo of the report, so it cannot stand in for a broken one.
            if _LIST_OPENS.match(text, opening.start()):
                found.clear()
            position = opening.end()
    if not found:
        raise BadReply("the reply holds no valid JSON object of the form asked for")
    if any(other != found[0] for other in found):
        raise BadReply("the reply holds several different JSON objects")
    return found[0]


def _without_thinking(text: str) -> str:
    # Some chat templates put the opening tag in the prompt, so the closing one may stand alone.
    closing = _THINKING_CLOSES.search(text)
    if closing and (end := _end_of_quoting_answer(text, closing.start())):
        closing = _THINKING_CLOSES.search(text, end)
    if closing:
        return text[closing.end() :]
    if has_thinking(text):
        raise BadReply("the reply ends inside its thinking block")
    return text


def _end_of_quoting_answer(text: str, tag: int) -> int | None:
    """Where the first answer ends, if the tag lies within it, as when the judge quotes a report that has one."""
    opening = _LIST_OPENS.search(text, 0, tag)
    try:
        end = _DECODER.raw_decode(text, opening.start())[1] if opening else 0
    except (ValueError, RecursionError, BadReply):
        return None
    return end if end > tag else None


def _read_answer(reply: dict[str, Any], id_: str, question: Question) -> Answer:
    entries = reply.get(REPLY_LISTS[question.kind])
    matching = [
        entry
        for entry in (entries if isinstance(entries, list) else [])
        if isinstance(entry, dict) and _plain(entry.get("id")) in (id_, id_[1:])
    ]
    if not matching:
        raise BadReply(f"the reply has no answer to this question in `{REPLY_LISTS[question.kind]}`")
    first, *others = [_read_entry(entry, question) for entry in matching]
    if any(other.get(key) != first.get(key) for other in others for key in ("answer", "findings", "items")):
        raise BadReply("the reply answers this question twice, differently")
    return first


def _read_entry(entry: dict[str, Any], question: Question) -> Answer:
    if question.kind == "findings":
        return {"findings": _read_findings(entry.get("found"), question.quotes_each)}
    if question.kind == "items":
        return {**_read_evidence(entry), "items": _read_items(entry.get("items"))}
    if question.kind == "rating":
        return {**_read_evidence(entry), "answer": _read_rating(entry.get("rating"), *question.scale)}
    verdict = _plain(entry.get("verdict"))
    if verdict not in question.options:
        raise BadReply(f"the verdict {_shown(entry.get('verdict'))} is not one of {', '.join(question.options)}")
    return {**_read_evidence(entry), "answer": verdict}


def _read_rating(value: object, low: int, high: int) -> int:
    spelt = _plain(value).removesuffix(".0")
    if not re.fullmatch(r"-?[0-9]{1,6}", spelt) or not low <= int(spelt) <= high:
        raise BadReply(f"the rating {_shown(value)} is not a whole number from {low} to {high}")
    return int(spelt)


def _read_findings(found: object, quotes_each: int) -> list[Answer]:
    if not isinstance(found, list) or not all(isinstance(entry, dict) for entry in found):
        raise BadReply("`found` is not a list of findings")
    findings = [_read_evidence(entry) for entry in found]
    if any(len(finding["quotes"]) < quotes_each for finding in findings):
        raise BadReply(f"a finding has fewer than the {quotes_each} quote(s) asked for")
    return findings


def _read_items(items: object) -> list[Answer]:
    if not isinstance(items, list) or not items or not all(isinstance(item, dict) for item in items):
        raise BadReply("`items` is not a list of checklist items")
    read = []
    for item in items:
        text, kind, quote = item.get("text"), _plain(item.get("kind")), item.get("quote") or ""
        if not isinstance(text, str) or not any(map(str.isalnum, text)) or not isinstance(quote, str):
            raise BadReply("an item has no text, or a quote that is not text")
        if kind not in ITEM_KINDS:
            raise BadReply(f"the kind {_shown(item.get('kind'))} is not one of {', '.join(ITEM_KINDS)}")
        # A pitfall's weight may come with its sign.
        given = _plain(item.get("weight")).removeprefix("-") if kind == "pitfall" else item.get("weight")
        weight = _read_rating(given, ITEM_WEIGHTS[0], ITEM_WEIGHTS[-1])
        quote = "" if kind == "implied" else well_formed(quote.strip())
        read.append({"text": well_formed(" ".join(text.split())), "kind": kind, "quote": quote, "weight": weight})
    return read


def _read_evidence(entry: dict[str, Any]) -> Answer:
    reason, quotes = entry.get("reason"), entry.get("quotes") or []
    quotes = [quotes] if isinstance(quotes, str) else quotes
    if not isinstance(reason, str):
        raise BadReply("an answer has no reason")
    if not isinstance(quotes, list) or not all(isinstance(quote, str) for quote in quotes):
        raise BadReply("`quotes` is not a list of texts")
    return {"reason": well_formed(reason.strip()), "quotes": [well_formed(q.strip()) for q in quotes if q.strip()]}


def _plain(value: object) -> str:
    """A label without case, outer space or invisible characters."""
    if not isinstance(value, str | int | float):
        return ""
    return "".join(c for c in str(value) if unicodedata.category(c) != "Cf").strip().lower()


def _shown(value: object) -> str:
    return ascii(value)[:40]
