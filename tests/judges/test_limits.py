"""Concurrency and money."""

import asyncio
import threading
import time

import pytest

from deepeval_kit import InputError, Prices
from deepeval_kit.judges.llm.throttle import Throttle
from deepeval_kit.testing import Response

PRICES = Prices(input=2, output=10)


def test_concurrency_is_one_limit_for_all_judges_and_is_reached(project):
    project.populate(tasks=6)
    full = threading.Barrier(4)

    def hold_until_full(request):
        if request.number <= 4:
            full.wait(timeout=120)
        time.sleep(0.02)

    project.server.script = hold_until_full
    judges = [project.judge("openai/one"), project.judge("openai/two")]
    assert project.score("coverage,depth,consistency", judges=judges, concurrency=4).errors == 0
    assert project.server.most_in_flight == 4


def test_the_limit_halves_once_for_a_burst_of_429s_and_recovers():
    async def most_in_flight(throttle):
        inside, peak = 0, 0

        async def call():
            nonlocal inside, peak
            async with throttle.place():
                inside += 1
                peak = max(peak, inside)
                await asyncio.sleep(0)
                inside -= 1

        await asyncio.gather(*(call() for _ in range(30)))
        return peak

    throttle, sent_at = Throttle(8), time.monotonic() - 1
    for _ in range(8):
        throttle.rate_limited(sent_at, None)
    assert asyncio.run(most_in_flight(throttle)) == 4
    for _ in range(100):
        throttle.succeeded()
    assert asyncio.run(most_in_flight(throttle)) == 8


def test_a_provider_that_takes_two_calls_at_once_is_not_hammered(project):
    project.populate(tasks=40)
    places = threading.Semaphore(2)

    def two_at_once(_):
        if not places.acquire(blocking=False):
            return Response("Too many.", status=429)
        time.sleep(0.1)
        places.release()
        return None

    project.server.script = two_at_once
    assert project.score(concurrency=16, judges=project.judge(retries=20)).errors == 0
    assert len(project.server.requests) < 3 * 40


def test_the_budget_holds_with_calls_in_flight_and_the_run_resumes(project):
    project.populate(tasks=30)
    project.server.latency = 0.05

    def longest_reply(request):
        usage = {"prompt_tokens": len(request.prompt) // 3, "completion_tokens": request.body["max_tokens"]}
        return Response(request.answers(), usage=usage)

    project.server.script = longest_reply
    judge = project.judge(prices=PRICES)
    stopped = project.score(judges=judge, max_cost=0.2, concurrency=30)
    assert 0.15 < stopped.usage.cost <= 0.2
    assert stopped.usage.calls == len(project.server.requests) == 30 - stopped.errors
    assert "--max-cost" in stopped.halted[0]
    resumed = project.score(judges=judge, max_cost=5)
    assert (resumed.errors, len(project.server.requests)) == (0, 30)


def test_a_budget_cannot_be_kept_at_an_unknown_price(project):
    with pytest.raises(InputError, match="price of openai/stand-in is unknown"):
        project.score(max_cost=1)
    assert project.server.requests == []


@pytest.mark.parametrize("model", ["openai/stand-in", "anthropic/claude-that-is-not-listed", "ollama/local"])
def test_an_unknown_price_is_unknown_and_not_zero(project, model):
    assert project.score(judges=project.judge(model), dry_run=True).usage.cost is None


def test_a_reply_without_usage_is_not_free(project):
    project.server.script = lambda request: Response(request.answers(), usage={})
    assert project.score(judges=project.judge("openai/gpt-5")).usage.cost is None


@pytest.mark.parametrize("prices", [None, Prices(input=1.25, cached_input=0.125, output=10)])
def test_cached_and_reasoning_tokens_are_counted_once(project, prices):
    usage = {
        "prompt_tokens": 10_000,
        "prompt_tokens_details": {"cached_tokens": 8_000},
        "completion_tokens": 1_000,
        "completion_tokens_details": {"reasoning_tokens": 900},
    }
    project.server.script = lambda request: Response(request.answers(), usage=usage)
    spent = project.score(judges=project.judge("openai/gpt-5", prices=prices)).systems["alpha"].usage
    assert (spent.input_tokens, spent.cached_tokens, spent.output_tokens) == (10_000, 8_000, 1_000)
    assert spent.cost == pytest.approx((2_000 * 1.25 + 8_000 * 0.125 + 1_000 * 10) / 1e6)


def test_a_dry_run_foretells_the_calls_and_changes_nothing(project):
    project.populate(systems=("alpha", "base"), tasks=2, items=25)
    options = {"judges": project.judge(prices=PRICES), "baseline": "base"}
    dry = project.score("coverage,depth,consistency", dry_run=True, **options)
    assert (project.server.requests, project.db.exists()) == ([], False)
    real = project.score("coverage,depth,consistency", **options)
    assert dry.usage.calls == real.usage.calls == 20
    assert dry.usage.input_tokens == pytest.approx(real.usage.input_tokens, rel=0.25)
    assert real.usage.cost < dry.cost_ceiling
    assert project.score("coverage,depth,consistency", dry_run=True, **options).usage.calls == 0
