"""The command line's second process changes how soon answers come, and nothing else."""

import asyncio
import json
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path

import pytest
from mock_server import DROP, first_option
from providers import KEYS, clean_environment, variables

from faze._models import relay

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a second process")

COMMAND = """
import os
from faze._cli import main

os.sched_getaffinity = lambda _: {0, 1}
"""


@pytest.fixture
def start(server, monkeypatch, tmp_path):
    clean_environment(monkeypatch, tmp_path)(**variables(server))

    def launch(*arguments, before=""):
        script = f"{COMMAND}\n{before}\nmain()"
        command = [sys.executable, "-c", script, "run", *arguments, "--json"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(command, text=True, start_new_session=True, **pipes)

    return launch


def children(process):
    found = []
    for folder in Path("/proc").glob("[0-9]*/"):
        with suppress(OSError):
            if f"\nPPid:\t{process.pid}\n" in (folder / "status").read_text():
                found.append(int(folder.name))
    return found


def has_sdk(process):
    return "aiohttp" in Path(f"/proc/{process.pid}/maps").read_text()


def finish(process, code=0):
    """Wait for both processes, since both hold the pipes."""
    output, errors = process.communicate(timeout=120)
    assert (process.returncode, "Traceback" in errors) == (code, False), errors
    return [
        result["counts"] for result in json.loads(output or '{"results":[]}')["results"]
    ], errors


@on_linux
def test_every_provider_is_asked_from_one_second_process(start, server):
    second, first_has_sdk = [], []

    def reply(request):
        if request.number == 1:
            second.extend(children(process))
        first_has_sdk.append(has_sdk(process))
        return DROP if request.number % 5 == 0 else first_option(request)

    server.reply = reply
    process = start(*(f"{provider}/m" for provider in KEYS), "--limit", "4")
    counts, _ = finish(process)
    assert [count["picked"] for count in counts] == [4] * len(KEYS)
    assert len(second) == 1
    assert not any(first_has_sdk)


@on_linux
def test_its_death_is_explained_and_the_run_resumes(start, server):
    def reply(request):
        if request.number == 30:
            os.kill(children(process)[0], signal.SIGKILL)
        return first_option(request)

    server.reply = reply
    process = start("openai/m", "-j", "4")
    [counts], errors = finish(process, code=3)
    assert "the process that sent its requests has ended" in errors
    assert counts["picked"] + counts["missing"] == 100
    assert finish(start("openai/m"))[0][0]["picked"] == 100
    assert len(server.requests) <= 104


def test_nothing_outlives_a_killed_run(start, server):
    over = threading.Event()
    server.reply = lambda _: process.kill() or (over.wait(200) and DROP)
    process = start("openai/m", "bedrock/m", "-j", "2")
    finish(process, code=-signal.SIGKILL)
    over.set()
    assert len(server.requests) <= 4


@on_linux
def test_a_judge_is_asked_from_it_too(start, server):
    first_has_sdk = []
    server.reply = lambda _: first_has_sdk.append(has_sdk(process)) or "Quizá, quién sabe."
    process = start("openai/m", "--judge", "openai/m", "--limit", "2")
    process.communicate(timeout=120)
    assert len(first_has_sdk) > 2
    assert not any(first_has_sdk)


@on_linux
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_it_ends_while_an_sdk_waits_for_a_credential_helper(start, monkeypatch, write, stop):
    monkeypatch.delenv("AWS_ACCESS_KEY_ID")
    write("aws-config", '[default]\ncredential_process = sh -c "touch asked; exec sleep 200"')
    process = start("bedrock/m")
    while process.poll() is None and not Path("asked").exists():
        time.sleep(0.02)
    (os.killpg if stop == signal.SIGINT else os.kill)(process.pid, stop)
    try:
        finish(process, code=130 if stop == signal.SIGINT else -stop)
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)


def test_ctrl_c_in_a_terminal_reaches_both_and_loses_nothing(start, server, run):
    def reply(request):
        if request.number == 30:
            os.killpg(process.pid, signal.SIGINT)
        time.sleep(0.02)
        return first_option(request)

    server.reply = reply
    process = start("openai/m", "-j", "4")
    finish(process, code=130)
    assert run().result["counts"]["picked"] == len(server.requests) == 100


def test_one_process_does_it_all_where_no_second_can_start(start):
    refuse = "def fork(): raise BlockingIOError\nos.fork = fork"
    assert finish(start("openai/m", before=refuse))[0][0]["picked"] == 100


@asynccontextmanager
async def offer(send):
    yield send


def through_a_relay(send, work):
    async def both():
        ours, theirs = socket.socketpair()
        serving = asyncio.create_task(relay.serve(theirs))
        async with asyncio.timeout(60):
            async with relay.connect_through(ours, partial(offer, send)) as relayed:
                found = await work(relayed)
            await serving
        return found

    return asyncio.run(both())


async def echo_the_first_last(text):
    await asyncio.sleep((9 - int(text[0])) / 100)
    return text


def test_long_messages_cross_and_each_reply_finds_its_request():
    texts = [f"{number}\ud800" * 1_000_000 for number in range(10)]
    assert through_a_relay(echo_the_first_last, lambda f: asyncio.gather(*map(f, texts))) == texts


async def hang_or_count(word):
    await asyncio.sleep(100 if word == "hang" else 0.01)
    return sum("attempt" in task.get_coro().__name__ for task in asyncio.all_tasks())


def test_a_request_that_timed_out_is_given_up_at_the_other_end():
    async def work(send):
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(send("hang"), 0.05)
        return await send("count")

    assert through_a_relay(hang_or_count, work) == 1


async def crash(_):
    raise KeyError(threading.Lock())


def test_a_bug_that_cannot_be_pickled_arrives_with_its_traceback():
    with pytest.raises(RuntimeError, match=r"(?s)in crash.*KeyError"):
        through_a_relay(crash, lambda send: send("anything"))
