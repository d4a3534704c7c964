"""The JSON schema that a reply is asked to follow."""

from collections.abc import Sequence
from typing import Any

from deepeval_kit.core.question import ITEM_KINDS, ITEM_WEIGHTS, Question
from deepeval_kit.judges.llm.prompt import REPLY_LISTS, question_ids

Schema = dict[str, Any]

_TEXT: Schema = {"type": "string"}
_MOST_ITEMS = 25
_TOKENS_AN_ITEM = 200


def shared_schema(question: Question) -> Schema:
    """The same schema for every question about a document, since providers put it in the cached prefix.

    It has no bounds, nulls or unions, which some providers reject. Ranges are checked on the reply.
    """
    if question.kind == "items":
        item = _object(text=_TEXT, kind=_one_of(ITEM_KINDS), quote=_TEXT, weight={"type": "integer"})
        return _object(checklists=_list(_object(id=_TEXT, reason=_TEXT, items=_list(item))))
    quotes = _list(_TEXT)
    return _object(
        verdicts=_list(_object(id=_TEXT, quotes=quotes, reason=_TEXT, verdict=_one_of(question.options))),
        ratings=_list(_object(id=_TEXT, quotes=quotes, reason=_TEXT, rating={"type": "integer"})),
        findings=_list(_object(id=_TEXT, found=_list(_object(quotes=quotes, reason=_TEXT)))),
    )


def narrow_schema(questions: Sequence[Question], max_tokens: int) -> Schema:
    """A schema that admits only answers to these questions, for a model that keeps missing the format."""
    first = questions[0]
    ids = _one_of(question_ids(questions))
    quotes, reason = _list(_bounded_text(300), maxItems=2), _bounded_text(400)
    if first.kind == "choice":
        entry = _object(id=ids, quotes=quotes, reason=reason, verdict=_one_of(first.options))
    elif first.kind == "rating":
        scale = list(range(first.scale[0], first.scale[1] + 1))
        entry = _object(id=ids, quotes=quotes, reason=reason, rating={"type": "integer", "enum": scale})
    elif first.kind == "items":
        text, weight = {**_bounded_text(300), "minLength": 4}, {"type": "integer", "enum": list(ITEM_WEIGHTS)}
        item = _object(text=text, kind=_one_of(ITEM_KINDS), quote=_bounded_text(300), weight=weight)
        # A weak model writes items until it is stopped, so it gets no more than fit in the reply.
        most = max(1, min(_MOST_ITEMS, max_tokens // _TOKENS_AN_ITEM))
        entry = _object(id=ids, reason=reason, items=_list(item, minItems=1, maxItems=most))
    else:
        quotes = _list(_bounded_text(300), minItems=first.quotes_each, maxItems=first.quotes_each)
        entry = _object(id=ids, found=_list(_object(quotes=quotes, reason=reason)))
    return _object(**{REPLY_LISTS[first.kind]: _list(entry, minItems=len(questions), maxItems=len(questions))})


def _object(**properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def _list(items: Schema, **bounds: int) -> Schema:
    return {"type": "array", "items": items, **bounds}


def _one_of(options: Sequence[str]) -> Schema:
    return {"type": "string", "enum": list(options)}


def _bounded_text(characters: int) -> Schema:
    return {"type": "string", "maxLength": characters}
