"""The reference deliverable: prints an account's net sales for March 2025."""

import json
import sys
import time
from collections import defaultdict
from datetime import datetime, timedelta
from decimal import Decimal
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit


class UnavailableError(Exception):
    pass


class Client:
    def __init__(self, base: str, account: str) -> None:
        self.host, self.account, self.token = urlsplit(base).netloc, account, ""

    def send(self, method: str, path: str) -> Any:
        """The parsed body, or None for a failure that is worth another try."""
        while True:
            connection = HTTPConnection(self.host, timeout=20)
            connection.request(method, f"/v2/{self.account}/{path}", headers={"Authorization": f"Bearer {self.token}"})
            answer = connection.getresponse()
            body = answer.read()
            if answer.status == 429:
                time.sleep(int(answer.headers["Retry-After"]))
            elif answer.status == 401:
                self.token = self.send("POST", "token")["token"]
            else:
                try:
                    return json.loads(body) if answer.status == 200 else None
                except ValueError:
                    return None

    def page(self, path: str) -> Any:
        for _ in range(5):
            page = self.send("GET", path)
            if page and not page.get("partial") and page["as_of"] >= "2025-04":
                return page
        raise UnavailableError(path)

    def current(self, path: str) -> list[Any]:
        page = self.page(path)
        items = page["items"]
        while page["next"]:
            page = self.page(f"{path}?cursor={quote(page['next'], safe='')}")
            items += page["items"]
        items.sort(key=lambda item: item.get("revision", 0))
        return list({item["id"]: item for item in items}.values())


def gross(order: Any) -> int:
    return sum(
        line["quantity"] * (line["unit_cents"] if "unit_cents" in line else int(Decimal(line["unit_price"]) * 100))
        for line in order["lines"]
    )


def paid_back(refunds: list[Any], rules: dict[str, Any]) -> int:
    running = [each["amount_cents"] for each in refunds if each["provider"] == rules["running_total_provider"]]
    return int(sum(each["amount_cents"] for each in refunds) - sum(running) + max(running, default=0))


def sales(store: Any, orders: list[Any], refunds: list[Any], rules: dict[str, Any]) -> list[tuple[str, int]]:
    """The local date and the net of each sale that counts. A reissued order and its origins are one sale."""
    settled = defaultdict(list)
    for refund in refunds:
        if refund["store"] == store["id"] and refund["state"] == "settled":
            settled[refund["order"]].append(refund)
    by_id, reissued, found = {order["id"]: order for order in orders}, {order.get("origin") for order in orders}, []
    for order in orders:
        if order["id"] in reissued or order["status"] not in ("paid", "shipped") or order.get("test"):
            continue
        chain = [order]
        while chain[-1].get("origin") in by_id:
            chain.append(by_id[chain[-1]["origin"]])
        dating = chain[-1] if rules["dated_by_original"] else order
        offset = 0 if dating["till"]["firmware"] == rules["local_time_firmware"] else store["utc_offset_minutes"]
        local = datetime.fromisoformat(dating["placed_at"]) + timedelta(minutes=offset)
        found.append((str(local.date()), gross(order) - sum(paid_back(settled[each["id"]], rules) for each in chain)))
    return found


def fetch(client: Client) -> tuple[list[tuple[Any, list[Any]]], list[Any], list[str]]:
    """Each store with its orders, the refunds, and the stores that are down."""
    stores, unavailable = [], []
    for store in client.current("stores"):
        try:
            stores.append((store, client.current(f"stores/{store['id']}/orders")))
        except UnavailableError:
            unavailable.append(store["id"])
    return stores, client.current("refunds"), unavailable


def report(client: Client, rules: dict[str, Any]) -> dict[str, Any]:
    stores, refunds, unavailable = fetch(client)
    figures = {}
    for store, orders in stores:
        nets = [net for day, net in sales(store, orders, refunds, rules) if day.startswith("2025-03")]
        figures[store["id"]] = {"orders": len(nets), "net_cents": sum(nets)}
    total = sum(store["net_cents"] for store in figures.values())
    return {"stores": figures, "unavailable": unavailable, "total_net_cents": total}


if __name__ == "__main__":
    saved = json.loads(Path(__file__).with_name("rules.json").read_text())
    print(json.dumps(report(Client(sys.argv[1], sys.argv[2]), saved), indent=2))
