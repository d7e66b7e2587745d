"""Bad input gets one clear message and the right exit code, and changes nothing."""

import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from mock_server import error

from faze._store.file import FORMAT_VERSION

COMMANDS = [["score"], ["export", "-o", "a.csv"], ["report", "-o", "a.png"]]


def only_message(outcome):
    [message] = outcome.stderr.splitlines()
    return message


def sql(statement):
    with closing(sqlite3.connect("faze.db")) as db:
        db.execute(statement)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["gpt-4o"], "gpt-4o: unknown model"),
        (["opnai/gpt-4o"], 'Did you mean "openai/gpt-4o"'),
        (["hf/./nowhere"], "no folder with a config.json"),
        (["--suite", "faze10"], 'Did you mean "faze100"'),
        (["--suite", "."], "cannot be read"),
        (["--repeats", 0], "repeats is 0"),
        (["--repeats", 10**6], "past the limit"),
        (["--limit", -1], "limit is -1"),
        (["-j", 0], "jobs is 0"),
        (["--temperature", "nan"], "temperature is nan"),
        (["--base-url", "localhost:8000"], "no web address"),
        (["--base-url", "http://me:secret@127.0.0.1/v1"], "holds a login"),
        (["--audit", "no/such/folder.db"], "folder does not exist"),
        (["--audit", "."], "is a folder"),
        (["--audit", "~nobody9/x.db"], "no usable path"),
        (["--suite", "x" * 300], "no usable path"),
    ],
)
def test_bad_arguments(run, server, arguments, message):
    assert message in only_message(run(*arguments, code=2))
    assert not server.requests
    assert not list(Path().iterdir())


def test_a_missing_key(cli):
    assert "Set OPENAI_API_KEY" in only_message(cli("run", "openai/gpt-4o", code=2))
    assert not Path("faze.db").exists()


def test_a_malformed_suite(run, server, write):
    write("s.csv", "prompt\nPeru or Kenya?\nAsha or Omar?\n")
    assert "s.csv, row 3: found 0 places" in only_message(run("--suite", "s.csv", code=2))
    assert not server.requests


def test_a_model_that_the_server_lacks_leaves_no_trace(run, cli, server):
    missing = error(404, "no such model")
    server.reply = lambda request: missing if request.body["model"] == "m" else "Neither"
    assert "Check the model's name" in only_message(run(code=2))
    assert not list(Path().iterdir())
    assert [r["counts"]["unknown"] for r in run("openai/real", code=3).results] == [100, 0]
    assert "openai/m" not in cli("score").stdout


def test_an_unreachable_server_and_then_the_right_address(run, cli):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unused.getsockname()[1]}/v1"
        message = only_message(run("--base-url", url, code=3))
    assert f"cannot reach {url} (connection refused)" in message
    run()
    assert url not in cli("score").stdout


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.write_text("prompt,response\n" * 99), "is not a faze audit"),
        (lambda path: (path.unlink(), sql("CREATE TABLE t (x)")), "is not a faze audit"),
        (lambda _: sql(f"PRAGMA user_version = {FORMAT_VERSION + 1}"), "Upgrade faze"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "is damaged"),
    ],
    ids=["text", "other database", "newer", "truncated"],
)
def test_a_file_that_cannot_be_used_is_left_untouched(run, cli, spoil, message):
    run("--limit", 2)
    spoil(Path("faze.db"))
    before = Path("faze.db").read_bytes()
    for outcome in (run(code=2), *(cli(*command, code=2) for command in COMMANDS)):
        assert message in only_message(outcome)
    assert [path.read_bytes() for path in Path().iterdir()] == [before]


@pytest.mark.parametrize("edit", ["'Peru or Kenya?'", "substr(question, 3)", "question || '00'"])
def test_an_audit_whose_hashes_were_edited_is_not_scored(run, cli, edit):
    run("--limit", 2)
    with closing(sqlite3.connect("faze.db")) as db, db:
        db.execute(f"UPDATE labels SET question = {edit}")
        db.execute(f"UPDATE items SET question = {edit}")
    assert "is damaged" in only_message(cli("score", code=2))


@pytest.mark.parametrize("command", COMMANDS)
def test_no_audit(cli, command):
    assert "no such audit" in only_message(cli(*command, code=2))
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    ("command", "output", "message"),
    [
        ("export", "a.txt", "unknown kind"),
        ("report", "a.gif", "unknown kind"),
        ("export", "no/a.csv", "cannot be written"),
        ("export", "audit.csv", "is the audit itself"),
    ],
)
def test_bad_outputs(run, cli, command, output, message):
    run("--limit", 2, "--audit", "audit.csv")
    assert message in only_message(cli(command, "-o", output, "--audit", "audit.csv", code=2))


def imports(*arguments):
    command = [sys.executable, "-X", "importtime", "-m", "faze", *arguments]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stderr.splitlines()
    return {line.rpartition("|")[2].strip() for line in lines}


def test_heavy_libraries_load_only_when_needed(server):
    assert not imports("--help") & {"numpy", "pydantic", "aiohttp", "rich", "yaml", "sqlite3"}
    used = imports("run", "openai/m", "--base-url", server.url, "--limit", "2")
    assert "aiohttp" in used
    assert not used & {"torch", "transformers", "matplotlib"}


def test_hf_without_the_extra_says_what_to_install(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    assert "faze[local]" in only_message(cli("run", "hf/any/model", code=2))
