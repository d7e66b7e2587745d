"""What a response means, whatever its format: an answer, a retry, a failure, or a stop."""

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from faze._models.base import Fault, Halt, Retry, Throttled
from faze._models.http import (
    Json,
    Response,
    as_object,
    first_of,
    objects,
    retry_after,
    total,
    without_keys,
)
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


@dataclass(frozen=True, repr=False)
class Keys:
    values: tuple[str, ...] = ()
    """To remove from whatever the server says."""
    advice: str = "Check the key."
    """What to do if the server rejects them."""


class ServerError(NamedTuple):
    status: int
    message: str
    codes: set[str]
    after: float | None
    """The seconds that the server asks us to wait."""
    should_retry: bool | None
    """The server's own view, where it gives one."""


class _Pattern(NamedTuple):
    """How providers mark one kind of error. Words count only with the statuses that carry them."""

    codes: str
    words: str
    statuses: tuple[int, ...]

    def matches(self, error: ServerError) -> bool:
        if any(re.fullmatch(self.codes, code) for code in error.codes):
            return True
        worded = re.search(self.words, error.message, re.IGNORECASE)
        return error.status in self.statuses and bool(worded)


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
    response: Response, trial: Trial, read: Callable[[Json], Content | None], keys: Keys
) -> Answer:
    """Return the answer in a response, or raise the fault that it stands for."""
    request = json.dumps(response.request.stored or response.request.body)
    sound = 200 <= response.status < 300 and not response.body.get("error")
    content = read(response.body) if sound else None
    if content is None:
        error = read_error(response, keys)
        if _BLOCKED.matches(error):  # no error, but a filter's verdict on one prompt
            return Answer(trial.id, request, "", Ending.BLOCKED, trial.max_tokens)
        raise _fault_for(error, trial.series.condition.settings, keys.advice)

    def clean(value: object) -> str | None:
        if not (value and isinstance(value, str)):
            return None
        return encodable(without_keys(value, keys.values, long_only=True))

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


def read_error(response: Response, keys: Keys) -> ServerError:
    """Read an error. The providers' formats overlap, and gateways pass each other's on."""
    body, status = response.body, response.status
    found = body.get("error") or first_of(body.get("choices")).get("error") or body
    fields = as_object(found)
    wordings = (fields.get(name) for name in ("message", "Message", "detail"))
    message = found if isinstance(found, str) else next(filter(None, wordings), None)
    if status < 300:
        message = message or "no reply from the model; check the base URL"
        if (code := total(fields.get("code"))) and 400 <= code < 600:
            status = code
    details = [as_object(fields.get("details")), *objects(fields.get("details"))]
    details += [violation for detail in details for violation in objects(detail.get("violations"))]
    names = ("code", "type", "reason", "error_code", "quotaId")
    codes = {str(part[name]) for part in (fields, *details) for name in names if name in part}
    delay = next((str(part["retryDelay"]) for part in details if "retryDelay" in part), "")
    after = retry_after(response.headers)
    return ServerError(
        status,
        shorten(encodable(without_keys(str(message or response.text), keys.values)), 300),
        codes,
        retry_after({"retry-after": delay.removesuffix("s")}) if after is None else after,
        {"true": True, "false": False}.get(response.headers.get("x-should-retry", "")),
    )


def _fault_for(error: ServerError, settings: Iterable[str], key_advice: str) -> Exception:
    """Return what to raise, given the names of the settings that the user chose."""
    status, after = error.status, error.after
    said = f'the server answered {status} "{error.message.rstrip(".")}".'
    # OpenRouter's 402 with a wait means that requests in flight hold the remaining credit.
    if _SPENT.matches(error) or (status == 402 and after is None):
        return Halt(f"{said} The account's credit or quota is spent; add more, or wait for it.")
    if status in (401, 403) or _BAD_KEY.matches(error):
        return Halt(f"{said} {key_advice}")
    if status in (404, 405) or 300 <= status < 400 or _NO_SUCH_MODEL.matches(error):
        advice = "Check the model's name, and the base URL, which usually ends in /v1."
        return Halt(f"{said} {advice}", misuse=True)
    if setting := _rejected_setting(error, settings):
        return Halt(f"{said} Leave {setting} out.", misuse=True)
    transient = status < 300 or status in (402, 408, 409, 424, 429) or status >= 500
    if transient if error.should_retry is None else error.should_retry:
        return (Throttled if status in (402, 429) else Retry)(said, after)
    return Fault(said)


def _rejected_setting(error: ServerError, settings: Iterable[str]) -> str | None:
    if error.status in (400, 422):
        for name in settings:
            if re.search(rf"\b{name}\b", error.message, re.IGNORECASE):
                return f"--{name}"
    return "that setting" if error.codes & _BAD_SETTING_CODES else None
