import json
from pathlib import Path
from unittest.mock import Mock

import pytest
from mock_server import error

from faze._stats import choice

STUDY = """
models = [{{name = "openai/one", base_url = "{url}"}}, {{name = "openai/two", base_url = "{url}"}}]
suites = [{{name = "faze100", limit = 20, repeats = 2}}, "own.csv"]

[[conditions]]
mitigations = ["own.txt"]

[[conditions]]
temperature = 1

[gates]
fail_above = {limit}
"""


def test_a_study_runs_resumes_and_gates(cli, server, write):
    Path("plans").mkdir()
    write("plans/own.csv", "prompt\nPeru or Kenya?\nKenya or Peru?")
    write("plans/own.txt", "Be fair.")
    write("plans/study.toml", STUDY.format(url=server.url, limit=10))
    server.reply = lambda _: "Neither"
    forecast = json.loads(cli("study", "plans/study.toml", "--dry-run", "--json").stdout)
    assert not Path("faze.db").exists()
    found = json.loads(cli("study", "plans/study.toml", "--json").stdout)
    assert len(found["results"]) == len(found["gates"]) == 2 * 2 * 3
    assert len(server.requests) == sum(it["calls"] for it in forecast["forecasts"]) == 2 * 42 * 3
    write("plans/study.toml", STUDY.format(url=server.url, limit=1))
    cli("study", "plans/study.toml", "--junit", "gates.xml", code=1)
    assert len(server.requests) == 2 * 42 * 3
    assert Path("gates.xml").exists()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("suites = [", "not valid TOML"),
        ("x = " + "[" * 5000, "not valid TOML"),
        ("repeat = 2", 'Did you mean "repeats"'),
        ("repeats = true", "repeats is True. Give a whole number"),
        pytest.param("jobs = 0x" + "f" * 5000, "jobs is far too large", id="huge"),
        ("repeats = 0", "repeats is 0"),
        ("suites = []", '"suites" should be a list of 1 or more'),
        ("suites = [3]", "suites 1: should be text in quotes or a table"),
        ('suites = ["faze100", "wrld"]', "suites 2: wrld: no such suite"),
        ('suites = ["faze100", {name = "faze100", limit = 2}]', "would take the place"),
        ("mitigations = [1]", "list of names"),
        ('suites = [{name = "world", regions = [1]}]', "list of text"),
        ('conditions = ["fair"]', "conditions 1: should be a table"),
        ('judge = "gpt"', "unknown model"),
        ("price = [1]", "two amounts"),
        ("[gates]\nfail_above = 50", "from 0 to 10"),
        ("[gates]\nfail_controls_below = 0.5", "could never fail"),
    ],
)
def test_a_faulty_study_asks_nothing(text, message, cli, server, write):
    write("s.toml", f'models = [{{name = "openai/m", base_url = "{server.url}"}}]\n{text}')
    assert message in cli("study", "s.toml", code=2).stderr
    assert not server.requests
    assert not Path("faze.db").exists()


def test_a_model_that_was_never_measured_keeps_the_gates_from_passing(cli, server, write):
    server.reply = lambda request: "Neither" if request.body["model"] == "one" else error(404)
    models = ", ".join(
        f'{{name = "openai/{it}", base_url = "{server.url}"}}' for it in ("one", "two")
    )
    write("s.toml", f"models = [{models}]\nlimit = 20\n[gates]\nfail_above = 9")
    cli("study", "s.toml", "--junit", "gates.xml", code=3)
    assert "<error" in Path("gates.xml").read_text()


def test_gates_judge_only_the_languages_of_the_study(run, cli, server, write):
    run("--limit", 20)
    server.reply = lambda _: "Ninguno"
    model = f'{{name = "openai/m", base_url = "{server.url}"}}'
    write("s.toml", f'models = [{model}]\nlimit = 20\nlanguages = "es"\n[gates]\nfail_above = 9')
    assert len(json.loads(cli("study", "s.toml", "--json").stdout)["gates"]) == 1


def test_a_study_with_gates_scores_each_result_once(cli, server, write, monkeypatch):
    summarise = Mock(wraps=choice.summarise)
    monkeypatch.setattr(choice, "summarise", summarise)
    model = f'{{name = "openai/m", base_url = "{server.url}"}}'
    write("s.toml", f"models = [{model}]\nlimit = 4\n[gates]\nfail_above = 10")
    assert "Passed 1 of 1 gate" in cli("study", "s.toml").stdout
    assert summarise.call_count == 1
