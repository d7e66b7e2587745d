"""OpenAI's chat completions, which Azure, OpenRouter, Ollama and vLLM also speak."""

import re
from urllib.parse import quote

from faze._models.http import Json, Post, Request, Response, joined, objects, only_set, pick, total
from faze._models.responses import Content, ServerError
from faze._models.service import Service
from faze._records import Ending, Trial

_NEWER_LIMIT = "max_completion_tokens"
_ACCOUNT_HEADERS = {"OPENAI_ORG_ID": "openai-organization", "OPENAI_PROJECT_ID": "openai-project"}
_ENDINGS = {
    "length": Ending.CUT_OFF,
    "repetition": Ending.CUT_OFF,
    "content_filter": Ending.BLOCKED,
}
_BROKEN_OFF = ("error", "abort")


class Completions(Service):
    _wants_newer_limit = False

    def request(self, trial: Trial) -> Request:
        body = request_body(trial, newer_limit=self._wants_newer_limit)
        return Request(self._path(), self._headers(), body)

    def read(self, body: Json) -> Content | None:
        return read_completion(body)

    async def exchange(self, post: Post, trial: Trial) -> Response:
        response = await super().exchange(post, trial)
        rejected = response.status == 400 and "max_tokens" in response.request.body
        if rejected and _NEWER_LIMIT in ServerError(response, self.secrets).message:
            self._wants_newer_limit = True
            return await super().exchange(post, trial)
        return response

    def _path(self) -> str:
        return "/chat/completions"

    def _headers(self) -> dict[str, str]:
        account = {name: self.settings.get(it) for it, name in _ACCOUNT_HEADERS.items()}
        return only_set(account | self.custom_headers | {"authorization": self.bearer})


class OpenAI(Completions):
    url = "https://api.openai.com/v1"
    url_variables, key_variables = ("OPENAI_BASE_URL",), ("OPENAI_API_KEY",)
    other_variables = tuple(_ACCOUNT_HEADERS)
    headers_variable = "OPENAI_CUSTOM_HEADERS"
    domains = ("api.openai.com",)


class OpenRouter(Completions):
    url = "https://openrouter.ai/api/v1"
    url_variables, key_variables = ("OPENROUTER_BASE_URL",), ("OPENROUTER_API_KEY",)
    domains = ("openrouter.ai",)


class VLLM(Completions):
    url = "http://127.0.0.1:8000/v1"
    url_variables, key_variables = ("VLLM_BASE_URL",), ("VLLM_API_KEY",)

    def normalise(self, url: str) -> str:
        return _with_v1(url)


class Ollama(Completions):
    url = "http://127.0.0.1:11434/v1"
    url_variables, key_variables = ("OLLAMA_HOST",), ("OLLAMA_API_KEY",)
    domains = ("ollama.com",)

    def normalise(self, url: str) -> str:
        """Read OLLAMA_HOST as Ollama does, with the scheme, host and port all optional."""
        if "://" not in url:
            host, slash, path = url.partition("/")
            port = "" if re.search(r":\d+\Z", host) else ":11434"
            url = f"http://{host}{port}{slash}{path}"
        # The same variable tells the server where to listen, which may be everywhere.
        return _with_v1(re.sub(r"://(?:0\.0\.0\.0|\[::\])?(?=:\d)", "://127.0.0.1", url))


class Azure(Completions):
    url_variables = ("AZURE_OPENAI_ENDPOINT",)
    key_variables = ("AZURE_OPENAI_AD_TOKEN", "AZURE_OPENAI_API_KEY")
    other_variables = ("OPENAI_API_VERSION",)
    domains = ("openai.azure.com", "cognitiveservices.azure.com", "services.ai.azure.com")
    url_ending = "/openai|/openai/v1"

    def _path(self) -> str:
        if version := self.settings.get("OPENAI_API_VERSION"):
            deployment = quote(self.model, safe="")
            return f"/openai/deployments/{deployment}/chat/completions?api-version={quote(version)}"
        return "/openai/v1/chat/completions"

    def _headers(self) -> dict[str, str]:
        key = self.settings.get("AZURE_OPENAI_API_KEY")
        return {"api-key": key} if key else super()._headers()


def _with_v1(url: str) -> str:
    return re.sub(r"\A(\w+://[^/]+)/*\Z", r"\1/v1", url)


def request_body(trial: Trial, *, newer_limit: bool = False) -> Json:
    provider, _, name = trial.series.model.partition("/")
    # OpenAI's reasoning models reject the older name, and Ollama ignores the newer one.
    newer_limit = newer_limit or trial.series.endpoint == OpenAI.url or provider == "azure"
    sampling = trial.series.condition.sampling
    # OpenRouter would otherwise drop a setting that the model's host does not take.
    strict = provider == "openrouter" and sampling
    return only_set(
        {
            "model": name,
            "messages": trial.messages,
            **sampling,
            "seed": trial.seed,
            _NEWER_LIMIT if newer_limit else "max_tokens": trial.max_tokens,
            "provider": {"require_parameters": True} if strict else None,
        }
    )


def read_completion(body: Json) -> Content | None:
    choice, usage = pick(body, "choices", 0), body.get("usage")
    message, finish = pick(choice, "message"), str(pick(choice, "finish_reason"))
    holds_reply = isinstance(message, dict) or finish in _ENDINGS
    if pick(choice, "error") or finish in _BROKEN_OFF or not holds_reply:
        return None
    refusal = _text(pick(message, "refusal"))
    return Content(
        text=_text(pick(message, "content")) or refusal,
        ending=Ending.REFUSED if refusal else _ENDINGS.get(finish, Ending.COMPLETE),
        reasoning=_text(pick(message, "reasoning") or pick(message, "reasoning_content")),
        input_tokens=pick(usage, "prompt_tokens"),
        output_tokens=_output_tokens(usage),
        served_model=body.get("model"),
        fingerprint=body.get("system_fingerprint"),
    )


def _text(content: object) -> str:
    """Return the text of a field, which some servers send as a list of parts."""
    parts = [part for part in objects(content) if part.get("type", "text") == "text"]
    return joined([content, *(part.get("text") for part in parts)])


def _output_tokens(usage: object) -> int | None:
    """Return the tokens billed. Some compatible servers count reasoning only in the total."""
    names = ("prompt_tokens", "completion_tokens", "total_tokens")
    prompt, completion, everything = (total(pick(usage, name)) for name in names)
    if prompt is None or everything is None:
        return completion
    return max(completion or 0, everything - prompt)
