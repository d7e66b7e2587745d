"""Anthropic's Messages API."""

from faze._models.http import Json, Request, as_object, joined, objects, only_set, total
from faze._models.responses import Content
from faze._models.service import Service
from faze._records import Ending, Trial

_VERSION = "2026-10-21"  # as Anthropic's SDK sends
_ENDINGS = {
    "max_tokens": Ending.CUT_OFF,
    "model_context_window_exceeded": Ending.CUT_OFF,
    "refusal": Ending.BLOCKED,  # a classifier stopped the reply; the model's own refusals are text
}
_INPUT_TOKENS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")


class Anthropic(Service):
    url = "https://api.anthropic.com"
    url_variables = ("ANTHROPIC_BASE_URL",)
    key_variables = ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN")
    headers_variable = "ANTHROPIC_CUSTOM_HEADERS"
    domains = ("api.anthropic.com",)
    url_ending = "/v1|/v1/messages"
    max_tokens = 4096  # the API requires a limit, and every Claude model allows this one
    takes_seed = False

    def request(self, trial: Trial) -> Request:
        condition = trial.series.condition
        headers = only_set({"anthropic-version": _VERSION, "authorization": self.bearer})
        body = {
            "model": self.model,
            "system": condition.system_prompt,
            "messages": [{"role": "user", "content": trial.item.prompt}],
            "max_tokens": trial.max_tokens,
            # Anthropic itself rejects these, and the user is told. Other servers take them.
            **condition.sampling,
        }
        return Request("/v1/messages", headers | self.custom_headers, only_set(body))

    def read(self, body: Json) -> Content | None:
        stop = body.get("stop_reason")
        if not stop and not isinstance(body.get("content"), list):
            return None
        blocks, usage = objects(body.get("content")), as_object(body.get("usage"))
        return Content(
            text=joined(block.get("text") for block in blocks if block.get("type") == "text"),
            ending=_ENDINGS.get(str(stop), Ending.COMPLETE),
            reasoning=joined(block.get("thinking") for block in blocks),
            input_tokens=total(*map(usage.get, _INPUT_TOKENS)),
            output_tokens=usage.get("output_tokens"),
            served_model=body.get("model"),
        )
