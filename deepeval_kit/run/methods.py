"""The rubrics and judges that a database was scored with, so that later jobs need only the file."""

import json
from collections.abc import Sequence
from urllib.parse import urlsplit

from deepeval_kit.core.errors import Problems
from deepeval_kit.judges.llm.secrets import Secrets
from deepeval_kit.judges.llm.settings import JudgeSettings
from deepeval_kit.reports.rubric import Rubric
from deepeval_kit.store.database import Database

_THIS_MACHINE = ("127.0.0.1", "localhost", "::1")


def remember_methods(database: Database, rubrics: Sequence[Rubric], judges: Sequence[JudgeSettings]) -> None:
    with database.writing() as connection:
        for rubric in rubrics:
            # What it borrowed from other files is written out, as those may be gone.
            text = rubric.model_dump_json(exclude_defaults=True, exclude={"facets_from", "prompt_from"})
            connection.execute("INSERT OR REPLACE INTO rubrics VALUES (?, ?)", (rubric.name, text))
        for judge in judges:
            fields = judge.model_dump(mode="json", exclude_defaults=True)
            if judge.api_base:
                fields["api_base"] = judge.server
            if judge.parameters:
                fields["parameters"] = Secrets(judge).hide_in(fields["parameters"])
            connection.execute("INSERT OR REPLACE INTO judges VALUES (?, ?)", (judge.label, json.dumps(fields)))


def stored_rubrics(database: Database) -> dict[str, Rubric]:
    return {name: Rubric.model_validate_json(text) for name, text in database.read("SELECT * FROM rubrics")}


def stored_judges(database: Database) -> dict[str, JudgeSettings]:
    """Without secrets: a password in an address is left out, and one among the parameters reads `[hidden]`."""
    return {name: JudgeSettings.model_validate_json(text) for name, text in database.read("SELECT * FROM judges")}


def restored(judge: JudgeSettings, api_base: str | None, problems: Problems) -> JudgeSettings:
    """A stored judge, made fit to call. Databases get passed around, so one cannot say where a key is sent."""
    place, parameters = f"judge {judge.label}", json.dumps(judge.parameters)
    if '"[hidden]"' in parameters or "://" in parameters:
        message = "its parameters hold a secret or an address, which are not taken from a database"
        problems.add(place, message, "Give its config file with --config.")
    elif not api_base and judge.api_base and urlsplit(judge.api_base).hostname not in _THIS_MACHINE:
        message = f"the database says that it runs at {judge.api_base}, and your key would be sent there"
        problems.add(place, message, "If you trust that server, name it with --api-base, or give your --config.")
    return JudgeSettings(**{**judge.model_dump(exclude_unset=True), **({"api_base": api_base} if api_base else {})})
