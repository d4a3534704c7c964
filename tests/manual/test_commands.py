"""Every deepeval-kit line in the manual's shell blocks runs, in its page's order, against the stand-in judge."""

import re
import shutil
import sys
from pathlib import Path

import pytest
import typer.main

from deepeval_kit.cli import app, main
from tests.cluster.support import LoopbackCluster
from tests.manual.folders import AGENT_TASK, PREPARE, downloads
from tests.manual.pages import PAGES, blocks, code_spans, commands

# Lines that hold these words are only parsed, for these reasons.
NOT_RUN = {
    "claude-code": "it needs the real agent and its key",
    "--judge nli": "it downloads a model, which tests/live/test_nli.py runs",
}
# Lines that hold these words get more options, which only make the work smaller.
NARROWED = {
    "agent run --agent oracle --scheduler": ("--task", AGENT_TASK),
    "my_agent.py": ("--task", AGENT_TASK),
    "v1.py": ("--task", AGENT_TASK),
    "agent check": ("--seeds", "1"),
}
PARSER = typer.main.get_command(app)


def parse(arguments):
    """Raises on an unknown command or option, or a value of the wrong type."""
    command, arguments = PARSER, list(arguments)
    while hasattr(command, "commands"):
        command = command.commands[arguments.pop(0)]
    command.make_context("deepeval-kit", arguments)


def adapted(command, addresses):
    """The line's arguments, with the test's own servers in place of the addresses that it gives."""
    pairs = zip(("", *command.arguments), command.arguments, strict=False)
    arguments = [addresses.get(before, word) for before, word in pairs]
    return [*arguments, *(word for words, more in NARROWED.items() if words in str(command) for word in more)]


@pytest.fixture
def run(monkeypatch, capsys):
    """In this process, which spares each line its imports and keeps it under the guard against other hosts."""
    monkeypatch.setattr("gc.set_threshold", lambda *_: None)

    def run_line(arguments):
        monkeypatch.setattr(sys, "argv", ["deepeval-kit", *arguments])
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capsys.readouterr()
        assert not stop.value.code, f"{arguments} exits with {stop.value.code}:\n{out}{err}"
        return out

    return run_line


@pytest.fixture
def scheduler(page, tmp_path_factory):
    if not any("--scheduler" in command.arguments for command in commands(page)):
        yield None
        return
    pytest.importorskip("distributed")
    with LoopbackCluster(tmp_path_factory.mktemp("cluster")) as cluster:
        cluster.add_worker()
        yield cluster.address


@pytest.mark.parametrize("page", [page for page in PAGES if "deepeval-kit " in "".join(blocks(page))])
def test_the_commands_run(reader, run, scheduler, page):
    if page in PREPARE:
        PREPARE[page](reader)
    for command in commands(page):
        parse(command.arguments)
        if any(words in str(command) for words in NOT_RUN):
            continue
        # CI installs bubblewrap.
        if "--isolate" in command.arguments and not shutil.which("bwrap"):
            continue
        if "--import" in command.arguments:
            downloads(reader)
        out = run(adapted(command, {"--api-base": reader.server.api_base, "--scheduler": scheduler}))
        if command.output:
            assert out
            Path(command.output).write_text(out, encoding="utf-8")


def test_every_exception_is_still_needed():
    lines = "\n".join(str(command) for page in PAGES for command in commands(page))
    assert [words for words in (*NOT_RUN, *NARROWED) if words not in lines] == []
    assert [page for page in PREPARE if not commands(page)] == []


def options_of(command):
    own = {flag for each in command.params for flag in (*each.opts, *each.secondary_opts)}
    return own.union({"--help"}, *map(options_of, getattr(command, "commands", {}).values()))


@pytest.mark.parametrize("page", PAGES)
def test_a_command_named_in_prose_has_those_options(page):
    for span in code_spans(page):
        command, words = PARSER, span.removeprefix("deepeval-kit ").split()
        while words and words[0] in getattr(command, "commands", {}):
            command = command.commands[words.pop(0)]
        if command is not PARSER:
            assert set(re.findall(r"(?<!\S)--[a-z-]+", span)) <= options_of(command), span
