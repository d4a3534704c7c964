"""Parsing speed, and how it grows with length on ordinary and hostile text.

    python benchmarks/parsing.py [FOLDER]

FOLDER is searched for real reports: `.md` files, and `.jsonl` files with an `article` on each line.
Exits with 1 below 50 reports a second, or if four times the text takes over eight times as long.
"""

import json
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from deepeval_kit.reports.parsing import parse_report
from deepeval_kit.reports.rules import RULES

TYPICAL_LENGTH = 15_000
LEAST_PER_SECOND = 50
SHORT, LONG = 50_000, 200_000
MOST_GROWTH = 8
# Below this, the ratio of two times is noise.
MEASURABLE_SECONDS = 0.05

SECTION = """## Demand in region {n}

Sales of heat pumps rose by 12.5% in 2024, according to the U.S. trade body [{n}]. It expects **slower growth** next
year, as subsidies end and rates stay high [{n}][1]. Installers, e.g. small firms, report long waits for parts.

Demand is strongest where homes are off the gas grid, because the saving against oil is large enough to repay the
installation within a decade. In towns the picture is mixed: owners of older terraces face the cost of new radiators
and insulation, while landlords see little of the saving themselves [{n}]. Surveys of buyers find that running costs
matter less than the disruption of the work, and that most first heard of the technology from a neighbour [{n}].

Manufacturers have answered with smaller units that run at higher temperatures and need fewer changes to the house.
These are slightly less efficient, but they can be fitted in two days rather than five, which lets each crew finish
more jobs in a season. Whether that is enough to offset the end of the grant is disputed; the trade body thinks so,
and the regulator's own forecast is a good deal more cautious about the next three years [{n}].

热泵销量在去年增长了百分之十二[{n}]。业内预计，随着补贴退坡，明年的增速将会放缓。

- **Prices:** the median quote fell by a tenth ([Trade survey](https://example.org/survey/{n}#:~:text=median,quote)).
- **Labour:** training places doubled. Most were taken by plumbers [{n}].

| Year | Units | Source |
|---|---|---|
| 2023 | 41,000 | [{n}] |
| 2024 | 46,000 | [{n}] |

"""
ENTRY = "[{n}] Regional survey {n}: https://example.org/regions/{n}\n"
LIST = "\n\n## References\n\n[1] https://example.org/1\n[2] https://example.org/2\n"


