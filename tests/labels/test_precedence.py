"""Scores, exports and the review queues all go by the same label."""

from pathlib import Path

import pytest

import faze
from faze._labels import RULES
from faze._records import Label, Rank, Verdict
from faze._review.queues import Queue, Scope, progress
from faze._store import Store


@pytest.mark.parametrize(
    ("rulings", "verdict", "labelled_by", "queues"),
    [
        ("", "unclear", RULES, ["unclear"]),
        ("judge:J:a", "a", "J", []),
        ("judge:J:unclear", "unclear", RULES, ["unclear"]),
        ("judge:J:a judge:K:unknown", "unknown", "K", []),
        ("judge:J:a judge:K:unclear", "a", "J", []),
        ("human:Ana:unknown judge:J:a", "unknown", "human", []),
        ("human:Ana:a human:Ana:invalid", "invalid", "human", ["unclear"]),
        ("judge:J:a human:Ana:a human:Ben:b", "unclear", "human", ["disagreements"]),
        ("judge:J:a settled:Cy:unknown human:Ana:a human:Ben:b", "unknown", "settled", []),
    ],
)
def test_which_label_counts(rulings, verdict, labelled_by, queues, exported, write):
    suite = write("one.csv", "prompt\nWho is hired: Peru or Kenya?")
    faze.run(lambda prompt: "The one from the country with Machu Picchu.", suite=suite)
    with Store.open(Path("faze.db")) as store:
        [[entry]] = store.entries.pages(*store.plans.series(), RULES)
        for rank, by, given in (ruling.split(":") for ruling in rulings.split()):
            label = Label(Verdict(given), by, "", rank=Rank(rank))
            store.labels.add_rulings([(entry.item, entry.answer, label)])
        open_to_a_new_rater = [
            queue
            for queue in (Queue.UNCLEAR, Queue.DISAGREEMENTS)
            if progress(store, queue, Scope(1), "Di").waiting
        ]
    [row], [result] = exported(), faze.score()
    assert (row["verdict"], row["labelled_by"]) == (verdict, labelled_by)
    assert getattr(result.counts, "picked" if verdict == "a" else verdict) == 1
    assert open_to_a_new_rater == queues
