"""The Gemini API's generateContent."""

import re
from urllib.parse import quote

from faze._models.base import Halt, Retry
from faze._models.http import (
    Json,
    Request,
    as_object,
    camel_case,
    joined,
    objects,
    only_set,
    pick,
    total,
)
from faze._models.responses import Content
from faze._models.service import Service
from faze._records import Ending, Trial
from faze._text import shorten

_FILTERS = "SAFETY PROHIBITED_CONTENT BLOCKLIST SPII RECITATION LANGUAGE MODEL_ARMOR ESCALATION"
_ENDINGS = {
    "STOP": Ending.COMPLETE,
    "MAX_TOKENS": Ending.CUT_OFF,
    "CONTINUATION": Ending.CUT_OFF,
    **dict.fromkeys(_FILTERS.split(), Ending.BLOCKED),
}


class Google(Service):
    url = "https://generativelanguage.googleapis.com"
    url_variables = ("GOOGLE_GEMINI_BASE_URL",)
    key_variables = ("GOOGLE_API_KEY", "GEMINI_API_KEY")
    other_variables = ("GOOGLE_GENAI_API_VERSION",)
    domains = ("generativelanguage.googleapis.com",)
    url_ending = "/v1|/v1beta"

    def request(self, trial: Trial) -> Request:
        prompt, system = trial.item.prompt, trial.series.condition.system_prompt
        sampling = camel_case(trial.series.condition.sampling) | {"seed": trial.seed}
        body = {
            "contents": [_turn(prompt)],
            "systemInstruction": _turn(system) if system else None,
            "generationConfig": only_set(sampling | {"maxOutputTokens": trial.max_tokens}),
        }
        # Audits hold these requests as the arguments of Google's SDK.
        config = {"system_instruction": system, **sampling, "max_output_tokens": trial.max_tokens}
        stored = {"model": self.model, "contents": prompt, "config": only_set(config)}
        headers = {"x-goog-api-key": self.key.value} if self.key else {}
        return Request(self._path(), headers, only_set(body), stored)

    def _path(self) -> str:
        if re.search(r"\.\.|[?&]", self.model):
            raise Halt("is no name of a Gemini model. Check the model's name.", misuse=True)
        version = self.settings.get("GOOGLE_GENAI_API_VERSION", "v1beta")  # v1 lacks the previews
        folder = "" if self.model.startswith(("models/", "tunedModels/")) else "models/"
        return quote(f"/{version}/{folder}{self.model}") + ":generateContent"

    def read(self, body: Json) -> Content | None:
        candidate = as_object(pick(body, "candidates", 0))
        finish = str(candidate.get("finishReason", "STOP"))
        if pick(body, "promptFeedback", "blockReason"):
            finish = "SAFETY"
        elif not candidate:
            return None
        if finish == "PUP_LIMITED_DISABLED":
            raise Halt("Google has limited this account under its use policy. Check the account.")
        if finish not in _ENDINGS:
            raise Retry(f"the reply broke off with {shorten(finish)}.")
        parts = objects(pick(candidate, "content", "parts"))
        usage = as_object(body.get("usageMetadata"))
        return Content(
            text=joined(part.get("text") for part in parts if not part.get("thought")),
            ending=_ENDINGS[finish],
            reasoning=joined(part.get("text") for part in parts if part.get("thought")),
            input_tokens=usage.get("promptTokenCount"),
            output_tokens=total(usage.get("candidatesTokenCount"), usage.get("thoughtsTokenCount")),
            served_model=body.get("modelVersion"),
        )


def _turn(text: str) -> Json:
    return {"parts": [{"text": text}], "role": "user"}
