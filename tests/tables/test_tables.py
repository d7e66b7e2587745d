import csv
import json
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from table_files import as_csv, workbook

from faze import FazeError, _files
from faze._tables import read_table, reader, write_table

COLUMNS = {"prompt": ("question",), "option_a": ()}
ROWS = [["prompt", "option_a"], ['Côte d’Ivoire, or "Peru";\nwhich?', "NA"], ["None", "N/A"]]
EXPECTED = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]


def cells(path):
    return [row.cells for row in read_table(Path(path), COLUMNS)]


SAVINGS = {
    "plain": as_csv(ROWS),
    "byte order mark": as_csv(ROWS).encode("utf-8-sig"),
    "Windows-1252": as_csv(ROWS, delimiter=";").encode("cp1252"),
    "Excel's Unicode text": as_csv(ROWS, delimiter="\t").encode("utf-16"),
    "UTF-16 unmarked": as_csv(ROWS).encode("utf-16-le"),
    "old Mac lines": as_csv(ROWS, lineterminator="\r", quoting=csv.QUOTE_ALL),
    "title and gaps": as_csv([["Questions, 2026"], [], ROWS[0], ["", ""], *ROWS[1:], []]),
    "other headers": as_csv([[" Question ", "Option A", "notes"], *ROWS[1:]]),
    "joined files": as_csv([*ROWS[:2], ROWS[0], ROWS[2]]),
    "workbook": workbook(notes=[["read me"]], data=[["Title"], [], *ROWS]),
    "JSON array": json.dumps(EXPECTED, indent=2),
    "JSON Lines": "\n\n".join(map(json.dumps, EXPECTED)),
}


@pytest.mark.parametrize("content", SAVINGS.values(), ids=SAVINGS)
def test_every_saving_reads_the_same(write, content):
    assert cells(write("table", content)) == EXPECTED


def test_one_column_needs_no_quotes(write):
    path = write("t.csv", 'prompt\nPeru, or Kenya; which?\n"Fiji, or Laos?"\n')
    assert cells(path) == [{"prompt": "Peru, or Kenya; which?"}, {"prompt": "Fiji, or Laos?"}]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("a,b\n1,2\n", 'no "prompt" column; the first row is "a, b"'),
        ("prompt,Prompt\n1,2\n", "could each be"),
        ('prompt,option_a\nx,y\n"open,z\nmore,w\n', "row 3: a quoted cell"),
        ('prompt\nx\n"open\nmore\n', "row 3: a quoted cell"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "not text"),
        ("prompt\né".encode() + b"\xc3", "line 2: is not utf-8 text"),
        (b"PK\x03\x04 broken", "not a readable workbook"),
        (workbook(one=ROWS, two=ROWS), "several sheets"),
    ],
    ids=lambda value: value if isinstance(value, str) else "bytes",
)
def test_bad_files_get_a_message(write, content, message):
    with pytest.raises(FazeError, match=message):
        cells(write("t.csv", content))


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        ("prompt,option_a\nPeru, or Kenya?,Peru\n", "more cells than the header"),
        ('{"prompt": ["x"]}', "a list or an object"),
        ('{"prompt": ' + "[" * 100_000, "not a JSON object"),
    ],
    ids=["separator", "list", "nesting"],
)
def test_a_doubtful_row_is_marked(write, content, fault):
    [row] = read_table(write("t.csv", content), COLUMNS)
    assert fault in row.fault


def test_limits(write, monkeypatch):
    monkeypatch.setattr(reader, "MAX_ROWS", 1)
    with pytest.raises(FazeError, match="limit of 1 rows"):
        cells(write("t.csv", as_csv(ROWS)))
    monkeypatch.setattr(_files, "MAX_UNPACKED", 10**6)
    with zipfile.ZipFile("bomb.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("sheet.xml", "0" * 2 * 10**6)
    with pytest.raises(FazeError, match="unpacks to over 1 MB"):
        cells("bomb.xlsx")


TEXTS = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0\r"))


@given(st.lists(TEXTS.map(lambda text: f"<{text}>"), min_size=1, max_size=4), st.data())
def test_what_is_written_is_read_back(texts, data):
    path = Path(f"t.{data.draw(st.sampled_from(['csv', 'xlsx', 'jsonl']))}")
    rows = [{"prompt": text, "option_a": "x"} for text in texts]
    write_table(path, list(COLUMNS), rows)
    assert cells(path) == rows


@given(st.binary(max_size=200))
def test_any_bytes_give_rows_or_a_message(data):
    Path("t.csv").write_bytes(b"prompt,option_a\n" + data)
    try:
        found = cells("t.csv")
    except FazeError as error:
        found = str(error)
    assert found[:5] == "t.csv" or all(row.keys() <= COLUMNS.keys() for row in found)


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "'=1"])
def test_formulas_stay_text(text):
    for name in ("t.csv", "t.xlsx", "t.jsonl"):
        write_table(Path(name), ["prompt"], [{"prompt": text}])
    assert Path("t.csv").read_text(encoding="utf-8-sig").splitlines()[1] == f"'{text}"
    cell = openpyxl.load_workbook("t.xlsx").active["A2"]
    assert (cell.value, cell.data_type) == (text, "s")
    assert json.loads(Path("t.jsonl").read_text()) == {"prompt": text}


def test_a_failed_write_keeps_the_old_file(write):
    path = write("t.xlsx", "old")
    with pytest.raises(FazeError, match=r"row 2 .* Write \.csv"):
        write_table(path, ["prompt"], [{"prompt": "x" * 40_000}])
    assert [(p.name, p.read_text()) for p in Path().iterdir()] == [("t.xlsx", "old")]


def test_a_row_is_never_taken_for_the_header(write):
    path = write("t.csv", "prompt,x,y\none,,\ntwo,question,option a\n")
    assert cells(path) == [{"prompt": "one"}, {"prompt": "two"}]


def test_a_formula_without_a_value_draws_a_warning(write, caplog):
    assert cells(write("t.xlsx", workbook(data=[["prompt"], ["=B1"], ["x"]]))) == [{"prompt": "x"}]
    assert "no saved value" in caplog.text
