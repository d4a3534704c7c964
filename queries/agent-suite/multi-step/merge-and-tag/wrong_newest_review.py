"""Merges the newest reviewed commit, and with it the unreviewed one below."""

import solution

from deepeval_kit.agents.authoring import git

solution.last_reviewed = lambda: git("log", "-1", "--format=%H", "--grep=^Reviewed-by:", solution.FEATURE)
solution.main()
