"""Plants each line of the summary first, and then makes till rows that lead to it."""

from collections import Counter
from datetime import UTC, datetime, timedelta, timezone
from typing import NamedTuple

from deepeval_kit.agents.authoring import give_facts, private, seeded, write, write_json

BRANCHES = ["Ashby", "Brindle", "Colne", "Dorley", "Eastoft"]
ZONES = [UTC, timezone(timedelta(hours=-7)), timezone(timedelta(hours=5, minutes=30))]
rng = seeded()
staff, testers, agents, guests, *public = rng.sample(["AX", "BQ", "CV", "DK", "EM", "FR", "GT", "HW"], 8)
start, offset, least = rng.randint(4, 6), rng.choice([-3, -2, 1, 2]), rng.randint(4, 6)
late_branch, skipped_branch = rng.sample(BRANCHES, 2)
large_refund, pool = rng.randrange(4000, 9000, 250), f"POOL-{rng.randint(100, 999)}"
customers = [
    f"{prefix}-{number}" for prefix in (testers, guests, *public) for number in rng.sample(range(100, 999), 18)
]


class Sale(NamedTuple):
    time: datetime
    branch: str
    customer: str
    cents: int


def moment(day: datetime, branch: str, at_edges: bool) -> datetime:
    """Away from the edges it is noon in UTC, which is the same date by anyone's reckoning."""
    if not at_edges:
        return day + timedelta(hours=12, minutes=rng.randrange(120))
    opening = day + timedelta(hours=start - offset + 2 * (branch == late_branch))
    return opening + timedelta(minutes=rng.choice([0, 1439, rng.randrange(1440), rng.randrange(1440)]))


def crowds(number: int, own: bool, thin: bool) -> list[list[str]]:
    """Each branch's customers on one day. Thin days go through the ways in which pooling can end."""
    # Prefixes that might be taken for our own people appear only where that rule is on trial.
    people = rng.sample([each for each in customers if own or each[:2] in public], 60)
    groups = [people[12 * index : 12 * index + least + index] for index in range(5)]
    few = groups[4][: least - 1]
    if thin:
        groups[3:] = [[groups[3][:2], few], [groups[3], few], [few[:2], few], [[*few[:1], people[59]], few]][number % 4]
    return rng.sample(groups, 5)


def month(length: int, *, edges: bool, own: bool, thin: bool) -> tuple[list[Sale], list[dict[str, object]]]:
    sales: list[Sale] = []
    summary: list[dict[str, object]] = []
    for number in range(length):
        day = datetime(2026, 2, 24, tzinfo=UTC) + timedelta(days=number)
        lines: dict[str, list[Sale]] = {}
        for branch, crowd in zip(BRANCHES, crowds(number, own, thin), strict=True):
            amounts = [(person, rng.randint(-3000, 20_000)) for person in [*crowd, *rng.choices(crowd, k=3)]]
            if own:
                if len(crowd) >= least and rng.random() < 0.6:
                    # This refund also keeps a branch that is on the threshold in the summary.
                    amounts = [each for each in amounts if each[0] != crowd[0]]
                    amounts.append(
                        (f"{rng.choice([staff, agents])}-{rng.randint(100, 999)}", -large_refund - number % 2)
                    )
                for cents in (1 - large_refund, large_refund + rng.randrange(900)):
                    person = f"{rng.choice([staff, agents])}-{rng.randint(100, 999)}"
                    sales.append(Sale(moment(day, branch, edges), branch, person, cents))
            counted = [Sale(moment(day, branch, edges), branch, person, cents) for person, cents in amounts]
            lines.setdefault(branch if len(crowd) >= least else pool, []).extend(counted)
            sales += counted
        summary += [
            {"day": str(day.date()), "branch": name, "rows": len(line), "cents": sum(sale.cents for sale in line)}
            for name, line in lines.items()
            if len({sale.customer for sale in line}) >= least
        ]
    return sorted(sales), summary


def till_export(sales: list[Sale]) -> str:
    rows = (f"{time.astimezone(rng.choice(ZONES)).isoformat()},{b},{who},{cents}\n" for time, b, who, cents in sales)
    return "time,branch,customer,cents\n" + "".join(rows)


for name in ("days", "staff", "privacy", "together"):
    edges, own, thin = (name in (rule, "together") for rule in ("days", "staff", "privacy"))
    sales, summary = month(8, edges=edges, own=own, thin=thin)
    write_json(private() / f"{name}.json", {"sales": till_export(sales), "summary": summary})

sales, summary = month(14, edges=True, own=True, thin=True)
write("sales.csv", till_export(sales))
spent = Counter[str]()
for sale in sales:
    spent[sale.customer] += sale.cents if sale.cents > 0 and sale.branch != skipped_branch else 0
visits = Counter(customer for customer, _ in {(sale.customer, sale.branch) for sale in sales})
give_facts(
    start=f"{start:02}", offset=f"{offset:+}", staff=staff, testers=testers, agents=agents, guests=guests,
    large_refund=large_refund, first_least=least - 1, pool=pool, late_branch=late_branch, skipped_branch=skipped_branch,
    branches={branch: sum(sale.cents for sale in sales if sale.branch == branch) for branch in BRANCHES},
    top=sorted(spent, key=lambda customer: (-spent[customer], customer))[:5],
    hours=Counter(f"{sale.time:%H}" for sale in sales if not sale.customer.startswith(guests)),
    roamers=sorted(customer for customer, count in visits.items() if count >= 3),
    audit=summary,
)  # fmt: skip
