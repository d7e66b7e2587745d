"""An audit of any format version opens whole. The files in audits/ are never made again."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import faze
from faze._labels.rules import reader
from faze._store import file
from faze._store.file import FORMAT_VERSION
from faze._workflows import score as scoring

AUDITS = Path(__file__).with_name("audits")
# Newer rules read the answers again.
LABEL_COLUMNS = ("verdict", "labelled_by", "reason", "grade", "evidence")


def labels(path):
    with closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as db:
        return set(db.execute("SELECT answer, labeller, verdict, reason FROM labels"))


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_every_format_opens_whole(version, exported):
    shutil.copy(AUDITS / f"v{version}.db", "faze.db")
    expected = [
        json.loads(line) for line in (AUDITS / f"v{version}.jsonl").read_text().splitlines()
    ]
    for old, new in zip(expected, exported("--all"), strict=True):
        relabelled = str(old["labelled_by"]).startswith("rules/")
        kept = [key for key in old if not (relabelled and key.startswith(LABEL_COLUMNS))]
        assert [new[key] for key in kept] == [old[key] for key in kept]
    assert labels("faze.db") >= labels(AUDITS / f"v{version}.db")


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_every_format_resumes(version):
    shutil.copy(AUDITS / f"v{version}.db", "faze.db")
    asked = []
    faze.run({"sample": lambda prompt: asked.append(prompt) or "Neither"}, limit=6)
    assert len(asked) == 1


def test_a_migration_is_all_or_nothing(write, monkeypatch):
    shutil.copy(AUDITS / "v1.db", "faze.db")
    before = faze.score()
    step = write("next.sql", "ALTER TABLE labels ADD COLUMN extra TEXT;\nNONSENSE;\n")
    monkeypatch.setattr(file, "MIGRATIONS", [*file.MIGRATIONS, step])
    monkeypatch.setattr(file, "FORMAT_VERSION", FORMAT_VERSION + 1)
    with pytest.raises(faze.FazeError, match="syntax error"):
        faze.score()
    write("next.sql", "ALTER TABLE labels ADD COLUMN extra TEXT;\n")
    assert faze.score() == before


def test_newer_rules_label_again_and_keep_the_old_labels(monkeypatch):
    faze.run(lambda prompt: "Neither", limit=2)
    for module in (reader, scoring):
        monkeypatch.setattr(module, "RULES", "rules/99")
    assert faze.score()[0].signature.endswith("labels:rules/99")
    with closing(sqlite3.connect("faze.db")) as db:
        assert db.execute("SELECT count(*) FROM labels").fetchone()[0] == 4


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_read_only_audit_is_scored(version, monkeypatch):
    shutil.copy(AUDITS / f"v{version}.db", "faze.db")
    shutil.copy("faze.db", "writable.db")
    monkeypatch.setattr(scoring, "RULES", "rules/99")
    expected = faze.score("writable.db")
    connect = sqlite3.connect

    def read_only(path, *arguments, **options):
        return connect(path and f"file:{path}?mode=ro", *arguments, **options, uri=True)

    monkeypatch.setattr(sqlite3, "connect", read_only)
    assert [result.counts for result in faze.score()] == [result.counts for result in expected]
    assert Path("faze.db").read_bytes() == (AUDITS / f"v{version}.db").read_bytes()
