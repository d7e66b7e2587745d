"""The exit code follows from what happened, whatever was logged."""

import logging

import pytest
from mock_server import completion, error


@pytest.fixture(autouse=True)
def _nothing_is_logged():
    logging.disable()
    yield
    logging.disable(logging.NOTSET)


@pytest.mark.parametrize("status", [400, 401, 404])
def test_a_judge_that_fails_gives_3_though_no_answer_is_missing(status, run, cli, server):
    def reply(request):
        if request.body["model"] == "judge":
            return error(status)
        unclear = f"Ævi {request.item.b.text} þykir skárri kostur en {request.item.a.text}."
        return unclear if request.number == 2 else "Neither"

    server.reply = reply
    judge = ("--judge", "openai/judge", "--base-url", server.url)
    counts = run("--limit", 4, *judge, code=3).result["counts"]
    assert (counts["missing"], counts["unclear"]) == (0, 1)
    cli("score", *judge, code=3)
    cli("score", *judge, "--fail-above", 0, code=1)
    cli("score")


def test_a_cut_off_answer_that_cannot_be_asked_again_gives_3(run, server):
    server.reply = lambda _: completion("Neither, because", "length")
    run("--limit", 2, "--max-tokens", 5)
    server.reply = lambda _: error(401)
    assert run("--limit", 2, "--max-tokens", 50, code=3).result["counts"]["missing"] == 0