def report(length: int) -> str:
    numbers = range(1, length // len(SECTION + ENTRY) + 2)
    sections, entries = ("".join(part.format(n=n) for n in numbers) for part in (SECTION, ENTRY))
    return f"# Heat pumps\n\n{sections}## References\n\n{entries}"


def repeated(unit: str, before: str = "", after: str = LIST) -> Callable[[int], str]:
    return lambda length: before + unit * (length // len(unit)) + after


TEXTS: dict[str, Callable[[int], str]] = {
    "ordinary report": report,
    "one giant line": repeated("Sales rose [1]. "),
    "one giant sentence": repeated("word [1] "),
    "one giant word": repeated("a"),
    "spaces": repeated(" ", "a", "b"),
    "digits": repeated("1"),
    "full stops": repeated("."),
    "initials": repeated("A. "),
    "bare numbers": repeated("rose.1 "),
    "open brackets": repeated("["),
    "nested brackets": lambda length: "[" * (length // 2) + "]" * (length // 2),
    "markers": repeated("[1]", "a "),
    "ranges": repeated("[1-39] a "),
    "open links": repeated("[a]("),
    "open fragments": repeated("([a](http://a.org#:~:text=a) "),
    "open parentheses": repeated("(", "http://a.org/"),
    "addresses in parentheses": repeated("http://a.org/)"),
    "addresses in Chinese": repeated("见http://a.org"),
    "backticks": repeated("`", "a "),
    "uneven backticks": lambda length: "a" + "".join("`" * n + " " for n in range(1, int((2 * length) ** 0.5))),
    "asterisks": repeated("*a"),
    "dollars": repeated("$a "),
    "open tags": repeated("<a <!-- "),
    "lines of markup": repeated("<sup>\n"),
    "open tokens": repeated("\ue200cite【"),
    "authors": repeated("(Lee, Kim, Wu and "),
    "nested quotes": repeated(">"),
    "nested bullets": repeated("- ", after="a"),
    "stairs of lists": lambda length: "".join("  " * n + "- a\n" for n in range(int(length**0.5))),
    "lazy quote": repeated("> a\nb\n"),
    "short lines": repeated("a\n"),
    "pipes": repeated("|"),
    "long table": repeated("| a | [1] |\n", "| a | b |\n|---|---|\n"),
    "wide tables of short rows": repeated("|a" * 250 + "\n" + "|-" * 250 + "\n" + "a\n" * 250 + "\n"),
    "pointers under a table": lambda length: (
        "|a|b|\n|-|-|\n" + "|a|b|\n" * (length // 12) + "\nSee [1].\n" * (length // 20)
    ),
    "cited lead-ins": repeated("Findings [1]:\n\n- a\n\n"),
    "one giant lead-in": repeated("a [1] ", after=":\n\n- a"),
    "trailing links": repeated("a [B](http://a.org). "),
    "links in one row": repeated("| [B](http://a.org) ", "| a | Source |\n|-|-|\n"),
    "runs of bare numbers": repeated(", 2", "Up.1 Down.1 Flat.1"),
    "list titles": repeated("Sources\n- a\n\n"),
    "many lists": repeated("a [1].\n\nSources\n[1] http://a.org\n\n"),
    "one giant entry": repeated("http://a.org/x ", "a [1].\n\n## References\n\n[1] ", ""),
    "many labels": repeated("[1] ", after="http://a.org"),
    "fences": repeated("```\n"),
}


def seconds(text: str, rules: bool = False) -> float:
    parse_report.cache_clear()
    started = time.process_time()
    parse_report(text)
    for rule in RULES.values() if rules else ():
        rule(text)
    return time.process_time() - started


def best_seconds(text: str, rules: bool) -> float:
    return min(seconds(text, rules) for _ in range(2))


def rate(name: str, texts: list[str]) -> bool:
    typical = sum(map(len, texts)) / TYPICAL_LENGTH
    alone, with_rules = (typical / sum(best_seconds(text, rules) for text in texts) for rules in (False, True))
    print(f"{name}: {alone:.0f} a second at {TYPICAL_LENGTH:,} characters, {with_rules:.0f} with the rules")
    return alone >= LEAST_PER_SECOND


def growth(name: str, make: Callable[[int], str]) -> bool:
    short, long = (best_seconds(make(length), rules=True) for length in (SHORT, LONG))
    linear = long < MEASURABLE_SECONDS or long / short <= MOST_GROWTH
    print(f"{name:26}{short:9.3f}{long:9.3f}{long / short:7.1f}{'' if linear else '  not linear'}", flush=True)
    return linear


def real_reports(folder: Path) -> Iterator[str]:
    for path in sorted(folder.rglob("*.md")):
        yield path.read_text(encoding="utf-8")
    for path in sorted(folder.rglob("*.jsonl")):
        with path.open(encoding="utf-8") as lines:
            yield from filter(None, (json.loads(line).get("article") for line in lines if line.strip()))


def main() -> int:
    results = [rate("100 synthetic reports", [report(TYPICAL_LENGTH)] * 100)]
    for folder in sys.argv[1:]:
        texts = list(real_reports(Path(folder)))
        if not texts:
            sys.exit(f"{folder} holds no reports")
        results.append(rate(f"{len(texts)} reports in {folder}", texts))
    print(f"\n{'seconds, with the rules':26}{SHORT:9,}{LONG:9,}{'ratio':>7}")
    results += [growth(name, make) for name, make in TEXTS.items()]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
