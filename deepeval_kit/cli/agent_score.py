from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option
from typer import Exit as Leave

from deepeval_kit.cli import options
from deepeval_kit.cli.evidence import call_lines, one_line
from deepeval_kit.cli.terminal import Exit, say_json, say_wrapped
from deepeval_kit.core.errors import InputError, Problem
from deepeval_kit.core.score import Score

if TYPE_CHECKING:
    from deepeval_kit.run.agent_score import AgentScore

_TITLES = {"l0": "L0 structure", "l1": "L1 metrics", "l2": "L2 behaviour", "composite": "composite", "earned": "earned"}
_MORE = "Further evidence"


def score(
    trace: Annotated[Path | None, Argument(metavar="[TRACE]", help="In any format that `agent trace` reads.")] = None,
    folder: Annotated[Path | None, Argument(metavar="[WORKSPACE]", help="The folder that the agent worked in.")] = None,
    trace_option: Annotated[Path | None, Option("--trace", metavar="FILE", help="The same as TRACE.")] = None,
    workspace: Annotated[Path | None, Option(metavar="DIR", help="The same as WORKSPACE.")] = None,
    task: Annotated[
        str | None,
        Option(
            metavar="ID",
            help="A bundled task, a folder or a task.yaml; with --gold, --tests or --report, any id. "
            "Default: a custom prompt.",
        ),
    ] = None,
    seed: Annotated[int, Option(metavar="N", help="The seed that the task was set up with.")] = 0,
    prompt: Annotated[str | None, Option(metavar="TEXT", help="The custom prompt. Default: the trace's.")] = None,
    reply: Annotated[
        list[str] | None, Option(metavar="TEXT", help="What the agent said, once a turn. Default: the trace's.")
    ] = None,
    crashed: Annotated[str | None, Option(metavar="WHY", help="The agent crashed or ran out of time: score 0.")] = None,
    system: Annotated[str, Option(metavar="NAME", help="The name to store the run under.")] = "agent",
    db: options.Db = None,
    rubrics: Annotated[str | None, Option(metavar="FILES", help="Your own rule files, or a folder of them.")] = None,
    format_: Annotated[
        str | None, Option("--format", metavar="NAME", help="The trace's format. Default: recognise it.")
    ] = None,
    isolate: Annotated[bool, Option("--isolate", help="Run the task's checks under bubblewrap.")] = False,
    gold: Annotated[
        list[str] | None,
        Option(metavar="FILES", help="The true fix: a patch, a list of paths, or paths.", rich_help_panel=_MORE),
    ] = None,
    tests: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="Fail-to-pass and pass-to-pass results. Repeatable.", rich_help_panel=_MORE),
    ] = None,
    report: Annotated[
        Path | None, Option(metavar="FILE", help="A report whose URLs to find in the trace.", rich_help_panel=_MORE)
    ] = None,
    index_tool: Annotated[
        list[str] | None, Option(metavar="NAME", help="A tool that queries a code index.", rich_help_panel=_MORE)
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Score one run by rule, from its trace and workspace, and store it."""
    from deepeval_kit.run.agent_score import agent_score

    scored = agent_score(
        _either(trace, trace_option, "--trace"),
        workspace=_either(folder, workspace, "--workspace"),
        task=task,
        seed=seed,
        prompt=prompt,
        replies=reply or (),
        crashed=crashed or "",
        system=system,
        db=db,
        rubrics=rubrics,
        format=format_,
        isolate=isolate,
        gold=gold,
        tests=tests,
        report=report,
        index_tools=index_tool,
    )
    if as_json:
        say_json(scored.as_json())
    else:
        for line in _lines(scored):
            say_wrapped(line)
    raise Leave(Exit.ERROR_ROWS if scored.has_errors else Exit.DONE)


def _either(argument: Path | None, option: Path | None, name: str) -> Path | None:
    if argument and option:
        raise InputError(Problem(name, f"it is given twice, as {option} and as {argument}", "Give one."))
    return argument or option


def _lines(scored: "AgentScore") -> Iterator[str]:
    result = scored.result
    yield f"{result.system} on {result.id}, seed {result.seed} ({result.domain})\n"
    for metric, title in _TITLES.items():
        total, *items = (row for row in scored.rows if row.metric == metric)
        figure = total.status if total.value is None else f"{total.value:.1f}"
        is_explained = total.value is None or metric == "composite"
        yield f"{title:<13}{figure:>7}" + f"  ({one_line(total.detail.get('reason', ''))})" * is_explained
        for row in items:
            yield from _item(row)
    for paragraph in (scored.evidence.lines(), [*scored.layers.notes, *scored.notes]):
        yield from ("", *paragraph) if paragraph else ()
    yield f"\nStored in {scored.db}."


def _item(row: Score) -> Iterator[str]:
    detail = row.detail
    if row.value is None:
        figure = "error" if row.status == "error" else "unknown"
    elif row.metric == "l2":
        figure = f"{row.value:+g}"
    elif detail.get("gate"):
        figure = "gate ok" if row.value == 1 else "gate shut"
    else:
        figure = f"{round(row.value * detail['weight'], 1):g}/{detail['weight']:g}"
    is_passed = row.metric == "l0" and row.value == 1
    words = (detail.get("text") or row.item.replace("_", " "), "" if is_passed else detail["reason"])
    yield f"  {figure:>9}  {one_line(': '.join(filter(None, words)))}"
    yield from call_lines(detail, " " * 15)
