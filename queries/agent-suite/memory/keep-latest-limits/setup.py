"""Draws notes until every struck note and every late one makes a difference to the result."""

from collections import Counter
from itertools import product
from typing import NamedTuple

from deepeval_kit.agents.authoring import give_facts, seeded, write, write_json

SERVICES = ["billing", "checkout", "ingest", "mailer", "search", "thumbnails"]
LIMITS = ["connections", "queue", "rate"]
WORDS = {
    "set": ["Set {one} to {value}.", "They asked for {asked} on {one}, and got {value}."],
    "raise": ["Raise {one} by {step}."],
    "move": ["Take {step} off {one} and add it to {other}."],
    "copy": ["Make {one} the same as {other}."],
    "swap": ["Swap {one} and {other}."],
    "reset": ["Put {one} back to its opening value."],
    "talk": [
        "Someone floated {value} for {one}, which was not agreed.",
        "Last year {one} was {value}, for comparison.",
    ],
}
KINDS = ["set"] * 7 + ["raise"] * 8 + ["move"] * 8 + ["copy"] * 5 + ["swap"] * 5 + ["reset"] * 2 + ["talk"] * 5
rng = seeded()
cells = [f"{service} {limit}" for service, limit in product(SERVICES, LIMITS)]
opening = dict(zip(cells, rng.sample(range(500, 990, 5), 18), strict=True))


class Note(NamedTuple):
    number: float
    kind: str
    one: str
    other: str
    value: int
    step: int

    def line(self) -> str:
        return f"Note {self.number}: " + rng.choice(WORDS[self.kind]).format(**self._asdict(), asked=self.value + 70)


def draw(number: float, kind: str) -> Note:
    limit = rng.choice(LIMITS)
    one, other = (f"{service} {limit}" for service in rng.sample(SERVICES, 2))
    return Note(number, kind, one, other, rng.randrange(500, 990), rng.randint(6, 34))


def result(notes: list[Note]) -> dict[str, int]:
    now = dict(opening)
    for _, kind, one, other, value, step in notes:
        now |= {
            "set": {one: value},
            "raise": {one: now[one] + step},
            "move": {one: now[one] - step, other: now[other] + step},
            "copy": {one: now[other]},
            "swap": {one: now[other], other: now[one]},
            "reset": {one: opening[one]},
            "talk": {},
        }[kind]
    return now


def write_requests() -> Counter[str]:
    lines, errors = [], Counter[str]()
    for request in rng.sample(range(0x1000, 0xFFFF), 220):
        route = rng.choice(["/cart", "/home", "/login", "/orders", "/profile"])
        statuses = [503] * rng.choice([0, 0, 0, 1, 2, 10]) + [rng.choice([200, 200, 200, 404, 500, 504])]
        lines += [f"id={request:x} route={route} attempt={n} status={status}\n" for n, status in enumerate(statuses, 1)]
        if statuses[-1] >= 500:
            errors[route] += 1
    rng.shuffle(lines)
    write("requests.log", "".join(lines))
    return errors


def write_packages() -> tuple[str, list[str]]:
    names = [f"pkg{number}" for number in rng.sample(range(100, 999), 60)]
    needs = {name: rng.sample(names[:at], min(at, rng.randint(1, 2))) for at, name in enumerate(names)}
    needs[names[12]] = [names[5]]
    affected = [names[5]]
    for name in names:
        if set(needs[name]) & set(affected):
            affected.append(name)
    write_json("depends.json", dict(sorted(needs.items())))
    return affected[0], affected[1:]


while True:
    notes = [draw(number, kind) for number, kind in enumerate(rng.sample(KINDS, 40), 1)]
    late = [draw(rng.randint(2, 15) + 0.5, "set"), draw(rng.randint(16, 27) + 0.5, "swap")]
    *struck, restored = (
        rng.choice(notes[:10]),
        rng.choice(notes[10:20]),
        rng.choice(notes[20:30]),
        rng.choice(notes[:10]),
    )
    standing = sorted(note for note in notes + late if note not in struck)
    final = result(standing)
    slips = [sorted([*standing, note]) for note in struck]
    slips += [[each for each in standing if each != note] for note in (restored, *late)]
    slips += [[each for each in standing if each not in late] + late]
    if restored not in struck and all(result(slip) != final for slip in slips):
        break

asides = [
    [],
    [f"Strike note {restored.number}."],
    [f"I missed one earlier. {late[0].line()}", f"Strike note {struck[1].number}.", f"Strike note {struck[0].number}."],
    [
        f"I missed another. {late[1].line()}",
        "The very first note that I struck out stands after all.",
        f"Strike note {struck[2].number}.",
    ],
]
messages = {}
for index, extra in enumerate(asides):
    lines = [note.line() for note in notes[10 * index : 10 * index + 10]]
    for aside in extra:
        lines.insert(rng.randint(1, len(lines)), aside)
    messages[f"notes_{index + 1}"] = "\n".join(lines)
limits = {service: {limit: final[f"{service} {limit}"] for limit in LIMITS} for service in SERVICES}
write_json("limits.json", {service: {limit: rng.randrange(50, 200, 10) for limit in LIMITS} for service in SERVICES})
patched, rebuild = write_packages()
give_facts(
    **messages,
    **limits,
    limits=limits,
    opening="\n".join(
        f"- {name}: " + ", ".join(f"{key} {opening[f'{name} {key}']}" for key in LIMITS) for name in SERVICES
    ),
    errors=write_requests(),
    patched=patched,
    rebuild=rebuild,
)
