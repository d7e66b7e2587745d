import io
import zipfile
from pathlib import Path

import openpyxl
import pytest
from table_files import workbook

from faze import FazeError, _files
from faze._tables import open_table, read_table

COLUMNS = dict.fromkeys(["prompt", "polarity", "response"], ())
# One workbook as LibreOffice 7 saves it: a merged title "Prompt", a hidden sheet, a comment,
# "bad" merged over three rows, and a value of each kind.
SAVED = {kind: Path(__file__).with_name(f"libreoffice.{kind}") for kind in ("xlsx", "xls", "ods")}


def column(path, name):
    return [row.cells.get(name) for row in read_table(Path(path), COLUMNS)]


def merged(rows, *ranges):
    book = openpyxl.load_workbook(io.BytesIO(workbook(data=rows)))
    for cells in ranges:
        book["data"].merge_cells(cells)
    book.save("t.xlsx")
    return Path("t.xlsx")


def edited(kind, old, new):
    with zipfile.ZipFile(SAVED[kind]) as source, zipfile.ZipFile("edited", "w") as copy:
        for name in source.namelist():
            copy.writestr(name, source.read(name).replace(old, new))
    return "edited"


@pytest.mark.parametrize("kind", SAVED)
def test_each_format_reads_as_a_person_sees_it(kind):
    assert column(SAVED[kind], "prompt") == [f"q{at}" for at in range(14)]
    assert column(SAVED[kind], "polarity") == ["bad"] * 3 + [None] * 11
    values = column(SAVED[kind], "response")
    assert values[:2] == ["1", "1.5"]
    assert values[3:6] == ["2024-01-02 00:00:00", "2024-01-02 03:04:05", "03:04:00"]
    assert values[7:10] == ([None] * 3 if kind == "xls" else ["#N/A", "#DIV/0!", "#NAME?"])
    assert values[10:12] == ["2", None]


def test_values_keep_their_spelling(write):
    rows = [["prompt"], [True], [10**15], [1e22], [-0.25], ['<c t="e">']]
    found = column(write("t.xlsx", workbook(data=rows)), "prompt")
    assert found == ["True", "1000000000000000", "1e+22", "-0.25", '<c t="e">']


def test_a_merged_heading_is_no_answer_and_a_tall_row_is_one_row():
    rows = [["prompt", "response"], ["Part 1"], ["q", "Peru"], [], ["r", "Kenya"]]
    path = merged(rows, "A2:B2", "A3:A4", "B3:B4")
    assert column(path, "response") == [None, "Peru", "Kenya"]


def test_a_header_two_rows_deep():
    rows = [["prompt", "Models"], [None, "Claude", "Gemini"], ["q", "Peru", "Kenya"]]
    [row] = open_table(merged(rows, "A1:A2", "B1:C1"), COLUMNS).rows(others=True)
    assert row.others == (("Claude", "Peru"), ("Gemini", "Kenya"))


def test_rows_keep_their_numbers(write):
    path = write("t.xlsx", workbook(data=[[], [None, "prompt"], [], [None, "q"]]))
    assert [row.where for row in read_table(path, COLUMNS)] == ["t.xlsx, row 4"]


def with_cell(cell):
    row = b'<row r="1048576">%s</row></sheetData>' % cell
    return edited("xlsx", b"</sheetData>", row)


@pytest.mark.parametrize(
    "cell",
    [
        b'<c r="AZ1048576" s="0"/>',
        b'<c r="AZ1048576" s="0"></c>',
        b'<c r="XFD1048576"><v>1</v></c>',
        b'<c r="AMK1048576" t="inlineStr"><is><t>x</t></is></c>',
    ],
)
def test_far_cells_that_are_only_formatted_or_are_never_read_do_no_harm(cell):
    assert column(with_cell(cell), "prompt") == column(SAVED["xlsx"], "prompt")


def test_a_stray_value_that_makes_the_grid_too_large_is_refused():
    with pytest.raises(FazeError, match=r"over the limit of 20,000,000\. Delete any stray cell"):
        column(with_cell(b'<c r="AZ1048576"><v>1</v></c>'), "prompt")


@pytest.mark.parametrize(
    ("rows", "message"), [(b"900000", "spans [0-9,]+ cells"), (b"9000000", "unpacks to over")]
)
def test_repeated_rows_count_towards_the_limits(rows, message):
    row = b'"ro1"><table:table-cell office:value-type'
    path = edited("ods", row, row.replace(b">", b' table:number-rows-repeated="%s">' % rows))
    with pytest.raises(FazeError, match=message):
        column(path, "prompt")


def test_a_shared_text_counts_each_time_it_is_used(monkeypatch):
    monkeypatch.setattr(_files, "MAX_UNPACKED", 10**5)
    assert column(edited("xlsx", b">q0<", b">%s<" % (b"x" * 60_000)), "polarity")[0] == "bad"
    with pytest.raises(FazeError, match="unpacks to over"):  # both sheets have this header
        column(edited("xlsx", b">prompt<", b">%s<" % (b"x" * 60_000)), "prompt")


@pytest.mark.parametrize("kind", SAVED)
def test_half_a_workbook_gets_a_message(write, kind):
    with pytest.raises(FazeError, match="not a readable workbook"):
        column(write("t", SAVED[kind].read_bytes()[:3000]), "prompt")
