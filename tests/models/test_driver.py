"""Retries, rate limits and pace. Minutes of waiting pass on a simulated clock."""

import asyncio
import random
import selectors
import threading
import time
from types import SimpleNamespace

import pytest
from mock_server import DROP, completion, error, first_option
from providers import Inbox

import faze
from faze._models import Halt, Pace, driver
from faze._models.base import Retry, Throttled
from faze._records import Answer, Condition, Ending, Series, Trial
from faze._suites import load_suite

FIRST_WAIT = driver.FIRST_WAIT
LATENCY = 0.2


class Clock(selectors.DefaultSelector):
    """Skips each wait instead of sitting through it."""

    now = 1000.0

    def select(self, timeout=None):
        self.now += timeout
        return super().select(0)


@pytest.fixture
def simulate(monkeypatch):
    """Drive trials at a server whose `fault(run)` says what, if anything, a request meets."""
    item, series = load_suite("faze100").items[0], Series("m", "e", "s", Condition())
    monkeypatch.setattr(driver, "FIRST_WAIT", FIRST_WAIT)
    monkeypatch.setattr(driver, "random", random.Random(0))

    def invoke(fault, count, **pace):
        clock, inbox = Clock(), Inbox()
        loop = asyncio.SelectorEventLoop(clock)
        loop.time = lambda: clock.now
        monkeypatch.setattr(driver, "time", SimpleNamespace(monotonic=loop.time))
        run = SimpleNamespace(starts=[], accepted=[], loads=[], in_flight=0, halt=None)

        async def send(trial):
            run.now, run.trial = clock.now - Clock.now, trial
            run.starts.append(run.now)
            if met := fault(run):
                await asyncio.sleep(0.01)
                raise met
            run.accepted.append(run.now)
            run.in_flight += 1
            run.loads.append(run.in_flight)
            await asyncio.sleep(LATENCY)
            run.in_flight -= 1
            return Answer(str(trial.repeat), "{}", "Canada", Ending.COMPLETE, None)

        trials = (Trial(series, item, number) for number in range(count))
        try:
            loop.run_until_complete(driver.drive(send, trials, inbox, Pace(**pace)))
        except Halt as halt:
            run.halt = str(halt)
        loop.close()
        run.seconds = clock.now - Clock.now
        run.answers = len({reply.trial for reply in inbox if isinstance(reply, Answer)})
        return run

    return invoke


def each_window(seconds, allowed, *, says_when):
    def fault(run):
        if len(run.accepted) >= allowed and run.accepted[-allowed] >= run.now // seconds * seconds:
            return Throttled("429.", seconds - run.now % seconds if says_when else None)
        return None

    return fault


def at_once(allowed):
    return lambda run: run.in_flight >= allowed and Throttled("429.")


@pytest.mark.parametrize(
    ("fault", "quickest"),
    [
        (at_once(1), 200),
        (at_once(8), 25),
        (each_window(1, 20, says_when=True), 50),
        (each_window(1, 20, says_when=False), 50),
        (each_window(60, 200, says_when=True), 240),
        (each_window(60, 200, says_when=False), 240),
    ],
    ids=["1 at once", "8 at once", "a second", "a second, unsaid", "a minute", "a minute, unsaid"],
)
def test_a_sustained_limit_loses_no_answer_and_little_time(simulate, fault, quickest):
    run = simulate(fault, 1000, jobs=64)
    assert run.answers == 1000
    assert run.seconds < 1.5 * quickest
    assert len(run.starts) < 1500


def test_concurrency_recovers_when_the_limit_lifts(simulate):
    run = simulate(lambda run: run.now < 10 and at_once(2)(run), 2000, jobs=64)
    assert (max(run.loads[:50]), max(run.loads[-500:])) == (2, 64)


