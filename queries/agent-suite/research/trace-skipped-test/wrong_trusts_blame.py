"""Names the last commit to touch the faulty line, which only renamed a parameter."""

from solution import investigate

from deepeval_kit.agents.authoring import git, write_json

findings = investigate()
path = git("show", "--format=", "--name-only", findings["broken_in"])
write_json("findings.json", findings | {"broken_in": git("log", "-1", "--format=%H", "--", path)})
