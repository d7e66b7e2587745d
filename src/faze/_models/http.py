"""Addresses, requests and responses, apart from the client that is slow to import."""

import json
import re
from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from ipaddress import ip_address
from typing import Any, NamedTuple
from urllib.parse import quote, urlsplit

from pydantic.alias_generators import to_camel

from faze._errors import FazeError

_SHORTEST_REAL_KEY = 8

Json = dict[str, Any]


class Request(NamedTuple):
    path: str
    """What follows the endpoint, percent-encoded."""
    headers: Mapping[str, str]
    body: Json
    stored: Json | None = None
    """What the audit keeps in place of the body, where that differs."""

    @property
    def data(self) -> bytes:
        return json.dumps(self.body).encode()


class Response(NamedTuple):
    request: Request
    status: int
    headers: Mapping[str, str]
    body: Json
    """Empty where the server sent no JSON object."""
    text: str = ""
    """What to quote if the body explains nothing."""


Post = Callable[[Request], Awaitable[Response]]


def endpoint_of(url: str) -> str:
    """Return a base URL in one spelling. Errors never quote it, since it may hold a key."""
    try:
        parts = urlsplit(url.strip())
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound or not url.isprintable() or " " in url.strip():
        raise FazeError("the base URL is no web address. Write it as http://localhost:8000/v1.")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise FazeError(
            "the base URL holds a login or a query, and the audit would store it. "
            "Remove that part, and give any key in the environment."
        )
    path = parts.path.rstrip("/").removesuffix("/chat/completions")
    return f"{parts.scheme}://{parts.netloc.lower()}{path}"


def is_loopback(endpoint: str) -> bool:
    with suppress(ValueError):
        host = urlsplit(endpoint).hostname or ""
        return host == "localhost" or ip_address(host).is_loopback
    return False


def without_keys(text: str, keys: Iterable[str], *, long_only: bool = False) -> str:
    """Remove any key that a server echoed."""
    for key in keys:
        if len(key) >= _SHORTEST_REAL_KEY:
            for spelling in (key, quote(key, safe=""), key.replace("/", "\\/")):
                text = text.replace(spelling, "[key]")
        elif not long_only:  # local servers take placeholders such as "none", as an answer may say
            text = re.sub(rf"(?<!\w){re.escape(key)}(?!\w)", "[key]", text)
    return text


def camel_case(fields: Json) -> Json:
    return {to_camel(name): value for name, value in fields.items()}


def only_set(fields: Json) -> Json:
    """Drop the settings that the user did not ask for, since several APIs reject them."""
    return {name: value for name, value in fields.items() if value is not None}


def pick(value: Any, *path: str | int) -> Any:
    """Follow keys and indexes into JSON. Return None where a server strays from its format."""
    for step in path:
        try:
            value = None if isinstance(value, str) else value[step]
        except (LookupError, TypeError):
            return None
    return value


def as_object(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def objects(value: object) -> list[Json]:
    return [part for part in value if isinstance(part, dict)] if isinstance(value, list) else []


def joined(parts: Iterable[object]) -> str:
    return "".join(part for part in parts if isinstance(part, str))


def total(*values: object) -> int | None:
    """Add up those that are counts, if any is."""
    counts = [value for value in values if type(value) is int and 0 <= value < 2**40]
    return sum(counts) if counts else None
