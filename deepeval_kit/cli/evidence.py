"""Lines that show quotes, and a claim beside its sources."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

_LONGEST_QUOTE = 300


def one_line(text: str) -> str:
    return " ".join(text.split())


def quote_lines(quotes: Iterable[Mapping[str, Any]], indent: str, where: str = "report") -> Iterator[str]:
    for quote in quotes:
        text = one_line(quote["text"])
        place = f"NOT IN THE {where.upper()}" if quote["line"] is None else f"line {quote['line']}"
        yield f'{indent}{place}: "{text[:_LONGEST_QUOTE]}{"..." * (len(text) > _LONGEST_QUOTE)}"'


def call_lines(penalty: Mapping[str, Any], indent: str) -> Iterator[str]:
    """The tool calls that a rule about an agent's behaviour points at."""
    calls = penalty.get("calls", ())
    yield from (indent + call for call in calls)
    if more := penalty.get("event_count", 0) - len(calls):
        yield f"{indent}and {more:,} more"


def source_lines(claim: Mapping[str, Any], indent: str) -> Iterator[str]:
    """Each source's part in a claim."""
    is_repeated = any(source["reason"].startswith(claim["reason"]) for source in claim["sources"])
    if not is_repeated and (claim["verdict"] or claim["failed"]):
        yield indent + one_line(claim["reason"])
    for source in claim["sources"]:
        state = source["verdict"] or ("error" if source["status"] == "ok" else source["status"].replace("_", " "))
        origin = {"wayback": " (archived copy)", "user": " (supplied)"}.get(source["origin"], "")
        reason = "" if source["status"] == "not_fetched" else f" - {one_line(source['reason'])}".removesuffix(" - ")
        yield f"{indent}{source['url']}{origin}: {state}{reason}"
        yield from quote_lines(source["passages"], f"{indent}  ", "source")
    if claim["unresolvable"]:
        yield f"{indent}Markers that lead to no URL: {claim['unresolvable']}"


def tally_text(tally: Mapping[str, float]) -> str:
    checked = tally["citations"] - tally["unchecked"]
    counts = ", ".join(f"{tally[name]:,} {name}" for name in ("supported", "dead", "irrelevant", "unsupported"))
    share = f"{checked:,} of {tally['citations']:,} checked ({checked / (tally['citations'] or 1):.0%})"
    return f"{share}: {counts}" if checked else share
