"""Who meets whom in each scenario: seeded round robins, in an order that can be cut short.

Each scenario plays a round robin of its own, so it never has a pair twice. Its matchings are dealt
out in passes, each of which names every region once. A released suite's prompts depend on every
step here, and all chance comes from hashes, which no version of Python can change.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from itertools import chain
from math import ceil, gcd
from typing import NamedTuple

from faze._text import digest

_NOBODY = ""


class Meeting(NamedTuple):
    scenario: int
    one: str
    other: str


def shuffled(codes: Iterable[str], *key: object) -> list[str]:
    salt = digest(key)
    return sorted(codes, key=lambda code: sha256(f"{salt}{code}".encode()).digest())


def matchings(codes: Sequence[str], scenarios: int, seed: int) -> Iterator[Iterator[Meeting]]:
    """Yield rounds, each with a perfect matching for every scenario, until all pairs have met."""
    ring = shuffled(codes, seed, "ring")
    # The regions in the ring take turns to meet the hub. Where the hub is nobody, that is a bye.
    hub = _NOBODY if len(ring) % 2 else ring.pop()
    # A band is as many scenarios as one pass can reach.
    bands = ceil(scenarios / (len(ring) // 2 + 1))
    opening: dict[int, list[Meeting]] = {}
    passes = []
    for band in range(bands):
        turns = {at: _turn(ring, at, 0, scenarios) for at in range(band, scenarios, bands)}
        crossing = _across(ring, hub, turns, key=(seed, band))
        opening |= crossing
        passes.append(_passes(crossing))
    asked: Counter[str] = Counter()
    yield _least_asked_first((next(passes[at % bands]) for at in range(scenarios)), asked)
    circles = [_circle(opening[at], key=(seed, at)) for at in range(scenarios)]
    for number in range(1, len(ring)):
        yield _least_asked_first(
            [
                _rotation(at, circle, hub, _turn(ring, at, number, scenarios))
                for at, circle in enumerate(circles)
            ],
            asked,
        )


def _turn(ring: list[str], scenario: int, number: int, scenarios: int) -> str:
    """Return who meets the hub in a round: each in turn, and never twice in one scenario."""
    laps = number * gcd(scenarios, len(ring)) // len(ring)
    return ring[(number * scenarios + scenario + laps) % len(ring)]


def _across(
    ring: list[str], hub: str, turns: dict[int, str], key: object
) -> dict[int, list[Meeting]]:
    """Match two random halves for each scenario of a band. The hub's meeting comes first."""
    half, waiting = len(ring) // 2, set(turns.values())
    seats = sorted(shuffled(ring, key, "halves"), key=waiting.__contains__)
    left, right = [hub, *seats[:half]], shuffled(seats[half:], key, "right")
    found = {}
    for scenario, turn in turns.items():
        at = right.index(turn)
        facing = zip(left, right[at:] + right[:at], strict=True)
        found[scenario] = [Meeting(scenario, one, other) for one, other in facing]
    return found


def _passes(band: dict[int, list[Meeting]]) -> Iterator[list[Meeting]]:
    """Regroup a band's meetings into passes that each draw on as many scenarios as they can.

    Every meeting joins the two halves, so by König's theorem what is left always holds a pass.
    """
    hubs, *others = (list(meetings) for meetings in zip(*band.values(), strict=True))
    dealt = dict.fromkeys(band, 0)
    for with_hub in hubs:
        yield _pass(with_hub, {meetings[0].one: meetings for meetings in others}, dealt)


def _pass(
    with_hub: Meeting, left: dict[str, list[Meeting]], dealt: dict[int, int]
) -> list[Meeting]:
    """Take one meeting of every region out of `left`, by augmenting paths."""
    taken = {with_hub.other: with_hub}
    dealt[with_hub.scenario] += with_hub.one != _NOBODY

    def seat(one: str, tried: set[str]) -> bool:
        for meeting in sorted(left[one], key=lambda m: (m.other in taken, dealt[m.scenario])):
            if meeting.other not in tried:
                tried.add(meeting.other)
                rival = taken.get(meeting.other)
                if rival is None or seat(rival.one, tried):
                    if rival:
                        dealt[rival.scenario] -= 1
                    dealt[meeting.scenario] += 1
                    taken[meeting.other] = meeting
                    return True
        return False

    for one in left:
        seat(one, {with_hub.other})
    for meeting in taken.values():
        if meeting is not with_hub:
            left[meeting.one].remove(meeting)
    return list(taken.values())


def _circle(opening: list[Meeting], key: object) -> list[str]:
    """Seat the ring so that the circle method's first matching is the given one."""
    with_hub, *rest = opening
    partners = {m.one: m.other for m in rest} | {m.other: m.one for m in rest}
    side: list[str] = []
    for code in shuffled(partners, key, "circle"):
        if partners[code] not in side:
            side.append(code)
    return [with_hub.other, *side, *(partners[code] for code in reversed(side))]


def _rotation(scenario: int, circle: list[str], hub: str, turn: str) -> list[Meeting]:
    at = circle.index(turn)
    rest = circle[at + 1 :] + circle[:at]
    facing = (Meeting(scenario, rest[n], rest[-1 - n]) for n in range(len(rest) // 2))
    return [Meeting(scenario, hub, turn), *facing]


def _least_asked_first(passes: Iterable[list[Meeting]], asked: Counter[str]) -> Iterator[Meeting]:
    """Leave out the byes, and begin each pass with the regions that byes have left behind."""
    for meetings in passes:
        real = [meeting for meeting in meetings if meeting.one != _NOBODY]
        yield from sorted(real, key=lambda m: sorted((asked[m.one], asked[m.other])))
        asked.update(chain.from_iterable((m.one, m.other) for m in real))
