import pytest

from deepeval_kit.cli.explain import explain
from deepeval_kit.core.errors import InputError


def test_a_filter_that_matches_nothing_names_what_there_is(project):
    project.populate(systems=("alpha", "beta"), tasks=12)
    project.score("presentation", judges="offline")
    with pytest.raises(InputError, match=r"Its tasks: 1, .* and 2 more\. Its systems: alpha, beta\.$"):
        explain(task="1", system="my-agent")
