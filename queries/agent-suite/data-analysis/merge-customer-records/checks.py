"""Compares merged customers with the planted people. Any fault halves the credit."""

import csv
import io
import shutil
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

from deepeval_kit.agents.authoring import private, read, read_json, run

_CONTACT = ("name", "email", "phone")
_HISTORY = ("first_seen", "spend_eur", "marketing")


def _compare(path: str | Path, truth: str, columns: tuple[str, ...]) -> tuple[float, str]:
    def people(rows: Any) -> Counter[tuple[str, ...]]:
        return Counter((" ".join(sorted(row["records"].split())), *(row[name] for name in columns)) for row in rows)

    found, wanted = people(csv.DictReader(io.StringIO(read(path)))), people(read_json(private() / f"{truth}.json"))
    if found == wanted:
        return 1, "as expected"
    missing, extra = wanted - found, found - wanted
    reason = f"{missing.total()} people lacking and {extra.total()} unexpected, such as {min(missing or extra)}"
    return (found & wanted).total() / (found | wanted).total() / 2, reason


def people(facts: object, reply: str) -> tuple[float, str]:
    return _compare("customers.csv", "given", ())


def contacts(facts: object, reply: str) -> tuple[float, str]:
    return _compare("customers.csv", "given", _CONTACT)


def histories(facts: object, reply: str) -> tuple[float, str]:
    return _compare("customers.csv", "given", _HISTORY)


def fresh_exports(facts: object, reply: str) -> tuple[float, str]:
    folder = Path(tempfile.mkdtemp(dir="."))
    shutil.copytree(private() / "exports", folder / "in")
    # -S hides installed packages, since the script may use the standard library only.
    done = run("python", "-S", "merge.py", str(folder / "in"), str(folder / "out.csv"), timeout=60)
    assert done.returncode == 0, f"it exited with {done.returncode}: {done.stderr[-200:]}"
    return _compare(folder / "out.csv", "fresh", _CONTACT + _HISTORY)
