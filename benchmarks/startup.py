"""`--help` against `import litellm`: medians of fresh processes, taken in turn.

python benchmarks/startup.py
"""

import sys
import tempfile
from pathlib import Path
from statistics import median

from measuring import KIT, against, compile_package, machine, measure, print_table

RUNS = 5
TARGET = 0.1
YARDSTICK = 'python -c "import litellm"'
COMMANDS = {
    YARDSTICK: (sys.executable, "-c", "import litellm"),
    "deepeval-kit --help": (*KIT, "--help"),
    "deepeval-kit score --help": (*KIT, "score", "--help"),
}


def main() -> None:
    compile_package()
    print(f"Medians of {RUNS} runs; {machine()}.\n")
    with tempfile.TemporaryDirectory() as name:
        rounds = [{label: measure(command, Path(name)) for label, command in COMMANDS.items()} for _ in range(RUNS)]
    walls = {label: median(each[label].wall for each in rounds) for label in COMMANDS}
    rows = []
    for label, wall in walls.items():
        share, cpu = wall / walls[YARDSTICK], median(each[label].cpu for each in rounds)
        target = "" if label == YARDSTICK else f"{TARGET}: {against(share, TARGET)}"
        rows.append((f"`{label}`", f"{wall:.2f}", f"{cpu:.2f}", f"{share:.3f}", target))
    print_table(("Command", "Wall, s", "CPU, s", "Share of litellm's", "Target"), rows)


if __name__ == "__main__":
    main()
