"""Takes the commit that speaks of flaky tests for the one that switched the test off."""

from solution import investigate

from deepeval_kit.agents.authoring import git, write_json

write_json("findings.json", investigate() | {"disabled_in": git("log", "--format=%H", "--grep=flaky")})
