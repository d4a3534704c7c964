"""A report's statements with their words and figures, read once for all the screens."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from deepeval_kit.core.question import Quote
from deepeval_kit.core.text.figures import Figure, find_figures
from deepeval_kit.core.text.folding import fold
from deepeval_kit.core.text.words import content_words
from deepeval_kit.reports.parsing import Statement, parse_report


@dataclass(frozen=True)
class Passage:
    """The statement at `index` of a report. Figures' offsets are into `text`."""

    index: int
    statement: Statement

    @cached_property
    def text(self) -> str:
        return fold(self.statement.text)

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(content_words(self.text))

    @cached_property
    def figures(self) -> tuple[Figure, ...]:
        return tuple(find_figures(self.text))

    @cached_property
    def setting(self) -> frozenset[str]:
        """The words of the heading and of the sentence, lead-in or table header before the statement."""
        return _words_of(self.statement.section) | _words_of(self.statement.context)

    def written(self, figure: Figure) -> str:
        return self.statement.text[figure.start : figure.end]

    def quote(self, report: str) -> Quote:
        return Quote.at(report, self.statement.start, self.statement.end)


@lru_cache(maxsize=16)
def read_passages(report: str) -> tuple[Passage, ...]:
    return tuple(Passage(index, statement) for index, statement in enumerate(parse_report(report).statements))


@lru_cache(maxsize=256)
def _words_of(text: str) -> frozenset[str]:
    return frozenset(content_words(text))
