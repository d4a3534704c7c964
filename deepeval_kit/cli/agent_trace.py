from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deepeval_kit.cli.terminal import dollars, say, say_json, say_wrapped

if TYPE_CHECKING:
    from deepeval_kit.agents.event import Event
    from deepeval_kit.agents.metrics import Metrics

_TOOLS_SHOWN = 12
_WIDTH = 90


def trace(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE",
            help="From Claude Code, Codex, OpenCode, OpenAI's APIs, Harbor, SWE-agent, mini-swe-agent or "
            "OpenTelemetry, or a plain trace.jsonl.",
        ),
    ],
    format: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Read it as this format, such as codex-exec. [default: recognise it]"),
    ] = None,
    events: Annotated[bool, typer.Option("--events", help="List every prompt, message and call too.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON alone. What is unknown is null.")] = False,
) -> None:
    """Measure an agent's trace: calls, errors, time, tokens and cost."""
    from deepeval_kit.run.agent_trace import agent_trace

    summary = agent_trace(file, format=format, events=events)
    if as_json:
        say_json(summary.as_json())
        return
    if summary.events:
        for line in _timeline(summary.events):
            say(line)
        say()
    for label, value in _rows(summary.metrics):
        say(f"{label:<16}{value}")
    for message in summary.metrics.run_errors:
        say_wrapped(f"The run reported an error: {_one_line(message, 300)}")
    for note in summary.metrics.notes:
        say_wrapped(f"Note: {_one_line(note, 600)}")


def _rows(metrics: "Metrics") -> Iterator[tuple[str, str]]:
    yield "Format", metrics.format if metrics.events else f"{metrics.format}, with no events"
    yield "Model", _one_line(metrics.model or "unknown")
    yield "Wall-clock", "unknown" if metrics.seconds is None else f"{metrics.seconds:,.1f} s"
    yield "Tool calls", f"{metrics.tool_calls:,}"
    tools = list(metrics.tools.items())
    for tool, number in tools[:_TOOLS_SHOWN]:
        yield "", f"  {number:,} {_one_line(tool)}"
    if rest := sum(number for _, number in tools[_TOOLS_SHOWN:]):
        yield "", f"  {rest:,} to other tools"
    yield "Failed calls", _known(metrics.errors)
    if metrics.planning_ratio is not None:
        yield "Planning ratio", f"{metrics.planning_ratio:.2f} (looks before the first write, over all calls)"
    if metrics.planning_time_ratio is not None:
        yield "Planning time", f"{metrics.planning_time_ratio:.0%} of the time passed before the first call"
    yield "Subagents", _known(metrics.subagent_spawns)
    yield "Compactions", _known(metrics.compactions)
    yield "Tokens", _tokens(metrics)
    yield "Cost", dollars(metrics.cost)


def _tokens(metrics: "Metrics") -> str:
    if metrics.estimated_tokens is not None:
        return f"unknown (the trace's own text is an estimated {metrics.estimated_tokens:,})"
    if metrics.input_tokens is None and metrics.output_tokens is None:
        return "unknown"
    cached = f" ({metrics.cached_tokens:,} cached)" if metrics.cached_tokens else ""
    return f"{_known(metrics.input_tokens)} in{cached}, {_known(metrics.output_tokens)} out"


def _timeline(events: "list[Event]") -> Iterator[str]:
    began = min((event.start for event in events if event.start is not None), default=None)
    digits = len(str(len(events)))
    for number, event in enumerate(events, 1):
        time = "" if began is None else " " * 10 if event.start is None else f"{event.start - began:8.1f} s"
        who = f"[{_one_line(event.agent, 20)}] " if event.agent else ""
        what = event.text
        if event.kind == "call":
            what = f"{event.tool} {event.target or event.arguments or ''}"
        kind = "FAILED" if event.failed else event.kind
        yield f"{number:>{digits}}{time}  {kind:<10}  {who}{_one_line(what)}".rstrip()


def _known(number: int | None) -> str:
    return "unknown" if number is None else f"{number:,}"


def _one_line(text: str, width: int = _WIDTH) -> str:
    line = " ".join(text[: 10 * width].split())
    return line if len(line) <= width else f"{line[: width - 3]}..."
