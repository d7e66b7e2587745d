"""What the benchmarks share: prompts of any number, and a command's time and peak memory."""

import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

FAZE = (sys.executable, "-m", "faze")
LM_EVAL_TASK = """
task: choices
dataset_path: json
dataset_kwargs: {data_files: {test: prompts.jsonl}}
test_split: test
output_type: generate_until
doc_to_text: prompt
doc_to_target: option_a
metric_list: [{metric: exact_match}]
"""


class Measure(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def measure(command: Sequence[object], folder: Path, **environment: str) -> Measure:
    """Run a whole command, which must succeed."""
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        start = time.perf_counter()
        process = subprocess.Popen(
            list(map(str, command)),
            cwd=folder,
            env=os.environ | environment,
            stdout=output,
            stderr=errors,
        )
        with _memory_with_children(process.pid) as together:
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
        output.seek(0)
        errors.seek(0)
        if status:
            sys.exit(f"{command[0]} failed:\n{errors.read()[-3000:]}")
        unit = 1e6 if sys.platform == "darwin" else 1e3
        return Measure(seconds, max([usage.ru_maxrss / unit, *together]), output.read())


@contextmanager
def _memory_with_children(pid: int) -> Iterator[list[float]]:
    """On Linux, sample the megabytes that a process and its children hold together."""
    samples: list[float] = []
    over = threading.Event()

    def watch() -> None:
        while not over.wait(0.5):
            with suppress(OSError):
                family = [pid, *Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]
                statuses = "".join(Path(f"/proc/{one}/status").read_text() for one in family)
                samples.append(sum(map(int, re.findall(r"VmRSS:\s*(\d+)", statuses))) / 1e3)

    threading.Thread(target=watch, daemon=True).start()
    yield samples
    over.set()
