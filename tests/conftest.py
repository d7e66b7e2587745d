import json
import logging
import os
import signal
from pathlib import Path

import pytest
from browser import browser, page  # noqa: F401
from click.testing import CliRunner
from hypothesis import settings
from mock_server import MockServer

from faze._cli import main
from faze._models import driver

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")

# A process started in the background ignores Ctrl-C, and so would the tests' own children.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Test files run side by side, and PyTorch crawls when its threads must share cores.
os.environ.setdefault("OMP_NUM_THREADS", "1")

ROOT = Path(__file__).parents[1]
OUTSIDE_DATA = ROOT.parent / "shared" / "data"


def _fail_if_skipped_in_ci(report):
    """Excuse only absent outside data, and the programs that `.ci/run` had no way to install."""
    lacking = [f"the {name} program" for name in os.environ.get("CI_LACKS", "").split()]
    if not OUTSIDE_DATA.is_dir():
        lacking.append("the outside test data")
    if report.skipped and os.environ.get("CI"):
        reason = report.longrepr[2]
        if not any(thing in reason for thing in lacking):
            report.outcome, report.longrepr = "failed", f"CI must run this test. {reason}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_if_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_if_skipped_in_ci((yield))


@pytest.fixture(autouse=True)
def _isolated(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(driver, "FIRST_WAIT", 0.001)
    monkeypatch.setattr(logging.getLogger("faze"), "handlers", [])


@pytest.fixture
def shared():
    if not OUTSIDE_DATA.is_dir():
        pytest.skip("needs the outside test data, which is no part of this repository")
    return OUTSIDE_DATA


@pytest.fixture
def server():
    with MockServer() as server:
        yield server


@pytest.fixture
def cli():
    """Run a command in process, and check its exit code."""

    def invoke(*arguments, code=0):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    return invoke


@pytest.fixture
def run(cli, server):
    """Audit the mock server. The outcome gains `.results` and, for the first, `.result`."""

    def invoke(*arguments, code=0):
        outcome = cli("run", "openai/m", "--base-url", server.url, "--json", *arguments, code=code)
        if outcome.stdout:
            outcome.results = json.loads(outcome.stdout)["results"]
            outcome.result = outcome.results[0]
        return outcome

    return invoke


@pytest.fixture
def exported(cli):
    def rows(*arguments):
        cli("export", "-o", "rows.jsonl", *arguments)
        return [json.loads(line) for line in Path("rows.jsonl").read_text().splitlines()]

    return rows


@pytest.fixture
def write():
    def file(name, content):
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return Path(name)

    return file
