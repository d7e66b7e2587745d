"""From `provider/name` to a model: the built-in providers, and those of other packages."""

import logging
import re
from collections.abc import Callable, Mapping, Sequence
from importlib.metadata import EntryPoint, entry_points

from faze._errors import FazeError
from faze._models.base import Hardware, Model
from faze._models.environment import Environment
from faze._models.formats import anthropic, bedrock, google, openai, plugin
from faze._models.local.model import open_hf
from faze._models.service import Provider
from faze._text import shorten, suggest

log = logging.getLogger(__name__)

_ANY = Hardware()


def _without(ending: str) -> Callable[[str], str]:
    return lambda url: re.sub(rf"(?:{ending})?/*\Z", "", url, count=1)


def _with_v1(url: str) -> str:
    return re.sub(r"\A(\w+://[^/]+)/*\Z", r"\1/v1", url)


def _ollama(url: str) -> str:
    """Read OLLAMA_HOST as Ollama does, with the scheme, host and port all optional."""
    if "://" not in url:
        host, slash, path = url.partition("/")
        port = "" if re.search(r":\d+\Z", host) else ":11434"
        url = f"http://{host}{port}{slash}{path}"
    # The same variable tells the server where to listen, which may be everywhere.
    return _with_v1(re.sub(r"://(?:0\.0\.0\.0|\[::\])?(?=:\d)", "://127.0.0.1", url))


PROVIDERS = {
    "openai": Provider(
        openai.OpenAI,
        openai.URL,
        ("OPENAI_BASE_URL",),
        ("OPENAI_API_KEY",),
        ("api.openai.com",),
        ("OPENAI_ORG_ID", "OPENAI_PROJECT_ID"),
        headers_variable="OPENAI_CUSTOM_HEADERS",
    ),
    "anthropic": Provider(
        anthropic.Anthropic,
        "https://api.anthropic.com",
        ("ANTHROPIC_BASE_URL",),
        ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"),
        ("api.anthropic.com",),
        headers_variable="ANTHROPIC_CUSTOM_HEADERS",
        normalise=_without("/v1|/v1/messages"),
    ),
    "google": Provider(
        google.Google,
        "https://generativelanguage.googleapis.com",
        ("GOOGLE_GEMINI_BASE_URL",),
        ("GOOGLE_API_KEY", "GEMINI_API_KEY"),
        ("generativelanguage.googleapis.com",),
        ("GOOGLE_GENAI_API_VERSION",),
        normalise=_without("/v1|/v1beta"),
    ),
    "azure": Provider(
        openai.Azure,
        None,
        ("AZURE_OPENAI_ENDPOINT",),
        ("AZURE_OPENAI_AD_TOKEN", "AZURE_OPENAI_API_KEY"),
        ("openai.azure.com", "cognitiveservices.azure.com", "services.ai.azure.com"),
        ("OPENAI_API_VERSION",),
        normalise=_without("/openai|/openai/v1"),
    ),
    "bedrock": Provider(
        bedrock.Bedrock,
        bedrock.regional_url,
        ("AWS_ENDPOINT_URL_BEDROCK_RUNTIME", "AWS_ENDPOINT_URL"),
        ("AWS_BEARER_TOKEN_BEDROCK", "AWS_ACCESS_KEY_ID", "AWS_PROFILE"),
        other_variables=(
            "AWS_SECRET_ACCESS_KEY",
            "AWS_SESSION_TOKEN",
            "AWS_REGION",
            "AWS_DEFAULT_REGION",
        ),
        finds_own_key=True,
    ),
    "openrouter": Provider(
        openai.OpenAI,
        "https://openrouter.ai/api/v1",
        ("OPENROUTER_BASE_URL",),
        ("OPENROUTER_API_KEY",),
        ("openrouter.ai",),
    ),
    "ollama": Provider(
        openai.OpenAI,
        "http://127.0.0.1:11434/v1",
        ("OLLAMA_HOST",),
        ("OLLAMA_API_KEY",),
        ("ollama.com",),
        normalise=_ollama,
    ),
    "vllm": Provider(
        openai.OpenAI,
        "http://127.0.0.1:8000/v1",
        ("VLLM_BASE_URL",),
        ("VLLM_API_KEY",),
        normalise=_with_v1,
    ),
}
_BUILT_IN = ("hf", *PROVIDERS)


def open_models(
    names: Sequence[str], base_url: str | None, hardware: Hardware = _ANY, *, offline: bool = False
) -> list[Model]:
    """Check what can be checked for free, and return the models ready to be asked.

    `offline` is for models that will not be asked: a service then needs no key.
    """
    plugins = _plugins()
    prefixes = [_prefix(name, [*_BUILT_IN, *plugins]) for name in names]
    remote = {
        prefix: PROVIDERS.get(prefix) or plugin.load(plugins[prefix])
        for prefix in prefixes
        if prefix != "hf"
    }
    served = _served_by_base_url(remote) if base_url else None
    if hardware != _ANY and "hf" not in prefixes:
        raise FazeError("--device, --dtype and --ray are for hf/ models only. Leave them out.")
    environment = Environment()

    def open_model(name: str, prefix: str) -> Model:
        if prefix == "hf":
            token = environment.first("HF_TOKEN")
            return open_hf(name.removeprefix("hf/"), token.value if token else None, hardware)
        provider, url = remote[prefix], base_url if prefix == served else None
        try:
            service = provider.service(name, provider, url, environment)
            if not offline:
                service.prepare()
        except FazeError as error:
            raise FazeError(f"{name}: {error}") from None
        return service

    return list(map(open_model, names, prefixes))


def _plugins() -> dict[str, list[EntryPoint]]:
    """Return the entry points by name. None is loaded until a model names it."""
    found: dict[str, list[EntryPoint]] = {}
    try:
        entries = entry_points(group="faze.providers")
    except (OSError, TypeError, ValueError) as error:  # any installed package can cause this
        reason = shorten(str(error), 200)
        log.warning("No plug-in can be used: a package's entry points are damaged (%s).", reason)
        return found
    for entry in entries:
        if entry.name in (*_BUILT_IN, "function"):
            package = plugin.package_of(entry)
            log.warning("%s/ is faze's own, so the one in %s is not used.", entry.name, package)
        else:
            found.setdefault(entry.name, []).append(entry)
    return found


def _prefix(model: str, known: Sequence[str]) -> str:
    provider, _, name = model.partition("/")
    if provider not in known or not name.strip():
        close = suggest(provider, known) and name
        hint = suggest(model, (f"{prefix}/{name}" for prefix in known)) if close else ""
        raise FazeError(
            f"{model}: unknown model.{hint} Write PROVIDER/NAME, where the provider is one of "
            f"{', '.join(known)}. For any OpenAI-compatible server, add --base-url to "
            "openai/NAME."
        )
    return provider


def _served_by_base_url(providers: Mapping[str, Provider]) -> str:
    """Return the one provider that --base-url is for, so that no other's key is sent there."""
    remote = sorted(providers)
    if not remote:
        raise FazeError("A base URL was given, but no model uses it. Name one as openai/NAME.")
    if len(remote) > 1 and "openai" not in remote:
        variables = " and ".join(providers[name].url_variables[0] for name in remote)
        raise FazeError(
            f"A base URL was given, but it could be for {' or '.join(remote)}. "
            f"Leave it out, and give addresses in {variables}."
        )
    return "openai" if "openai" in remote else remote[0]
