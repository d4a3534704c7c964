"""The `nli` judge with its real model, which must already be downloaded."""

import asyncio
import json
import os

import pytest

import deepeval_kit
from deepeval_kit.core.claim import Claim
from deepeval_kit.core.errors import InputError
from deepeval_kit.core.question import Document, Question
from deepeval_kit.judges.support.checker import lexical_checker, nli_checker
from deepeval_kit.run.judges import offline_judge
from tests.cluster.support import LoopbackCluster, rows

pytestmark = pytest.mark.skipif(
    os.environ.get("DEEPEVAL_KIT_NLI") != "1",
    reason="needs the nli extra and its model: download it, then set DEEPEVAL_KIT_NLI=1 and HF_HUB_OFFLINE=1",
)

SOURCE = "Norvik bought Halden for $1,200 million in 2021. The deal made its founder very wealthy."


@pytest.fixture(scope="module")
def checker():
    return nli_checker()


def verdicts(checker, *claims):
    return [support.verdict for support in checker.check([Claim(claim) for claim in claims], SOURCE)]


def test_a_restatement_is_supported_and_a_changed_figure_is_not(checker):
    claims = "Halden was acquired by Norvik for $1.2 billion.", "Norvik bought Halden for $2.1 billion in 2021."
    assert verdicts(checker, *claims) == ["supported", "contradicted"]


def test_the_model_sees_what_words_alone_do_not(checker):
    claim = "The deal made its founder very poor."
    assert verdicts(lexical_checker(), claim) == ["supported"]
    assert verdicts(checker, claim) == ["uncertain"]


def test_a_claim_longer_than_the_models_input(checker):
    assert verdicts(checker, "The deal made its founder very wealthy. " * 80) == ["supported"]


def test_a_folder_with_no_model_is_bad_input(tmp_path):
    with pytest.raises(InputError, match="cannot be loaded"):
        verdicts(nli_checker(str(tmp_path)), "Sales rose.")


@pytest.mark.parametrize(("model", "answers"), [("offline", ["unmet", "met", None]), ("nli", ["met", "unmet", None])])
def test_coverage_follows_meaning_only_with_the_model(model, answers):
    items = "The takeover made the founder rich.", "The deal made its founder poor.", "Explains why Halden was sold."
    questions = [Question("choice", "", item, screen="coverage") for item in items]
    verdicts = asyncio.run(offline_judge(model, model).answer(Document(SOURCE, "", None), questions))
    assert [verdict.answer for verdict in verdicts] == answers


def test_two_workers_give_a_local_runs_answers(project, tmp_path_factory):
    claim = "The deal made its founder very poor."
    lines = [{"id": number, "claim": claim, "source": f"{SOURCE} It has {number} ships."} for number in range(4)]
    project.write("claims.jsonl", "\n".join(map(json.dumps, lines)))
    project.write_queries(["The takeover made the founder rich."])
    project.write_report("alpha", 1, SOURCE)
    with LoopbackCluster(tmp_path_factory.mktemp("cluster")) as cluster:
        cluster.with_two_workers()
        verified = deepeval_kit.verify("claims.jsonl", judge="nli", scheduler=cluster.address)
        # Words alone give `supported` and 0.
        assert {claim.verdict for claim in verified.claims} == {"uncertain"}
        assert project.total(judges="nli", scheduler=cluster.address).value == 100
        assert sum(worker.jobs["screen"] for worker in cluster.workers) == 5
    assert verified == deepeval_kit.verify("claims.jsonl", judge="nli")
    project.score(judges="nli", db="local.db")
    assert rows(project.db) == rows("local.db")
