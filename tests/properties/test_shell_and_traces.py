import json
import shlex

from hypothesis import given
from hypothesis import strategies as st

from deepeval_kit.agents.shell import simple_commands
from deepeval_kit.agents.traces import read_trace
from tests.traces import samples

words = st.text("ab -'\"\\$`|&;<>()#*\n{}é=[]", max_size=8)
commands = st.lists(words, max_size=4).map(lambda arguments: ["grep", *arguments])
QUOTINGS = [shlex.quote, lambda word: '"' + "".join("\\" * (sign in '"\\$`') + sign for sign in word) + '"']
calls = st.lists(st.tuples(words.map("ls {}.".format), st.booleans()), min_size=1, max_size=6)


@given(st.lists(commands, min_size=1, max_size=3), st.sampled_from(QUOTINGS), st.sampled_from(["&&", ";", " | ", "\n"]))
def test_quoted_words_come_back_as_they_were_also_through_a_shell(commands, quote, joint):
    line = joint.join(" ".join(map(quote, command)) for command in commands)
    assert simple_commands(line) == commands
    assert simple_commands(f"bash -lc {quote(line)}") == commands


@given(commands, st.lists(words, max_size=4))
def test_a_quoted_here_document_holds_no_commands(command, body):
    text = "\n".join(["cat <<'END'", *body, "END", shlex.join(command)])
    assert simple_commands(text) == [["cat"], command]


@given(st.text("a \n'\"\\$`|&;<>(){}#[]=1", max_size=60))
def test_broken_text_after_a_command_does_not_hide_it(rest):
    assert simple_commands(f"git log\n{rest}")[0] == ["git", "log"]


def plain(n, command, failed):
    return [samples.plain(n, "Bash", command, "error" if failed else "ok")]


def claude(n, command, failed):
    use = samples.assistant(f"m{n}", samples.use(f"t{n}", "Bash", command=command))
    return [samples.saved(use), samples.saved(samples.returned(f"t{n}", is_error=failed))]


def codex(n, command, failed):
    return [samples.item(f"i{n}", command=command, exit_code=int(failed), status="failed" if failed else "completed")]


def records(form, calls):
    return [record for n, call in enumerate(calls, 1) for record in form(n, *call)]


@given(
    calls,
    st.sampled_from([plain, claude, codex]),
    st.sampled_from(["\n", "\r\n", "\n\n", "\nWarning: not JSON\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_every_format_gives_the_calls_that_were_made(saved, calls, form, between, encoding):
    text = between.join(json.dumps(record, ensure_ascii=False) for record in records(form, calls))
    trace = read_trace(saved("trace.jsonl", text.encode(encoding)))
    assert [(call.target, call.failed) for call in trace.calls] == calls


@given(calls, st.sampled_from([plain, codex]), st.data())
def test_a_torn_last_line_costs_that_call_alone_and_is_noted(saved, calls, form, data):
    *whole, last = map(json.dumps, records(form, [*calls, ("ls", False)]))
    torn = last[: data.draw(st.integers(1, len(last) - 1))]
    trace = read_trace(saved("trace.jsonl", "\n".join([*whole, torn]).encode()))
    assert [(call.target, call.failed) for call in trace.calls] == calls
    assert trace.notes
