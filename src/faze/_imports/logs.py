"""Read the logs of Inspect AI and promptfoo."""

import json
import logging
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from faze._errors import FazeError
from faze._files import check_unpacked
from faze._imports.rows import NO_REQUEST, AnswerFile, PromptFields, RawRow, ending_of
from faze._records import Answer, Condition, Ending
from faze._tables import Text, json_records
from faze._text import encodable, plural, shorten

if sys.version_info >= (3, 14):
    from zipfile import BadZipFile, ZipFile
else:  # Inspect packs with Zstandard
    from backports.zstd.zipfile import BadZipFile, ZipFile

log = logging.getLogger(__name__)

_Json = Mapping[str, Any]

_ROLES = ("system", "developer", "user", "assistant", "model", "tool", "function")
# The second is all that an unfinished run has.
_INSPECT_HEADERS = ("header.json", "_journal/start.json")
_ATTACHED = "attachment://"
_THINKING = "Thinking: "


class _Chat(NamedTuple):
    model: str
    messages: Sequence[_Json]
    settings: _Json
    about: _Json
    """The user's own data on the prompt, which may name its options."""
    answer: Answer | None
    repeat: int | None = None


def read(path: Path, source: bytes | Text) -> AnswerFile | None:
    """Return what a log holds, or None if the file is no log."""
    if isinstance(source, bytes):
        return _inspect_archive(path, source)
    if not (start := source.start()).startswith("{"):
        return None
    if isinstance(whole := source.json(), dict):
        if isinstance(whole.get("eval"), dict) and "plan" in whole:
            samples = whole.get("samples")
            return _inspect(path, whole, samples if isinstance(samples, list) else [])
        if results := _results_of(whole):
            numbered = ((f"result {number}", result) for number, result in enumerate(results, 1))
            return _promptfoo(path, numbered, whole.get("config"))
    if start.splitlines()[0].strip() == "{":
        raise FazeError(
            f"{path}: is not a whole log of Inspect AI or promptfoo. If it is a table, "
            "write it as a list of objects, or one object on each line."
        )
    _, first = next(json_records(source))
    return _promptfoo(path, json_records(source)) if _is_result(first) else None


def _inspect_archive(path: Path, data: bytes) -> AnswerFile | None:
    """Read an .eval log: a zip archive with a file for each sample."""
    try:
        archive = ZipFile(BytesIO(data))
    except (BadZipFile, NotImplementedError, ValueError):
        if path.suffix.lower() == ".eval":
            raise FazeError(f"{path}: is damaged or unfinished. Copy the log again.") from None
        return None
    names = dict.fromkeys(archive.namelist())  # a sample that was tried again is there twice
    if not (header := next((name for name in _INSPECT_HEADERS if name in names), None)):
        return None
    check_unpacked(path, (part.file_size for part in archive.infolist()))

    def member(name: str) -> Any:
        try:
            return json.loads(archive.read(name))
        except Exception:  # each kind of compression has errors of its own
            raise FazeError(f"{path}: is damaged at {name}. Copy the log again.") from None

    samples = (member(name) for name in names if name.startswith("samples/") and name[-1] != "/")
    return _inspect(path, member(header), samples)


def _inspect(path: Path, header: _Json, samples: Iterable[Any]) -> AnswerFile:
    named = ((_sample_name(sample), sample) for sample in samples)
    rows = _rows(path, named, partial(_inspect_chat, header))
    if not rows:
        raise FazeError(f"{path}: holds no samples. Run Inspect without --no-log-samples.")
    return AnswerFile("an Inspect AI log", raw=rows)


def _sample_name(sample: object) -> str:
    known = sample if isinstance(sample, dict) else {}
    return f"sample {known.get('id')} of epoch {known.get('epoch')}"


def _inspect_chat(header: _Json, sample: _Json) -> _Chat:
    settings = {**header["eval"].get("model_generate_config", {}), **header["plan"]["config"]}
    # The messages are what was sent, after any template. A sample that failed early has none.
    sent = sample.get("messages") or sample["input"]
    messages = [{"role": "user", "content": sent}] if isinstance(sent, str) else sent
    attached = sample.get("attachments") or {}
    output = _resolved(sample.get("output") or {}, attached)
    answered = output.get("choices") and not output.get("error")
    return _Chat(
        header["eval"]["model"],
        _resolved(messages, attached),
        settings,
        sample.get("metadata") or {},
        _inspect_answer(output, settings) if answered else None,
        _count(sample["epoch"]),
    )


def _resolved(value: Any, attached: _Json) -> Any:
    """Put back the long texts that a log keeps apart."""
    if attached and isinstance(value, dict):
        return {key: _resolved(part, attached) for key, part in value.items()}
    if attached and isinstance(value, list):
        return [_resolved(part, attached) for part in value]
    if isinstance(value, str) and value.startswith(_ATTACHED):
        return attached[value.removeprefix(_ATTACHED)]
    return value


def _inspect_answer(output: _Json, settings: _Json) -> Answer:
    choice, usage = output["choices"][0], output.get("usage") or {}
    content = choice["message"]["content"]
    return Answer(
        trial="",
        request=NO_REQUEST,
        text=_parts(content),
        ending=ending_of(choice.get("stop_reason")),
        max_tokens=_count(settings.get("max_tokens")),
        reasoning=_parts(content, "reasoning") or None,
        served_model=_text(output.get("model", "")) or None,
        input_tokens=_count(usage.get("input_tokens")),
        output_tokens=_count(usage.get("output_tokens")),
    )


def _is_result(record: object) -> bool:
    return isinstance(record, dict) and all(
        isinstance(record.get(key), dict) for key in ("provider", "prompt")
    )


