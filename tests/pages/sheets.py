"""A made-up sheet with one unit of each kind."""

from deepeval_kit.core.sheet import Ask, Option, Reading, Sheet, Unit

FILLER = "\n\n".join(f"Paragraph {number} says little." for number in range(60))
REPORT = f"""# Ports 🚢

The quay cost **£96 million** in [all](https://example.com/audit).

{FILLER}

| Item | Cost |
|---|--:|
| Quay | £80 million |

Dredging ended in May. The harbour’s cranes are new. 港口吞吐量增长了。

{FILLER}

Dredging never ended.
"""


def options(*values):
    return tuple(Option(value, value.capitalize()) for value in values)


def unit(kind, readings, *asks, quotes_each=0):
    return Unit(kind, kind, f"{kind}_metric", "How did ports change?", "Be strict.", readings, asks, quotes_each)


def sheet(*units, rater="synthetic", sample="sample-1"):
    return Sheet(sample, rater, "2025-06-01", units)


_ONE = (Reading("Report", REPORT),)
_QUOTES = ("The quay cost **£96 million** in [all](https://example.com/audit).", "| Quay | £80 million |")
_SOURCES = tuple(
    Reading(name, f"{FILLER}\n\n{passage}\n\n{FILLER}", (passage,))
    for name, passage in [("Audit", "The bill came to £96 million."), ("News", "The quay opened late.")]
)

CHECKLIST = unit("checklist", _ONE, *(Ask(name, f"Covers {name}?", options("met", "unmet")) for name in "abc"))
RATINGS = unit("ratings", _ONE, Ask("a", "How deep?", options(*"012345")))
PAIR = unit(
    "pair",
    (Reading("Report A", REPORT), Reading("Report B", "Dredging is dear.")),
    Ask("a", "Which is better?", options("first", "tie", "second")),
)
FINDINGS = unit(
    "findings",
    _ONE,
    Ask("a", "Two costs.", options("confirm", "reject"), _QUOTES),
    Ask("b", "Any more?", options("complete")),
    quotes_each=2,
)
CLAIM = unit("claim", _SOURCES, Ask("a", "It cost £96 million.", options("supported", "unsupported"), context="Quay"))
