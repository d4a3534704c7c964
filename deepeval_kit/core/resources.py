"""Finds the rubrics and queries that ship with the package."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent


def bundled(folder: str) -> Path:
    """A shipped folder: inside the package when installed from a wheel, beside it in a checkout."""
    packaged = PACKAGE / "data" / folder
    return packaged if packaged.is_dir() else PACKAGE.parent / folder
