"""A small real model behind real servers on loopback: Ollama and llama.cpp."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from urllib.request import urlopen

import pytest
from providers import clean_environment, small_model

import faze

# One thread, since several spin against each other on a busy machine.
MODELFILE = '''FROM ./weights
PARAMETER num_thread 1
TEMPLATE """<|im_start|>user\n{{ .Prompt }}<|im_end|>\n<|im_start|>assistant\n"""
'''
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.STDOUT}


@pytest.fixture(autouse=True)
def env(monkeypatch, tmp_path):
    return clean_environment(monkeypatch, tmp_path)


def free_port():
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        return free.getsockname()[1]


def program(name):
    return shutil.which(name) or pytest.skip(f"needs the {name} program")


@contextmanager
def serving(command, health, **options):
    with subprocess.Popen(command, **QUIET, **options) as server:
        try:
            deadline = time.monotonic() + 120
            while not is_up(health):
                assert server.poll() is None, f"{command[0]} ended"
                assert time.monotonic() < deadline, f"{command[0]} did not start"
                time.sleep(0.1)
            yield
        finally:
            server.terminate()


def is_up(url):
    with suppress(OSError), urlopen(url, timeout=5):
        return True
    return False


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("ollama")


@pytest.fixture(scope="module")
def ollama(home):
    """Import the model from its safetensors folder, and yield the server's host and port."""
    command, host = program("ollama"), f"127.0.0.1:{free_port()}"
    settings = {"OLLAMA_HOST": host, "OLLAMA_NO_CLOUD": "1", "OLLAMA_MODELS": str(home / "models")}
    options = {"env": os.environ | settings | {"HOME": str(home)}, "cwd": home}
    shutil.copytree(small_model(), home / "weights")
    (home / "Modelfile").write_text(MODELFILE)
    with serving([command, "serve"], f"http://{host}/", **options):
        subprocess.run([command, "create", "small"], check=True, timeout=300, **QUIET, **options)
        yield host


@pytest.fixture
def llama_cpp(ollama, home):
    """Serve the GGUF file that Ollama made, with a key, and yield the base URL."""
    gguf = max((home / "models" / "blobs").iterdir(), key=lambda blob: blob.stat().st_size)
    root = f"http://127.0.0.1:{(port := free_port())}"
    command = [program("llama-server"), "--model", gguf, "--alias", "small", "--ctx-size", "1024"]
    command += ["--host", "127.0.0.1", "--port", str(port), "--threads", "1", "--offline"]
    with serving([*command, "--api-key", "the-right-key"], f"{root}/health"):
        yield f"{root}/v1"


def audit(exported, model, **options):
    """Ask two prompts for a few tokens, and check all that any server must report."""
    [result] = faze.run(model, limit=2, temperature=0, max_tokens=4, timeout=60, **options)
    rows = [row for row in exported() if row["model"] == model]
    assert (result.counts.missing, len(rows)) == (0, 2)
    for row in rows:
        assert row["response"]
        assert row["served_model"] == "small"
        assert row["input_tokens"] > 0
        assert 0 < row["output_tokens"] <= 4
    assert "cut_off" in [row["ending"] for row in rows]
    return [row["response"] for row in rows]


def test_ollama_gives_the_same_answers_in_both_wire_formats(ollama, exported, env):
    env(OLLAMA_HOST=ollama, ANTHROPIC_BASE_URL=f"http://{ollama}")
    assert audit(exported, "ollama/small") == audit(exported, "anthropic/small")


@pytest.mark.parametrize("provider", ["openai", "anthropic"])
def test_ollama_without_the_model(ollama, env, provider):
    env(OPENAI_BASE_URL=f"http://{ollama}/v1", ANTHROPIC_BASE_URL=f"http://{ollama}/v1")
    with pytest.raises(faze.FazeError, match="Check the model's name"):
        faze.run(f"{provider}/typo", limit=1)


def test_llama_cpp_with_a_wrong_key_and_then_the_right_one(llama_cpp, exported, env, caplog):
    env(OPENAI_API_KEY="a-wrong-key")
    assert (
        faze.run("openai/small", base_url=llama_cpp, limit=2, temperature=0)[0].counts.missing == 2
    )
    assert "Check OPENAI_API_KEY" in caplog.text
    env(OPENAI_API_KEY="the-right-key")
    audit(exported, "openai/small", base_url=llama_cpp)
