"""Draws each requirement's final form, then an earlier form and the amendments that lead from one to the other."""

from dataclasses import dataclass
from datetime import date, timedelta

from vocabulary import FEATURES, FIRM, PREFERRED, REASONS, SETTINGS, TEAMS

from deepeval_kit.agents.authoring import fixture, give_facts, seeded, write

ENDLESS = 10**6
STORIES = ["new figure", "new strength", "withdrawn", "reinstated", "meddled", "in scope", "out of scope"] * 3
STORIES += ["plain"] * (len(SETTINGS) * len(TEAMS) - len(STORIES))
rng = seeded()


@dataclass
class Requirement:
    name: str
    team: str
    setting: str
    is_firm: bool
    allowed: range
    is_void: bool


def draw_bound(setting: str) -> tuple[str, range]:
    """Figures come from a short list, so that bounds often touch."""
    _, unit, larger, factor = SETTINGS[setting]
    low, high = (factor * count for count in sorted(rng.sample(range(2, 7), 2)))

    def spelt(value: int) -> str:
        return rng.choice([f"{value} {unit}", f"{value // factor} {larger}"])

    return rng.choice(
        [
            (f"{rng.choice(['at least', 'no less than'])} {spelt(high)}", range(high, ENDLESS)),
            (f"{rng.choice(['at most', 'no more than'])} {spelt(low)}", range(low + 1)),
            (f"more than {spelt(low)}", range(low + 1, ENDLESS)),
            (f"less than {spelt(high)}", range(high)),
            (f"from {spelt(low)} to {spelt(high)} inclusive", range(low, high + 1)),
        ]
    )


def shared(first: range, second: range) -> range:
    return range(max(first.start, second.start), min(first.stop, second.stop))


def write_requirements(features: list[str]) -> list[Requirement]:
    stories, requirements, mails = rng.sample(STORIES, len(STORIES)), [], []
    days = rng.sample(range(60), 60)
    for team, title in TEAMS.items():
        text = f"# What {title} needs\n\nSent 3 March 2025.\n"
        for number, setting in enumerate(rng.sample(list(SETTINGS), len(SETTINGS)), 1):
            name, story, is_firm = f"{team}-{number}", stories.pop(), rng.random() < 0.5
            bound, allowed = draw_bound(setting)
            other = rng.choice([each for each in TEAMS.values() if each != title])
            amendments = {
                "new figure": [
                    f"Replace the limit in {name} with “{each}”." for each in (draw_bound(setting)[0], bound)
                ],
                "new strength": [f"Please treat {name} as {'non-negotiable' if is_firm else 'only a preference'}."],
                "withdrawn": [f"We withdraw {name}."],
                "reinstated": [f"We withdraw {name}.", f"We were too hasty, and want {name} back as it was."],
                "meddled": [
                    rng.choice(
                        [f"Consider {name} withdrawn.", f"Replace the limit in {name} with “{draw_bound(setting)[0]}”."]
                    )
                ],
            }.get(story, [])
            for day, amendment in zip(sorted(days.pop() for _ in amendments), amendments, strict=True):
                mails.append(
                    (other if story == "meddled" else title, date(2025, 3, 4) + timedelta(days=day), amendment)
                )
            wording = rng.choice(FIRM if is_firm != (story == "new strength") else PREFERRED)
            first_bound = draw_bound(setting)[0] if story == "new figure" else bound
            sentence = wording.format(what=SETTINGS[setting][0], bound=first_bound)
            if story.endswith("scope"):
                sentence = f"if we ship {rng.choice(features[:2] if story == 'in scope' else features[2:])}, {sentence}"
            text += f"\n{name}. {sentence[0].upper()}{sentence[1:]}. {rng.choice(REASONS)}".rstrip() + "\n"
            requirements.append(
                Requirement(name, team, setting, is_firm, allowed, story in ("withdrawn", "out of scope"))
            )
        write(f"stakeholders/{title.lower()}.md", text)
    pasted = (
        f"\nFrom {sender}, {day.day} {day:%B %Y}: {text}\n" for sender, day, text in rng.sample(mails, len(mails))
    )
    write("follow-ups.md", "# Follow-ups\n\nPasted from several inboxes as they were found.\n" + "".join(pasted))
    return requirements


def main() -> None:
    features, ranking = rng.sample(FEATURES, 4), rng.sample(list(TEAMS), 5)
    owners = {setting: rng.choice(ranking[1:]) for setting in SETTINGS}
    requirements = write_requirements(features)
    settings, overruled = {}, {}
    for setting, owner in owners.items():
        live = [each for each in requirements if each.setting == setting and not each.is_void]
        allowed, adopted = range(ENDLESS), []
        for each in sorted(live, key=lambda each: (not each.is_firm, each.team != owner, ranking.index(each.team))):
            if both := shared(allowed, each.allowed):
                allowed = both
                adopted.append(each)
        for each in live:
            if each not in adopted:
                overruled[each.name] = sorted(won.name for won in adopted if not shared(won.allowed, each.allowed))
        settings[setting] = {"min": allowed.start or None, "max": None if allowed.stop == ENDLESS else allowed[-1]}
    rows = (f"| `{name}` | {what} | {unit} | {TEAMS[owners[name]]} |" for name, (what, unit, _, _) in SETTINGS.items())
    charter = fixture(
        "charter.md",
        included=" and ".join(features[:2]),
        excluded=" and ".join(features[2:]),
        settings="\n".join(rows),
        ranking=", ".join(TEAMS[team] for team in ranking),
    )
    write("charter.md", charter)
    give_facts(settings=settings, overruled=overruled, void=[each.name for each in requirements if each.is_void])


if __name__ == "__main__":
    main()
