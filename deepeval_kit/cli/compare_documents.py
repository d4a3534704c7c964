"""A comparison as CSV, Markdown and LaTeX. Names come from the user's table, so each format escapes them."""

import csv
import re
import sys
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from deepeval_kit.cli.compare_sections import overview, sections
from deepeval_kit.cli.terminal import harmless, say
from deepeval_kit.core.cells import safe_cell
from deepeval_kit.stats.comparison.results import Comparison

_CSV_COLUMNS = (
    *("kind", "metric", "system", "versus", "attribute", "stratum", "n", "value", "low", "high", "screen"),
    *("rank_low", "rank_high", "wins", "ties", "losses", "p", "p_adjusted", "p_permutation", "verdict", "sentence"),
)
_MARKDOWN_SIGNS = re.compile(r"[\\`*\[\]<>|&~$#]|(?<![^\W_])_|_(?![^\W_])")
_LATEX_SIGNS = str.maketrans(
    {sign: f"\\{sign}" for sign in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "|": r"\textbar{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "[": "{[}", "]": "{]}", "*": "{*}"}
)


def print_csv(comparison: Comparison) -> None:
    writer = csv.DictWriter(sys.stdout, _CSV_COLUMNS, extrasaction="ignore", lineterminator="\n")
    writer.writeheader()
    for row in _records(comparison):
        writer.writerow(
            {key: harmless(safe_cell(cell)) if isinstance(cell, str) else cell for key, cell in row.items()}
        )


def print_markdown(comparison: Comparison) -> None:
    say(_markdown(overview(comparison)))
    for section in sections(comparison):
        say(f"\n## {_markdown(section.title)}\n")
        for y, row in enumerate(section.rows):
            say(f"| {' | '.join(map(_markdown, row))} |")
            if not y:
                say("|---|" + "--:|" * (len(row) - 1))
        if section.rows and section.remarks:
            say()
        for remark in section.remarks:
            say(f"- {_markdown(remark)}")
    say(f"\n## Methods\n\n{_markdown(comparison.methods)}")


def print_latex(comparison: Comparison) -> None:
    say(f"% Needs \\usepackage{{booktabs}}.\n{_latex(overview(comparison))}")
    for section in sections(comparison):
        say(f"\n\\paragraph{{{_latex(section.title)}}}")
        if section.rows:
            header, *rows = (" & ".join(map(_latex, row)) + r" \\" for row in section.rows)
            say(f"\\begin{{center}}\n\\begin{{tabular}}{{l{'r' * (len(section.rows[0]) - 1)}}}")
            say("\n".join([r"\toprule", header, r"\midrule", *rows, r"\bottomrule", r"\end{tabular}", r"\end{center}"]))
        for remark in section.remarks:
            say(_latex(remark))
    say(f"\n\\paragraph{{Methods}}\n{_latex(comparison.methods)}")


def _records(comparison: Comparison) -> Iterator[dict[str, Any]]:
    for system, standings in comparison.systems.items():
        for metric, own in standings.items():
            names = {"system": system, "metric": metric, "screen": own.screen}
            yield asdict(own) | names | {"kind": "system", "value": own.mean}
            if fixed := own.corrected:
                yield asdict(fixed) | names | {"kind": "corrected", "value": fixed.mean, "n": fixed.labelled}
        spent = asdict(comparison.efficiency[system])
        spent |= {f"pass@{k}": chance for k, chance in spent.pop("pass_at_k").items()}
        for name, value in spent.items():
            if value is not None:
                yield {"kind": "efficiency", "system": system, "metric": name, "value": value}
    for pair in comparison.pairs:
        screen = comparison.metrics[pair.metric].screen
        yield asdict(pair) | {"kind": "pair", "system": pair.a, "versus": pair.b, "value": pair.delta, "screen": screen}
    for attribute, strata in comparison.breakdowns.items():
        for stratum, systems in strata.items():
            for system, standings in systems.items():
                place = {"kind": "stratum", "attribute": attribute, "stratum": stratum, "system": system}
                yield from (
                    asdict(own) | place | {"metric": name, "value": own.mean} for name, own in standings.items()
                )
    for reason, counts in comparison.exclusions.counts.items():
        place = {"kind": "exclusions", "attribute": "reason", "stratum": reason}
        yield from (place | {"system": system, "n": count} for system, count in counts.items())
    for found in comparison.integrity:
        place = {"kind": "integrity", "metric": found.check, "attribute": "seed", "sentence": found.description}
        yield from (place | {"stratum": seed, "n": count} for seed, count in found.by_seed.items())


def _markdown(text: str) -> str:
    return _MARKDOWN_SIGNS.sub(r"\\\g<0>", " ".join(harmless(text).split()))


def _latex(text: str) -> str:
    return " ".join(harmless(text).split()).translate(_LATEX_SIGNS)
