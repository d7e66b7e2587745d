"""What a response means, whatever its format: an answer, a retry, a failure, or a stop."""

import json
import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import NamedTuple

from faze._models.base import Fault, Halt, Retry, Throttled
from faze._models.http import Json, Response, as_object, objects, pick, total, without_keys
from faze._records import Answer, Ending, Trial
from faze._text import encodable, shorten


class Content(NamedTuple):
    """What a wire format finds in a reply. Servers stray, so the loose fields are checked later."""

    text: str
    ending: Ending
    reasoning: object = None
    input_tokens: object = None
    output_tokens: object = None
    """As billed, so with the reasoning."""
    served_model: object = None
    fingerprint: object = None


class _Pattern(NamedTuple):
    """How providers mark one kind of error. Words count only with the statuses that carry them."""

    codes: str
    words: str
    statuses: tuple[int, ...]


_BLOCKED = _Pattern(
    "content_filter|content_policy_violation",
    "moderation.*flagged|blocked by content filtering",
    (400, 403),
)
_SPENT = _Pattern(
    "insufficient_quota|credit_balance_exhausted|billing_hard_limit_reached|billing_error"
    "|enforced_spend_limit_reached|.*PerDay.*",
    "credit balance is too low|reached your specified .*usage limits|too many tokens per day",
    (400, 429),
)
_BAD_KEY = _Pattern("API_KEY_INVALID", "API key (not valid|expired)", (400,))
_NO_SUCH_MODEL = _Pattern(
    "model_not_found",
    r"invalid model|not a valid model|model\b.*\bnot (found|exist)|model identifier is invalid"
    "|use an inference profile|on-demand throughput",
    (400,),
)
_BAD_SETTING_CODES = {"unsupported_parameter", "unsupported_value"}


def read_answer(
    response: Response,
    trial: Trial,
    read: Callable[[Json], Content | None],
    keys: Sequence[str] = (),
    key_advice: str = "Check the key.",
) -> Answer:
    """Return the answer in a response, or raise the fault that it stands for."""
    request = json.dumps(response.request.stored or response.request.body)
    sound = 200 <= response.status < 300 and not response.body.get("error")
    content = read(response.body) if sound else None
    if content is None:
        error = ServerError(response, keys)
        if error.matches(_BLOCKED):  # no error, but a filter's verdict on one prompt
            return Answer(trial.id, request, "", Ending.BLOCKED, trial.max_tokens)
        raise error.fault(trial.series.condition.settings, key_advice)

    def clean(value: object) -> str | None:
        if not (value and isinstance(value, str)):
            return None
        return encodable(without_keys(value, keys, long_only=True))

    return Answer(
        trial=trial.id,
        request=request,
        text=clean(content.text) or "",
        ending=content.ending,
        max_tokens=trial.max_tokens,
        reasoning=clean(content.reasoning),
        served_model=clean(content.served_model),
        fingerprint=clean(content.fingerprint),
        input_tokens=total(content.input_tokens),
        output_tokens=total(content.output_tokens),
    )


class ServerError:
    """An error in any provider's format, since they overlap and gateways pass each other's on."""

    def __init__(self, response: Response, keys: Sequence[str]) -> None:
        body, self.status = response.body, response.status
        found = body.get("error") or pick(body, "choices", 0, "error") or body
        fields = as_object(found)
        wordings = (fields.get(name) for name in ("message", "Message", "detail"))
        message = found if isinstance(found, str) else next(filter(None, wordings), None)
        if self.status < 300:
            message = message or "no reply from the model; check the base URL"
            if (code := total(fields.get("code"))) and 400 <= code < 600:
                self.status = code
        self.message = shorten(encodable(without_keys(str(message or response.text), keys)), 300)
        details = [as_object(fields.get("details")), *objects(fields.get("details"))]
        details += [violation for it in details for violation in objects(it.get("violations"))]
        names = ("code", "type", "reason", "error_code", "quotaId")
        self.codes = {str(it[name]) for it in (fields, *details) for name in names if name in it}
        delay = next((str(it["retryDelay"]) for it in details if "retryDelay" in it), "")
        self.after = retry_after(response.headers)
        if self.after is None:
            self.after = retry_after({"retry-after": delay.removesuffix("s")})
        self.should_retry = response.headers.get("x-should-retry", "")

    def matches(self, pattern: _Pattern) -> bool:
        worded = self.status in pattern.statuses and re.search(pattern.words, self.message, re.I)
        return bool(worded) or any(re.fullmatch(pattern.codes, code) for code in self.codes)

    def fault(self, settings: Iterable[str], key_advice: str) -> Exception:
        """Return what to raise, given the names of the settings that the user chose."""
        status = self.status
        said = f'the server answered {status} "{self.message.rstrip(".")}".'
        # OpenRouter's 402 with a wait means that requests in flight hold the remaining credit.
        if self.matches(_SPENT) or (status == 402 and self.after is None):
            return Halt(f"{said} The account's credit or quota is spent; add more, or wait for it.")
        if status in (401, 403) or self.matches(_BAD_KEY):
            return Halt(f"{said} {key_advice}")
        if status in (404, 405) or 300 <= status < 400 or self.matches(_NO_SUCH_MODEL):
            advice = "Check the model's name, and the base URL, which usually ends in /v1."
            return Halt(f"{said} {advice}", misuse=True)
        for name in settings if status in (400, 422) else ():
            if re.search(rf"\b{name}\b", self.message, re.I):
                return Halt(f"{said} Leave --{name} out.", misuse=True)
        if self.codes & _BAD_SETTING_CODES:
            return Halt(f"{said} Leave that setting out.", misuse=True)
        transient = status < 300 or status in (402, 408, 409, 424, 429) or status >= 500
        if {"true": True, "false": False}.get(self.should_retry, transient):
            return (Throttled if status in (402, 429) else Retry)(said, self.after)
        return Fault(said)


def retry_after(headers: Mapping[str, str]) -> float | None:
    """Return the seconds that a response asks for, if it does."""
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
        with suppress(KeyError, ValueError):
            if math.isfinite(seconds := float(headers[name]) * unit):
                return max(seconds, 0.0)
    with suppress(KeyError, ValueError, TypeError):
        until = parsedate_to_datetime(headers["retry-after"])
        return max((until - datetime.now(UTC)).total_seconds(), 0.0)
    return None
