"""A model behind an HTTP API. All providers share this; each wire format adds one small module."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from importlib.util import find_spec

from faze._errors import FazeError
from faze._models.base import Inbox, Pace, Retry, Unreachable
from faze._models.catalog import PROVIDERS, Provider, Sdk
from faze._models.driver import Send, drive
from faze._models.environment import Environment, Setting
from faze._models.http import endpoint_of, is_loopback, without_keys
from faze._models.importing import import_alone
from faze._models.responses import Access, Reader, Response, answer_in
from faze._records import Answer, Trial
from faze._text import shorten

log = logging.getLogger(__name__)

JOBS = 8
TIMEOUT = 300.0  # seconds for a reply; reasoning models can take minutes
CONNECT_TIMEOUT = 10.0

_SECRET_VARIABLE = re.compile("KEY|TOKEN")

Exchange = Callable[[Trial], Awaitable[Response]]


@dataclass(frozen=True)
class Wire:
    """What the module for one wire format offers, as `WIRE`."""

    connect: Callable[["Service", Pace], AbstractAsyncContextManager[Exchange]]
    read: Reader
    lost: tuple[type[Exception], ...]
    """What its SDK raises when no response arrives."""
    unreached: tuple[type[Exception], ...]
    """The causes of that which show that no connection was made."""


def load_wire(sdk: Sdk) -> Wire:
    wire: Wire = import_alone(f"faze._models.{sdk.wire}").WIRE
    return wire


@dataclass
class Service:
    name: str
    endpoint: str
    key: Setting | None
    settings: Mapping[str, str] = field(repr=False)
    """The provider's variables that are set."""
    max_tokens: int | None

    @property
    def provider(self) -> Provider:
        return PROVIDERS[self.name.partition("/")[0]]

    def ask(self, trials: Sequence[Trial], inbox: Inbox, pace: Pace) -> None:
        if not self.provider.sdk.takes_seed and any(it.seed is not None for it in trials):
            log.warning("%s: takes no seed, so none is sent, and answers may vary.", self.name)
        pace = replace(pace, jobs=pace.jobs or JOBS, timeout=pace.timeout or TIMEOUT)
        asyncio.run(self._ask(trials, inbox, pace))

    async def _ask(self, trials: Sequence[Trial], inbox: Inbox, pace: Pace) -> None:
        async with self._connect(pace) as send:
            await drive(send, trials, inbox, pace)

    @asynccontextmanager
    async def _connect(self, pace: Pace) -> AsyncIterator[Send]:
        wire = load_wire(self.provider.sdk)
        async with wire.connect(self, pace) as exchange:
            yield partial(self._send, wire, exchange)

    async def _send(self, wire: Wire, exchange: Exchange, trial: Trial) -> Answer:
        try:
            response = await exchange(trial)
        except wire.lost as error:
            raise self._connection_fault(wire, error) from None
        return answer_in(response, trial, wire.read, self.access)

    @cached_property
    def access(self) -> Access:
        keys = [value for name, value in self.settings.items() if _SECRET_VARIABLE.search(name)]
        return Access(tuple(keys), _key_advice(self.provider, self.key))

    def _connection_fault(self, wire: Wire, error: BaseException) -> Retry:
        causes = [error]
        while (cause := causes[-1].__cause__ or causes[-1].__context__) and cause not in causes:
            causes.append(cause)
        if not any(isinstance(cause, wire.unreached) for cause in causes):
            return Retry(f"{self.endpoint} dropped the connection, or sent no reply in time.")
        return Unreachable(
            f"cannot reach {self.endpoint} ({without_keys(_reason(causes), self.access.keys)}). "
            "Check the address, and that the server is running."
        )


def _reason(causes: list[BaseException]) -> str:
    if any(isinstance(cause, ConnectionRefusedError) for cause in causes):
        return "connection refused"
    return shorten(str(causes[-1]), 120) or "timed out"


def open_service(
    name: str, base_url: str | None, environment: Environment, *, offline: bool
) -> Service:
    provider = PROVIDERS[name.partition("/")[0]]
    if not offline:
        _check_installed(provider.sdk)
    address = None if base_url else environment.first(*provider.url_variables)
    url = base_url or (address.value if address else _default_url(provider, environment))
    endpoint = endpoint_of(provider.respell(url.strip()))
    key = environment.first(*provider.key_variables)
    found = [key, *map(environment.first, provider.other_variables)]
    settings = {setting.variable: setting.value for setting in found if setting}
    if not offline:
        _check_key(provider, endpoint, key, settings)
        if address and address.from_file:
            _check_address_from_file(provider, endpoint, address, key)
    if address and address.from_file:
        log.warning("%s: is at %s, as %s in .env says.", name, endpoint, address.variable)
    return Service(name, endpoint, key, settings, provider.max_tokens)


def _check_installed(sdk: Sdk) -> None:
    with suppress(ImportError):  # a parent package is missing
        if sdk.extra is None or find_spec(sdk.module):
            return
    raise FazeError(
        f"needs the provider's SDK, which comes with the extra faze[{sdk.extra}]. "
        f'Install it with pip install ".[{sdk.extra}]" in faze\'s checkout.'
    )


def _default_url(provider: Provider, environment: Environment) -> str:
    if provider.url is None:
        raise FazeError(f"no address. Set {provider.url_variables[0]}, or give --base-url.")
    return provider.url if isinstance(provider.url, str) else provider.url(environment)


def _key_advice(provider: Provider, key: Setting | None) -> str:
    if key is None:
        return f"Set {' or '.join(provider.key_variables)}."
    return f"Check {key.variable}{' in .env' if key.from_file else ''}."


def _check_key(
    provider: Provider, endpoint: str, key: Setting | None, settings: Mapping[str, str]
) -> None:
    if key is None and provider.hosts(endpoint):
        advice = _key_advice(provider, key).rstrip(".")
        raise FazeError(f"no key. {advice}, or name your own server with --base-url.")
    for variable, value in settings.items():
        if not (value.isascii() and value.isprintable()):
            raise FazeError(f"{variable} holds characters that no key has. Set it again.")


def _check_address_from_file(
    provider: Provider, endpoint: str, address: Setting, key: Setting | None
) -> None:
    """Keep a .env that came with someone else's folder from collecting the user's own key."""
    if key is None:
        users_own = provider.finds_own_key
    else:
        users_own = not (key.from_file and _SECRET_VARIABLE.search(key.variable))
    providers_own = provider.hosts(endpoint) and endpoint.startswith("https:")
    if users_own and not (providers_own or is_loopback(endpoint)):
        raise FazeError(
            f".env sets {address.variable} to {endpoint}, but the key is from outside that file, "
            f"so it was not sent. If the address is right, set {address.variable} in the "
            "environment or give --base-url."
        )
