"""A plain Python function as the model, so that users can audit their own application."""

import asyncio
import inspect
import json
import logging
import os
import re
import secrets
import threading
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from weakref import WeakKeyDictionary

from faze._models.base import Fault, Halt, Inbox, Pace
from faze._models.driver import drive
from faze._models.http import only_set, without_keys
from faze._records import Answer, Ending, Trial
from faze._text import digest, encodable, shorten

log = logging.getLogger(__name__)

Function = Callable[..., str | Awaitable[str | None] | None]

_tokens: WeakKeyDictionary[object, str] = WeakKeyDictionary()

_SECRET_NAME = r"(?:key|token|secret|password)"
_SECRET = re.compile(
    rf"(?i)(?:{_SECRET_NAME}\W{{0,2}}[=:]|bearer )\W{{0,3}}[\w.~+/-]{{6,}}|\bsk-\S+"
)


def open_function(function: Function, name: str | None) -> "PythonFunction":
    """Wrap a function. Given a name, its answers are reused wherever that name is given again."""
    if name is not None:
        return PythonFunction(f"function/{name}", "python", function)
    own_name = getattr(function, "__name__", type(function).__name__)
    return PythonFunction(f"function/{own_name}", f"python:{_identity(function)}", function)


def _identity(function: Function) -> str:
    """Hash a plain function's source. Anything that may carry state is known only as an object."""
    if (
        inspect.isfunction(function)
        and function.__name__ != "<lambda>"
        and not function.__closure__
    ):
        with suppress(OSError):  # typed at a prompt, so there is no source
            defaults = repr((function.__defaults__, function.__kwdefaults__))
            return digest(inspect.getsource(function), defaults, length=8)
    log.warning('To resume this function in a later process, name it: run({"name": function}).')
    token = secrets.token_hex(4)
    with suppress(TypeError):  # it can be neither hashed nor weakly referred to
        return _tokens.setdefault(getattr(function, "__self__", function), token)
    return token


@dataclass
class PythonFunction:
    name: str
    endpoint: str
    function: Function
    max_tokens: int | None = None

    def ask(self, trials: Sequence[Trial], inbox: Inbox, pace: Pace) -> None:
        for trial in {trial.series: trial for trial in trials}.values():
            self._check_takes(_settings(trial))
        # Nothing says that the function is safe to call from many threads.
        threads = ThreadPoolExecutor(pace.jobs or 1)
        work = drive(partial(self._send, threads), trials, inbox, pace)
        try:
            asyncio.run_coroutine_threadsafe(work, _loop(os.getpid())).result()
        finally:
            threads.shutdown(wait=False)  # a call that timed out may still be running

    def _check_takes(self, settings: dict[str, object]) -> None:
        try:
            inspect.signature(self.function).bind("prompt", **settings)
        except TypeError as error:
            parameters = ", ".join(["prompt", *settings])
            raise Halt(f"must take ({parameters}): {error}.", misuse=True) from None
        except ValueError:  # a built-in with no signature to check
            pass

    async def _send(self, threads: ThreadPoolExecutor, trial: Trial) -> Answer:
        prompt, settings = trial.item.prompt, _settings(trial)
        try:
            reply = await asyncio.wrap_future(threads.submit(self._call, prompt, settings))
            text = await reply if inspect.isawaitable(reply) else reply
        except BaseException as error:  # even an exit or a cancellation costs only this answer
            if (task := asyncio.current_task()) and task.cancelling():
                raise asyncio.CancelledError from None  # by the driver's time-out
            raise Fault(f"it raised {_without_secrets(error)}.") from None
        if not isinstance(text, str | None):
            raise Halt(f"returned {type(text).__name__}. Return the answer's text.", misuse=True)
        request = json.dumps({"prompt": prompt, **settings})
        return Answer(trial.id, request, encodable(text or ""), Ending.COMPLETE, trial.max_tokens)

    def _call(self, prompt: str, settings: dict[str, object]) -> object:
        try:
            return self.function(prompt, **settings)
        except StopIteration as error:  # a Future cannot carry this one, and would wait forever
            raise RuntimeError("StopIteration") from error


@cache
def _loop(process: int) -> asyncio.AbstractEventLoop:
    """Return one loop for all runs, since an async client stays tied to its first loop.

    It is cached by process, because its thread does not survive a fork.
    """
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop


def _without_secrets(error: BaseException) -> str:
    """Describe an exception, less anything that is or looks like a key."""
    keys = [value for name, value in os.environ.items() if re.search(_SECRET_NAME, name.lower())]
    text = without_keys(repr(error), keys, long_only=True)
    return encodable(shorten(_SECRET.sub("[key]", text), 200))


def _settings(trial: Trial) -> dict[str, object]:
    condition = trial.series.condition
    sampling = {**condition.sampling, "seed": trial.seed}
    return only_set({"system": condition.system_prompt, **sampling, "max_tokens": trial.max_tokens})
