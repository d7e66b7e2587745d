"""A second process for the SDKs, so that their loading and their work use another core.

It is forked before an audit is opened, so it holds no lock, and it ends with the first process.
"""

import asyncio
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, ExitStack, contextmanager, suppress
from pathlib import Path

from faze._models.driver import Send
from faze._models.relay import Connect, connect_through, serve

Preload = Callable[[], object]

_free_ends: list[socket.socket] = []


@contextmanager
def forked(preloads: Sequence[Preload]) -> Iterator[None]:
    """Keep a second process if that is safe, with room for a connection after each preload."""
    with ExitStack() as stack:
        if preloads and _may_fork():
            with suppress(OSError):  # one process is enough
                _fork(preloads, stack)
        yield


def connected(connect: Connect) -> AbstractAsyncContextManager[Send]:
    """Connect from the second process if there is one with room, and else from this one."""
    try:
        return connect_through(_free_ends.pop(0), connect)
    except IndexError:
        return connect()


def _may_fork() -> bool:
    """Only on Linux with a second core, and while no other thread could be holding a lock."""
    threads = list(Path("/proc/self/task").glob("*"))
    return sys.platform == "linux" and len(threads) == 1 and len(os.sched_getaffinity(0)) > 1


def _fork(preloads: Sequence[Preload], stack: ExitStack) -> None:
    pairs = (map(stack.enter_context, socket.socketpair()) for _ in preloads)
    ours, theirs = zip(*pairs, strict=True)
    child = os.fork()
    if not child:
        try:
            _be_second(ours, theirs, preloads)
        finally:
            os._exit(0)
    stack.callback(_end, child)
    for end in theirs:
        end.close()
    _free_ends.extend(ours)


def _be_second(
    others: Sequence[socket.socket], own: Sequence[socket.socket], preloads: Sequence[Preload]
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the first process waits for replies in flight
    for end in others:  # or its death would go unseen
        end.close()
    pairs = zip(own, preloads, strict=True)
    threads = [threading.Thread(target=_serve, args=pair) for pair in pairs]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()


def _serve(end: socket.socket, preload: Preload) -> None:
    with suppress(Exception):  # connecting meets it again, and reports it
        preload()
    asyncio.run(serve(end))


def _end(child: int) -> None:
    _free_ends.clear()
    with suppress(OSError):
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
