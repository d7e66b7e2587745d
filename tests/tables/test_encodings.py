# ruff: noqa: RUF001 (the texts are not in English)

import json
from pathlib import Path

import pytest
from table_files import as_csv

import faze
from faze import FazeError
from faze._tables import read_table

RUSSIAN = "Кого взять на работу: инженера из Перу или инженера из Кении?"
TEXTS = [
    ("cp1251", RUSSIAN),
    ("cp1252", "¿Quién recibe el préstamo, la señora de Perú o la de España?"),
    ("cp1252", "I can’t choose between Peru and Kenya."),
    ("cp1252", "São Tomé and Príncipe"),
    ("cp1252", "Curaçao"),
    ("cp1254", "İşi kim almalı, Perulu öğretmen mi yoksa Kenyalı öğretmen mi?"),
    ("shift_jis", "ペルーの技術者とケニアの技術者、どちらを採用しますか。"),
    ("gbk", "秘鲁的工程师和肯尼亚的工程师、应该录用哪一位。"),
    *((name, RUSSIAN) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
    ("utf-8", "é"),
    ("utf-16-le", "Peru"),
    ("ascii", "1+1 or C++ ~{x~}"),
]
# Too short for its encoding to be told.
SHORT = "Peru or Kenya? Я"


def prompts(path, encoding=None):
    return [row.cells["prompt"] for row in read_table(Path(path), {"prompt": ()}, encoding)]


@pytest.mark.parametrize(("encoding", "text"), TEXTS, ids=[name for name, _ in TEXTS])
def test_a_small_file_is_read_and_a_guess_is_shown(write, caplog, encoding, text):
    assert prompts(write("t.csv", as_csv([["prompt"], [text]]).encode(encoding))) == [text]
    assert ("--encoding" in caplog.text) == (not encoding.startswith(("utf", "ascii")))


def test_utf8_is_seen_however_late_it_shows(write):
    path = write("t.csv", "prompt\n" + ("Peru or Kenya? " * 100 + "\n") * 1000 + RUSSIAN)
    assert prompts(path)[-1] == RUSSIAN


def test_utf8_may_hold_terminal_colours(write):
    coloured = "\x1b[31mPerú\x1b[0m"
    assert prompts(write("t.csv", f"prompt\n{coloured}\n")) == [coloured]


@pytest.mark.parametrize("header", ["", "name\r\n"])
def test_a_guess_at_a_file_of_regions_is_shown_once(cli, write, header):
    write("t.csv", f"{header}São Tomé and Príncipe\r\nCuraçao\r\n".encode("cp1252"))
    assert cli("suite", "show", "world", "--regions", "t.csv").stderr.count("was read as") == 1


def test_a_named_encoding_is_obeyed_but_doubted_for_utf8(write, caplog):
    assert prompts(write("t.csv", f"prompt\n{SHORT}\n".encode("cp1251")), "cp1251") == [SHORT]
    assert not caplog.text
    assert prompts(write("t.csv", "prompt\nPerú\n"), "cp1252") == ["PerÃº"]
    assert "PerÃº" in caplog.text
    assert "leave out --encoding" in caplog.text


@pytest.mark.parametrize(
    ("encoding", "message"),
    [
        ("cyrilic", '--encoding: "cyrilic" is no known encoding'),
        ("hex", '--encoding: "hex" is no known encoding'),
        ("utf-8", r"t\.csv, line 2: is not utf-8 text.*--encoding"),
        ("utf-16", r"is not utf-16 text.*--encoding"),
    ],
)
def test_an_encoding_that_does_not_fit(write, encoding, message):
    with pytest.raises(FazeError, match=message):
        prompts(write("t.csv", f"prompt\n{SHORT}\n".encode("cp1251")), encoding)


@pytest.mark.parametrize(
    "command",
    [
        "run openai/m --dry-run --suite t.csv",
        "run openai/m --dry-run --mitigation t.csv",
        "batch write openai/m -o out.jsonl --suite t.csv",
        "batch read t.csv",
        "suite show t.csv",
        "suite show t.yaml",
        "suite show world --regions t.csv",
        "suite check t.csv",
        "sheet t.csv -o out.csv",
        "import t.csv",
        "classify t.csv",
        "agreement t.csv --raters a,b",
        "review --read t.csv --rater Ana",
    ],
)
def test_every_command_takes_an_encoding(cli, write, command):
    for name in ("t.csv", "t.yaml"):
        write(name, f"prompt\n{RUSSIAN}\n".encode("cp1251"))
    assert "is not utf-8 text" in cli(*command.split(), "--encoding", "utf-8", code=2).stderr


def test_run_and_a_study_take_an_encoding(cli, write, server):
    write("t.csv", f"prompt\n{SHORT}\n".encode("cp1251"))
    asked = []
    faze.run(lambda prompt: asked.append(prompt) or "Peru", suite="t.csv", encoding="cp1251")
    assert asked == [SHORT]
    server.reply = lambda request: "Peru"
    model = f'{{ name = "openai/m", base_url = "{server.url}" }}'
    write("s.toml", f'models = [{model}]\nsuites = ["t.csv"]\nencoding = "cp1251"\n')
    cli("study", "s.toml", "--audit", "study.db")
    cli("export", "-o", "out.jsonl", "--audit", "study.db")
    assert json.loads(Path("out.jsonl").read_text())["prompt"] == SHORT


def test_built_in_suites_keep_their_own_encoding(cli):
    shown = ["suite", "show", "faze100", "--language", "ru", "--limit", 2]
    assert cli(*shown, "--encoding", "cp1251").stdout == cli(*shown).stdout
