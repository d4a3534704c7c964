"""Reads a set in its publisher's format, or as plain JSON Lines."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from deepeval_kit.core.errors import InputError, Problem, Problems
from deepeval_kit.core.files import Node, read_nodes
from deepeval_kit.core.files.node import quoted
from deepeval_kit.core.files.text import shown
from deepeval_kit.core.public_sets.descriptor import PublicSet
from deepeval_kit.core.public_sets.examples import Example, Examples, LabelledClaim, LabelledFact, LabelledSummary

_REMEDY = "Check that it is the publisher's file, unchanged, or delete it and use --download."
_MOST_PROBLEMS = 5
_CITATION_MARKER = re.compile(r"\s?\[\d{1,3}(?:, ?\d{1,3})*\]")
_ADDRESS_ALONE = re.compile(r"(?:\[\d+\] )?\S*")
_STATEMENT_COLUMN = re.compile(r"Input\.statement_(\d+)")
_UNUSED_STATEMENT = ("", "BLANK")

# The claim, the source's text, and the label.
_Row = tuple[str, str, Node]


def read_examples(public: PublicSet, files: Sequence[Path], *, plain: bool) -> Examples:
    if public.format != "realsumm":
        examples = _claims(public, [record for file in files for record in _records(file)], plain)
    elif plain:
        examples = Examples(tuple(_plain_summary(record) for record in _records(files[0])))
    else:
        examples = Examples(tuple(summary for file in files for summary in _rated_summaries(public, file)))
    if not examples.labelled:
        raise InputError(Problem(shown(files[0]), "it holds nothing that can be judged", _REMEDY))
    if len({example.id for example in examples.labelled}) < len(examples.labelled):
        raise InputError(Problem(shown(files[0]), "a system has two summaries of one article", "Keep one of them."))
    return examples


def _records(path: Path) -> list[Node]:
    problems = Problems()
    records = read_nodes(path, problems)
    if problems.found:
        raise InputError(*problems.found[:_MOST_PROBLEMS])
    if not records:
        raise InputError(Problem(shown(path), "it holds no rows", _REMEDY))
    return records


def _field(record: Node, name: str) -> Node:
    if (found := record.fields().get(name)) is None:
        raise record.error(f"the row has no `{name}`", _REMEDY)
    return found


def _text(record: Node, name: str) -> str:
    return _field(record, name).text(f"`{name}`")


def _meaning(public: PublicSet, label: Node) -> bool:
    if (text := label.text("the label")) not in public.labels:
        raise label.error(f"the label {quoted(text)} is none of {', '.join(public.labels)}", _REMEDY)
    return public.labels[text]


def _claims(public: PublicSet, records: Sequence[Node], plain: bool) -> Examples:
    rows = [row for record in records for row in _claim_rows(public, record, plain)]
    claims: list[Example] = []
    for claim, source, label in rows:
        if public.format == "expertqa":
            # Scoring takes a report's markers out of its claims too.
            claim = _CITATION_MARKER.sub("", claim)
        if claim and source and label.text("the label") not in ("", *public.left_out):
            claims.append(LabelledClaim(f"{public.name}-{len(claims)}", claim, source, _meaning(public, label)))
    return Examples(tuple(claims), left_out=len(rows) - len(claims))


def _claim_rows(public: PublicSet, record: Node, plain: bool) -> Iterator[_Row]:
    if plain:
        yield _text(record, "claim"), _text(record, "source"), _field(record, "label")
    elif public.format == "wice":
        yield _text(record, "claim"), "\n".join(_evidence(record)).strip(), _field(record, "label")
    elif public.format == "factcheck":
        yield _text(record, "claim"), _text(record, "evidence"), _field(record, "stance")
    else:
        for answer in _field(record, "answers").fields().values():
            for claim in _field(answer, "claims").entries():
                passages = _evidence(claim)
                # Where a system gave only an address, the expert read the live page, which the set lacks.
                whole = not any(map(_ADDRESS_ALONE.fullmatch, passages))
                yield _text(claim, "claim_string"), "\n".join(passages) if whole else "", _field(claim, "support")


def _evidence(record: Node) -> list[str]:
    evidence = _field(record, "evidence")
    return [
        part.text("the evidence") for part in (evidence.entries() if isinstance(evidence.value, list) else [evidence])
    ]


def _plain_summary(record: Node) -> LabelledSummary:
    facts = []
    for item in _field(record, "items").entries():
        votes = [vote.text("a vote") for vote in _field(item, "votes").entries()]
        if not votes or set(votes) - {"0", "1"}:
            raise item.error("`votes` is not a list of 0 and 1", "Write it like [1, 1, 0].")
        facts.append(LabelledFact(_text(item, "item"), tuple(vote == "1" for vote in votes)))
    return LabelledSummary(_text(record, "task"), _text(record, "system"), _text(record, "text"), tuple(facts))


def _rated_summaries(public: PublicSet, path: Path) -> Iterator[LabelledSummary]:
    """A file is one system's. A row is one worker's answers about one summary, on up to 16 numbered statements."""
    # Both folders have a system named bart_out.
    system = f"{'abs' if '_abs_' in path.parent.name else 'ext'}-{path.stem}"
    texts: dict[str, str] = {}
    votes: defaultdict[str, defaultdict[tuple[str, str], list[bool]]] = defaultdict(lambda: defaultdict(list))
    for row in _records(path):
        task = _text(row, "Input.eventId")
        texts.setdefault(task, _text(row, "Input.summary_text"))
        for column, cell in row.fields().items():
            number = _STATEMENT_COLUMN.fullmatch(column)
            if number and (fact := cell.text("a statement")) not in _UNUSED_STATEMENT:
                answer = _field(row, f"Answer.S{number[1]}Answer")
                if not answer.is_blank:
                    votes[task][number[1], fact].append(_meaning(public, answer))
    for task, text in texts.items():
        facts = tuple(LabelledFact(fact, tuple(cast)) for (_, fact), cast in votes[task].items())
        yield LabelledSummary(task, system, text, facts)
