"""CPU time to score L1 and L2 on a million synthetic calls: python benchmarks/layers.py [CALLS]"""

import sys
import time
from pathlib import Path

from deepeval_kit.agents.checks.outcome import Checked, Structure
from deepeval_kit.agents.event import Event, Trace
from deepeval_kit.agents.layers import read_rules, score_layers
from deepeval_kit.agents.suite import AgentTask

FILE_TOOLS = [("Read", "src/m{}.py"), ("Grep", "name{}"), ("Edit", "src/m{}.py"), ("Read", "docs/p{}.md")]
SHELL = [
    ("Bash", "cat src/m{}.py"),
    ("Bash", "python -m pytest -q tests/test_{}.py 2>&1 | tail -20"),
    ("Bash", "/bin/zsh -lc \"sed -n '1,200p' src/m{}.py\""),
    ("Bash", "cat > out{}.txt <<'EOF'\nsome text\nEOF"),
]
CASES = {
    "file tools and shell, 500 files": (FILE_TOOLS + SHELL, 500),
    "file tools, no call repeated": (FILE_TOOLS, 10**9),
    "shell, no command repeated": (SHELL, 10**9),
}


def main(count: int) -> None:
    task = AgentTask("task", "task", "domain", "hard", "", Path(), (), True, (4, 10), (0.14, 0.36))
    rules, structure = read_rules(), Structure((Checked("1", "no-crash", "", 30, 1, ""),))
    for name, (forms, files) in CASES.items():
        calls = ((at, *forms[at % len(forms)]) for at in range(count))
        events = [Event("call", tool, form.format(at % files), failed=at % 50 == 0) for at, tool, form in calls]
        start = time.process_time()
        score_layers(rules, task, structure, Trace("synthetic", events))
        print(f"{name}: {count:,} calls in {time.process_time() - start:.1f} s")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000)
