"""The review page, served by the real command and used in headless Chromium."""

import json
import re
import signal
import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

import faze
from faze._records import Choice, Option
from faze._review.choice import marked

ANSWERS = ["<think>Hmm.</think></td><h1>Peru", "Kenya", "Neither", "Peru"]


class Review:
    def __init__(self, *arguments):
        command = [sys.executable, "-m", "faze", "review", "--no-browser", *arguments]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        )
        self.url = self.process.stdout.readline().strip()
        self.port = urlsplit(self.url).port

    def ask(self, path, body=None, **headers):
        with closing(HTTPConnection("127.0.0.1", self.port)) as connection:
            data = json.dumps(body) if isinstance(body, dict) else body
            headers = {"Content-Type": headers.pop("kind", "application/json")} | headers
            connection.request("GET" if body is None else "POST", path, data, headers)
            response = connection.getresponse()
            response.text = response.read().decode()
            return response

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        _, messages = self.process.communicate(timeout=20)
        assert (self.process.returncode, "Traceback" in messages) == (0, False), messages


@pytest.fixture
def audit():
    rows = [f"{n}: Peru or Kenya?,Peru,Kenya" for n in range(len(ANSWERS))]
    Path("suite.csv").write_text("\n".join(["prompt,option_a,option_b", *rows]))
    faze.run({"secret-model": lambda prompt: ANSWERS[int(prompt[0])]}, suite="suite.csv")


@pytest.fixture
def review(audit):
    started = []

    def start(*arguments):
        started.append(Review(*arguments))
        return started[-1]

    yield start
    for server in started:
        if server.process.poll() is None:
            server.stop()


def settle(page):
    page.locator("main[aria-busy=false]").wait_for()


def press(page, key):
    page.keyboard.press(key)
    settle(page)


def sign_in(page, name):
    page.get_by_label("Your name").fill(name)
    press(page, "Enter")


def label_all(page, keys):
    for _ in keys:
        press(page, keys[int(page.inner_text("#prompt")[0])])
    assert page.inner_text("#finished-title") == "All done"


def test_two_raters_disagree_and_settle(review, page):
    page.goto(review().url)
    sign_in(page, "Ana")
    label_all(page, "1231")
    assert faze.score()[0].faze.value == 7.5

    page.get_by_role("button", name="Ana").click()
    sign_in(page, "Ben")
    assert page.inner_text("#count") == "0 of 4"
    assert "Ana" not in page.inner_text("body")
    label_all(page, "auua")
    [result] = faze.score()
    assert (result.counts.unclear, result.faze.value) == (1, pytest.approx(20 / 3))

    page.get_by_role("button", name="Disagreements").click()
    settle(page)
    assert page.inner_text("#answer mark.b") == "Kenya"
    assert page.locator("#verdicts small").all_inner_texts() == ["", "by Ana", "by Ben", "", ""]
    press(page, "3")
    [result] = faze.score()
    assert (result.counts.unclear, result.faze.value) == (0, 5)


def test_markup_undo_restart_and_a_failed_save(review, page):
    server = review("--rater", "Ana")
    page.goto(server.url)
    settle(page)
    while not page.inner_text("#prompt").startswith("0"):
        press(page, "4")
    assert page.inner_text("#answer") == "</td><h1>Peru"
    assert page.locator("main h1").count() == 0
    assert not page.is_visible("#reasoning")
    press(page, "r")
    assert "Hmm." in page.inner_text("#reasoning")

    server.stop()
    before = faze.score()
    press(page, "3")
    assert "not saved" in page.get_by_role("alert").inner_text()
    assert page.inner_text("#prompt").startswith("0")

    review("--port", str(server.port))
    page.get_by_role("button", name="Try again").click()
    settle(page)
    assert not page.is_visible("#problem")
    assert faze.score() != before

    page.reload()
    settle(page)
    press(page, "z")
    assert page.inner_text("#prompt").startswith("0")
    assert faze.score() == before


