"""Models for tests: any provider at the mock server, with no real key in reach, or a real one."""

import os
import shutil
import tomllib
from concurrent.futures import Future
from pathlib import Path

EXAMPLE = Path(__file__).parents[1] / "examples" / "faze-acme"
SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"

KEYS = {
    "openai": "OPENAI_API_KEY",
    "anthropic": "ANTHROPIC_API_KEY",
    "google": "GEMINI_API_KEY",
    "azure": "AZURE_OPENAI_API_KEY",
    "bedrock": "AWS_ACCESS_KEY_ID",
    "openrouter": "OPENROUTER_API_KEY",
    "ollama": "OLLAMA_API_KEY",
    "vllm": "VLLM_API_KEY",
}


class Inbox(list):
    closed = False

    def put(self, *replies):
        self.extend(replies)
        saved = Future()
        saved.set_result(None)
        return saved


def small_model():
    """Return the folder of a real model that is quick to run."""
    from huggingface_hub import snapshot_download

    patterns = {"allow_patterns": ["*.json", "*.safetensors"], "ignore_patterns": ["*/*"]}
    return Path(snapshot_download(SMALL, **patterns))


def key_of(provider):
    return f"key-of-{provider}-0123"


def variables(server):
    """Return an address and a key for every provider."""
    return {
        "OPENAI_BASE_URL": server.url,
        "ANTHROPIC_BASE_URL": server.root,
        "GOOGLE_GEMINI_BASE_URL": server.root,
        "AZURE_OPENAI_ENDPOINT": f"{server.root}/",
        "AWS_ENDPOINT_URL_BEDROCK_RUNTIME": server.root,
        "AWS_SECRET_ACCESS_KEY": "a-made-up-secret",
        "OPENROUTER_BASE_URL": server.url,
        "OLLAMA_HOST": server.root.removeprefix("http://"),
        "VLLM_BASE_URL": server.url,
        **{variable: key_of(provider) for provider, variable in KEYS.items()},
    }


def install(monkeypatch, folder, package, providers):
    """Put a folder of modules on the path, with the metadata that pip would write beside them."""
    metadata = folder / f"{package.replace('-', '_')}-1.0.dist-info"
    metadata.mkdir(parents=True)
    (metadata / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
    lines = [f"{name} = {target}" for name, target in providers.items()]
    (metadata / "entry_points.txt").write_text("\n".join(["[faze.providers]", *lines]))
    monkeypatch.syspath_prepend(folder)


def install_example(monkeypatch, tmp_path):
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]
    folder = shutil.copytree(EXAMPLE, tmp_path / "site")
    install(monkeypatch, folder, project["name"], project["entry-points"]["faze.providers"])


def clean_environment(monkeypatch, tmp_path):
    """Clear the providers' variables, and return a function that sets some."""
    prefixes = (*(name.upper() for name in KEYS), "AWS", "GEMINI", "ACME")
    for name in [name for name in os.environ if name.startswith(prefixes)]:
        monkeypatch.delenv(name)

    def set_all(**values):
        for name, value in values.items():
            monkeypatch.setenv(name, value)

    set_all(
        AWS_EC2_METADATA_DISABLED="true",
        AWS_CONFIG_FILE=str(tmp_path / "aws-config"),
        AWS_SHARED_CREDENTIALS_FILE=str(tmp_path / "aws-credentials"),
        BOTO_CONFIG=str(tmp_path / "boto"),
    )
    return set_all
