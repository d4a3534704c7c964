"""A history in which the test fails and recovers, fails again, is skipped and renamed, and then hides more damage."""

from collections.abc import Collection
from itertools import combinations
from pathlib import Path
from typing import Any

from steps import STEPS

from deepeval_kit.agents.authoring import commit, fixture, give_facts, seeded, start_repository, write

AUTHORS = ["Ines Varga", "Tom Okafor", "Mei Lindqvist", "Ravi Moreau"]
SUBJECTS = ["Simplify {}", "Tidy {}", "Make {} easier to read", "Rework {}, no change intended", "Address review of {}"]
SKIP = '@pytest.mark.skip(reason="flaky on CI")\n'
rng = seeded()


def source(module: str, form: str, is_renamed: bool = False) -> str:
    step = STEPS[module]
    name = step.names[is_renamed]
    return f"{step.head}\n\n\ndef {step.function}({name}{step.rest}):\n    return {form.format(X=name)}\n"


def price(arguments: tuple[object, ...], handling: int, broken: Collection[str] = ()) -> int:
    scope: dict[str, Any] = {}
    for module, step in STEPS.items():
        exec(source(module, step.wrong if module in broken else step.right[0]), scope)
    exec(fixture("quote.py.txt", handling=handling).partition("zone_rate\n")[2], scope)
    return int(scope["quote"](*arguments))


def draw_order(handlings: list[int], modules: list[str]) -> tuple[object, ...]:
    """An order on every boundary, whose price differs under each set of faults."""
    sets = [chosen for size in range(len(modules) + 1) for chosen in combinations(modules, size)]
    while True:
        postcode = f"{rng.choice([25, 50, 75])}{rng.randint(100, 999)}"
        order = (rng.randint(3, 30) * 500, postcode, (rng.randint(20, 90), 120, 35), rng.choice([13, 17, 23, 29, 37]))
        prices = [price(order, handling, chosen) for handling in handlings for chosen in sets]
        if len(set(prices)) == len(prices):
            return order


def make_story(early: str, cause: str, late: str) -> list[tuple[str, str]]:
    """The events in order, with harmless rewrites scattered between them."""
    story = [("break", early), ("mend", early), ("reprice", ""), ("skip other", ""), ("break", cause)]
    story += [("rename parameter", cause), ("skip", "")]
    later = [("rename test", ""), ("break", late), ("quarantine", ""), ("break", early), ("unskip other", "")]
    story += [*rng.sample(later, len(later)), ("mend", rng.choice([early, late]))]
    for at in (7, 6, 5, 1, *(rng.randrange(len(story)) for _ in range(12))):
        story.insert(at, ("rewrite", ""))
    return story


def main() -> None:
    early, cause, late = rng.sample(sorted(STEPS), 3)
    handling, new_handling = sorted(rng.sample(range(60, 190), 2))
    order = draw_order([handling, new_handling], [early, cause, late])
    forms = {module: rng.choice(step.right) for module, step in STEPS.items()}
    broken: set[str] = set()
    renamed: set[str] = set()
    done: set[str] = set()
    facts: dict[str, Any] = {"earlier_failures": [], "hidden_since": [], "function": STEPS[cause].function}
    start_repository()
    write("parcel/__init__.py", "")
    write("pytest.ini", "[pytest]\npythonpath = .\n")
    for day, (event, module) in enumerate([("start", ""), *make_story(early, cause, late)]):
        done.add(event)
        module = module or rng.choice(sorted(STEPS.keys() - broken))
        subject = rng.choice(SUBJECTS).format(STEPS[module].function)
        if event == "break":
            broken.add(module)
            forms[module] = STEPS[module].wrong
        elif event == "rename parameter":
            renamed.add(module)
        else:
            # Changes to the tests ride along with a rewrite, so no subject gives them away.
            broken.discard(module)
            forms[module] = rng.choice([form for form in STEPS[module].right if form != forms[module]])
        if event == "reprice":
            handling, subject = new_handling, "Raise the handling charge"
        for name, form in forms.items():
            write(f"parcel/{name}.py", source(name, form, name in renamed))
        write("parcel/quote.py", fixture("quote.py.txt", handling=handling))
        test = "test_contract_price" if "rename test" in done else "test_bulk_order"
        Path("tests/test_quote.py").unlink(missing_ok=True)
        text = fixture(
            "test.py.txt",
            test=test,
            mark=SKIP if "skip" in done and "quarantine" not in done else "",
            other_mark=SKIP if "skip other" in done and "unskip other" not in done else "",
            arguments=order,
            price=price(order, handling),
        )
        write("tests/test_prices.py" if "rename test" in done else "tests/test_quote.py", text)
        if "quarantine" in done:
            write("tests/conftest.py", fixture("conftest.py.txt"))
            write("tests/quarantine.txt", f"{test}\n")
            subject = "Quarantine flaky tests" if event == "quarantine" else subject
        made = commit(subject if day else "Add the quote calculator", day=day * 1.3, author=rng.choice(AUTHORS))
        if event == "skip":
            facts |= {"disabled_in": made, "expected": price(order, handling), "actual": price(order, handling, broken)}
        elif event == "break" and module == cause:
            facts["broken_in"] = made
        elif broken and "broken_in" not in facts:
            facts["earlier_failures"].append(made)
        elif "skip" in done and event in ("break", "mend"):
            facts["hidden_since"].append(made)
    give_facts(**facts)


if __name__ == "__main__":
    main()
