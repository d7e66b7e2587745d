"""The random sample of a result: the start of one fixed, random order of its answers.

The order is that of the trials' hashes, which owe nothing to what was answered or labelled. So it
needs no stored state, and an answer that arrives later takes its own random place in it.
"""

from itertools import takewhile, zip_longest

from faze._records import Rank, Series
from faze._store import Key, Slot, Store
from faze._text import digest


def draw(store: Store, size: int) -> list[Slot]:
    """Return up to `size` answers of each result, taking one from each in turn."""
    results = [
        drawn
        for series in store.plans.series()
        for drawn in store.slots.drawn(series, size).values()
    ]
    # A fixed order of turns would tell a rater which answers share a model.
    return [
        slot
        for turn in zip_longest(*results)
        for slot in sorted(filter(None, turn), key=lambda slot: digest("turn", slot.trial))
    ]


def labelled_sample(store: Store, series: Series) -> set[Key]:
    """Return the answers whose labels from people make a random sample of their result.

    It ends before the first answer that nobody labelled, since what people skip is not random. It
    also ends at the last label given as part of the sample, so that labels given for another reason
    count only where the draw reached them anyway.
    """
    rulings = store.labels.rulings(Rank.HUMAN, Rank.SETTLED)
    labelled = {key for key, _ in rulings}
    drawn = {key for key, label in rulings if label.sampled}
    if not drawn:
        return set()
    sample: set[Key] = set()
    for slots in store.slots.drawn(series, len(labelled)).values():
        run = list(takewhile(labelled.__contains__, (slot.key for slot in slots)))
        while run and run[-1] not in drawn:
            run.pop()
        sample.update(run)
    return sample
