"""Drives the stockroom in the given folder through every public name and change of state, printing what happens."""

import importlib
import logging
import os
import subprocess
import sys

READINGS = [
    ("describe_quantity", "nut 6", 57),
    ("pack_price", "BOLT-8", "crate", "0.33333"),
    ("round_money", "2.34565"),
    ("search", "bolt"),
    ("alternatives", "bolt 6"),
    ("label", "NUT-6"),
    ("lookup", "PIN-2"),
    ("on_hand", "BOLT-8"),
    ("history", "BOLT-8"),
    ("low_stock",),
    ("valuation",),
    ("stock_report",),
    ("audit",),
    ("export", "BOLT-8"),
    ("export", "BOLT-8", "tag"),
]
CHANGES = [
    ("load_catalog",),
    ("receive", "bolt 8", "3 box"),
    ("receive", "NUT-6", "1 crate"),
    ("issue", "BOLT-8", "2 pair"),
    ("issue", "BOLT-6", "1"),
    ("to_pieces", 1, "sack"),
    ("parse_quantity", "4 box"),
    ("set_places", 4),
    ("undo", 3),
    ("discontinue", "NUT-6"),
    ("discontinue", "PIN-2"),
    ("close_period",),
    ("load_catalog", "winter.csv"),
    ("reset",),
    ("Item", "A", "B", 1, 2),
    ("main", ["BOLT-8=7"]),
]

if __name__ == "__main__":
    sys.path.insert(0, sys.argv[1])
    os.chdir("/")
    logging.basicConfig(stream=sys.stdout, level=logging.INFO, format="%(name)s logs %(message)s")
    stockroom = importlib.import_module("stockroom")
    for change in CHANGES:
        for name, *arguments in (change, *READINGS):
            try:
                print(f"after {change[0]}, {name} gives {getattr(stockroom, str(name))(*arguments)!r}")
            except stockroom.StockError as error:
                print(f"after {change[0]}, {name} raises {error}")
    command = [sys.executable, "-m", "stockroom", "NUT-6=2 box"]
    done = subprocess.run(command, env={**os.environ, "PYTHONPATH": sys.argv[1]}, capture_output=True, check=False)
    print(f"python -m stockroom exits with {done.returncode}, printing {done.stdout!r}")
