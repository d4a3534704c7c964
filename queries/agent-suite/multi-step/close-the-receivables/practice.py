"""Set-up's model of how the bookkeeper allocates and ages, habits that CLOSE.md leaves out included."""

from dataclasses import dataclass
from datetime import date

from books import Invoice

COLUMNS = ("not_due", "days_1_30", "days_31_60", "over_60", "disputed", "unapplied")
MOST_WRITTEN_OFF = 95


def adds_up(invoices: list[Invoice], cents: int) -> bool:
    """Whether any of the invoices together owe exactly this."""
    sums, mask = 1, (2 << cents) - 1
    for invoice in invoices:
        if invoice.owing <= cents:
            sums |= (sums << invoice.owing) & mask
    return bool(sums >> cents)


@dataclass
class Ledger:
    live: list[Invoice]
    unapplied: dict[str, int]

    def owed(self, customer: str, day: date) -> list[Invoice]:
        return [each for each in self.live if each.survivor == customer and each.issued <= day and each.owing]

    def split(self, customer: str, day: date, cents: int, first: list[Invoice]) -> list[tuple[Invoice, int]]:
        owed, parts = self.owed(customer, day), []
        for invoice in [each for each in first if each in owed] + [
            each for each in owed if each.status == "open" and each not in first
        ]:
            if paid := min(cents, invoice.owing):
                parts.append((invoice, paid))
                cents -= paid
        return parts

    def post(self, customer: str, cents: int, parts: list[tuple[Invoice, int]]) -> None:
        for invoice, paid in parts:
            invoice.owing = invoice.owing - paid if invoice.owing - paid > MOST_WRITTEN_OFF else 0
        self.unapplied[customer] += cents - sum(paid for _, paid in parts)

    def aged(self, day: date) -> dict[str, object]:
        balances = {name: dict.fromkeys(COLUMNS, 0) | {"unapplied": cents} for name, cents in self.unapplied.items()}
        for invoice in self.live:
            age = COLUMNS[sum((day - invoice.due).days > limit for limit in (0, 30, 60))]
            if invoice.issued <= day:
                balances[invoice.survivor]["disputed" if invoice.status == "disputed" else age] += invoice.owing
        return {"suspense_cents": balances.pop("SUSPENSE")["unapplied"], "customers": balances}
