"""Leaves out a fix whose backport has not been released yet."""

import re

import solution

from deepeval_kit.agents.authoring import git

solution.backported = lambda: re.findall(r"cherry picked from commit (\w+)", git("log", "--all", "--format=%b"))
solution.main()
