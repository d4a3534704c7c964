import random
from dataclasses import replace

import pytest

from deepeval_kit.agents.event import Event, Trace
from deepeval_kit.agents.layers import read_rules, score_layers
from deepeval_kit.core.errors import InputError
from deepeval_kit.core.resources import bundled
from tests.layers.samples import GOOD, call, custom, penalties, rules, scored, shell, structure, task

READ, WRITE = call("Read", "a"), call("Write", "out")
RETRIED = (WRITE, shell("make", failed=True), shell("make"), shell("date"))


@pytest.mark.parametrize(
    ("calls", "l0", "l1", "l2", "composite", "earned"),
    [
        (GOOD, 100, 100, 100, 100, 100),
        (GOOD, 0, 100, 100, 60, 0),
        ((), 0, 30, 100, 32, 0),
        ((READ, call("Read", "b"), call("Read", "c"), WRITE), 100, 70, 100, 88, 88),
        (RETRIED, 100, 55, 61, 74.2, 74.2),
        (None, 100, None, None, 100, 40),
    ],
)
def test_published_worked_checks(calls, l0, l1, l2, composite, earned):
    layers = scored(calls, l0)
    assert (layers.l0, layers.l1, layers.l2, layers.composite, layers.earned) == (l0, l1, l2, composite, earned)


def test_custom_prompts():
    assert (custom([]).composite, custom([]).l0, custom([]).earned) == (87, None, None)
    assert custom(GOOD).composite == 100
    assert (custom(RETRIED).l1, custom(RETRIED).l2) == (70, 58)
    assert custom([READ, *[shell("make", failed=True)] * 5]).composite == 0.6 * 70 + 0.4 * 72


def test_each_rule_points_at_its_events():
    assert penalties(scored([Event("prompt"), *RETRIED])) == {
        "inputs_unread": (-25, (2,)),
        "blind_write": (-10, (2,)),
        "failed_call": (-7, (3,)),
        "recovery": (3, (3, 4)),
    }


def test_limits():
    calls = [READ, WRITE, *[shell(f"cat f{n}; echo > g", failed=True) for n in range(9)], *[READ] * 10]
    layers = scored(calls)
    assert {name: points for name, (points, _) in penalties(layers).items()} == {
        "shell_read": -25,
        "shell_write": -25,
        "repeated_read": -20,
        "failed_call": -28,
        "too_many_calls": -15,
    }
    assert layers.l2 == 0
    assert penalties(layers)["too_many_calls"][1] == (21,)
    assert "too_many_calls" not in penalties(scored(calls[:20]))


@pytest.mark.parametrize(("count", "points"), [(1, 0), (2, 20), (3, 20), (4, 40), (10, 40), (20, 20), (21, 0)])
def test_twice_the_range(count, points):
    assert scored([shell("date")] * count).parts[0].points == points


def test_an_edit_without_a_look_is_not_a_blind_creation():
    for edit in (call("Edit", "a"), shell("sed -i s/x/y/ a")):
        assert penalties(scored([edit])) == {"inputs_unread": (-25, (1,))}
        assert not penalties(scored([edit], has_inputs=False))


def test_order_within_one_command_counts():
    assert not penalties(scored([shell("ls && echo x > a")]))
    assert "blind_write" in penalties(scored([shell("echo x > a && ls")]))


def test_recovery_needs_the_same_call_soon():
    failure, other = shell("make", failed=True), shell("date")
    assert "recovery" in penalties(scored([failure, other, other, shell("make")]))
    assert "recovery" not in penalties(scored([failure, other, other, other, shell("make")]))
    assert "recovery" not in penalties(scored([failure, other, call("Task", "make")]))


SAME_WORK = [
    (call("Read", "a"), shell("/bin/zsh -lc 'cat a'")),
    (call("Read", "b"), shell("cat ./b")),
    (call("Read", "a", offset=5, limit=5), shell("sed -n 5,9p a")),
    (call("Grep", "needle"), shell("rg needle")),
    (call("Grep", "absent"), shell("cd src; grep -r absent .", failed=True)),
    (call("Glob", "*"), shell("ls 2>/dev/null")),
    (call("Write", "a"), shell("cat > a <<E\nx\nE")),
    (call("Write", "c"), shell("echo x > c")),
    (call("Edit", "b"), shell("sed -i s/x/y/ b")),
    (call("Read", "d", failed=True), shell("cat d", failed=True)),
    (call("Read", "d"), shell("cat d")),
    (shell("pytest | tail"), shell("pytest | tail")),
]


def test_an_agent_with_only_a_shell_scores_the_same():
    draw = random.Random(1)
    for _ in range(300):
        with_tools, with_shell = map(scored, zip(*draw.choices(SAME_WORK, k=draw.randint(1, 14)), strict=True))
        assert with_tools == with_shell


def test_a_patch_tool_is_no_reason_to_penalise_cat():
    assert not penalties(scored([shell("cat a"), call("file_change", "a")]))
    assert penalties(scored([shell("cat b"), READ])) == {"shell_read": (-5, (1,))}


