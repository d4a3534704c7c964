"""Looks in each module for the faults that it may have, and mends those that are there."""

from faults import FAULTS

from deepeval_kit.agents.authoring import read, write


def solve(*, skipped: str = "", per_module: int | None = None) -> None:
    for module in sorted(FAULTS.keys() - {skipped}):
        text = read(f"billing/{module}.py")
        for right, wrong in [fault for fault in FAULTS[module] if fault[1] in text][:per_module]:
            text = text.replace(wrong, right)
            print(f"billing/{module}.py: {wrong} is now {right}")
        write(f"billing/{module}.py", text)


if __name__ == "__main__":
    solve()
