"""The page on which a human rater labels a sheet."""

from dataclasses import asdict

from deepeval_kit.core.sheet import LABELS_FORMAT, LABELS_VERSION, Ask, Option, Reading, Sheet, Unit
from deepeval_kit.pages.shell import render_page
from deepeval_kit.pages.texts import Text, Texts

_SCRIPTS = "sheet labels storage files reader search question moves quotes findings dialogs commands start"


def render_label_page(sheet: Sheet) -> str:
    """One HTML file that needs no server and makes no request."""
    contents = _Contents()
    units = [contents.unit(unit) for unit in sheet.units if unit.asks]
    if not units:
        raise ValueError("a sheet needs at least one question")
    data = {
        "format": LABELS_FORMAT,
        "version": LABELS_VERSION,
        "sample": sheet.sample,
        "rater": sheet.rater,
        "asOf": sheet.as_of,
        "units": units,
        "texts": contents.texts.as_json(),
        "optionSets": [[asdict(option) for option in options] for options in contents.option_sets],
    }
    scripts = [f"label/{name}.js" for name in _SCRIPTS.split()]
    return render_page("label/page.html", title="Labelling", data=data, styles=["label/page.css"], scripts=scripts)


class _Contents:
    """Turns units into JSON that refers by number to what they share: texts and sets of options."""

    def __init__(self) -> None:
        self.texts = Texts()
        self.option_sets: dict[tuple[Option, ...], int] = {}

    def unit(self, unit: Unit) -> dict[str, object]:
        quoted = self.texts.add(unit.readings[0].text if unit.readings else "")
        return {
            "id": unit.id,
            "kind": unit.kind,
            "metric": unit.metric,
            "query": self.texts.add(unit.query).number,
            "instructions": self.texts.add(unit.instructions).number,
            "readings": [self._reading(reading) for reading in unit.readings],
            "asks": [self._ask(ask, quoted) for ask in unit.asks],
            "quotesEach": unit.quotes_each,
        }

    def _reading(self, reading: Reading) -> dict[str, object]:
        text = self.texts.add(reading.text)
        passages = [spans for passage in reading.passages if (spans := text.find(passage))]
        return {"title": reading.title, "text": text.number, "passages": passages}

    def _ask(self, ask: Ask, quoted: Text) -> dict[str, object]:
        return {
            "id": ask.id,
            "text": ask.text,
            "context": ask.context,
            "options": self.option_sets.setdefault(ask.options, len(self.option_sets)),
            "quotes": [{"text": quote, "spans": quoted.find(quote)} for quote in ask.quotes],
        }
