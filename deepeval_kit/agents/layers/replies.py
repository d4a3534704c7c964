"""What the agent answered in each turn, as far as a trace tells."""

from deepeval_kit.agents.event import Trace


def prompts_of(trace: Trace) -> list[str]:
    return [event.text for event in trace.events if event.kind == "prompt" and not event.agent]


def replies_of(trace: Trace, turns: int) -> list[str | None]:
    """A reply is the main agent's last message of a turn. None where the trace does not show it."""
    spoken = [each for each in trace.events if each.kind in ("prompt", "message") and not each.agent]
    messages = [event.text for event in spoken if event.kind == "message" and event.text.strip()]
    if not messages:
        return [None] * turns
    answers: list[str] = []
    for event in spoken:
        if event.kind == "prompt":
            answers.append("")
        elif answers and event.text.strip():
            answers[-1] = event.text
    if len(answers) == turns:
        return [*answers]
    if not answers and len(messages) == turns:
        return [*messages]
    return [*[None] * (turns - 1), messages[-1]]
