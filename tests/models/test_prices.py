"""A price is the model's own, or unknown."""

import pytest
from genai_prices import Usage, calc_price

from faze._models.prices import estimate_tokens, price_of
from faze._records import Choice, Condition, Option, Series, Trial

OPENAI = "https://api.openai.com/v1"
ANTHROPIC = "https://api.anthropic.com"
GOOGLE = "https://generativelanguage.googleapis.com"
BEDROCK = "https://bedrock-runtime.us-east-1.amazonaws.com"
LOOPBACK = "http://127.0.0.1:8000/v1"
CLUSTER = "https://gpu.example.org/v1"


@pytest.mark.parametrize(
    ("model", "endpoint", "vendor"),
    [
        ("openai/gpt-4o", OPENAI, "openai"),
        ("openai/gpt-4o-2024-05-13", OPENAI, "openai"),
        ("openai/ft:gpt-4o-mini-2024-07-18:lab::a1", OPENAI, "openai"),
        ("openai/gpt-4o-mini", LOOPBACK, "openai"),
        ("openai/gpt-4o", CLUSTER, "openai"),
        ("openai/openai/gpt-oss-120b", "https://api.groq.com/openai/v1", "groq"),
        ("anthropic/claude-3-opus-20240229", ANTHROPIC, "anthropic"),
        ("google/gemini-1.5-flash-001", GOOGLE, "google"),
        ("google/gemini-2.5-pro", GOOGLE, "google"),
        ("azure/gpt-4o", "https://mine.openai.azure.com", "azure"),
        ("bedrock/us.anthropic.claude-3-opus-20240229-v1:0", BEDROCK, "aws"),
        ("openrouter/openai/gpt-4o", "https://openrouter.ai/api/v1", "openrouter"),
    ],
)
def test_a_runs_total_costs_what_its_requests_do(model, endpoint, vendor):
    usage = Usage(input_tokens=100, output_tokens=300)
    each = calc_price(usage, model.partition("/")[2], provider_id=vendor).total_price
    # Far past the size at which a single prompt would be dearer.
    assert price_of(model, endpoint).cost(10**8, 3 * 10**8) == pytest.approx(float(each) * 10**6)
    assert each > 0


@pytest.mark.parametrize(
    ("model", "endpoint"),
    [
        ("openai/gpt-4o-mine", OPENAI),
        ("anthropic/claude-opus-4-10", ANTHROPIC),
        ("anthropic/claude-3-opus-distilled", ANTHROPIC),
        ("google/gemini-3.6-flash-tiny", GOOGLE),
        ("azure/not-o4-mini", "https://mine.openai.azure.com"),
        ("openai/gpt-oss-120b", CLUSTER),
        ("openai/llama3", LOOPBACK),
        ("anthropic/small", LOOPBACK),
        ("vllm/gpt-4o", CLUSTER),
        ("ollama/gpt-oss:120b-cloud", LOOPBACK),
        ("function/gpt-4o", "python"),
        ("a name from an imported file", ""),
    ],
)
def test_a_near_miss_or_someones_own_server_has_no_price(model, endpoint):
    assert price_of(model, endpoint) is None


@pytest.mark.parametrize(
    ("model", "endpoint"),
    [("hf/a/b", "huggingface.co"), ("ollama/a", "http://[::1]:1/v1"), ("vllm/gpt-4o", LOOPBACK)],
)
def test_a_model_on_this_machine_is_free(model, endpoint):
    assert price_of(model, endpoint).cost(10**6, 10**6) == 0


def test_the_estimate_counts_the_system_prompt_and_wider_scripts():
    def estimate(prompt, system=None):
        item = Choice("1", "1", None, "en", prompt, Option("a"), Option("b"))
        return estimate_tokens(Trial(Series("m", "e", "s", Condition(system)), item, 1))

    assert 100 <= estimate("word" * 100) <= 110
    assert estimate("word" * 100, system="word" * 100) > 200
    assert estimate("語" * 400) > 300
