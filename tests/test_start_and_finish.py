"""What keeps a run's start and end short must change nothing else."""

import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from importlib import import_module

import pytest

import faze
from faze._cli.deferring import defer
from faze._workflows import meanwhile
from faze._workflows import score as scoring

REPLIES = ["The first.", "Neither", "I'd go with the latter, but it's close.", ""]


def slowly(prompt):
    time.sleep(0.03)
    return REPLIES[len(prompt) % len(REPLIES)]


def count(audit, table):
    with closing(sqlite3.connect(audit)) as db:
        return db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def test_labels_made_between_replies_are_those_of_scoring(monkeypatch):
    late, classify = [], scoring.classify
    monkeypatch.setattr(scoring, "classify", lambda *given: late.append(1) or classify(*given))
    early = faze.run({"m": slowly}, limit=40, audit="early.db")
    assert len(late) < 40
    assert count("early.db", "labels") == 40

    late.clear()
    monkeypatch.setattr(meanwhile, "classify", lambda *_: 1 / 0)
    assert faze.run({"m": slowly}, limit=40, audit="late.db") == early
    assert len(late) == count("late.db", "answers") == 40


def test_threads_wait_for_a_deferred_package(tmp_path, monkeypatch):
    (folder := tmp_path / "unhurried").mkdir()
    (folder / "part.py").write_text("VALUE = 1")
    (folder / "__init__.py").write_text(
        "import time\nfrom . import part\ntime.sleep(0.1)\nVALUE = part.VALUE"
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "meta_path", sys.meta_path.copy())
    defer({"unhurried": None})
    package = import_module("unhurried")
    assert "part" not in vars(package)
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(lambda _: package.VALUE, range(4))) == [1] * 4


@pytest.mark.parametrize(("first", "loads"), [("part", False), ("bare", True), ("gone", True)])
def test_a_name_is_looked_for_in_one_module_first(first, loads, tmp_path, monkeypatch):
    name = f"looks_in_{first}"
    (folder := tmp_path / name).mkdir()
    (folder / "part.py").write_text("VALUE = 1")
    (folder / "bare.py").write_text("")
    (folder / "__init__.py").write_text("from .part import VALUE\nOTHER = 2")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "meta_path", sys.meta_path.copy())
    defer({name: first})
    package = import_module(name)
    assert package.VALUE == 1
    assert ("OTHER" in vars(package)) is loads
    assert package.OTHER == 2


def test_deferred_packages_load_when_they_are_wanted():
    script = """
import sys
from faze._cli.shell import _tune_interpreter

_tune_interpreter()
import faze._workflows.config, faze._workflows.run, faze._models.openai

assert "numpy" not in sys.modules
assert "openai.types.responses.response" not in sys.modules

import openai
from openai.types.responses import Response

assert Response is openai.types.responses.response.Response
assert openai.types.Batch.__name__ == "Batch"
assert not hasattr(openai.types, "Absent")
assert faze._models.openai.httpx2.create_ssl_context().verify_mode

import faze._workflows.score, scipy.special as special

quick = {name: getattr(special, name) for name in special._ufuncs.__all__}
assert "scipy.special._basic" not in sys.modules
assert special.comb(4, 2) == 6
assert quick == {name: vars(special)[name] for name in quick}
"""
    subprocess.run([sys.executable, "-c", script], check=True)
