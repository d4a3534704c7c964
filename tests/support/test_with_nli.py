"""The `nli` checker around a stub model, and its loading around stub libraries."""

import subprocess
import sys
from types import SimpleNamespace

import pytest

from deepeval_kit.core.claim import Claim
from deepeval_kit.core.errors import InputError
from deepeval_kit.judges.support.checker import Checker, lexical_checker, nli_checker
from deepeval_kit.judges.support.nli import Inference, label_positions
from deepeval_kit.judges.support.weights import fitted_weights

SOURCE = "Norvik bought Halden in 2021. The deal made its founder very wealthy."


class StubScorer:
    fingerprint = "stub"

    def __init__(self, entailment=0.0, contradiction=0.0):
        self.inference = Inference(entailment, contradiction)
        self.asked = []

    def load(self):
        pass

    def infer(self, premise, claim):
        self.asked.append((premise, claim))
        return self.inference


def check(scorer, claim, source=SOURCE):
    return Checker(scorer).check([Claim(claim)], source)[0]


def test_entailment_decides_a_paraphrase():
    claim = "The takeover made the founder rich and famous."
    assert check(StubScorer(entailment=0.999), claim).verdict == "supported"
    assert check(StubScorer(entailment=0.001), claim).verdict == "partial"


def test_the_uncertain_band_lies_just_under_a_half():
    answers = [check(StubScorer(step / 100), "The takeover made the founder rich and famous.") for step in range(101)]
    assert list(dict.fromkeys(answer.verdict for answer in answers)) == ["partial", "uncertain", "supported"]
    assert all((answer.probability >= 0.5) == (answer.verdict == "supported") for answer in answers)
    assert all(0.44 <= answer.probability < 0.5 for answer in answers if answer.verdict == "uncertain")


def test_a_firm_contradiction_casts_doubt_on_matching_words_but_not_on_a_copy():
    scorer = StubScorer(contradiction=0.99)
    doubted = check(scorer, "The deal made its founder very poor.")
    assert (doubted.verdict, doubted.probability < 0.5) == ("uncertain", True)
    assert check(scorer, "The deal made its founder very wealthy.").verdict == "supported"


@pytest.mark.parametrize(
    ("claim", "source"),
    [
        ("Norvik bought Halden in 2022.", SOURCE),
        ("星河汽车总部位于深圳。", "星河汽车的总部位于深圳。"),
        ("星河汽车总部位于深圳。", SOURCE),
    ],
)
def test_settled_and_chinese_claims_get_the_lexical_answer(claim, source):
    scorer = StubScorer(entailment=1.0)
    assert check(scorer, claim, source) == check(None, claim, source)
    assert not scorer.asked


def test_the_model_reads_a_short_premise_with_rows_as_prose():
    scorer = StubScorer()
    source = "The weather was mild. " * 500 + "\n\n| Plant | Output |\n|---|---|\n| **Bergen** | 820 |"
    check(scorer, "| Bergen | 820 |", source)
    ((premise, claim),) = scorer.asked
    assert premise.endswith("Plant: Bergen, Output: 820.")
    assert len(premise) < 200
    assert claim == "Bergen, 820."


def test_the_fingerprint_follows_the_weights_and_the_model(tmp_path):
    checkers = [lexical_checker(), Checker(weights={**fitted_weights(), "nli": {}}), nli_checker(), nli_checker("a/b")]
    for content in (b"one", b"two"):
        (tmp_path / "model.safetensors").write_bytes(content)
        checkers.append(nli_checker(str(tmp_path)))
    assert len({checker.fingerprint for checker in checkers}) == len(checkers)
    assert nli_checker(str(tmp_path)).fingerprint == checkers[-1].fingerprint


def test_no_heavy_library_is_imported_before_the_first_nli_check():
    program = """
import sys
from deepeval_kit.judges.support.checker import Claim, lexical_checker, nli_checker
assert nli_checker().fingerprint and lexical_checker().check([Claim("Sales rose.")], "Sales rose.")
assert not {"torch", "transformers", "numpy"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_missing_extra_names_the_remedy(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(InputError, match=r'pip install "\.\[nli\]"'):
        nli_checker().check([Claim("Sales rose.")], "")


def test_a_model_that_cannot_load_is_named(monkeypatch):
    def refuse(name, trust_remote_code):
        assert trust_remote_code is False
        raise OSError("no such repository\nand a long story")

    transformers = SimpleNamespace(
        logging=SimpleNamespace(disable_progress_bar=lambda: None),
        AutoModelForSequenceClassification=SimpleNamespace(from_pretrained=refuse),
    )
    monkeypatch.setitem(sys.modules, "torch", SimpleNamespace())
    monkeypatch.setitem(sys.modules, "transformers", transformers)
    with pytest.raises(InputError, match=r"a/b cannot be loaded: no such repository\. Check the name"):
        nli_checker("a/b").check([Claim("Sales rose.")], SOURCE)


def test_label_order_is_read_from_the_config():
    assert label_positions({0: "contradiction", 1: "entailment", 2: "neutral"}, "m") == (1, 0)
    assert label_positions({0: "ENTAILMENT", 1: "NEUTRAL", 2: "CONTRADICTION"}, "m") == (0, 2)
    assert label_positions({0: "not_entailment", 1: "entailment"}, "m") == (1, None)
    with pytest.raises(InputError, match="no entailment label, only LABEL_0, LABEL_1"):
        label_positions({0: "LABEL_0", 1: "LABEL_1"}, "m")
