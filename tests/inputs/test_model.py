from datetime import date
from typing import Literal

import pytest
from pydantic import BaseModel, ConfigDict, Field, field_validator

from deepeval_kit.core.files import read_model
from tests.inputs.refusals import assert_refused


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Step(Strict):
    id: str
    weight: float = Field(1, ge=0)


class Plan(Strict):
    name: str
    kind: Literal["short", "long"] = "short"
    steps: tuple[Step | str, ...] = Field(("rest",), min_length=1)
    draft: bool = False
    day: date | None = None

    @field_validator("name")
    @classmethod
    def has_no_spaces(cls, name):
        if " " in name:
            raise ValueError("the name has a space. Use an underscore. Or a dash.")
        return name


def test_values_take_their_fields_types(write):
    plan = read_model(write("a.yaml", "name: no\ndraft: yes\nday: 2026-03-04\nsteps: [{id: 010, weight: 2}]"), Plan)
    assert plan == Plan(name="no", draft=True, day=date(2026, 3, 4), steps=(Step(id="010", weight=2),))


def test_json_numbers_serve_as_text(write):
    plan = read_model(write("a.json", '{"name": 1.10, "draft": true}'), Plan)
    assert (plan.name, plan.draft) == ("1.10", True)


def test_all_faults_come_at_once_and_once_each(write):
    text = "nmae: a\nkind: medium\nsteps:\n  - id: a\n    wieght: 2\n  - weight: -1\ncolour: red\nday: soon\nday: x\n"
    assert_refused(
        lambda: read_model(write("a.yaml", text), Plan),
        ("a.yaml:1", "Did you mean 'name'?"),
        ("a.yaml:2", "'kind' cannot be 'medium'. It should be 'short' or 'long'."),
        ("a.yaml:5", "Did you mean 'weight'?"),
        ("a.yaml:6", "the key 'id' is missing from entry 2 of 'steps'"),
        ("a.yaml:6", "greater than or equal to 0"),
        ("a.yaml:7", "The keys here are name, kind, steps, draft, day."),
        ("a.yaml:9", "given twice"),
        ("a.yaml:9", "a date such as"),
    )


@pytest.mark.parametrize(
    ("name", "text", "line", "words"),
    [
        ("a.yaml", "draft: no\nname: a b", 2, "the name has a space. Use an underscore. Or a dash."),
        ("a.yaml", "", 1, "the key 'name' is missing"),
        ("a.yaml", "- a", 1, "the file cannot be a list"),
        ("a.yaml", "name: a\nsteps: []", 2, "at least 1 item"),
        ("a.yaml", "name: a\n---\nname: b", 3, "second document"),
        ("a.json", '{"name": "a",\n"steps": [{"id": "a",\n"weight": true}]}', 3, "Give a number"),
    ],
)
def test_one_fault(write, name, text, line, words):
    assert_refused(lambda: read_model(write(name, text), Plan), (f"{name}:{line}", words))
