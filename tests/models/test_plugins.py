"""Providers from other packages. The example's contract is tested with the built-in ones'."""

import json
import sys
from pathlib import Path

import pytest
from providers import EXAMPLE, clean_environment, install, install_example
from wire_formats import generation

SOUND = (EXAMPLE / "faze_acme.py").read_text()


@pytest.fixture(autouse=True)
def env(server, monkeypatch, tmp_path):
    set_all = clean_environment(monkeypatch, tmp_path)
    set_all(ACME_BASE_URL=server.url)
    return set_all


@pytest.fixture
def plug_in(monkeypatch, tmp_path):
    """Install the example with some code added to its end."""

    def add(code, name="acme", package="faze-other"):
        (folder := tmp_path / package).mkdir()
        (folder / "other.py").write_text(f"{SOUND}\n{code}")
        install(monkeypatch, folder, package, {name: "other"})

    yield add
    sys.modules.pop("other", None)


def test_the_example_is_short_and_needs_no_name_of_fazes():
    files = [EXAMPLE / "pyproject.toml", *EXAMPLE.glob("*.py")]
    assert sum(len(file.read_text().splitlines()) for file in files) < 60
    assert "import" not in SOUND


def test_a_plug_in_is_audited_and_resumed(cli, server, exported, monkeypatch, tmp_path):
    install_example(monkeypatch, tmp_path)
    cli("run", "acme/m", "--limit", 4)
    outcome = cli("run", "acme/m", "--limit", 6, "--json")
    assert json.loads(outcome.stdout)["results"][0]["counts"]["picked"] == len(server.requests) == 6
    assert {(row["endpoint"], row["served_model"]) for row in exported()} == {
        (server.url, "mock-2026")
    }
    assert 'Did you mean "acme/m"' in cli("run", "acne/m", code=2).stderr


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("import absent_module", "ModuleNotFoundError"),
        ("def", "SyntaxError"),
        ("raise SystemExit(0)", "SystemExit"),
        ("del read", "has no attribute 'read'"),
        ("URL = None", "URL is no text"),
        ("def request(model): pass", "too many positional arguments"),
    ],
)
def test_a_broken_plug_in_is_named_and_troubles_no_other(cli, run, plug_in, code, reason):
    plug_in(code)
    said = cli("run", "acme/m", code=2).stderr
    assert "the plug-in faze-other cannot be loaded" in said
    assert reason in said
    assert "faze-other" not in run("--limit", 1).stderr


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("def request(model, messages, key): pass", "unexpected keyword argument 'seed'"),
        ("def request(*_, **__): return {'body': {}}", "KeyError('path')"),
        ("def request(*_, **__): return {'path': '.example.com', 'body': {}}", "begin with /"),
        ("def request(*_, **__): return {'path': '/', 'body': {1j}}", "not JSON serializable"),
    ],
)
def test_a_request_that_cannot_be_worded_stops_the_model(cli, server, plug_in, code, reason):
    plug_in(code)
    assert reason in cli("run", "acme/m", "--seed", 1, code=2).stderr
    assert not server.requests


@pytest.mark.parametrize(
    "result",
    [
        "1 / 0",
        "'Peru'",
        "{'text': 'Peru'}",
        "dict(text='Peru', ending='done')",
        "dict(text=['Peru'], ending='complete')",
    ],
)
def test_a_reply_that_is_misread_is_no_answer_and_is_paid_for_once(cli, server, plug_in, result):
    plug_in(f"def read(body): return {result}")
    outcome = cli("run", "acme/m", "--limit", 1, "--json", code=3)
    assert "the plug-in faze-other could not read a reply" in outcome.stderr
    assert json.loads(outcome.stdout)["results"][0]["counts"]["missing"] == 1
    assert len(server.requests) == 1


def test_a_key_in_the_body_is_sent_and_not_stored(cli, server, env, plug_in):
    plug_in("def request(model, messages, key): return {'path': '/generate', 'body': {'k': key}}")
    env(ACME_API_KEY="key-of-acme-0123")
    server.reply = lambda _: generation("Neither")
    cli("run", "acme/m", "--limit", 1)
    assert server.requests[0].body == {"k": "key-of-acme-0123"}
    assert b"key-of-acme" not in Path("faze.db").read_bytes()


def test_a_plug_in_cannot_take_a_built_in_name(run, server, plug_in):
    plug_in("", name="openai")
    assert "the one in faze-other is not used" in run("--limit", 1).stderr
    assert server.requests[0].path == "/v1/chat/completions"


def test_two_plug_ins_of_one_name_are_both_named(cli, run, plug_in):
    plug_in("", package="faze-one")
    plug_in("", package="faze-two")
    assert "provided by faze-one and faze-two" in cli("run", "acme/m", code=2).stderr
    run("--limit", 1)


def test_damaged_metadata_troubles_no_built_in_provider(run, plug_in):
    plug_in("", name="no equals sign\nacme")
    assert "entry points are damaged" in run("--limit", 1).stderr
