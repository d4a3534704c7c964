"""Files as shells, crashes and chatty agents leave them."""

import gzip
import json
import tracemalloc

import pytest

from deepeval_kit.agents.traces import FORMATS, read_trace, scanner
from deepeval_kit.core.errors import InputError
from tests.traces.samples import (
    ONE_CALL,
    asks,
    atif,
    lines,
    otlp,
    plain,
    step,
    tool_span,
)

TWO = lines(plain(1, target="café \u2028中.py"), plain(2))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_encodings_and_line_ends(read, encoding, line_end):
    assert read(TWO.replace("\n", line_end).encode(encoding)) == read(TWO)


def test_windows_1252(read):
    assert read(lines(plain(1, target="café")).encode("cp1252")).calls[0].target == "café"


def test_every_tear_of_the_last_line(read):
    data = TWO.encode()
    for cut in range(1, data.index(b"\n")):
        trace = read(data + data[:cut])
        assert (len(trace.calls), trace.notes) == (2, ["Skipped torn or malformed lines: 1 (line 3)"])


@pytest.mark.parametrize(
    "noise", ["Starting", "[INFO] {x}", "{'a': 1}", '{"seq":', '{"tool": "Re', "42", "[1]", '{"a": 1}']
)
def test_noise_costs_no_record(read, noise):
    trace = read(f"{noise}\n{TWO}{noise}\n\x1b[0m\ufeff{TWO}")
    assert len(trace.calls) == 4
    assert ": 2" in trace.notes[0]


def test_a_record_that_follows_a_torn_one_on_its_line(read):
    assert len(read(TWO + '{"seq": 3, "tool": "Re' + TWO).calls) == 4


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    "document",
    [
        atif(step("a"), step("b"), step("CUT")),
        [asks(("a", "f", "{}")), asks(("b", "f", "{}")), asks(("CUT", "f", "{}"))],
        otlp(tool_span("a", "f"), tool_span("b", "f"), tool_span("CUT", "f")),
    ],
)
def test_a_cut_off_document_gives_its_whole_parts(read, document, indent):
    trace = read(json.dumps(document, indent=indent).partition("CUT")[0])
    assert len(trace.calls) == 2
    assert "cut off" in trace.notes[0]


def test_the_rest_of_a_malformed_document_is_not_read_as_records(read):
    broken = json.dumps(atif(step("a"), step("BAD"), step("c")), indent=2).replace('"BAD"', "BAD")
    trace = read(broken + "\n" + json.dumps(atif(step("d")), indent=2))
    assert ([call.target for call in trace.calls], len(trace.notes)) == (["echo a", "echo d"], 1)


@pytest.mark.parametrize("name", ONE_CALL)
@pytest.mark.parametrize("indent", [None, 1])
def test_the_size_of_the_window_changes_nothing(read, monkeypatch, name, indent):
    text = "".join(json.dumps(record, indent=indent) + "\n" for record in ONE_CALL[name] * 60)
    expected = read(text)
    monkeypatch.setattr(scanner, "WINDOW", 37)
    assert read(text) == expected


def test_a_large_document_is_never_held_whole(tmp_path):
    path = tmp_path / "large.json"
    path.write_text(json.dumps(atif(*[step("a", results=[{"content": "x" * 10_000}])] * 3000), sort_keys=True))
    tracemalloc.start()
    trace = read_trace(path, texts=False)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (len(trace.calls), trace.input_tokens) == (3000, 30_000)
    assert peak < path.stat().st_size / 3


@pytest.mark.parametrize("content", ["", "\ufeff\n", "[]"])
def test_an_empty_file_has_no_events(read, content):
    assert read(content).events == []


@pytest.mark.parametrize("content", ["Just words.\n", '{"name": "package"}', "[1, 2]", "{}"])
def test_anything_else_is_refused_with_the_formats(read, content):
    with pytest.raises(InputError) as refusal:
        read(content)
    assert all(name in str(refusal.value) for name in FORMATS)


def test_other_refusals(read, tmp_path):
    for attempt, words in [
        (lambda: read(gzip.compress(TWO.encode())), "gzip"),
        (lambda: read({"type": "session_meta", "payload": {}}), "codex exec --json"),
        (lambda: read(TWO, format="atif"), "no record is in the format atif"),
        (lambda: read(TWO, format="codex"), "codex-exec"),
        (lambda: read_trace(tmp_path / "absent"), "no such file"),
        (lambda: read_trace(tmp_path), "folder"),
    ]:
        with pytest.raises(InputError, match=words):
            attempt()
