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


def test_a_cost_must_be_a_number(printed, table):
    with pytest.raises(InputError, match="--cost: an amount is not a number"):
        printed(table, *JUDGES, "--cost", "good=cheap")


def test_help_loads_no_statistics():
    command = [sys.executable, "-X", "importtime", "-m", "deepeval_kit", "calibrate", "--help"]
    finished = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "--epsilon" in finished.stdout
    assert not [name for name in ("numpy", "scipy", "openpyxl") if name in finished.stderr]
