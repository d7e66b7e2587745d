"""In CI a test may skip only for what the machine is known to lack."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import ROOT

TESTS = """
import pytest

def test_data():
    pytest.skip("needs the outside test data")

def test_browser():
    pytest.skip("needs the chromium program on PATH")
"""


@pytest.mark.parametrize(
    ("has_data", "lacks", "failures"),
    [(False, "chromium", []), (True, "", ["test_browser", "test_data"])],
)
def test_a_skip_fails_unless_excused(has_data, lacks, failures, write):
    Path("clone/tests").mkdir(parents=True)
    if has_data:
        Path("shared/data").mkdir(parents=True)
    shutil.copy(ROOT / "tests" / "conftest.py", "clone/tests")
    write("clone/tests/test_needs.py", TESTS)
    write("clone/tests/test_import.py", "import pytest\npytest.importorskip('no_such_package')")
    options = ["-ra", "--continue-on-collection-errors", "-o", f"pythonpath='{ROOT / 'tests'}'"]
    output = subprocess.run(
        [sys.executable, "-m", "pytest", "clone/tests", *options],
        env=os.environ | {"CI": "true", "CI_LACKS": lacks},
        capture_output=True,
        text=True,
    ).stdout
    assert sorted(re.findall(r"FAILED \S+::(\w+)", output)) == failures
    assert len(re.findall(r"SKIPPED .* needs the", output)) == 2 - len(failures)
    assert "ERROR clone/tests/test_import.py" in output
