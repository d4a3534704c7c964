"""Asserting on everything that a reader refuses."""

import pytest

from deepeval_kit.core.errors import InputError


def assert_refused(read, *expected):
    """`read()` finds exactly these problems, each given as its `file:line` and words of its message."""
    with pytest.raises(InputError) as caught:
        read()
    found = [str(problem) for problem in caught.value.problems]
    assert len(found) == len(expected), found
    for problem, (place, words) in zip(found, expected, strict=True):
        assert problem.startswith(f"{place}: "), found
        assert words in problem, found
    assert all(problem.remedy for problem in caught.value.problems)
