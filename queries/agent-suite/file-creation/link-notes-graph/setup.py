"""Builds each topic's text twice, plain for the notes and linked for the checks."""

from datetime import date, timedelta
from typing import Any

from deepeval_kit.agents.authoring import give_facts, private, seeded, write, write_json

rng = seeded()
TOPICS = {
    "queue": ["Queue", "broker"],
    "dlq": ["Dead letter queue", "DLQ"],
    "queue-monitor": ["Queue monitor"],
    "index": ["Search index", "indexer"],
    "search": ["Search"],
    "limits": ["Rate limiter", "throttle"],
    "cpp-client": ["C++ client", "native SDK"],
    "billing": ["Billing: v2", "invoicing"],
    "on-call": ["On-call", "pager rota"],
    "backups": ["Backups", "snapshots", "nightly dump"],
    "flags": ["Feature flags", "toggles"],
    "node-worker": ["Node.js worker"],
    "sso": ["Single sign-on", "SSO"],
    "restore": ["Restore drill"],
    "flag-audit": ["Feature flags audit"],
}
SENTENCES = [
    "We saw {} stall for about {n} minutes after the last deploy.",
    "Nobody has looked at {} since ticket {n}.",
    "Check {} before raising the limit above {n}.",
    "The cost of {}, at {n} units a day, is still acceptable.",
    "It shares {n} hosts with something else ({}).",
    "Roughly {n} alerts a week trace back to **{}**.",
]
DECOYS = [
    "Run `inspect {} --last {n}` to confirm.",
    "See [the old {} page](https://wiki.example.org/p/{n}) for history.",
    "The chart is at https://charts.example.org/{n}/search/queue today.",
    "Our research queued {n} throttled jobs.",
    "The pre-search step and the queue_depth gauge both read {n}.",
]
NOTES = {
    "architecture.md": "Architecture walk-through",
    "handover.md": "Handover: platform team",
    "incident-review.md": "Incident review",
    "planning.md": "Planning for next quarter",
    "scratch.md": "Odds and ends",
}
paged = [slug for slug in TOPICS if slug != "flag-audit"]
paged.remove(rng.choice(["restore", "sso", "on-call"]))
pages: dict[str, dict[str, Any]] = {slug: {"blocks": [], "links": [], "sources": []} for slug in paged}


def spelt(slug: str) -> str:
    name = rng.choice(TOPICS[slug])
    return rng.choice([name, name.lower()])


def sentence(slug: str) -> tuple[str, str]:
    other, n = rng.choice(sorted(TOPICS)), rng.randint(2, 950)
    words = spelt(other)
    if rng.random() < 0.3:
        return (decoy := rng.choice(DECOYS).format(words, n=n)), decoy
    template, link = rng.choice(SENTENCES), words
    if other != slug and other in pages and other not in pages[slug]["links"]:
        pages[slug]["links"].append(other)
        link = f"[{words}]({other}.md)"
    return template.format(words, n=n), template.format(link, n=n)


def section(slug: str, has_code: bool) -> str:
    blocks = []
    for _ in range(rng.randint(1, 2)):
        opening, joint = rng.choice([("", " "), ("", " "), ("- ", "\n- "), ("> ", "\n> ")])
        plain, linked = zip(*(sentence(slug) for _ in range(rng.randint(2, 3))), strict=True)
        blocks.append((opening + joint.join(plain), opening + joint.join(linked)))
    other = spelt(rng.choice(paged))
    if has_code:
        fence = rng.choice(["```", "~~~"])
        code = (
            f"{fence}sh\n## {other}\nfor host in a b; do\n    drain $host --wait {rng.randint(5, 90)}\n\ndone\n{fence}"
        )
        blocks.insert(rng.randint(0, len(blocks)), (code, code))
    elif rng.random() < 0.3:
        blocks.insert(0, (f"### Compared with {other}",) * 2)
    pages[slug]["blocks"] += [linked for _, linked in blocks]
    return "\n\n".join(plain for plain, _ in blocks)


order = rng.sample(sorted(NOTES), len(NOTES))
if order == sorted(order):
    order.reverse()
homes = {slug: rng.sample(order, rng.randint(2, 4)) for slug in paged}
day, sources = date(2025, 1, rng.randint(2, 9)), {}
for file, form in zip(order, rng.sample(["%Y-%m-%d", "%d/%m/%Y", "%d/%m/%Y", "%d %B %Y", "%B %d, %Y"], 5), strict=True):
    day += timedelta(days=rng.randint(27, 33))
    intro = (
        f"Written up after {rng.randint(2, 9)} meetings, mostly on {spelt(rng.choice(paged))}.\n\nFigures are rough."
    )
    parts = [f"# {NOTES[file]}", f"Date: {day.strftime(form)}", intro]
    for index, topic in enumerate(each for each in rng.sample(paged, len(paged)) if file in homes[each]):
        parts += [f"## {spelt(topic)}", section(topic, index % 3 == 1)]
        pages[topic]["sources"].append(file)
        pages[topic]["updated"] = day.isoformat()
    write(f"notes/{file}", "\n\n".join(parts) + "\n")
    sources[file] = {"title": NOTES[file], "date": day.isoformat(), "intro": intro}

rows = [f"{slug},{title},{'|'.join(aliases)}\n" for slug, (title, *aliases) in sorted(TOPICS.items())]
write("glossary.csv", "slug,title,aliases\n" + "".join(rows))
for topic, page in pages.items():
    page.update(title=TOPICS[topic][0], aliases=TOPICS[topic][1:], body="\n\n".join(page.pop("blocks")))
    page["backlinks"] = [other for other in pages if topic in pages[other]["links"]]
write_json(private() / "pages.json", pages)
give_facts(sources=sources)
