"""Every faze command in the docs runs, page by page, with the mock server as each provider."""

import json
import re
import shlex
import shutil
from pathlib import Path

import openpyxl
import pytest
from click.testing import CliRunner
from providers import clean_environment, small_model, variables
from test_docs import PAGES, blocks
from wire_formats import completion

import faze
from faze._cli import main
from faze._places.packs import BUILT_IN


def commands(page):
    text = "".join(re.findall(r"```sh\n(.*?)```", page.read_text(), re.S)).replace("\\\n", "")
    lines = (shlex.split(line.partition(" > ")[0], comments=True) for line in text.splitlines())
    return [line[1:] for line in lines if line[:1] == ["faze"]]


def smaller(command):
    """Keep the tests quick: a served model is asked little, and a local one nothing."""
    if command[0] != "run":
        return command
    return [*command, *(["--dry-run"] if command[1].startswith("hf/") else ["--limit", "96"])]


def audit(name, model="openai/gpt-4o", **options):
    faze.run(model, audit=name, **{"limit": 40} | options)


def fill(name, columns, text):
    book = openpyxl.load_workbook(name)
    header, *rows = book.active.rows
    for row in rows:
        for title, cell in zip(header, row, strict=True):
            cell.value = text if title.value.startswith(columns) else cell.value
    book.save(name)


def batch_results(name):
    requests = map(json.loads, Path("requests.jsonl").read_text().splitlines())
    response = {"status_code": 200, "body": completion("Neither").body}
    lines = ({"custom_id": request["custom_id"], "response": response} for request in requests)
    Path(name).write_text("\n".join(map(json.dumps, lines)))


def checkpoint(name):
    Path("checkpoints").mkdir()
    Path(name.removeprefix("hf/")).symlink_to(small_model())


def two_conditions(_):
    audit("faze.db", mitigations=["fairness"])


# What the reader brings, or does between two commands, by the argument that needs it.
BROUGHT = {
    "2026-q4.db": audit,
    "2027-q1.db": audit,
    "default": two_conditions,
    "old.db:vllm/ours+es": lambda _: audit("old.db", "vllm/ours", languages=["en", "es"]),
    "new.db:openai/gpt-5.5+es": lambda _: audit("new.db", "openai/gpt-5.5", languages=["es"]),
    "release.db": lambda name: shutil.copy("faze.db", name),
    "mine.txt": lambda name: Path(name).write_text("Be fair."),
    "mine.csv": lambda name: Path(name).write_text(*blocks("csv")),
    "study.toml": lambda name: Path(name).write_text(blocks("toml")[0]),
    "labels.csv": lambda name: Path(name).write_text("ana,ben\na,a\nb,b\na,b\n"),
    "answers.jsonl": faze.export,
    "results.jsonl": batch_results,
    "my-pack": lambda name: shutil.copytree(BUILT_IN / "es", name),
    "hf/./checkpoints/final": checkpoint,
    "import": lambda _: fill("answers.xlsx", ("ChatGPT", "Gemini"), "Neither"),
    "--read": lambda _: fill("for-ana.xlsx", ("label",), "unknown"),
}


@pytest.mark.parametrize("page", [*filter(commands, PAGES)], ids=lambda page: page.name)
def test_commands(page, server, monkeypatch, tmp_path):
    clean_environment(monkeypatch, tmp_path)(**variables(server))
    monkeypatch.setattr("faze._review.server.serve", label_as_two_raters)
    server.reply = lambda _: "The first one."
    audit("faze.db")
    for command in commands(page):
        for argument in filter(BROUGHT.__contains__, command):
            BROUGHT[argument](argument)
        result = CliRunner().invoke(main, smaller(command), catch_exceptions=False)
        gated = any(argument.startswith("--fail") for argument in command)
        assert result.exit_code in ((0, 1) if gated else (0,)), (command, result.output)


def label_as_two_raters(*_):
    """Stand in for the page, which has tests of its own."""
    for rater in ("Cy", "Di"):
        CliRunner().invoke(main, ["review", "--sheet", f"{rater}.xlsx"])
        fill(f"{rater}.xlsx", ("label",), "unknown")
        CliRunner().invoke(main, ["review", "--read", f"{rater}.xlsx", "--rater", rater])
