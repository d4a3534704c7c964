"""Third-party reports and labels, which some tests read and the project does not ship."""

import os
from pathlib import Path

import pytest

VARIABLE = "DEEPEVAL_KIT_DATA"


def real_data(*parts):
    """A path inside the folder that DEEPEVAL_KIT_DATA names. Skips the test where it is absent."""
    path = Path(os.environ.get(VARIABLE, "no-data"), *parts)
    if not path.exists():
        pytest.skip(f"third-party data is absent: set {VARIABLE} to a folder that holds {Path(*parts)}")
    return path
