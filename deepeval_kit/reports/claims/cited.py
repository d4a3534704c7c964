"""The claims that a report cites sources for."""

from dataclasses import dataclass
from urllib.parse import unquote

from deepeval_kit.core.claim import Claim
from deepeval_kit.core.digest import digest
from deepeval_kit.reports.parsing import Statement, parse_report


@dataclass(frozen=True)
class CitedClaim:
    """A sentence, list item or table row. `unresolvable` counts its markers that lead to no URL."""

    text: str
    context: str
    urls: tuple[str, ...]
    unresolvable: int
    line: int
    start: int
    end: int

    @property
    def id(self) -> str:
        """From its own line and words, so that a person's label cannot slide onto another claim."""
        return f"line{self.line}-{digest(self.text, self.urls)[:6]}"

    def about(self, urls: list[str]) -> Claim:
        """What a judge is asked when it reads these URLs."""
        return Claim(self.text, self.context, tuple(hint for url in urls for hint in fragment_words(url)))


def cited_claims(report: str) -> list[CitedClaim]:
    return [_claim(statement) for statement in parse_report(report).statements if statement.citations]


def cited_urls(report: str) -> list[str]:
    return list(dict.fromkeys(url for claim in cited_claims(report) for url in claim.urls))


def fragment_words(url: str) -> list[str]:
    """The words of a text fragment, `#:~:text=[prefix-,]start[,end][,-suffix]`, without prefix and suffix."""
    directives = url.partition("#")[2].partition(":~:")[2].split("&")
    pieces = [piece for each in directives if each.startswith("text=") for piece in each[5:].split(",")]
    words = [unquote(piece).strip() for piece in pieces if not piece.startswith("-") and not piece.endswith("-")]
    return [piece for piece in words if piece]


def _claim(statement: Statement) -> CitedClaim:
    urls = dict.fromkeys(url for citation in statement.citations for url in citation.urls)
    unresolvable = {citation.label for citation in statement.citations if not citation.urls}
    context = " > ".join(dict.fromkeys(filter(None, [statement.section, statement.context])))
    place = (statement.line, statement.start, statement.end)
    return CitedClaim(statement.text, context, tuple(urls), len(unresolvable), *place)
