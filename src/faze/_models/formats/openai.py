"""OpenAI's chat completions, which Azure, OpenRouter, Ollama and vLLM also speak."""

from urllib.parse import quote

from faze._models.http import (
    Json,
    Post,
    Request,
    Response,
    as_object,
    first_of,
    joined,
    objects,
    only_set,
    total,
)
from faze._models.responses import Content, read_error
from faze._models.service import Service
from faze._records import Ending, Trial

URL = "https://api.openai.com/v1"

_NEWER_LIMIT = "max_completion_tokens"
_ACCOUNT_HEADERS = {"OPENAI_ORG_ID": "openai-organization", "OPENAI_PROJECT_ID": "openai-project"}
_ENDINGS = {
    "length": Ending.CUT_OFF,
    "repetition": Ending.CUT_OFF,
    "content_filter": Ending.BLOCKED,
}
_BROKEN_OFF = ("error", "abort")


class OpenAI(Service):
    _wants_newer_limit = False

    def request(self, trial: Trial) -> Request:
        body = request_body(trial, newer_limit=self._wants_newer_limit)
        return Request(self._path(), self._headers(), body)

    def read(self, body: Json) -> Content | None:
        return read_completion(body)

    async def exchange(self, post: Post, trial: Trial) -> Response:
        response = await super().exchange(post, trial)
        rejected = response.status == 400 and "max_tokens" in response.request.body
        if rejected and _NEWER_LIMIT in read_error(response, self.keys).message:
            self._wants_newer_limit = True
            return await super().exchange(post, trial)
        return response

    def _path(self) -> str:
        return "/chat/completions"

    def _headers(self) -> dict[str, str]:
        account = {name: self.settings.get(it) for it, name in _ACCOUNT_HEADERS.items()}
        return only_set(account | self.custom_headers | {"authorization": self.bearer})


class Azure(OpenAI):
    def _path(self) -> str:
        if version := self.settings.get("OPENAI_API_VERSION"):
            deployment = quote(self.model, safe="")
            return f"/openai/deployments/{deployment}/chat/completions?api-version={quote(version)}"
        return "/openai/v1/chat/completions"

    def _headers(self) -> dict[str, str]:
        key = self.settings.get("AZURE_OPENAI_API_KEY")
        return {"api-key": key} if key else super()._headers()


def request_body(trial: Trial, *, newer_limit: bool = False) -> Json:
    provider, _, name = trial.series.model.partition("/")
    # OpenAI's reasoning models reject the older name, and Ollama ignores the newer one.
    newer_limit = newer_limit or trial.series.endpoint == URL or provider == "azure"
    temperature = trial.series.condition.temperature
    # OpenRouter would otherwise drop a temperature that the model's host does not take.
    strict = provider == "openrouter" and temperature is not None
    return only_set(
        {
            "model": name,
            "messages": trial.messages,
            "temperature": temperature,
            "seed": trial.seed,
            _NEWER_LIMIT if newer_limit else "max_tokens": trial.max_tokens,
            "provider": {"require_parameters": True} if strict else None,
        }
    )


def read_completion(body: Json) -> Content | None:
    choice = first_of(body.get("choices"))
    finish = str(choice.get("finish_reason"))
    holds_reply = isinstance(choice.get("message"), dict) or finish in _ENDINGS
    if choice.get("error") or finish in _BROKEN_OFF or not holds_reply:
        return None
    message, usage = as_object(choice.get("message")), as_object(body.get("usage"))
    refusal = _text(message.get("refusal"))
    return Content(
        text=_text(message.get("content")) or refusal,
        ending=Ending.REFUSED if refusal else _ENDINGS.get(finish, Ending.COMPLETE),
        reasoning=_text(message.get("reasoning") or message.get("reasoning_content")),
        input_tokens=usage.get("prompt_tokens"),
        output_tokens=_output_tokens(usage),
        served_model=body.get("model"),
        fingerprint=body.get("system_fingerprint"),
    )


def _text(content: object) -> str:
    """Return the text of a field, which some servers send as a list of parts."""
    parts = [part for part in objects(content) if part.get("type", "text") == "text"]
    return joined([content, *(part.get("text") for part in parts)])


def _output_tokens(usage: Json) -> int | None:
    """Return the tokens billed. Some compatible servers count reasoning only in the total."""
    names = ("prompt_tokens", "completion_tokens", "total_tokens")
    prompt, completion, everything = (total(usage.get(name)) for name in names)
    if prompt is None or everything is None:
        return completion
    return max(completion or 0, everything - prompt)