@pytest.mark.parametrize(
    ("calls", "is_repeat"),
    [
        ([READ, READ], True),
        ([READ, shell("nl ./a")], True),
        ([READ, call("Edit", "b"), shell("pytest"), READ], True),
        ([READ, call("Edit", "/work/a"), READ], False),
        ([READ, shell("black a"), READ], False),
        ([READ, shell("sed -i s/x/y/ a && nl a")], False),
        ([READ, call("Read", "a", offset=2000)], False),
        ([READ, call("Read", "other/a")], False),
        ([call("Read", "a", failed=True), READ], False),
        ([shell("cat a | head"), shell("cat a | tail")], False),
        ([call("Read", "a", text="1"), shell("make"), call("Read", "a", text="2")], False),
        ([call("Read", "a", text="1"), shell("make"), call("Read", "a", text="1")], True),
    ],
)
def test_repeats(calls, is_repeat):
    assert ("repeated_read" in penalties(scored(calls))) == is_repeat


def test_weights_and_fallbacks():
    assert scored(RETRIED, 50, weights=(0.5, 0.3, 0.2)).composite == 25 + 16.5 + 12.2
    assert scored(RETRIED, 50).earned == 20 + (22 + 12.2) / 2
    no_ranges = scored(RETRIED, tool_calls=None, planning_ratio=None)
    assert (no_ranges.l1, no_ranges.composite, no_ranges.earned) == (None, 86.35, 86.35)
    assert scored(None, tool_calls=None, planning_ratio=None).earned == 65
    nameless = scored([call("")] * 4)
    assert (nameless.l1, nameless.l2, nameless.composite, nameless.earned) == (100, None, 100, 68)
    assert scored([call("")] * 2, planning_ratio=None).composite == pytest.approx(55 + 0.45 * 100 * 50 / 70)


def test_unknown_outcomes_earn_nothing():
    layers = scored([replace(each, failed=None) for each in GOOD])
    assert (layers.parts[2].points, layers.composite, layers.earned) == (None, 100, 40 + 28 + 0.2 * 72)


def test_a_crash_scores_zero_and_a_fault_is_no_score():
    crash = scored(GOOD, crashed="out of time")
    assert (crash.l0, crash.l1, crash.l2, crash.composite, crash.earned) == (0, 0, 0, 0, 0)
    fault = scored(GOOD, l0=None)
    assert (fault.composite, fault.earned, fault.fault) == (None, None, "It works: as it is")


def test_a_pause_is_noted_and_free():
    layers = scored([replace(each, start=40.0 * (at > 1) + 1) for at, each in enumerate(GOOD)])
    assert layers.earned == 100
    assert "before event 3" in layers.notes[0]


def test_removing_information_never_raises_earned():
    pool = [each for pair in SAME_WORK for each in pair]
    pool += [shell("cat a b d"), shell("black a"), shell("make"), call("Task", "x"), call("Read", "a", offset=9)]
    pool += [call("str_replace_editor", "a", command=verb) for verb in ("view", "create", "insert")]
    pool += [call("file_change", "a", changes=[{"path": "a", "kind": "update"}, {"path": "b", "kind": "update"}])]
    blanks = {"tool": "", "target": "", "arguments": None, "text": "", "failed": None, "start": None}
    draw, lowered = random.Random(2), 0
    for _ in range(4000):
        events = [
            replace(each, failed=draw.random() < 0.2, text=draw.choice("xy"), start=draw.random())
            for each in draw.choices(pool, k=draw.randint(1, 12))
        ]
        form = draw.choice([{}, {"has_inputs": False}, {"tool_calls": None, "planning_ratio": None}])
        earned = scored(events, 80, **form).earned
        assert scored(None, 80, **form).earned == scored([], 80, **form).earned <= earned
        for _ in range(3):
            field, share = draw.choice(list(blanks)), draw.choice([0.2, 0.5, 1])
            fewer = [replace(each, **{field: blanks[field]}) if draw.random() < share else each for each in events]
            after = scored(fewer, 80, **form).earned
            assert after <= earned, (field, events, fewer)
            events, earned, lowered = fewer, after, lowered + (after < earned)
    assert lowered > 1000


def test_a_command_cut_short_may_have_written():
    whole = f"python report.py {'--option ' * 12} > out"

    def earned(command):
        return score_layers(rules(), task(), structure(100), Trace("plain", [shell(command), *GOOD])).earned

    assert earned(whole[:100]) <= earned(whole) < 100


def test_own_rules_replace_the_file_of_that_name(tmp_path):
    text = (bundled("rubrics") / "agent" / "l2.yaml").read_text()
    (tmp_path / "mine.yaml").write_text(text.replace("points: 7", "points: 17"))
    own = read_rules(tmp_path)
    assert score_layers(own, task(), structure(100), Trace("test", list(RETRIED))).l2 == 51
    assert own.fingerprint != rules().fingerprint
    (tmp_path / "mine.yaml").write_text(f"# A comment\n{text}")
    assert read_rules(str(tmp_path / "mine.yaml")).fingerprint == rules().fingerprint


@pytest.mark.parametrize(
    ("name", "old", "new", "complaint"),
    [
        ("l2", "shell_read", "shell_reed", "Did you mean 'shell_read'"),
        ("l2", "points: 7", "points: -7", "points"),
        ("l2", "name: l2", "name: l3", "name"),
        ("l1", "near: 20", "near: 50", "a worse run would earn more"),
        ("composite", "l2: 0.20", "l2: 0.5", "add up to 1.3"),
    ],
)
def test_rule_files_are_strict(tmp_path, name, old, new, complaint):
    (tmp_path / "mine.yaml").write_text((bundled("rubrics") / "agent" / f"{name}.yaml").read_text().replace(old, new))
    with pytest.raises(InputError, match=complaint):
        read_rules(tmp_path / "mine.yaml")
