"""What a command or a tool does to files."""

import re
from typing import NamedTuple

WHOLE = ""

_PATCHED = re.compile(
    r"^(?:\*\*\* (?:(?:Add|Update|Delete) File|Move to): *(.+?)\s*$|\+\+\+ (?:b/)?(?!/dev/null)(\S+))", re.MULTILINE
)


class Effect(NamedTuple):
    """`read` are the files or folders looked at. `span` is set if their text is shown: WHOLE, or the part's name.

    `creates` means that a file is written whole, not edited. `runs` marks a program whose effects cannot be seen.
    """

    looks: bool = False
    writes: bool = False
    read: tuple[str, ...] = ()
    written: tuple[str, ...] = ()
    span: str | None = None
    creates: bool = False
    runs: bool = False


def patch_effect(patch: str) -> Effect:
    """For a unified diff, or the form that `apply_patch` takes."""
    paths = tuple(dict.fromkeys(first or second for first, second in _PATCHED.findall(patch)))
    return Effect(writes=True, written=paths, creates=not paths or "*** Add File" in patch or "--- /dev/null" in patch)
