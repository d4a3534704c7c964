import subprocess
import sys

import pytest

from deepeval_kit.core.errors import InputError
from tests.calibration.synthetic import labels_of, rated

LONG_NAME = "hosted_vllm/some-laboratory/a-model-with-a-long-name-70b"
JUDGES = ("--judge", "good", "--judge", LONG_NAME)


@pytest.fixture
def table(write):
    labels = labels_of(rated({"ann": 0.6, "ben": 0.6, "cho\x1b[2J": 0.6, "good": 0.1, LONG_NAME: 3}), grouped=True)
    rows = [f"{label.item},{label.rater},{label.value},{label.task},{label.system}\n" for label in labels]
    return write("synthetic.csv", "item,rater,value,task,system\n" + "".join(rows))


def test_the_json_keeps_the_contract(command, table):
    result = command(table, *JUDGES, "--level", "interval", "--epsilon", 0.2)
    good = result["judges"]["good"]
    assert 0.5 < result["humans"]["krippendorff_alpha"] < good["krippendorff_alpha"] < 1
    assert good["intervals"]["cohen_kappa"]["low"] < good["cohen_kappa"] < good["intervals"]["cohen_kappa"]["high"]
    assert good["alt_test"]["winning_rate"] == 1
    assert good["alt_test"]["advantage_probability"] > 0.8
    assert 1 < good["corrected"]["low"] < good["corrected"]["mean"] < good["corrected"]["high"] < 5


def test_the_text_gives_plain_conclusions_in_80_columns(printed, table):
    text = printed(table, *JUDGES, "--cost", "good=$0.02")
    assert max(map(len, text.splitlines())) <= 80
    assert "\x1b" not in text
    parts = [
        "HUMANS WITH EACH OTHER",
        "cheapest first: good",
        "It can replace",
        "Corrected scores",
        "It cannot replace",
    ]
    assert sorted(parts, key=text.index) == parts


def test_a_scale_gives_text_an_order_and_a_mean(command, write):
    table = write("synthetic.csv", "item,ann,gpt\na,poor,fair\nb,good,good\nc,fair,fair\nd,good,good\n")
    assert command(table, "--judge", "gpt")["judges"]["gpt"]["corrected"]["mean"] is None
    result = command(table, "--judge", "gpt", "--scale", "poor,fair,good")
    gpt = result["judges"]["gpt"]
    assert (result["level"], gpt["leniency"], gpt["corrected"]["mean"]) == ("ordinal", 0.25, 1.25)


@pytest.mark.parametrize(("scale", "mean"), [("Fail,Pass", 0.75), ("Fail,weak,Pass", 1.5)])
def test_a_scale_is_shown_in_its_own_words(command, printed, write, scale, mean):
    table = write("synthetic.csv", "item,ann,gpt\na,fail,pass\nb,yes,1\nc,pass,no\nd,pass,pass\n")
    text = printed(table, "--judge", "gpt", "--scale", scale)
    assert "human: Pass" in text
    assert "judge Fail; human Pass" in text
    assert "In means, 'Fail' is 0," in text
    assert command(table, "--judge", "gpt", "--scale", scale)["judges"]["gpt"]["corrected"]["mean"] == mean


def test_yes_stays_1_when_the_scale_lists_it_first(command, write):
    table = write("synthetic.csv", "item,ann,gpt\na,no,yes\nb,yes,yes\nc,yes,no\nd,yes,yes\n")
    assert command(table, "--judge", "gpt", "--scale", "yes,no")["judges"]["gpt"]["corrected"]["mean"] == 0.75


def test_matching_humans_who_guess_is_no_recommendation(command, printed, write, table):
    rows = [f"{item},{item % 2},{item // 2 % 2},{item // 4 % 2}\n" for item in range(200)]
    guesses = write("guesses.csv", "item,ann,ben,coin\n" + "".join(rows))
    result = command(guesses, "--judge", "coin")
    assert result["judges"]["coin"]["alt_test"]["conclusion"] == "can_replace"
    assert "a judge that guesses can pass" in result["notes"][0]
    assert "not shown to agree beyond chance" in " ".join(printed(guesses, "--judge", "coin").split())
    assert "chance" not in printed(table, *JUDGES).lower()


def test_a_cost_must_be_a_number(printed, table):
    with pytest.raises(InputError, match="--cost: an amount is not a number"):
        printed(table, *JUDGES, "--cost", "good=cheap")


def test_help_loads_no_statistics():
    command = [sys.executable, "-X", "importtime", "-m", "deepeval_kit", "calibrate", "--help"]
    finished = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "--epsilon" in finished.stdout
    assert not [name for name in ("numpy", "scipy", "openpyxl") if name in finished.stderr]
