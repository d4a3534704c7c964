"""Floors on WiCE. The shipped weights were fitted on these rows too, so this guards against breakage only."""

import json
from statistics import mean

import pytest

from deepeval_kit.core.claim import Claim
from deepeval_kit.judges.support.checker import lexical_checker
from deepeval_kit.judges.support.passages import select_passages
from tests.real_data import real_data


@pytest.fixture
def rows():
    return [json.loads(line) for line in real_data("support", "wice.jsonl").read_bytes().splitlines()]


def test_accuracy_and_kept_evidence(rows):
    right, kept = {True: [], False: []}, []
    for row in rows:
        claim, source = Claim(row["claim"]), row["source"]
        (support,) = lexical_checker().check([claim], source)
        right[row["supported"]].append((support.verdict == "supported") == row["supported"])
        text = " ".join(source[start:end] for start, end in select_passages(claim, source))
        if shares := [mean(sentence.strip() in text for sentence in marked) for marked in row["evidence"] if marked]:
            kept.append(max(shares))
    assert mean(map(mean, right.values())) >= 0.66
    assert mean(kept) >= 0.98
