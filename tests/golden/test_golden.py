"""Output changes only on purpose. golden_sessions.py says how to record it again."""

from difflib import unified_diff

import pytest
from golden_sessions import FOLDER, SESSIONS, transcripts


@pytest.mark.parametrize("name", SESSIONS)
def test_output_is_as_recorded(name):
    changes = []
    for kind, found in transcripts(name).items():
        path = FOLDER / kind / f"{name}.txt"
        recorded = path.read_text("utf-8") if path.exists() else ""
        lines = recorded.splitlines(), found.splitlines()
        changes += unified_diff(*lines, f"{kind}/{name}.txt", "now", n=1, lineterm="")
    assert not changes, "\n".join(changes)
