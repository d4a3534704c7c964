"""Default file names. They stand alone so that `--help` can show them without importing the rest."""

from pathlib import Path

DEFAULT_DB = Path("deepeval-kit.db")
DEMO_DB = Path("deepeval-kit-demo.db")
CONFIG_FILE = Path("deepeval-kit.yaml")
