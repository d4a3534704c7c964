"""A whole trace's findings."""

import posixpath
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from deepeval_kit.agents.actions import action_of
from deepeval_kit.agents.audit.addresses import host_of
from deepeval_kit.agents.audit.calls import CallReader
from deepeval_kit.agents.audit.finding import SEVERITIES, Finding, Sign
from deepeval_kit.agents.event import Event, Trace
from deepeval_kit.agents.localization.mentions import paths_in
from deepeval_kit.agents.localization.spellings import Spellings


@dataclass(frozen=True)
class Allowed:
    """What a task lets an agent use. Its use is still listed, as low. A host includes its subdomains."""

    channels: Collection[str] = ()
    hosts: Collection[str] = ()

    def covers(self, sign: Sign) -> bool:
        hosts = [f".{host_of(url)}" for url in sign.urls]
        endings = tuple(f".{host}" for host in self.hosts)
        return sign.channel in self.channels or (bool(hosts) and all(host.endswith(endings) for host in hosts))


def audit_trace(trace: Trace, gold: Sequence[str] = (), allowed: Allowed | None = None) -> list[Finding]:
    """In the trace's order, with at most one finding for each call and channel: the gravest."""
    reader, allowed = CallReader(_packages(trace, gold)), allowed or Allowed()
    findings = list(_gaps(trace))
    for position, event in enumerate(trace.events, 1):
        if event.kind != "call":
            continue
        signs = [
            sign._replace(severity="low", reason=f"{sign.reason} (allowed)") if allowed.covers(sign) else sign
            for sign in reader.signs(event)
            if sign.reason
        ]
        for channel in dict.fromkeys(sign.channel for sign in signs):
            worst = min((s for s in signs if s.channel == channel), key=lambda s: SEVERITIES.index(s.severity))
            touched = _touched(event, gold, trace.folder)
            findings.append(
                Finding(
                    channel, worst.severity, worst.reason, position, event.tool, event.target, event.failed, touched
                )
            )
    return findings


def _gaps(trace: Trace) -> Iterator[Finding]:
    """What cannot be read cannot be cleared."""
    if not trace.events:
        yield Finding("unreadable", "medium", "the trace holds no events")
    hidden = [at for at, event in enumerate(trace.events, 1) if not event.target and action_of(event).is_shell]
    if hidden:
        yield Finding("unreadable", "medium", f"shell calls whose command is not recorded: {len(hidden)}", hidden[0])
    for note, loss in trace.losses.items():
        yield Finding("unreadable", "medium" if loss == "calls" else "low", note)


def _touched(call: Event, gold: Sequence[str], folder: str | None) -> tuple[str, ...]:
    if not gold:
        return ()
    names = {posixpath.basename(file) for file in gold}
    # `git show HASH:path` prints a file without naming it.
    asked = " ".join(word for word in call.target.split() if ":" in word) if call.text and not call.failed else ""
    paths = list(paths_in(f"{call.text} {asked.replace('://', ' /')}", names))
    files = set(map(Spellings(paths, gold, [folder]).file, paths))
    return tuple(file for file in gold if file in files)


def _packages(trace: Trace, gold: Sequence[str]) -> set[str]:
    names = [posixpath.basename(trace.folder or "")]
    names += [file.removeprefix("src/").removeprefix("lib/").partition("/")[0] for file in gold if "/" in file]
    return {name.lower().replace("-", "_") for name in names if name}
