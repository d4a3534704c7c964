"""Takes it that whatever a merged branch added is on main."""

import solution

from deepeval_kit.agents.authoring import git

branches = git("branch", "--list", "--format=%(refname)", "topic/*").split()
kept = solution.on_main().union(*(solution.functions(each) - solution.functions(f"{each}~2") for each in branches))
solution.on_main = lambda: kept
solution.main()
