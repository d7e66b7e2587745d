"""From `provider/name` to a model. No SDK is imported until there is something to ask."""

from collections.abc import Sequence

from faze._errors import FazeError
from faze._models.base import Hardware, Model
from faze._models.catalog import PROVIDERS
from faze._models.environment import Environment
from faze._models.local import open_hf
from faze._models.service import open_service
from faze._text import suggest

_PREFIXES = ("hf", *PROVIDERS)
_ANY = Hardware()


def open_models(
    names: Sequence[str], base_url: str | None, hardware: Hardware = _ANY, *, offline: bool = False
) -> list[Model]:
    """Check what can be checked for free, and return the models ready to be asked.

    `offline` is for models that will not be asked: a service then needs no key and no SDK.
    """
    served = _served_by_base_url({_provider(name) for name in names}) if base_url else None
    if hardware != _ANY and "hf" not in map(_provider, names):
        raise FazeError("--device, --dtype and --ray are for hf/ models only. Leave them out.")
    environment = Environment()
    return [
        _local(name, environment, hardware)
        if _provider(name) == "hf"
        else _remote(name, base_url if _provider(name) == served else None, environment, offline)
        for name in names
    ]


def _local(name: str, environment: Environment, hardware: Hardware) -> Model:
    token = environment.first("HF_TOKEN")
    return open_hf(name.removeprefix("hf/"), token.value if token else None, hardware)


def _remote(name: str, base_url: str | None, environment: Environment, offline: bool) -> Model:
    try:
        return open_service(name, base_url, environment, offline=offline)
    except FazeError as error:
        raise FazeError(f"{name}: {error}") from None


def _provider(model: str) -> str:
    provider, _, name = model.partition("/")
    if provider not in _PREFIXES or not name.strip():
        close = suggest(provider, _PREFIXES) and name
        hint = suggest(model, (f"{known}/{name}" for known in _PREFIXES)) if close else ""
        raise FazeError(
            f"{model}: unknown model.{hint} Write PROVIDER/NAME, where the provider is one of "
            f"{', '.join(_PREFIXES)}. For any OpenAI-compatible server, add --base-url to "
            "openai/NAME."
        )
    return provider


def _served_by_base_url(providers: set[str]) -> str:
    """Return the one provider that --base-url is for, so that no other's key is sent there."""
    remote = sorted(providers & PROVIDERS.keys())
    if not remote:
        raise FazeError("A base URL was given, but no model uses it. Name one as openai/NAME.")
    if len(remote) > 1 and "openai" not in remote:
        variables = " and ".join(PROVIDERS[name].url_variables[0] for name in remote)
        raise FazeError(
            f"A base URL was given, but it could be for {' or '.join(remote)}. "
            f"Leave it out, and give addresses in {variables}."
        )
    return "openai" if "openai" in remote else remote[0]
