"""What users' programs may rely on. After an addition, `python -m tests.contract.test_public_surface` pins it too.

That command only adds lines. Deleting one from surface.txt breaks somebody's program.
"""

import dataclasses
import inspect
from pathlib import Path

import typer.main
from pydantic import BaseModel

import deepeval_kit
import deepeval_kit.agents.authoring
import deepeval_kit.testing
from deepeval_kit.cli import app
from deepeval_kit.cli.terminal import Exit
from deepeval_kit.core.score import COLUMNS
from deepeval_kit.run.settings import Settings

PINNED = Path(__file__).with_name("surface.txt")


def parameters(name, function):
    try:
        signature = inspect.signature(function)
    except ValueError:
        return
    for position, each in enumerate(signature.parameters.values()):
        place = "by name" if each.kind is each.KEYWORD_ONLY else f"at {position}"
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            yield f"{name} takes any {'names' if each.kind is each.VAR_KEYWORD else 'more'}"
        elif each.default is each.empty:
            yield f"{name} needs {each.name} {place}"
        else:
            is_plain = isinstance(each.default, str | int | float | None)
            yield f"{name} takes {each.name}{f'={each.default!r}' if is_plain else ''} {place}"


def members(name, kind):
    if issubclass(kind, BaseModel):
        yield from (f"{name}.{field}" for field in kind.model_fields)
    elif dataclasses.is_dataclass(kind):
        yield from (f"{name}.{field.name}" for field in dataclasses.fields(kind) if field.name[0] != "_")
    else:
        yield from parameters(name, kind)
    for owner in kind.__mro__:
        if owner.__module__.startswith("deepeval_kit"):
            for member, value in vars(owner).items():
                if not member.startswith(("_", "model_")):
                    yield f"{name}.{member}"
                    if inspect.isfunction(value):
                        yield from parameters(f"{name}.{member}", value)


def python_surface(module):
    own = [name for name, value in vars(module).items() if getattr(value, "__module__", "") == module.__name__]
    for name in getattr(module, "__all__", own):
        value, full_name = getattr(module, name), f"{module.__name__}.{name}"
        yield full_name
        yield from members(full_name, value) if inspect.isclass(value) else parameters(full_name, value)


def command_surface(name, command):
    yield name
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for position, each in enumerate(arguments):
        yield f"{name} {'needs' if each.required else 'takes'} argument {position}{'...' if each.nargs < 0 else ''}"
    for each in command.params:
        if each not in arguments:
            value = "" if each.is_flag else " VALUE..." if each.multiple else " VALUE"
            verb = "needs" if each.required else "takes"
            yield from (f"{name} {verb} {flag}{value}" for flag in (*each.opts, *each.secondary_opts))
    for inner_name, inner in getattr(command, "commands", {}).items():
        yield from command_surface(f"{name} {inner_name}", inner)


def surface():
    modules = (deepeval_kit, deepeval_kit.testing, deepeval_kit.agents.authoring)
    return {
        *(line for module in modules for line in python_surface(module)),
        *command_surface("deepeval-kit", typer.main.get_command(app)),
        *(f"config key {key}" for key in Settings.model_fields),
        *(f"exit {code.value} {code.name}" for code in Exit),
        *(f"export column {position} {name}" for position, name in enumerate(COLUMNS)),
    }


def pinned():
    return set(PINNED.read_text(encoding="utf-8").splitlines())


def test_nothing_public_is_removed_renamed_or_moved():
    assert sorted(pinned() - surface()) == []


def test_all_that_is_public_is_pinned():
    assert sorted(surface() - pinned()) == []


if __name__ == "__main__":
    PINNED.write_text("".join(f"{line}\n" for line in sorted(pinned() | surface())), encoding="utf-8")
