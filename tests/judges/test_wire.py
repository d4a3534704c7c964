"""What litellm really sends to each provider, and what the provider's own token counts are taken to cost."""

import json
import os

import pytest

from deepeval_kit import Prices
from deepeval_kit.core.question import Question
from deepeval_kit.judges.llm.schema import shared_schema
from tests.judges.providers import Providers
from tests.project import report_text

KEY = "sk-test-0123456789abcdefXYZ"
FIVE = "coverage,depth,consistency,presentation,citation_association"
SCHEMA = shared_schema(Question("choice", "", ""))
REPORT = report_text("alpha 1").strip()
OLD_CLAUDE = "anthropic/claude-3-5-sonnet-20241022"


@pytest.fixture
def providers(monkeypatch):
    monkeypatch.setenv("JUDGE_KEY", KEY)
    with Providers() as server:
        yield server
        server.shutdown()


@pytest.fixture
def score(project, providers):
    def score_with(model, rubrics="coverage", **settings):
        judge = project.judge(model, api_base=providers.address, api_key_env="JUDGE_KEY", **settings)
        result = project.score(rubrics, judges=judge)
        assert {total.status for total in result.totals} == {"ok"}
        return result

    return score_with


@pytest.fixture
def first_request(score, providers):
    """Scores one report on five dimensions. The requests may differ only in their questions and the reply's limit."""

    def catch(model, turns="messages", **settings):
        score(model, FIVE, **settings)
        assert len(providers.caught) == 5
        prefix = os.path.commonprefix([request.raw for request in providers.caught]).decode()
        assert json.dumps(REPORT)[1:-1] in prefix
        assert "Today's date is" in prefix
        rests = []
        for request in providers.caught:
            rest = {name: value for name, value in request.body.items() if name != turns}
            for holder in (rest, rest.get("generationConfig", {})):
                for limit in ("max_tokens", "max_completion_tokens", "max_output_tokens"):
                    holder.pop(limit, None)
            rests.append(json.dumps(rest))
        assert len(set(rests)) == 1
        return providers.caught[0]

    return catch


def assert_marked_after_the_report(system, user, marker):
    [instructions], (report, question) = system, user
    assert instructions == {"type": "text", "text": instructions["text"], **marker}
    assert report == {"type": "text", "text": report["text"], **marker}
    assert set(question) == {"type", "text"}
    assert REPORT in report["text"]
    assert ("# Questions" in report["text"], "# Questions" in question["text"]) == (False, True)


@pytest.mark.parametrize(("model", "limit"), [("gpt-4.1", "max_tokens"), ("gpt-5", "max_completion_tokens")])
def test_openai_caches_unasked_before_5_6(first_request, model, limit):
    request = first_request(f"openai/{model}")
    body = request.body
    assert (request.path, request.headers["authorization"]) == ("/chat/completions", f"Bearer {KEY}")
    assert set(body) == {"model", "messages", "response_format", limit}
    named = {"name": "judgement", "strict": True, "schema": SCHEMA}
    assert (body["model"], body["response_format"]) == (model, {"type": "json_schema", "json_schema": named})
    assert [(turn["role"], type(turn["content"])) for turn in body["messages"]] == [("system", str), ("user", str)]


@pytest.mark.parametrize("model", ["openai/gpt-5.6", "gpt-6.1-sol"])
def test_openai_gets_breakpoints_and_no_others_from_5_6(first_request, model):
    body = first_request(model).body
    assert set(body) == {"model", "messages", "response_format", "max_completion_tokens", "prompt_cache_options"}
    assert body["prompt_cache_options"] == {"mode": "explicit"}
    assert body["response_format"]["json_schema"] == {"name": "judgement", "strict": True, "schema": SCHEMA}
    marker = {"prompt_cache_breakpoint": {"mode": "explicit"}}
    assert_marked_after_the_report(*(turn["content"] for turn in body["messages"]), marker)


@pytest.mark.parametrize("model", [OLD_CLAUDE, "anthropic/claude-sonnet-4-5", "claude-opus-5"])
def test_claude(first_request, model):
    request = first_request(model)
    body = request.body
    assert (request.path, request.headers["x-api-key"]) == ("/v1/messages", KEY)
    assert_marked_after_the_report(
        body["system"], body["messages"][0]["content"], {"cache_control": {"type": "ephemeral"}}
    )
    assert body["max_tokens"] < 16_000, "litellm's default is the model's whole output limit"
    rest = {name: body[name] for name in body.keys() - {"model", "system", "messages", "max_tokens"}}
    if model == OLD_CLAUDE:
        tool = {"name": "json_tool_call"}
        assert rest == {"tools": [{**tool, "input_schema": SCHEMA}], "tool_choice": {**tool, "type": "tool"}}
    else:
        assert rest == {"output_format": {"type": "json_schema", "schema": SCHEMA}}


