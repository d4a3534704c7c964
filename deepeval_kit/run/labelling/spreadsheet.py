"""A sheet as CSV, with its texts in a folder beside it: a report does not fit in a cell."""

import csv
from pathlib import Path

from deepeval_kit.core.cells import safe_cell
from deepeval_kit.core.digest import digest
from deepeval_kit.core.sheet import Ask, Sheet, Unit

COLUMNS = ("unit", "ask", "rater", "metric", "read", "query", "question", "options", "answer", "note")
MISSED = "missed"
BETWEEN_QUOTES = "||"


def write_spreadsheet(sheet: Sheet, path: Path) -> None:
    folder = path.with_name(f"{path.stem}-texts")
    folder.mkdir(exist_ok=True)

    def saved(kind: str, text: str) -> str:
        name = f"{kind}-{digest(text)[:8]}.txt"
        (folder / name).write_text(text, encoding="utf-8")
        return f"{folder.name}/{name}"

    # The byte-order mark tells Excel that it is UTF-8.
    with path.open("x", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(COLUMNS)
        for unit in sheet.units:
            read = [f"Instructions: {saved('instructions', unit.instructions)}"]
            read += [f"{reading.title}: {saved('text', reading.text)}" for reading in unit.readings]
            for ask, question, options in _questions(unit):
                cells = (unit.id, ask, sheet.rater, unit.metric, "\n".join(read), unit.query, question, options, "", "")
                writer.writerow(map(safe_cell, cells))


def _questions(unit: Unit) -> list[tuple[str, str, str]]:
    questions = [(ask.id, _wording(ask), _options(ask)) for ask in unit.asks]
    if unit.kind == "findings":
        quotes = f" {BETWEEN_QUOTES} ".join(["a quote"] * unit.quotes_each)
        questions.insert(-1, (MISSED, "A missed finding, with its reason as the note. Copy this row for more.", quotes))
    return questions


def _wording(ask: Ask) -> str:
    return "\n".join(
        filter(None, [ask.context and f"(After: {ask.context})", ask.text, *(f'"{q}"' for q in ask.quotes)])
    )


def _options(ask: Ask) -> str:
    described = [(option.value, option.meaning or option.label) for option in ask.options]
    return "\n".join([*(value if value == text.lower() else f"{value}: {text}" for value, text in described), "unsure"])
