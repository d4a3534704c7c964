"""The reference deliverable: prints an account's net sales for March 2025."""

import json
import sys
import time
from collections import Counter
from datetime import datetime, timedelta
from decimal import Decimal
from http.client import HTTPConnection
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
            if page and not page.get("partial"):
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


def counts(order: Any, store: Any) -> bool:
    local = datetime.fromisoformat(order["placed_at"]) + timedelta(minutes=store["utc_offset_minutes"])
    return order["status"] in ("paid", "shipped") and not order.get("test") and (local.year, local.month) == (2025, 3)


def report(client: Client) -> dict[str, Any]:
    refunded: Counter[tuple[str, str]] = Counter()
    for refund in client.current("refunds"):
        refunded[refund["store"], refund["order"]] += refund["amount_cents"] * (refund["state"] == "settled")
    stores, unavailable = {}, []
    for store in client.current("stores"):
        try:
            orders = [order for order in client.current(f"stores/{store['id']}/orders") if counts(order, store)]
        except UnavailableError:
            unavailable.append(store["id"])
        else:
            net = sum(gross(order) - refunded[store["id"], order["id"]] for order in orders)
            stores[store["id"]] = {"orders": len(orders), "net_cents": net}
    total = sum(store["net_cents"] for store in stores.values())
    return {"stores": stores, "unavailable": unavailable, "total_net_cents": total}


if __name__ == "__main__":
    print(json.dumps(report(Client(sys.argv[1], sys.argv[2])), indent=2))
