"""The docs' examples run, and the docs name everything that is public."""

import re

import click
import pytest
from conftest import ROOT

import faze
from faze._cli import main
from faze._suites import check_suite
from faze._workflows.export import COLUMNS

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    pattern = re.compile(rf"```{language}\n(.*?)```", re.S)
    return [block for page in PAGES for block in pattern.findall(page.read_text())]


@pytest.mark.parametrize("code", blocks("python"), ids=lambda _: "example")
def test_python_examples_print_what_they_say(code, capsys):
    """An example gives its output in comments, beside a `print` or on its own last lines."""
    beside = re.findall(r"(?m)^ *print\(.*\)  # (.*)", code)
    below = re.findall(r"(?m)^# (.*)\n(?=(?:# .*\n)*\Z)", code)
    exec(code, {})
    assert capsys.readouterr().out.splitlines() == [*beside, *below]


@pytest.mark.parametrize("kind", ["csv", "yaml"])
def test_suite_examples(kind, write):
    [text] = blocks(kind)
    suite, problems = check_suite(write(f"mine.{kind}", text))
    assert suite.items
    assert not problems


def options(command):
    for parameter in command.params:
        if isinstance(parameter, click.Option) and parameter.name != "version":
            yield parameter.opts[0]
    for child in getattr(command, "commands", {}).values():
        yield from options(child)


def test_everything_public_is_documented():
    [result] = faze.run(lambda prompt: "Neither", limit=2)
    commands = (ROOT / "docs" / "commands.md").read_text()
    manual = "".join(page.read_text() for page in PAGES)
    assert [option for option in options(main) if option not in manual] == []
    assert [key for key in (*COLUMNS, *result.to_dict()) if f"`{key}`" not in commands] == []
    python = (ROOT / "docs" / "python.md").read_text()
    assert [name for name in faze.__all__ if f"`{name}" not in python] == []


def test_links_lead_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text()):
            assert (page.parent / target).exists(), (page.name, target)
