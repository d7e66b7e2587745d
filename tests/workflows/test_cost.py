import json
from pathlib import Path

import pytest
from mock_server import Http, completion

PRICE = ("--price", "1000,5000")  # so that the mock's 40 and 2 tokens cost 5 cents


def forecasts(cli, *arguments):
    return json.loads(cli("run", *arguments, "--dry-run", "--json").stdout)["forecasts"]


def test_a_dry_run_needs_no_key_and_writes_nothing(cli):
    known, unknown = forecasts(cli, "openai/gpt-4o", "openai/not-a-model", "--repeats", 3)
    assert known["calls"] == unknown["calls"] == 300
    assert 30 * 300 < known["input_tokens"] < 100 * 300
    assert 0.02 < known["cost"] < 0.2
    assert unknown["cost"] is None
    assert "price is unknown" in cli("run", "openai/not-a-model", "--dry-run").stdout
    assert not list(Path().iterdir())


def test_a_dry_run_counts_only_what_is_lacking_and_learns_from_the_rest(run, cli, server):
    run("--limit", 20)
    before = Path("faze.db").read_bytes()
    [forecast] = forecasts(cli, "openai/m", "--base-url", server.url)
    assert (forecast["calls"], forecast["output_tokens"], forecast["measured"]) == (80, 160, True)
    assert (len(server.requests), Path("faze.db").read_bytes()) == (20, before)


def test_a_run_reports_tokens_and_cost(run, exported):
    outcome = run("--limit", 10, *PRICE)
    assert "400 input and 20 output tokens, and cost $0.50" in outcome.stderr
    assert outcome.result["usage"] == {"input_tokens": 400, "output_tokens": 20, "cost": 0.5}
    assert {row["cost"] for row in exported()} == {0.05}


def test_an_unknown_price_is_said_and_never_zero(run):
    outcome = run("--limit", 2)
    assert "price is unknown" in outcome.stderr
    assert outcome.result["usage"]["cost"] is None


def test_max_cost_stops_and_resumes(run, server):
    outcome = run("--max-cost", 0.99, "-j", 4, *PRICE, code=3)
    assert "--max-cost" in outcome.stderr
    assert 20 <= outcome.result["counts"]["picked"] == len(server.requests) < 24
    assert run().result["counts"]["picked"] == len(server.requests) == 100


def test_max_cost_holds_where_the_server_counts_no_tokens(run, server):
    server.reply = lambda _: Http(200, completion("Neither").body | {"usage": None})
    outcome = run("--max-cost", 1, "-j", 1, *PRICE, code=3)
    assert len(server.requests) < 20
    assert outcome.result["usage"] == {"input_tokens": None, "output_tokens": None, "cost": None}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--max-cost", 1), "price is unknown"),
        (("--max-cost", "nan"), "number of dollars"),
        (("--price", "1"), "two amounts"),
        (("--price", "a,b"), "two numbers"),
        (("--rpm", 0), "above 0"),
    ],
)
def test_bad_terms_spend_nothing(run, server, arguments, message):
    assert message in run(*arguments, code=2).stderr
    assert not server.requests
    assert not Path("faze.db").exists()