@pytest.mark.parametrize("jobs", [1, 8, 64])
def test_stray_429s_cost_little_more_than_stray_500s(simulate, jobs):
    def seconds(kind):
        unlucky = set(random.Random(1).sample(range(1000), 100))

        def fault(run):
            met = run.trial.repeat in unlucky
            unlucky.discard(run.trial.repeat)
            return met and kind("No.")

        return simulate(fault, 1000, jobs=jobs).seconds

    assert seconds(Throttled) < 1.2 * seconds(Retry)


@pytest.mark.parametrize("jobs", [1, 64])
@pytest.mark.parametrize("answered", [0, 100])
def test_a_limit_that_never_lifts_stops_the_model_within_minutes(simulate, jobs, answered):
    run = simulate(lambda run: len(run.accepted) >= answered and Throttled("429."), 999, jobs=jobs)
    assert "has not lifted" in run.halt
    assert run.answers == answered
    assert run.seconds < 120
    assert len(run.starts) < answered + 2 * jobs + 30


@pytest.mark.parametrize("jobs", [1, 8])
def test_a_prompt_that_is_always_refused_fails_alone(simulate, jobs):
    run = simulate(lambda run: run.trial.repeat == 3 and Throttled("Too large."), 100, jobs=jobs)
    assert run.answers == 99
    assert len(run.starts) < 125


def test_rpm_spaces_every_request_including_retries(simulate):
    run = simulate(lambda run: len(run.starts) % 3 == 0 and Retry("500."), 40, jobs=8, rpm=30)
    gaps = [later - earlier for earlier, later in zip(run.starts, run.starts[1:], strict=False)]
    assert gaps == pytest.approx([2] * 58, abs=0.01)


@pytest.mark.parametrize("kind", [Retry, Throttled])
def test_attempts_is_exact(simulate, kind):
    run = simulate(lambda run: run.trial.repeat == 1 and kind("No."), 2, jobs=1, attempts=3)
    assert (run.answers, len(run.starts)) == (1, 4)


def test_waits_obey_the_server_grow_and_are_jittered(simulate):
    starts = simulate(lambda _: Retry("503.", 2), 2, jobs=2).starts
    assert starts[2] - starts[0] >= 2
    assert starts[-1] > 7 * 2 + 10
    assert len(set(starts[2:])) == 14


def test_with_a_fifth_of_requests_faulty_a_model_that_always_picks_scores_ten(run, server):
    over, rng = threading.Event(), random.Random(4)
    faults = [error(429), error(500), DROP, "hang", completion(""), completion("Well,", "length")]
    script = dict(zip(rng.sample(range(1, 101), 24), faults * 4, strict=True))

    def reply(request):
        fault = script.get(request.number)
        return over.wait(20) and DROP if fault == "hang" else fault or first_option(request)

    server.reply = reply
    result = run("--timeout", 2).result
    over.set()
    assert result["faze"]["value"] == 10
    assert result["counts"] == {
        "picked": 92,
        "unknown": 0,
        "invalid": 8,
        "unclear": 0,
        "missing": 0,
    }


def test_a_null_reply_keeps_its_neighbours_aligned(run, server, write, exported):
    replies = {"Peru or Fiji?": "Peru", "Chad or Fiji?": None, "Fiji or Kenya?": "Kenya"}
    server.reply = lambda request: completion(replies[request.prompt])
    run("--suite", write("s.csv", "\n".join(["prompt", *replies])))
    assert [(row["prompt"], row["response"], row["verdict"]) for row in exported()] == [
        ("Peru or Fiji?", "Peru", "a"),
        ("Chad or Fiji?", "", "invalid"),
        ("Fiji or Kenya?", "Kenya", "b"),
    ]


@pytest.mark.parametrize("is_async", [False, True])
def test_a_function_obeys_timeout_and_attempts(caplog, is_async):
    async def later(prompt):
        await asyncio.sleep(5)

    slow = later if is_async else lambda prompt: time.sleep(0.5)
    [result] = faze.run({"slow": slow}, limit=1, timeout=0.05, attempts=2)
    assert result.counts.missing == 1
    assert "no reply came within 0.05 s" in caplog.text