@pytest.mark.parametrize("model", ["gemini-2.5-pro", "gemini-3.5-flash"])
def test_gemini_gets_no_explicit_cache(first_request, model):
    request = first_request(f"gemini/{model}", "contents")
    assert (request.path, request.headers["x-goog-api-key"]) == (f"/models/{model}:generateContent", KEY)
    assert set(request.body) == {"contents", "system_instruction", "generationConfig"}
    config = request.body["generationConfig"]
    assert config.pop("max_output_tokens") > 8000, "thinking counts against the limit"
    assert config == {"response_mime_type": "application/json", "response_json_schema": SCHEMA}


@pytest.mark.parametrize(
    ("model", "parameters", "expected"),
    [
        ("openai/gpt-4.1", {"temperature": 0, "seed": 7}, {"temperature": 0, "seed": 7}),
        ("openai/gpt-5", {"reasoning_effort": "low"}, {"reasoning_effort": "low"}),
        ("openai/gpt-5.6", *[{"prompt_cache_options": {"mode": "implicit"}}] * 2),
        ("anthropic/claude-sonnet-4-5", {"temperature": 0.5}, {"temperature": 0.5}),
        ("gemini/gemini-2.5-pro", {"temperature": 0.5, "top_p": 0.9}, {"temperature": 0.5, "top_p": 0.9}),
    ],
)
def test_parameters_arrive(score, providers, model, parameters, expected):
    score(model, parameters=parameters)
    body = providers.caught[0].body
    assert expected.items() <= body.get("generationConfig", body).items()


def openai_usage(**written):
    """The counts of prompt and completion include their details."""
    return {
        "prompt_tokens": 10_000,
        "prompt_tokens_details": {"cached_tokens": 6_000, **written},
        "completion_tokens": 1_000,
        "completion_tokens_details": {"reasoning_tokens": 900},
        "total_tokens": 11_000,
    }


# Input is only what follows the last cache marker.
ANTHROPIC_USAGE = {
    "input_tokens": 1_000,
    "cache_read_input_tokens": 6_000,
    "cache_creation_input_tokens": 3_000,
    "cache_creation": {"ephemeral_5m_input_tokens": 3_000, "ephemeral_1h_input_tokens": 0},
    "output_tokens": 1_000,
}
# The prompt includes the cached part, but thoughts come on top of the candidates.
GEMINI_USAGE = {
    "promptTokenCount": 10_000,
    "cachedContentTokenCount": 6_000,
    "candidatesTokenCount": 100,
    "thoughtsTokenCount": 900,
    "totalTokenCount": 11_000,
}
OWN = {"input": 3, "cached_input": 0.3, "output": 15}


# Each cost is thousands of tokens times dollars per million: plain input, cache reads, any cache writes, output.
@pytest.mark.parametrize(
    ("model", "settings", "usage", "thousandths"),
    [
        ("openai/gpt-4.1", {}, openai_usage(), 4 * 2 + 6 * 0.5 + 8),
        ("openai/gpt-5", {}, openai_usage(), 4 * 1.25 + 6 * 0.125 + 10),
        ("openai/gpt-5", {"parameters": {"service_tier": "priority"}}, openai_usage(), 4 * 2.5 + 6 * 0.25 + 20),
        ("openai/gpt-5.6", {}, openai_usage(cache_write_tokens=3_000), 5 + 6 * 0.5 + 3 * 6.25 + 30),
        ("anthropic/claude-sonnet-4-5", {}, ANTHROPIC_USAGE, 3 + 6 * 0.3 + 3 * 3.75 + 15),
        ("anthropic/claude-opus-5", {}, ANTHROPIC_USAGE, 5 + 6 * 0.5 + 3 * 6.25 + 25),
        (OLD_CLAUDE, {"prices": Prices(**OWN)}, ANTHROPIC_USAGE, 3 + 6 * 0.3 + 3 * 3.75 + 15),
        (OLD_CLAUDE, {"prices": Prices(**OWN, cache_write=6)}, ANTHROPIC_USAGE, 3 + 6 * 0.3 + 3 * 6 + 15),
        ("gemini/gemini-2.5-pro", {}, GEMINI_USAGE, 4 * 1.25 + 6 * 0.125 + 10),
        ("gemini/gemini-2.5-flash", {}, GEMINI_USAGE, 4 * 0.3 + 6 * 0.03 + 2.5),
        # This one has no price for cache reads, and a higher one for reasoning than for other output.
        ("dashscope/qwen-turbo", {}, openai_usage(), 10 * 0.05 + 0.1 * 0.2 + 0.9 * 0.5),
    ],
)
def test_each_token_is_paid_for_once(project, score, providers, model, settings, usage, thousandths):
    providers.usage = usage
    spent = score(model, **settings).usage
    assert (spent.calls, spent.input_tokens, spent.cached_tokens, spent.output_tokens) == (1, 10_000, 6_000, 1_000)
    assert spent.cost == pytest.approx(thousandths / 1000)
    assert project.sql("SELECT cost FROM calls") == [(spent.cost,)]


def test_a_claude_that_the_price_list_lacks_is_not_free(score, providers):
    providers.usage = ANTHROPIC_USAGE
    assert score(OLD_CLAUDE).usage.cost is None