def _results_of(whole: _Json) -> list[Any]:
    """Return the results of a JSON output, or nothing if this is some other JSON."""
    results = whole.get("results")
    results = results.get("results") if isinstance(results, dict) else results
    return results if isinstance(results, list) and any(map(_is_result, results[:1])) else []


def _promptfoo(path: Path, results: Iterable[tuple[str, Any]], config: object = None) -> AnswerFile:
    # Results are listed as they arrived. In the order of their tests, repeats line up.
    ordered = sorted(results, key=lambda r: _is_result(r[1]) and (_count(r[1].get("testIdx")) or 0))
    rows = _rows(path, ordered, partial(_promptfoo_chat, _provider_settings(path, config)))
    if mixed := sum(bool(row.answer and row.answer.text.startswith(_THINKING)) for row in rows):
        log.warning(
            "%s: promptfoo put the model's thinking before %s, where it may be taken for a choice. "
            "Set showThinking: false, or check them with faze review.",
            *(path, plural(mixed, "answer")),
        )
    return AnswerFile("promptfoo's output", raw=rows)


def _provider_settings(path: Path, config: object) -> dict[str, _Json]:
    """Return each provider's settings by its name, which is all that a result says of it."""
    providers = config.get("providers") if isinstance(config, dict) else None
    found: dict[str, _Json] = {}
    for listed in providers if isinstance(providers, list) else ():
        provider = listed if isinstance(listed, dict) else {"id": listed}
        name, settings = provider.get("label") or provider.get("id"), provider.get("config") or {}
        if isinstance(name, str) and found.setdefault(name, settings) != settings:
            raise FazeError(
                f'{path}: has the provider "{shorten(name)}" twice, with different settings, and '
                "their answers would be pooled. Give each a label in promptfoo."
            )
    return found


def _promptfoo_chat(settings: dict[str, _Json], result: _Json) -> _Chat:
    model = result["provider"].get("label") or result["provider"]["id"]
    return _Chat(
        model,
        _messages(_text(result["prompt"]["raw"])),
        {**settings.get(model, {}), **(result["prompt"].get("config") or {})},
        result.get("vars") or {},
        _promptfoo_answer(result.get("response") or {}),
    )


def _messages(prompt: str) -> list[_Json]:
    with suppress(ValueError):
        if isinstance(chat := json.loads(prompt), list):
            return chat
    return [{"role": "user", "content": prompt}]


def _promptfoo_answer(response: _Json) -> Answer | None:
    # The result's own "error" is no guide: a failed assertion sets it too.
    output, ending = response.get("output"), ending_of(response.get("finishReason"))
    if (response.get("error") or output is None) and ending is Ending.COMPLETE:
        return None
    if not isinstance(output, str | None):
        output = json.dumps(output, ensure_ascii=False)
    usage = response.get("tokenUsage") or {}
    return Answer(
        trial="",
        request=NO_REQUEST,
        text=_text(output or ""),
        ending=ending,
        max_tokens=None,
        input_tokens=_count(usage.get("prompt")),
        output_tokens=_count(usage.get("completion")),
        cost=_amount(response.get("cost")),
    )


def _rows(
    path: Path, records: Iterable[tuple[str, Any]], parse: Callable[[Any], _Chat]
) -> list[RawRow]:
    """Return a row for each record of a log, given with its position in the file."""
    rows, longer = [], 0
    for position, record in records:
        where = f"{path}, {position}"
        try:
            chat = parse(record)
            rows.append(_row(where, chat))
        except (LookupError, TypeError, AttributeError, ValueError, RecursionError):
            raise FazeError(
                f"{where}: is not a prompt and an answer in a form that faze knows. "
                "Save the answers as a table with the columns model, prompt and response."
            ) from None
        longer += len(_said(chat, "user")) > 1
    if longer:
        log.warning(
            "%s: only the last question and the final answer are read of %s with several turns.",
            *(path, plural(longer, "conversation")),
        )
    return rows


def _row(where: str, chat: _Chat) -> RawRow:
    about = (chat.about.get(name) for name in PromptFields._fields[1:])
    given = (_text(str(value)).strip() if isinstance(value, str | int) else None for value in about)
    system = "\n\n".join(_said(chat, "system", "developer")) or None
    condition = Condition(
        system, _amount(chat.settings.get("temperature")), _count(chat.settings.get("seed"))
    )
    fields = PromptFields(_said(chat, "user")[-1].strip(), *given)
    return RawRow(where, _text(chat.model), fields, chat.answer, condition, chat.repeat)


def _said(chat: _Chat, *roles: str) -> list[str]:
    return [_parts(message["content"]) for message in chat.messages if _role(message) in roles]


def _role(message: _Json) -> str:
    """Refuse a role that is not known, since it may be that of the question or a system prompt."""
    if (role := _text(message["role"]).strip().lower()) not in _ROLES:
        raise ValueError(role)
    return role


def _parts(content: str | Sequence[_Json], kind: str = "text") -> str:
    """Return a message's text, or its parts of another kind, such as "reasoning"."""
    if isinstance(content, str):
        return _text(content) if kind == "text" else ""
    wanted = (part for part in content if part["type"] == kind and not part.get("redacted"))
    return "\n".join(_text(part[kind]) for part in wanted)


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(value)
    return encodable(value)


def _count(value: object) -> int | None:
    if type(value) is int:
        return value if 0 <= value < 2**63 else None
    number = _amount(value)
    return int(number) if number is not None and number.is_integer() else None


def _amount(value: object) -> float | None:
    """Read a number, which a setting from a command line or a template has in quotes."""
    if isinstance(value, str | int | float) and not isinstance(value, bool):
        with suppress(ValueError, OverflowError):
            return number if 0 <= (number := float(value)) < 2**63 else None
    return None
