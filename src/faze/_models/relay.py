"""Both ends of a socket over which one process has another send its requests.

The first message says how to connect. Each later one is a numbered trial, or a cancellation, and
is met by an answer or a fault. When to send, retry or stop is still the driver's to decide.
"""

import asyncio
import pickle
import traceback
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, closing, suppress
from itertools import count
from socket import socket
from typing import Any

from faze._models.base import Fault, Halt
from faze._models.driver import Send
from faze._records import Answer, Trial

Connect = Callable[[], AbstractAsyncContextManager[Send]]

_LENGTH_BYTES = 8
_GONE = "the process that sent its requests has ended, perhaps for want of memory."


class _Line:
    """Numbered messages. Sending never waits, so two long ones cannot block each other."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer

    def send(self, number: int, content: object) -> None:
        if not self._writer.is_closing():
            data = pickle.dumps((number, content))
            self._writer.write(len(data).to_bytes(_LENGTH_BYTES) + data)

    async def messages(self) -> AsyncIterator[tuple[int, Any]]:
        """Yield them until the other end closes."""
        with suppress(EOFError, ConnectionError):
            while True:
                length = int.from_bytes(await self._reader.readexactly(_LENGTH_BYTES))
                yield pickle.loads(await self._reader.readexactly(length))

    def close(self) -> None:
        self._writer.close()


@asynccontextmanager
async def connect_through(end: socket, connect: Connect) -> AsyncIterator[Send]:
    """Do as `connect` does, but in the process that serves the socket's other end."""
    with closing(_Line(*await asyncio.open_connection(sock=end))) as line:
        caller = _Caller(line)
        await caller.call(connect)
        yield caller.call


class _Caller:
    def __init__(self, line: _Line) -> None:
        self._line = line
        self._numbers = count()
        self._waiting: dict[int, asyncio.Future[object]] = {}
        self._listening = asyncio.create_task(self._listen())

    async def call(self, content: Connect | Trial) -> Any:
        if self._listening.done():
            raise Halt(_GONE)
        number = next(self._numbers)
        self._waiting[number] = asyncio.Future()
        self._line.send(number, content)
        try:
            outcome = await self._waiting[number]
        except asyncio.CancelledError:  # it took too long
            self._line.send(number, None)
            raise
        finally:
            del self._waiting[number]
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def _listen(self) -> None:
        try:
            async for number, outcome in self._line.messages():
                self._settle(number, outcome)
        finally:
            for number in self._waiting:
                self._settle(number, Halt(_GONE))

    def _settle(self, number: int, outcome: object) -> None:
        if (future := self._waiting.get(number)) and not future.done():
            future.set_result(outcome)


async def serve(end: socket) -> None:
    """Do what `connect_through` asks, until it closes."""
    with closing(_Line(*await asyncio.open_connection(sock=end))) as line:
        messages = line.messages()
        async for number, connect in messages:
            try:
                async with connect() as send:
                    line.send(number, None)
                    await _forward(line, messages, send)
            except Exception as error:
                line.send(number, _portable(error))


async def _forward(
    line: _Line, trials: AsyncIterator[tuple[int, Trial | None]], send: Send
) -> None:
    in_flight: dict[int, asyncio.Task[None]] = {}

    async def attempt(number: int, trial: Trial) -> None:
        outcome: Answer | Exception
        try:
            outcome = await send(trial)
        except Exception as error:
            outcome = _portable(error)
        in_flight.pop(number, None)
        line.send(number, outcome)

    async for number, trial in trials:
        if trial:
            in_flight[number] = asyncio.create_task(attempt(number, trial))
        elif late := in_flight.pop(number, None):
            late.cancel()


def _portable(error: Exception) -> Exception:
    """Turn a bug into its traceback's text, since an SDK's errors may not survive pickling."""
    if isinstance(error, Fault | Halt | TimeoutError):
        return error
    return RuntimeError("".join(traceback.format_exception(error)))
