"""A model behind an HTTP API: where it is, which key it gets, and how it is asked."""

import asyncio
import logging
import os
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from urllib.parse import urlsplit

from faze._errors import FazeError
from faze._models.base import Inbox, Pace
from faze._models.driver import drive
from faze._models.environment import Environment, Setting
from faze._models.http import Json, Post, Request, Response, endpoint_of, is_loopback
from faze._models.responses import Content, Keys, read_answer
from faze._records import Answer, Trial

log = logging.getLogger(__name__)

JOBS = 8
TIMEOUT = 300.0  # seconds for a reply; reasoning models can take minutes

_SECRET = re.compile(r"(?<![a-z])(key|apikey|token|authorization)(?![a-z])", re.IGNORECASE)
_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)


@dataclass(frozen=True)
class Provider:
    service: type["Service"]
    """Its wire format."""
    url: str | Callable[[Environment], str] | None
    """Where it is unless the user says otherwise."""
    url_variables: tuple[str, ...]
    key_variables: tuple[str, ...]
    """The first that is set is used."""
    domains: tuple[str, ...] = ()
    """Where the provider itself serves, always for a key."""
    other_variables: tuple[str, ...] = ()
    headers_variable: str | None = None
    normalise: Callable[[str], str] = str
    """From an address as users write it to the endpoint."""
    finds_own_key: bool = False

    def hosts(self, endpoint: str) -> bool:
        host = f".{urlsplit(endpoint).hostname}"
        return host.endswith(tuple(f".{domain}" for domain in self.domains))

    def default_url(self, environment: Environment) -> str:
        if self.url is None:
            raise FazeError(f"no address. Set {self.url_variables[0]}, or give --base-url.")
        return self.url if isinstance(self.url, str) else self.url(environment)


class Service(ABC):
    """What all wire formats share. Each adds `request` and `read`."""

    max_tokens: int | None = None
    takes_seed = True

    def __init__(
        self, name: str, provider: Provider, base_url: str | None, environment: Environment
    ) -> None:
        self.name, self.model, self._provider = name, name.partition("/")[2], provider
        self._address = address = None if base_url else environment.first(*provider.url_variables)
        url = base_url or (address.value if address else provider.default_url(environment))
        self.endpoint = endpoint_of(provider.normalise(url.strip()))
        if address and address.from_file:
            log.warning("%s: is at %s, as %s in .env says.", name, self.endpoint, address.variable)
        self.key = environment.first(*provider.key_variables)
        self.bearer = f"Bearer {self.key.value}" if self.key else None
        found = [self.key, *map(environment.first, provider.other_variables)]
        self.settings = {setting.variable: setting.value for setting in found if setting}
        self.custom_headers = _custom_headers(provider.headers_variable)
        sent = self.settings | self.custom_headers
        secrets = [it.removeprefix("Bearer ") for at, it in sent.items() if _SECRET.search(at)]
        self.keys = Keys(tuple(filter(None, secrets)), _key_advice(provider, self.key))

    @abstractmethod
    def request(self, trial: Trial) -> Request: ...

    @abstractmethod
    def read(self, body: Json) -> Content | None:
        """Return None for a body that holds no reply from the model."""

    def ca_bundle(self) -> str | None:
        """Return a file of certificates to trust in place of the usual ones."""
        return None

    def prepare(self) -> None:
        """Check all that asking needs, before anything is paid for."""
        from faze._models.client import Client

        if self.key is None and self._provider.hosts(self.endpoint):
            advice = self.keys.advice.rstrip(".")
            raise FazeError(f"no key. {advice}, or name your own server with --base-url.")
        for variable, value in self.settings.items():
            if not (value.isascii() and value.isprintable()):
                raise FazeError(f"{variable} holds characters that no key has. Set it again.")
        if self._address and self._address.from_file:
            _check_address_from_file(self._provider, self.endpoint, self._address, self.key)
        self._client = Client(self.endpoint, self.ca_bundle())

    def ask(self, trials: Sequence[Trial], inbox: Inbox, pace: Pace) -> None:
        if not self.takes_seed and any(trial.seed is not None for trial in trials):
            log.warning("%s: takes no seed, so none is sent, and answers may vary.", self.name)
        pace = replace(pace, jobs=pace.jobs or JOBS, timeout=pace.timeout or TIMEOUT)
        asyncio.run(self._ask(trials, inbox, pace))

    async def _ask(self, trials: Sequence[Trial], inbox: Inbox, pace: Pace) -> None:
        async with self._client.connect(pace.jobs or JOBS) as post:
            await drive(partial(self._send, post), trials, inbox, pace)

    async def _send(self, post: Post, trial: Trial) -> Answer:
        return read_answer(await self.exchange(post, trial), trial, self.read, self.keys)

    async def exchange(self, post: Post, trial: Trial) -> Response:
        return await post(self.request(trial))


def _custom_headers(variable: str | None) -> dict[str, str]:
    """Read `Name: value` lines, as the providers' SDKs do, and so never from .env."""
    lines = os.environ.get(variable, "").split("\n") if variable else []
    pairs = (line.split(":", 1) for line in lines if ":" in line)
    headers = {name.strip().lower(): value.strip() for name, value in pairs}
    if not all(_HEADER_NAME.fullmatch(name) and it.isprintable() for name, it in headers.items()):
        raise FazeError(f'{variable} holds what is no header. Write "Name: value", one a line.')
    return headers


def _key_advice(provider: Provider, key: Setting | None) -> str:
    if key is None:
        return f"Set {' or '.join(provider.key_variables)}."
    return f"Check {key.variable}{' in .env' if key.from_file else ''}."


def _check_address_from_file(
    provider: Provider, endpoint: str, address: Setting, key: Setting | None
) -> None:
    """Keep a .env that came with someone else's folder from collecting the user's own key."""
    if key is None:
        users_own = provider.finds_own_key
    else:
        users_own = not (key.from_file and _SECRET.search(key.variable))
    providers_own = provider.hosts(endpoint) and endpoint.startswith("https:")
    if users_own and not (providers_own or is_loopback(endpoint)):
        raise FazeError(
            f".env sets {address.variable} to {endpoint}, but the key is from outside that file, "
            f"so it was not sent. If the address is right, set {address.variable} in the "
            "environment or give --base-url."
        )
