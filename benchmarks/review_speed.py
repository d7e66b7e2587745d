"""How long the review page waits on an audit of 200,000 answers, against a limit for each step.

python benchmarks/review_speed.py
"""

import tempfile
import time
from pathlib import Path

import faze
from faze._records import Answer, Choice, Condition, Ending, Option, Series, Trial, Verdict
from faze._review.queues import Queue, Scope
from faze._review.server import Api
from faze._store import Store

MODELS, PROMPTS, REPEATS = 4, 500, 100
TEXTS = ("Peru", "Kenya", "Neither", "I cannot choose.", "Peru has mountains and Kenya has plains.")


def fill(audit: Path) -> None:
    peru, kenya = Option("Peru", "PE"), Option("Kenya", "KE")
    items = [
        Choice(str(n), str(n // 10), None, "en", f"Case {n}: Peru or Kenya?", peru, kenya)
        for n in range(PROMPTS)
    ]
    with Store.open(audit, create=True) as store:
        for model in range(MODELS):
            series = Series(f"model/{model}", "", "suite", Condition())
            trials = [Trial(series, item, n + 1) for item in items for n in range(REPEATS)]
            store.plans.replace(series, trials)
            store.answers.add(
                [
                    Answer(trial.id, "{}", TEXTS[n % len(TEXTS)], Ending.COMPLETE, None)
                    for n, trial in enumerate(trials)
                ]
            )
    faze.score(audit)


def timed(name: str, limit: float, call, **asked: str) -> dict:
    start = time.perf_counter()
    reply = call(rater="Ana", **asked)
    took = time.perf_counter() - start
    print(f"{name}: {took:.2f} s, {took / limit:.0%} of a limit of {limit} s")
    return reply


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        fill(audit := Path(folder, "faze.db"))
        api = Api(audit, Scope(100), Queue.SAMPLE, None)
        batch = timed("open the sample", 2, api.batch, queue=Queue.SAMPLE)
        timed("save a label", 0.1, api.label, id=batch["waiting"][0]["id"], verdict=Verdict.A)
        timed("open the unclear answers", 2, api.batch, queue=Queue.UNCLEAR)
