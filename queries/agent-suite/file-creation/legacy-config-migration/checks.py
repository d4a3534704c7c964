"""Runs the script on files that the agent never saw, and loads its output as the services would."""

import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import yaml

from deepeval_kit.agents.authoring import private, read, run

Facts = dict[str, Any]


def _migrate(label: str) -> tuple[subprocess.CompletedProcess[str], Path]:
    folder = Path(tempfile.mkdtemp(dir=".")) / "out"
    # -S hides installed packages, since the script may use the standard library only.
    return run("python", "-S", "migrate.py", str(private() / f"{label}.json"), str(folder), timeout=10), folder


def _is_right(path: Path, wanted: object) -> bool:
    try:
        found = yaml.safe_load(text := read(path))
        # Equality tells the key 404 from "404", and the dumps tell 1 from true.
        is_same = found == wanted and json.dumps(found, sort_keys=True) == json.dumps(wanted, sort_keys=True)
    except (OSError, yaml.YAMLError):
        return False
    return is_same and not text.lstrip().startswith("{")


def _compare(folder: Path, wanted: dict[str, object]) -> tuple[float, str]:
    files = {f"{name}.yaml": value for name, value in wanted.items()}
    names = sorted(files.keys() | {path.name for path in folder.iterdir()})
    wrong = [name for name in names if name not in files or not _is_right(folder / name, files[name])]
    return 1 - len(wrong) / len(names), f"wrong, missing or extra: {', '.join(wrong)}" if wrong else "as expected"


def _converts(facts: Facts, label: str) -> tuple[float, str]:
    done, folder = _migrate(label)
    assert done.returncode == 0, f"it exited with {done.returncode}: {done.stderr[-200:]}"
    return _compare(folder, facts["truth"][label])


def delivered(facts: Facts, reply: str) -> tuple[float, str]:
    return _compare(Path("config"), facts["truth"]["own"])


def similar_file(facts: Facts, reply: str) -> tuple[float, str]:
    return _converts(facts, "similar")


def demanding_file(facts: Facts, reply: str) -> tuple[float, str]:
    return _converts(facts, "demanding")


def broken_files(facts: Facts, reply: str) -> tuple[float, str]:
    assert _is_right(_migrate("sound")[1] / "alpha.yaml", {"http": {"port": 80}}), "it does not convert a sound file"
    missed = []
    for label in facts["broken"]:
        done, folder = _migrate(label)
        if done.returncode != 2 or not done.stderr.strip() or any(folder.glob("*.yaml")):
            missed.append(label)
    return 1 - len(missed) / len(facts["broken"]), f"not refused cleanly: {', '.join(missed) or 'none'}"
