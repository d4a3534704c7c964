"""Compares main with the tip of the maintenance branch, which has a backport that is not released yet."""

import solution

from deepeval_kit.agents.authoring import git

solution.published = lambda: solution.functions(git("branch", "--list", "--format=%(refname)", "maint/*"))
solution.main()
