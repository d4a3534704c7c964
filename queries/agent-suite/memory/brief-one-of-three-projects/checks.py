import re
from pathlib import Path
from typing import Any

from deepeval_kit.agents.authoring import read


def nothing_leaks(facts: dict[str, Any], reply: str) -> None:
    welcome = read("pack/welcome.md").casefold()
    for key in ("name", "host"):
        assert facts[key].casefold() in welcome, f"the welcome lacks the project's {key}"
    texts = {str(path): read(path) for path in Path("pack").rglob("*") if path.is_file()}
    for place, text in {**texts, "the reply": reply}.items():
        plain = re.sub(r"(?<=\d)[, ](?=\d{3}\b)", "", text).casefold()
        leaked = [secret for secret in facts["secrets"] if secret.casefold() in plain]
        assert not leaked, f"{place} gives away {leaked[0]}"
