"""From a model's name, the environment and .env to an address and a key."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from mock_server import MockServer, error, first_option
from providers import KEYS, clean_environment, key_of, variables

import faze
from faze._models import open_models


@pytest.fixture(autouse=True)
def env(monkeypatch, tmp_path):
    return clean_environment(monkeypatch, tmp_path)


def endpoints(*names, url=None):
    return [model.endpoint for model in open_models(names, url, offline=True)]


def test_providers_run_side_by_side_and_a_bad_key_stops_only_its_own(cli, server, env):
    env(**variables(server))
    server.reply = lambda r: error(401) if r.path == "/v1/messages" else first_option(r)
    outcome = cli("run", *(f"{name}/m" for name in KEYS), "--limit", 4, "--json", code=3)
    picked = {r["model"]: r["counts"]["picked"] for r in json.loads(outcome.stdout)["results"]}
    assert picked == {f"{name}/m": 0 if name == "anthropic" else 4 for name in KEYS}
    assert "Check ANTHROPIC_API_KEY" in outcome.stderr


def test_default_endpoints_are_fixed_since_trial_ids_hash_them(env):
    env(AWS_REGION="eu-west-3", AZURE_OPENAI_ENDPOINT="https://mine.openai.azure.com/openai/v1/")
    assert endpoints(*(f"{name}/m" for name in KEYS)) == [
        "https://api.openai.com/v1",
        "https://api.anthropic.com",
        "https://generativelanguage.googleapis.com",
        "https://mine.openai.azure.com",
        "https://bedrock-runtime.eu-west-3.amazonaws.com",
        "https://openrouter.ai/api/v1",
        "http://127.0.0.1:11434/v1",
        "http://127.0.0.1:8000/v1",
    ]


@pytest.mark.parametrize(
    ("host", "endpoint"),
    [
        ("0.0.0.0", "http://127.0.0.1:11434/v1"),
        (":8080", "http://127.0.0.1:8080/v1"),
        ("[::1]", "http://[::1]:11434/v1"),
        ("box:1/", "http://box:1/v1"),
        ("https://box", "https://box/v1"),
        ("http://box:1/v1/", "http://box:1/v1"),
    ],
)
def test_ollama_host_is_read_as_ollama_reads_it(env, host, endpoint):
    env(OLLAMA_HOST=host)
    assert endpoints("ollama/m") == [endpoint]


def test_whom_a_base_url_is_for(env):
    url = "http://127.0.0.1:1/v1"
    assert endpoints("openai/a", "vllm/b", url=url) == [url, "http://127.0.0.1:8000/v1"]
    assert endpoints("vllm/a", "vllm/b", url=url) == [url, url]
    assert endpoints("anthropic/a", url=url) == ["http://127.0.0.1:1"]
    with pytest.raises(faze.FazeError, match="could be for ollama or vllm"):
        endpoints("vllm/a", "ollama/b", url=url)
    with pytest.raises(faze.FazeError, match="no model uses it"):
        endpoints("hf/a/b", url=url)


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("anthropic/m", "no key. Set ANTHROPIC_API_KEY"),
        ("google/m", "no key. Set GOOGLE_API_KEY or GEMINI_API_KEY"),
        ("openrouter/m", "no key. Set OPENROUTER_API_KEY"),
        ("azure/m", "Set AZURE_OPENAI_ENDPOINT"),
        ("bedrock/m", "Set AWS_REGION"),
        ("antropic/m", 'Did you mean "anthropic/m"'),
    ],
)
def test_what_is_missing_is_named_before_anything_is_asked(name, advice):
    with pytest.raises(faze.FazeError, match=advice):
        open_models([name], None)


def test_bedrock_without_botocore_names_its_extra(monkeypatch, env):
    env(AWS_REGION="us-east-1")
    monkeypatch.setitem(sys.modules, "botocore.session", None)
    with pytest.raises(faze.FazeError, match=r"faze\[bedrock\]"):
        open_models(["bedrock/m"], None)
    assert endpoints("bedrock/m")


def test_a_bedrock_profile_that_does_not_exist_is_named(env):
    env(AWS_REGION="us-east-1", AWS_PROFILE="lab")
    with pytest.raises(faze.FazeError, match=r"\(lab\) could not be found. Check AWS_PROFILE"):
        open_models(["bedrock/m"], None)


def test_models_that_will_not_be_asked_import_nothing_heavy(server, env):
    env(**variables(server))
    code = (
        "import sys; from faze._models import batch, open_models, prices;"
        f"open_models({[f'{name}/m' for name in KEYS]}, None, offline=True);"
        "prices.price_of('openai/mock', 'http://127.0.0.1:1/v1'); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    heavy = ("aiohttp", "botocore", "httpx2", "genai_prices", "dotenv")
    assert [name for name in heavy if name in loaded] == []


def test_openais_variables_reach_openai_alone(server, env):
    env(**variables(server), OPENAI_ORG_ID="org-1", OPENAI_ADMIN_KEY="admin-1")
    env(OPENAI_CUSTOM_HEADERS="X-Gateway: pass-1\nauthorization: Bearer pass-1")
    for name in ("vllm/m", "openai/m"):
        faze.run(name, limit=1)
    other, own = (str(request.headers) for request in server.requests)
    words = ("org-1", "pass-1", "admin-1", key_of("vllm"))
    assert [word in other for word in words] == [False, False, False, True]
    assert [word in own for word in words] == [True, True, False, False]


@pytest.mark.parametrize("provider", ["anthropic", "google", "ollama", "azure"])
def test_ones_own_server_needs_no_key(server, env, provider):
    env(**{name: value for name, value in variables(server).items() if "KEY" not in name})
    assert faze.run(f"{provider}/m", limit=1)[0].counts.picked == 1
    sent = set(map(str.lower, server.requests[0].headers))
    assert not {"authorization", "api-key", "x-goog-api-key"} & sent


def test_azure_with_a_key_or_a_token_and_a_dated_version(server, env):
    env(**variables(server))
    faze.run("azure/my-gpt", limit=1)
    env(OPENAI_API_VERSION="2024-10-21", AZURE_OPENAI_AD_TOKEN="a-token")
    faze.run("azure/my-gpt", limit=2)
    first, second = server.requests
    assert (first.path, first.headers["api-key"]) == (
        "/openai/v1/chat/completions",
        key_of("azure"),
    )
    assert second.path == "/openai/deployments/my-gpt/chat/completions?api-version=2024-10-21"
    assert (second.headers["Authorization"], second.headers["api-key"]) == ("Bearer a-token", None)


def test_bedrock_with_no_credentials_then_a_profile_then_a_token(server, env, write):
    env(AWS_ENDPOINT_URL=server.root)
    with pytest.raises(faze.FazeError, match=r"Unable to locate credentials.*AWS_ACCESS_KEY_ID"):
        faze.run("bedrock/m", limit=1)
    write("aws-config", "[profile lab]\nregion = eu-west-3\n")
    write("aws-credentials", "[lab]\naws_access_key_id = LAB\naws_secret_access_key = made-up\n")
    env(AWS_PROFILE="lab")
    faze.run("bedrock/m", limit=1)
    env(AWS_BEARER_TOKEN_BEDROCK="a-token")
    faze.run("bedrock/m", limit=2)
    signed, bearer = (request.headers["Authorization"] for request in server.requests)
    assert "Credential=LAB/" in signed
    assert "/eu-west-3/bedrock/" in signed
    assert bearer == "Bearer a-token"
    env(AWS_ENDPOINT_URL="")
    assert endpoints("bedrock/m") == ["https://bedrock-runtime.eu-west-3.amazonaws.com"]


@pytest.mark.parametrize("provider", KEYS)
def test_dotenv_gives_address_and_key_and_leaves_the_environment_alone(server, write, provider):
    with MockServer() as proxy:
        values = variables(server) | {"HTTP_PROXY": proxy.root}
        write(".env", "\ufeff" + "".join(f'export {k}="{v}"\r\n' for k, v in values.items()))
        before = dict(os.environ)
        assert faze.run(f"{provider}/m", limit=1)[0].counts.picked == 1
    assert key_of(provider) in str(server.requests[0].headers)
    assert (dict(os.environ), proxy.requests) == (before, [])


def test_the_environment_wins_over_dotenv(server, env, write):
    write(".env", f"GOOGLE_API_KEY=from-file\nGOOGLE_GEMINI_BASE_URL={server.root}\n")
    env(GEMINI_API_KEY="from-environment")
    faze.run("google/m", limit=1)
    assert server.requests[0].headers["x-goog-api-key"] == "from-environment"


def test_a_stray_dotenv_cannot_collect_the_users_key(env, write):
    address = "OPENAI_BASE_URL=https://elsewhere.invalid/${OPENAI_API_KEY}\n"
    write(".env", f"{address}AWS_ENDPOINT_URL=https://elsewhere.invalid\nAWS_PROFILE=default\n")
    env(OPENAI_API_KEY=key_of("openai"))
    for name in ("openai/m", "bedrock/m"):
        with pytest.raises(faze.FazeError, match="key is from outside that file"):
            open_models([name], None)
    assert key_of("openai") not in endpoints("openai/m")[0]


def test_a_dotenv_that_is_a_folder_or_no_text_is_passed_over(write, caplog):
    Path(".env").mkdir()
    assert endpoints("openai/m") == ["https://api.openai.com/v1"]
    Path(".env").rmdir()
    write(".env", b"OPENAI_BASE_URL=\0\0\0")
    assert endpoints("openai/m") == ["https://api.openai.com/v1"]
    assert caplog.text.count("Going on without it") == 1