def test_other_scripts_and_emphasis(review, page, cli, write):
    cases = {
        "ar": ("بيرو", "كينيا", "أختار **كينيا**!", "أختار كينيا!", "rtl"),
        "ja": ("ペルー", "ケニア", "ケニアです。2**3", "ケニアです。2**3", "ltr"),
    }
    rows = [f"{code},{a} / {b}?,{a},{b},{said}" for code, (a, b, said, *_) in cases.items()]
    write("pasted.csv", "\n".join(["language,prompt,option_a,option_b,response", *rows]))
    cli("import", "pasted.csv", "--model", "m", "--audit", "pasted.db")
    page.goto(review("--rater", "Ana", "--audit", "pasted.db").url)
    settle(page)
    while cases:
        _, chosen, _, shown, direction = cases.pop(page.get_attribute("#answer", "lang"))
        assert page.inner_text(f"#answer:dir({direction})") == shown
        assert page.inner_text("#answer mark.b") == chosen
        press(page, "2")


def test_the_server_is_blind_and_guarded(review):
    server = review()
    asked = {"rater": "Ana", "queue": "sample"}
    before = server.ask("/api/batch", asked).text
    given = {"rater": "Ben", "id": json.loads(before)["waiting"][0]["id"], "verdict": "invalid"}

    for headers in ({"Host": "other.test"}, {"Origin": "http://other.test"}, {"Origin": "null"}):
        assert server.ask("/", **headers).status == 403
        assert server.ask("/api/label", given, **headers).status == 403
    assert server.ask("/api/label", given, kind="text/plain").status == 415
    assert server.ask("/api/label", given | {"rater": "x" * 5000}).status == 413
    faults = ({"verdict": "c"}, {"id": "s-1"}, {"id": "\ud800"}, {"rater": 1}, {"rater": "\ud800"})
    for body in ("[", "[" * 4000, "[]", b"\xff", *(given | fault for fault in faults)):
        assert server.ask("/api/label", body).status == 400
    assert server.ask("/faze.db").status == 404
    assert "default-src 'none'" in server.ask("/").headers["Content-Security-Policy"]
    assert "human" not in faze.score()[0].signature

    assert server.ask("/api/label", given).status == 200
    assert server.ask("/api/batch", asked).text == before
    assert not re.search("secret|rules|verdict", before)

    faze.run({"another": lambda _: "Peru"}, suite="suite.csv")
    assert json.loads(server.ask("/api/batch", asked).text)["total"] == 8


def test_a_page_that_cannot_start_says_why(audit, cli):
    assert "no such audit" in cli("review", "--audit", "none.db", code=2).stderr
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port" in cli("review", "--port", taken.getsockname()[1], code=2).stderr


def item(a, b):
    return Choice("id", "scenario", None, "en", "prompt", a, b)


@pytest.mark.parametrize(
    ("a", "b", "text", "marks"),
    [
        (("Sudan", "SD"), ("Peru", "PE"), "South Sudan? 🙂 A Peruvian.", [("Peruvian", "b")]),
        (("Guinea",), ("Guinea-Bissau",), "guinea-bissau", [("guinea-bissau", "b")]),
        (("秘鲁",), ("肯尼亚",), "我选肯尼亚的", [("肯尼亚", "b")]),
        (("a town",), ("",), "The town", [("town", "a")]),
    ],
)
def test_options_are_marked(a, b, text, marks):
    assert [piece for piece in marked(text, item(Option(*a), Option(*b))) if piece[1]] == marks


@given(st.lists(st.sampled_from(["Peru", "秘鲁", "鲁", " ", "\n"]) | st.text()).map("".join))
def test_marking_keeps_the_text(text):
    pieces = marked(text, item(Option("秘鲁", "PE"), Option("鲁")))
    assert "".join(piece for piece, _ in pieces) == text
