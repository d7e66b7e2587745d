"""Spread trials over a Ray cluster. Workers only compute; replies come back to the one writer."""

import logging
import math
import os
import socket
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import ray
from ray.exceptions import RayError, RayTaskError

from faze._models.base import Halt, Hardware, Reply
from faze._models.local.source import Source, folder_endpoint
from faze._records import Trial
from faze._text import plural, shorten

log = logging.getLogger(__name__)

_SHARE = 256  # trials that a worker holds at most, unless -j says otherwise
_RESTARTS = 3
_SLOW_START = 60.0  # seconds before saying that no worker has started


class Worker:
    """The engine in a Ray actor. It loads on first use, and so again after a restart."""

    def __init__(self, source: Source, hardware: Hardware, release: str) -> None:
        self._source, self._hardware, self._release = source, hardware, release
        self._engine: Any = None

    def answer(self, trials: Sequence[Trial], width: int | None) -> list[Reply]:
        if self._engine is None:
            from faze._models.local.engine import start_engine  # only workers need PyTorch

            self._check_alike()
            self._engine = start_engine(self._source, self._hardware)
        if not trials:
            return []
        arrivals = self._engine.answer(trials, width, stop=lambda: False)
        return [reply for replies in arrivals for reply in replies]

    def _check_alike(self) -> None:
        source, here = self._source, f"on the Ray worker {socket.gethostname()}"
        if version("faze") != self._release:
            raise Halt(f"faze differs {here}. Install {self._release} there.", misuse=True)
        if not source.commit and folder_endpoint(Path(source.name)) != source.endpoint:
            message = f"{source.name} is missing or differs {here}. Copy the folder there."
            raise Halt(message, misuse=True)


def spread(
    source: Source,
    hardware: Hardware,
    trials: Sequence[Trial],
    jobs: int | None,
    stop: Callable[[], bool],
) -> Iterator[Sequence[Reply]]:
    """Yield each share's replies once. At most `jobs` trials are out at a time."""
    with _connected(str(hardware.ray)), ExitStack() as cleanup:
        device, resources = _worker_resources(hardware.device)
        resources = resources[: min(jobs or len(trials), len(trials))]
        # Ray's traffic is not encrypted, so a worker uses the token of its own machine.
        setup = replace(source, token=None), replace(hardware, device=device), version("faze")
        actor: Any = ray.remote(max_restarts=_RESTARTS, max_task_retries=_RESTARTS)(Worker)
        workers = [actor.options(**each).remote(*setup) for each in resources]
        for worker in workers:
            cleanup.callback(ray.kill, worker)
        most = jobs // len(workers) if jobs else _SHARE
        size = min(most, math.ceil(len(trials) / len(workers)))
        ordered = sorted(trials, key=lambda it: (it.series.condition.name, it.item.prompt))
        shares = [ordered[at : at + size] for at in range(0, len(ordered), size)]
        yield from _Scheduler(workers, shares, size if jobs else None).run(stop)


class _Scheduler:
    """Hands a share to each worker that is free. Ray restarts the dead, and retries their calls."""

    def __init__(self, workers: list[Any], shares: list[list[Trial]], width: int | None) -> None:
        self._shares, self._width = dict(enumerate(shares)), width
        self._turns = deque(self._shares)
        # A worker gets no share until it has loaded, since it may never be scheduled.
        self._calls: dict[Any, tuple[Any, int | None]] = {
            worker.answer.remote([], None): (worker, None) for worker in workers
        }

    def run(self, stop: Callable[[], bool]) -> Iterator[Sequence[Reply]]:
        warn_at = time.monotonic() + _SLOW_START
        while self._shares and not stop():
            done, _ = ray.wait(list(self._calls), timeout=0.2)
            if done:
                warn_at = math.inf
                yield from self._collect(done[0])
            elif time.monotonic() > warn_at:
                warn_at = math.inf
                log.warning("No Ray worker is ready yet. If the cluster is busy, see ray status.")

    def _collect(self, call: Any) -> Iterator[Sequence[Reply]]:
        worker, number = self._calls.pop(call)
        try:
            replies = ray.get(call)
        except RayError as error:
            self._lose(error)
            return
        if number in self._shares:
            del self._shares[number]
            yield replies
        # A share that is out goes to the back, for whoever is free once nothing else is left:
        # when a whole machine dies, its worker may wait for ever for another.
        while self._turns:
            if (number := self._turns.popleft()) in self._shares:
                self._turns.append(number)
                call = worker.answer.remote(self._shares[number], self._width)
                self._calls[call] = worker, number
                return

    def _lose(self, error: RayError) -> None:
        cause = error.cause if isinstance(error, RayTaskError) else error
        reason = shorten(str(cause).strip().splitlines()[-1] if str(cause) else repr(cause), 200)
        if not self._calls:
            if isinstance(cause, Halt):
                raise cause from None
            raise Halt(f"every Ray worker failed ({reason}). Each needs faze[local].") from None
        left = plural(len(self._calls), "worker")
        log.warning("A Ray worker failed (%s). Going on with %s.", reason, left)


def _worker_resources(device: str | None) -> tuple[str, list[dict[str, int]]]:
    """Return the kind of device, and what each worker asks Ray for: a GPU, or a whole machine."""
    nodes = [node["Resources"] for node in ray.nodes() if node["Alive"]]  # type: ignore[no-untyped-call]
    gpus = sum(int(node.get("GPU", 0)) for node in nodes)
    if device == "cuda" or (gpus and device is None):
        if not gpus:
            raise Halt("the Ray cluster has no GPU. Leave out --device.", misuse=True)
        return "cuda", [{"num_gpus": 1, "num_cpus": 0}] * gpus
    # One copy of the weights to a machine. The largest go first, or a small one takes their room.
    cores = sorted((int(node.get("CPU", 0)) for node in nodes), reverse=True)
    return "cpu", [{"num_cpus": count} for count in cores if count] or [{"num_cpus": 1}]


@contextmanager
def _connected(address: str) -> Iterator[None]:
    if ray.is_initialized():  # by the program that calls us, whose connection it stays
        yield
        return
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    try:
        if address != "auto":  # Ray itself would go on trying for minutes
            parts = urlsplit("//" + address.removeprefix("ray://"))
            socket.create_connection((parts.hostname, parts.port or 0), timeout=10).close()
        ray.init(address, log_to_driver=False, logging_level=logging.ERROR)
    except Exception as error:  # Ray raises many kinds, for a wrong version among others
        reason = shorten(str(error), 200)
        message = f"cannot join a Ray cluster at {address} ({reason}). Check --ray."
        raise Halt(message, misuse=True) from None
    try:
        yield
    finally:
        ray.shutdown()
