"""OpenAI's SDK, for `openai/` and for every provider that speaks its chat completions."""

import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import quote
from urllib.request import getproxies

import aiohttp
import httpx2
import openai

from faze._models.base import Pace
from faze._models.chat_format import NEWER_LIMIT, limit_field, read_completion, request_body
from faze._models.responses import Json, Response, complaint_in, received
from faze._models.service import CONNECT_TIMEOUT, Exchange, Service, Wire
from faze._records import Trial

_PLAIN_HEADERS = ("accept", "content-type", "user-agent")


@asynccontextmanager
async def connect(service: Service, pace: Pace) -> AsyncIterator[Exchange]:
    async with openai.AsyncOpenAI(
        api_key="unused",  # or the SDK would take OPENAI_API_KEY, whoever the provider is
        organization=service.settings.get("OPENAI_ORG_ID"),
        project=service.settings.get("OPENAI_PROJECT_ID"),
        base_url=service.endpoint,
        http_client=openai.DefaultAioHttpClient(
            limits=httpx2.Limits(max_connections=pace.jobs),
            verify=_trust(service.endpoint),
            follow_redirects=False,  # prompts go only where the user sent them
        ),
        timeout=httpx2.Timeout(None, connect=CONNECT_TIMEOUT),
        max_retries=0,  # the SDK would retry a spent quota
    ) as client:
        yield _Chat(service, client).exchange


def _trust(endpoint: str) -> ssl.SSLContext | bool:
    """Trust the system's certificates, or none where none can be met: they are slow to load."""
    may_use_tls = endpoint.startswith("https:") or bool(getproxies())
    return may_use_tls or ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


class _Chat:
    def __init__(self, service: Service, client: openai.AsyncOpenAI) -> None:
        self._client = client
        self._access = service.access
        self._url = service.endpoint + _path(service)  # or the SDK would join them each time
        self._headers = _headers(service, client)
        self._limit: str | None = None

    async def exchange(self, trial: Trial) -> Response:
        response = await self._post(request_body(trial, self._limit or limit_field(trial.series)))
        rejected = response.status == 400 and "max_tokens" in response.request
        if rejected and NEWER_LIMIT in complaint_in(response, self._access).message:
            self._limit = NEWER_LIMIT
            return await self.exchange(trial)
        return response

    async def _post(self, body: Json) -> Response:
        """Take the raw response: compatible servers stray from the SDK's types."""
        try:
            raw = await self._client.post(
                self._url, body=body, cast_to=httpx2.Response, options={"headers": self._headers}
            )
        except openai.APIStatusError as error:
            raw = error.response
        return received(body, raw)


def _path(service: Service) -> str:
    provider, _, name = service.name.partition("/")
    if provider != "azure":
        return "/chat/completions"
    if version := service.settings.get("OPENAI_API_VERSION"):
        deployment = quote(name, safe="")
        return f"/openai/deployments/{deployment}/chat/completions?api-version={quote(version)}"
    return "/openai/v1/chat/completions"


def _headers(service: Service, client: openai.AsyncOpenAI) -> dict[str, str | openai.Omit]:
    """Return this provider's key, and keep what the SDK read from OPENAI_* away from others."""
    headers: dict[str, str | openai.Omit] = {}
    if not service.name.startswith("openai/"):
        ambient = [name for name in client.default_headers if name.lower() not in _PLAIN_HEADERS]
        headers = dict.fromkeys(ambient, openai.omit)
    key = service.key
    if key and key.variable == "AZURE_OPENAI_API_KEY":
        return headers | {"Authorization": openai.omit, "api-key": key.value}
    return headers | {"Authorization": f"Bearer {key.value}" if key else openai.omit}


WIRE = Wire(
    connect,
    read_completion,
    lost=(openai.APIConnectionError, aiohttp.ClientError),
    unreached=(aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError),
)
