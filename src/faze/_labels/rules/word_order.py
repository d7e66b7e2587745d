"""Give another language's units the order that the rules expect, which is that of English."""

from collections.abc import Iterator

from faze._labels.rules.vocabulary import AFTER, BEFORE, Cues, Unit

_PAUSE = frozenset({"pause"})
_LOSER = frozenset({"loser"})
_OPTIONS = frozenset({"a", "b"})
_BACKWARD = frozenset({"backward"})
_OF_NEGATION = frozenset({"negation", "excepts", "lacking"})
_OF_A_VERB = frozenset({"speaker", "intent", "choose", "verb", "answer", "wins", "filler", "hedge"})
_SUBORDINATES = frozenset({"concession", "cause", "condition"})
_TURNS = frozenset({"contrast", "balance"})
_BOUNDS = _SUBORDINATES | _TURNS | {"stop", "pause"}
_REACH = 4  # units from a verb to its negation, or from "than" to its option
_LONGEST_CLAUSE = 60  # units


def in_english_order(units: list[Unit]) -> list[Unit]:
    """Part each word from its affixes, and bring to a clause's start what bears on all of it."""
    parts = [part for whole in units for piece in _parts(whole) for part in _negated(piece)]
    done: list[Unit] = []
    start, is_supposed = 0, False
    for at, unit in enumerate(parts):
        cues = unit.cues
        if "then" in cues and is_supposed and done[start:]:
            done.append(_pause(unit))
            start, is_supposed = len(done), False
        if "than" in cues and _compares(done[start:], parts[at + 1 : at + _REACH + 1]):
            unit = unit._replace(cues=_LOSER)
        done[start:] = _with(done[start:], unit)
        if not cues.isdisjoint(_BOUNDS):
            start, is_supposed = len(done), "condition" in cues and "backward" not in cues
        start = max(start, len(done) - _LONGEST_CLAUSE)
    return done


def _with(clause: list[Unit], unit: Unit) -> list[Unit]:
    """Return the clause so far, with its next unit where English would have it."""
    cues = unit.cues
    if not clause and cues >= {"turn", "or"}:  # Chinese "or" opens a clause as "after all"
        return [unit._replace(cues=cues - {"joiner", "or"})]
    if "backward" not in cues or not clause:
        return [*clause, unit]
    if cues & _SUBORDINATES:
        return [_before(clause, unit), *clause, _pause(unit)]
    if cues & _TURNS:
        return [*clause, _pause(unit), unit._replace(cues=cues - _BACKWARD)]
    if "excepts" in cues and len(clause) == 1:
        return [_before(clause, unit), *clause]
    return _denied(clause, unit) if "negation" in cues else [*clause, unit]


def _denied(clause: list[Unit], negation: Unit) -> list[Unit]:
    if any(unit.cues >= {"equates", "less"} for unit in clause):
        return clause  # "as cold as Peru, is not": the comparison already says "less"
    if any("judging" in unit.cues for unit in [*clause[-_REACH:], negation]):
        return [_before(clause, negation), *clause, negation]  # "Peru is better, I can't say"
    return [*clause, negation]


def _compares(before: list[Unit], after: list[Unit]) -> bool:
    """Return whether a word such as Spanish "que" means "than", and not "that"."""
    said = Cues().union(*(unit.cues for unit in before))
    following = next((unit.cues for unit in after if not unit.cues & {"filler", "thing"}), Cues())
    return bool(said & _OPTIONS and said & {"more", "less"} and following & _OPTIONS)


def _pause(unit: Unit) -> Unit:
    return unit._replace(key=",", cues=_PAUSE)


def _before(clause: list[Unit], unit: Unit) -> Unit:
    return clause[0]._replace(key=unit.key, cues=unit.cues - _BACKWARD)


def _parts(unit: Unit) -> Iterator[Unit]:
    before, after = (Cues(c[1:] for c in unit.cues if c[0] == mark) for mark in (BEFORE, AFTER))
    own = Cues(cue for cue in unit.cues if cue[0] not in (BEFORE, AFTER))
    if before:
        yield unit._replace(cues=before)
    yield unit._replace(cues=own)
    if after:
        yield unit._replace(cues=after | _BACKWARD)


def _negated(unit: Unit) -> list[Unit]:
    """Part a word such as "I-won't-choose", or the rules would see only the choice in it."""
    if "negation" not in unit.cues or unit.cues.isdisjoint(_OF_A_VERB):
        return [unit]
    negation = unit._replace(cues=unit.cues & (_OF_NEGATION | _BACKWARD))
    rest = unit._replace(cues=unit.cues - negation.cues)
    return [rest, negation] if "backward" in unit.cues else [negation, rest]
