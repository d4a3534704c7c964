"""Makes the checks that follow one turn."""

from collections.abc import Callable, Mapping
from typing import Any

from deepeval_kit.agents.checks import commands, files, values
from deepeval_kit.agents.checks.outcome import Checked
from deepeval_kit.agents.checks.scene import Failed, Result, Scene, Wrap
from deepeval_kit.agents.checks.spec import Validator
from deepeval_kit.agents.suite.facts import HarnessError, fill, fill_all
from deepeval_kit.agents.suite.form import AgentsFiles
from deepeval_kit.agents.suite.preparing import Prepared

_CHECKS: Mapping[str, Callable[[Validator, Scene], Result]] = {
    "file-exists": files.file_exists,
    "content-contains": files.content_contains,
    "content-not-contains": files.content_not_contains,
    "word-count-range": files.word_count_range,
    "file-unchanged": files.file_unchanged,
    "filename-matches": files.filename_matches,
    "directory-structure": files.directory_structure,
    "link-consistency": files.link_consistency,
    "response-contains": files.response_contains,
    "no-crash": files.no_crash,
    "git-log-contains": commands.git_log_contains,
    "command-output-contains": commands.command_output_contains,
    "pytest-passes": commands.pytest_passes,
    "python": commands.python,
    "json-equals": values.json_equals,
    "csv-equals": values.csv_equals,
    "sql-equals": values.sql_equals,
}


def check_turn(
    ready: Prepared, index: int, reply: str, *, crashed: bool = False, wrap: Wrap | None = None
) -> list[Checked]:
    """`index` counts from 0. Checks are numbered through the whole task."""
    number = sum(len(output.validators) for turn in ready.task.turns[:index] for output in turn.outputs)
    checks = []
    for output in ready.task.turns[index].outputs:
        for validator in output.validators:
            pattern = fill(validator.own_files or output.pattern, ready.facts)
            scene = Scene(ready, pattern, reply, crashed, wrap, only_changed=isinstance(output, AgentsFiles))
            number += 1
            share, reason = _outcome(_filled(validator, ready.facts), scene)
            title = fill(validator.title or validator.description, ready.facts) or _title(validator, scene)
            checks.append(Checked(str(number), validator.type, title, validator.worth, share, reason, validator.gate))
    return checks


def _outcome(validator: Validator, scene: Scene) -> tuple[float | None, str]:
    try:
        return _CHECKS[validator.type](validator, scene)
    except Failed as failure:
        return 0, str(failure)
    except (HarnessError, OSError) as fault:
        return None, str(fault)


def _filled(validator: Validator, facts: Mapping[str, Any]) -> Validator:
    texts = {key: fill(getattr(validator, key), facts) for key in ("command", "database", "at", "pattern")}
    lists = {
        key: fill_all(getattr(validator, key), facts) for key in ("sections", "contains", "values", "paths", "files")
    }
    return validator.model_copy(update={**texts, **lists})


def _title(validator: Validator, scene: Scene) -> str:
    if validator.function:
        return validator.function.replace("_", " ")
    return " ".join(filter(None, (validator.type, scene.pattern, validator.at)))
