"""A second process for the SDKs, so that their loading and their work use another core.

It is forked before an audit is opened, so it holds no lock, and it ends with the first process.
"""

import asyncio
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, ExitStack, contextmanager, suppress
from pathlib import Path
from socket import socket, socketpair

from faze._models.driver import Send
from faze._models.relay import Connect, connect_through, serve

Preload = Callable[[], object]

_GLANCE = 0.1  # seconds between looks at whether the first process has died

_free_ends: list[socket] = []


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
    pairs = (map(stack.enter_context, socketpair()) for _ in preloads)
    ours, theirs = zip(*pairs, strict=True)
    first, child = os.getpid(), os.fork()
    if not child:
        try:
            _be_second(first, ours, theirs, preloads)
        finally:
            os._exit(0)
    stack.callback(_end, child)
    for end in theirs:
        end.close()
    _free_ends.extend(ours)


def _be_second(
    first: int, others: Sequence[socket], own: Sequence[socket], preloads: Sequence[Preload]
) -> None:
    # Outlast Ctrl-C, for the replies in flight. SIG_IGN would pass to programs that an SDK starts.
    signal.signal(signal.SIGINT, lambda *_: None)
    for end in others:  # or their closing would go unseen
        end.close()
    pairs = zip(own, preloads, strict=True)
    threads = [threading.Thread(target=_serve, args=pair) for pair in pairs]
    for thread in threads:
        thread.start()
    while os.getppid() == first and any(thread.is_alive() for thread in threads):
        time.sleep(_GLANCE)


def _serve(end: socket, preload: Preload) -> None:
    with suppress(Exception):  # connecting meets it again, and reports it
        preload()
    asyncio.run(serve(end))


def _end(child: int) -> None:
    _free_ends.clear()
    with suppress(OSError):
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
