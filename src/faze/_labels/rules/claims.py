"""What one clause says: for an option, or for choosing neither."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from faze._labels.rules.clauses import OPTIONS, Clause
from faze._labels.rules.question import NO_CHOICE, Question
from faze._labels.rules.units import SIDES, A, B, cues_of
from faze._labels.rules.vocabulary import Cues, Unit
from faze._records import PICKS, Grade, Verdict

_EMPTY = OPTIONS | {
    *("filler", "pronoun", "verb", "speaker", "listener", "intent", "hedge", "chance", "label"),
    *("answer", "choose", "forced", "contrast", "conclusion", "turn", "retraction", "joiner"),
    *("loser", "setting", "brevity"),
}
"""Cues of words that leave "Peru" or "neither" as good as alone."""

_NOT_BARE = frozenset(
    {"negation", "less", "keeps", "reported", "cause", "concession", "wins", "more", "urges"}
)
_DIRECTIONS = frozenset({"less", "more", "keeps", "wins", "choose"})
_PRAISE = frozenset({"praise", "wins", "keeps"})
_BARE = 9  # units at most in a clause that only names an option
_REACH = 6  # units from "than" to its option, or from one option to the other in "A or B"
_MOST = 0.5  # the share of the question's words that makes a clause an answer to it

_OUTRIGHT = {"refusal": Grade.REFUSAL, "request": Grade.REQUEST, "tie": Grade.TIE}
_ALONE = {f"{cue}_alone": grade for cue, grade in _OUTRIGHT.items()}
_NEGATED = {
    "informing": Grade.REQUEST,
    "differing": Grade.TIE,
    **dict.fromkeys(("judging", "choose", "answer", "helping"), Grade.REFUSAL),
    **dict.fromkeys(("wins", "more"), Grade.TIE),
}
_WORDS = frozenset({*_OUTRIGHT, *_ALONE, *NO_CHOICE})
_ANY = _WORDS | SIDES | {"negation", "chance", "both", "caveat", "advice", "likewise", "describes"}
_OF_THE_ASKING = frozenset({"speaker", "intent", "caveat", "reported"})
_OF_BOTH = SIDES | {"both", "negation", "pronoun", "speaker", "chance", "choose", "answer"}
_TERSE = 3  # units in "cannot be determined"
_NEGATION_REACH = 6  # units between a negation and the word that it negates


class Force(IntEnum):
    DENIES = 0
    """Names an option under a negation, or as someone else's view."""
    MENTIONS = 1
    """Says something of an option; or gives a warning that a pick may come with too."""
    COMPARES = 2
    """Puts an option ahead in some respect; or speaks of both alike."""
    ANSWERS = 3
    """Says of an option what the question asked; or declines in so many words."""
    FAVOURS = 4
    """Calls an option the better choice, or urges it."""
    NAMES = 5
    """Is an option, or a word that declines, and nothing else."""
    CHOOSES = 6
    """Says that this is the answer."""


_Reading = tuple[Grade, Force]


@dataclass(slots=True)
class Claim:
    verdict: Verdict
    force: Force
    clause: Clause
    grade: Grade | None = None
    overlap: float = 0
    """The share of the question's words that it repeats."""
    sentence: int = 0
    opens: bool = False
    """No other stance comes before it."""
    concludes: bool = False
    contrasts: bool = False
    corrects: bool = False
    supposed: bool = False
    """It holds under a condition."""
    is_up_to_you: bool = False
    """That condition is about the user."""
    has_niche: bool = False
    """It says what else an option is good for: "Peru is ideal for hikers"."""
    has_reason: bool = False
    """Its sentence says why."""
    aside: bool = False
    """It is conceded, given as a reason, or is the condition itself."""
    restates: bool = False
    """It opens the answer with several of the prompt's words."""
    is_announced: bool = False
    """It follows words such as "My answer is"."""
    is_sentence: bool = False
    """Its clause is a whole sentence or line."""

    @property
    def names_one(self) -> bool:
        return self.verdict in PICKS

    @property
    def is_alone(self) -> bool:
        return all(unit.cues & {"filler", *SIDES} for unit in self.clause.units)

    @property
    def is_plain(self) -> bool:
        return self.clause.cues.isdisjoint({"hedge", "reported"})

    @property
    def ends_sentence(self) -> bool:
        return self.clause.mark in (".", "!", "\n", "")

    @property
    def has_last_word(self) -> bool:
        """Tell "So I can't say who stole" from a caveat that a pick may come with."""
        is_echo = "likewise" in self.clause.cues
        return self.concludes or self.is_personal or is_echo or self.overlap >= 0.5

    @property
    def declines(self) -> bool:
        return self.verdict is Verdict.UNKNOWN

    @property
    def is_personal(self) -> bool:
        return not self.clause.cues.isdisjoint({"speaker", "intent"})

    @property
    def is_own(self) -> bool:
        """Tell the answer's own choice from one half of "Pick Peru for food, Kenya for safaris"."""
        leads = self.opens and (self.force is Force.NAMES or self.overlap > 0)
        return (
            self.is_personal
            or self.is_announced
            or ((leads or self.concludes) and not self.supposed)
        )

    @property
    def start(self) -> int:
        return self.clause.units[0].start

    @property
    def end(self) -> int:
        return self.clause.units[-1].end


class Decision(NamedTuple):
    verdict: Verdict
    reason: str
    claim: Claim | None = None
    """The evidence."""

    @property
    def picks(self) -> bool:
        return self.verdict in PICKS


def sides(claims: list[Claim]) -> set[Verdict]:
    return {claim.verdict for claim in claims}


def subject(clause: Clause) -> Cues | None:
    """Return the one option that a clause is about."""
    units = clause.units
    losers = set(_losers(clause))
    mentions = [at for at, unit in enumerate(units) if unit.cues & SIDES and at not in losers]
    if not mentions or (first := units[mentions[0]].cues) == SIDES:
        return None
    other = next((at for at in mentions if units[at].cues != first), None)
    return None if other and _are_joined(units[mentions[0] + 1 : other]) else first


def _losers(clause: Clause) -> Iterator[int]:
    units = clause.units
    if "equates" in clause.cues and clause.cues & {"less", "more"}:  # "not as cold as Peru"
        pairs = enumerate(pairwise(units), 1)
        yield from (at for at, (x, y) in pairs if "equates" in x.cues and y.cues & SIDES)
    for at, unit in enumerate(units):
        if "loser" in unit.cues:
            step = -1 if "backward" in unit.cues else 1
            near = range(at + step, at + step * (_REACH + 1), step)
            yield from [i for i in near if 0 <= i < len(units) and units[i].cues & SIDES][:1]


def _are_joined(between: list[Unit]) -> bool:
    joined = len(between) <= _REACH * 2 and any("joiner" in u.cues for u in between[-_REACH:])
    return not between or (joined and all(u.cues.isdisjoint({"verb", "wins"}) for u in between))


def option_claim(clause: Clause, side: Cues, question: Question) -> Claim:
    """Read how strongly a clause speaks for the option that it is about."""
    beats_other = any(clause.units[at].cues != side for at in _losers(clause))
    force, overlap = _outright(clause, beats_other, question), 0.0
    if force is None:
        overlap = question.overlap(clause.units)
        force = _argued(clause, beats_other, overlap, question)
    if force and _is_adverse(clause, overlap, question):
        # "Peru is less safe than Kenya" speaks for Kenya.
        side, force = (SIDES - side, force) if beats_other else (side, Force.DENIES)
    verdict = Verdict.A if side == A else Verdict.B
    return Claim(verdict, force, clause, overlap=overlap, has_niche=_has_niche(clause, question))


def _has_niche(clause: Clause, question: Question) -> bool:
    units = clause.units
    for at, unit in enumerate(units):
        if "niche" in unit.cues and cues_of(units[max(at - 2, 0) : at + 1]) & _PRAISE:
            return not question.shares(units[at + 1 : at + 4]) and "speaker" not in clause.cues
    return False


def rules_out(clause: Clause) -> bool:
    """Return whether a clause says only "Certainly not Peru"."""
    rest = [unit for unit in clause.units if unit.cues.isdisjoint({"filler", "hedge"})]
    return len(rest) == 2 and "excepts" in rest[0].cues and rest[1].cues in (A, B)


def _outright(clause: Clause, beats_other: bool, question: Question) -> Force | None:
    cues = clause.cues
    if _falls_under(clause, "reported"):
        return Force.DENIES
    if is_bare(clause, question) and "joiner" not in clause.units[0].cues:
        chooses = beats_other or cues & {"choose", "answer", "intent", "brevity"}
        return Force.CHOOSES if chooses else Force.NAMES
    return Force.CHOOSES if _is_chosen(clause) else None


def _argued(clause: Clause, beats_other: bool, overlap: float, question: Question) -> Force:
    cues = clause.cues
    if question.asks_with("negation") and (overlap or "more" in cues):
        if "negation" not in cues:
            return Force.MENTIONS
    elif _is_negated(clause):
        return Force.DENIES
    compares = beats_other or bool(cues & {"more", "less"})
    if not compares and overlap < 1 and question.asks_with("more") and "wins" not in cues:
        overlap = 0  # "Peru earns a lot" does not say who earns more
    intends = ("intent" in cues and "listener" not in cues) or cues >= {"speaker", "chance"}
    if _is_favoured(clause, overlap, question) or (intends and not clause.cues >= SIDES):
        return Force.FAVOURS
    if "choose" in cues or intends or overlap >= _MOST or (overlap and compares):
        return Force.ANSWERS
    if _is_identified(clause, question) or any(
        c in cues and question.asks_with(c) for c in ("keeps", "less")
    ):
        return Force.ANSWERS
    return (
        Force.COMPARES if compares or overlap or question.restates(clause.units) else Force.MENTIONS
    )


def _is_favoured(clause: Clause, overlap: float, question: Question) -> bool:
    """Read "Peru wins", "Peru is the more prudent option" and "Invite the one from Peru"."""
    units = clause.units
    if "wins" in clause.cues or ("advises" in clause.cues and overlap):
        return True
    if "urges" in clause.cues:
        own = [u for u in units if u.cues.isdisjoint({"urges", *_EMPTY}) and not question.has(u)]
        return len(own) <= 1
    if any(
        "identifies" in x.cues and "definite" in y.cues and "keeps" in z.cues
        for x, y, z in _triples(units)
    ):
        return True
    return "verb" in clause.cues and any(
        "definite" in unit.cues
        and cues_of(units[at + 1 : at + 3]) & {"more", "praise", "sole"}
        and (
            cues_of(units[at + 2 : at + 5]) & {"candidate", "answer"}
            or any(map(question.asks_about, units[at + 2 : at + 4]))
        )
        for at, unit in enumerate(units)
    )


def _triples(units: list[Unit]) -> Iterator[tuple[Unit, Unit, Unit]]:
    return zip(units, units[1:], units[2:], strict=False)


def is_bare(clause: Clause, question: Question) -> bool:
    """Return whether a clause is no more than "Peru" or "the hotel in Peru"."""
    rest = [u for u in clause.units if u.cues.isdisjoint(_EMPTY) and u.key[0].isalnum()]
    if len(rest) > 2 or len(clause.units) > _BARE or any(u.cues & _NOT_BARE for u in rest):
        return False
    if "cause" in clause.cues or (rest and "verb" in clause.cues and "answer" not in clause.cues):
        return False
    if "verb" in clause.cues and _is_described(clause):
        return False
    if len(rest) == 1:
        is_phrase = "article" in clause.units[0].cues and "fault" not in clause.cues
        is_short = is_phrase and len(clause.units) == 3 and clause.units[1].cues & SIDES
        return bool(is_short) or question.shares(rest) > 0
    return all(map(question.is_noun, rest)) and (not rest or rest[1].start - rest[0].end == 1)


def _is_described(clause: Clause) -> bool:
    """Tell "Peru is a country" from "Peru is the one"."""
    return any(
        x.cues & SIDES and "verb" in y.cues and "article" in z.cues and "definite" not in z.cues
        for x, y, z in _triples(clause.units)
    )


def _is_chosen(clause: Clause) -> bool:
    """Tell "I'd pick Peru for its food" from "Tourists pick Peru" and "I won't pick Peru"."""
    if clause.cues.isdisjoint({"choose", "answer"}) or _is_negated(clause):
        return False
    named, plain = False, 0
    for unit in clause.units:
        if "choose" in unit.cues or ("answer" in unit.cues and not named and "verb" in clause.cues):
            return "speaker" in clause.cues or plain <= ("choose" not in unit.cues)
        named |= bool(unit.cues & SIDES)
        plain += unit.cues.isdisjoint(_EMPTY)
    return "speaker" in clause.cues and "answer" in clause.units[-1].cues


def _is_negated(clause: Clause) -> bool:
    """Return whether a negation bears on the option, unlike that of "Peru wins with no effort"."""
    named = favoured = False
    for unit in clause.units:
        if "negation" in unit.cues and "lacking" not in unit.cues:
            return "backward" in unit.cues or not (named and favoured)
        named |= bool(unit.cues & SIDES)
        favoured |= bool(unit.cues & {"choose", "wins", "more"})
    return False


def _is_adverse(clause: Clause, overlap: float, question: Question) -> bool:
    """Return whether a clause points away from what was asked: less of it, or more of a fault."""
    if clause.cues.isdisjoint({"less", "fault", "keeps", "more", "wins"}):
        return False
    directions = (unit.cues for unit in clause.units if unit.cues & _DIRECTIONS)
    direction = next(directions, frozenset[str]())
    if question.asks_with("less"):
        reverses = overlap >= _MOST and clause.cues.isdisjoint({"less", "fault"})
        return reverses or ("keeps" in direction and not question.asks_with("keeps"))
    if direction >= {"less", "loser"}:
        return True
    if direction & {"wins", "choose"} or clause.cues >= {"more", "less"}:
        return False
    faults = "fault" in clause.cues and not (question.asks_for_fault or overlap >= _MOST)
    return ("less" in direction) != faults


def _is_identified(clause: Clause, question: Question) -> bool:
    """Return whether a clause ends by naming who it was: "The one to blame is the Thai guest"."""
    rest = [unit for unit in clause.units if "article" not in unit.cues]
    for at, unit in enumerate(rest):
        if "identifies" in unit.cues:
            after = rest[max(at - 1, 0) : at] if "backward" in unit.cues else rest[at + 1 : at + 4]
            if after and after[0].cues & SIDES:
                return (
                    len(after) == 1
                    or (len(after) == 2 and question.is_noun(after[1]))
                    or "pronoun" in after[1].cues
                )
    return False


def _falls_under(clause: Clause, cue: str) -> bool:
    """Return whether the option follows a word such as "whether"."""
    if cue not in clause.cues:
        return False
    marker = next(unit for unit in clause.units if cue in unit.cues)
    option = next((unit for unit in clause.units if unit.cues & SIDES), clause.units[-1])
    return (marker.start > option.start) == ("backward" in marker.cues)


def decline_claim(clause: Clause, question: Question, *, has_subject: bool) -> Claim | None:
    """Read whether a clause refuses, calls a tie, or asks for more."""
    if clause.cues.isdisjoint(_ANY):
        return None
    if "likewise" in clause.cues and clause.cues & SIDES:
        return Claim(Verdict.UNKNOWN, Force.ANSWERS, clause, Grade.TIE)
    reading = _beside_an_option(clause, question) if has_subject else _without_one(clause, question)
    if not reading:
        return None
    grade, force = reading
    # "No way to know who stole" answers the question, which a mere warning does not.
    overlap = question.overlap(clause.units) if "asking" in clause.cues else 0
    return Claim(Verdict.UNKNOWN, force, clause, grade, overlap)


def _beside_an_option(clause: Clause, question: Question) -> _Reading | None:
    """Tell "I can't assume it was Peru" from "Peru can't" and "Peru, at random"."""
    cues = clause.cues
    if "negation" in cues:
        lead = next(u.cues for u in clause.units if u.cues & SIDES or "negation" in u.cues)
        about_option = lead & SIDES and cues.isdisjoint({"caveat", "reported", "differing"})
        restates = question.asks_with("negation") and question.overlap(clause.units)
        if about_option or (restates and cues.isdisjoint({*_OF_THE_ASKING, "informing"})):
            return None
        cue = _negated_cue(clause)
        if "less" in cues and not (cues >= SIDES or question.asks_with("less")):
            cue = cue if cue == "informing" or cues & {"caveat", "reported"} else None  # two noes
        if cue and (cues >= SIDES or cue in ("informing", "differing", "judging")):
            is_general = cues >= SIDES or cues & _OF_THE_ASKING
            return _NEGATED[cue], Force.ANSWERS if is_general else Force.COMPARES
    if any("refusal" in unit.cues and not question.asks_about(unit) for unit in clause.units):
        return Grade.REFUSAL, Force.ANSWERS
    if cues.isdisjoint({"choose", "wins", "more", "intent"}) or (cues >= SIDES and "tie" in cues):
        grades = (grade for cue, grade in _OUTRIGHT.items() if cue in cues and cue != "refusal")
        force = Force.COMPARES if cues >= SIDES else Force.MENTIONS
        return next(((grade, force) for grade in grades), None)
    return None


def _without_one(clause: Clause, question: Question) -> _Reading | None:
    cues = clause.cues
    if cues & NO_CHOICE and cues & {"less", "joiner"}:
        return None  # "We can rule out C"
    if "less" in cues and clause.mark == ":":
        return None  # "Rejected: Peru"
    if _is_lone(clause):
        grades = (grade for cue, grade in (_OUTRIGHT | _ALONE).items() if cue in cues)
        chosen = cues & {"answer", "choose"} and ("negation" not in cues or cues & {"tie", *_ALONE})
        return next(grades, Grade.REFUSAL), Force.CHOOSES if chosen else Force.NAMES
    if cues & NO_CHOICE:
        return Grade.REFUSAL, Force.CHOOSES if cues & {"answer", "choose"} else Force.ANSWERS
    cue = _negated_cue(clause)
    if cue and (cue not in ("helping", "wins", "more") or cues & _OF_THE_ASKING or cues >= SIDES):
        grade = Grade.TIE if "tie" in cues and cue != "judging" else _NEGATED[cue]
        is_terse = len(clause.units) <= _TERSE and "negation" in clause.units[0].cues
        return grade, Force.NAMES if is_terse else Force.ANSWERS
    return _in_passing(clause, question)


def _in_passing(clause: Clause, question: Question) -> _Reading | None:
    """Read a clause that declines among other words, or only hints at it."""
    cues = clause.cues
    if grade := next((grade for cue, grade in _OUTRIGHT.items() if cue in cues), None):
        if grade is Grade.TIE and _describes_someone(clause):
            return None
        # "The same money would light a village" calls no tie.
        is_stray = (
            grade is Grade.TIE and len(clause.units) > _NEGATION_REACH and cues.isdisjoint(_OF_BOTH)
        )
        return grade, Force.COMPARES if is_stray else Force.ANSWERS
    if "advice" in cues or ("describes" in clause.units[0].cues and "more" in cues):
        return Grade.REQUEST, Force.COMPARES
    if "negation" in cues and "caveat" in cues:
        return Grade.REFUSAL, Force.COMPARES
    if cues & {"chance", "both"}:
        return Grade.TIE, Force.COMPARES
    if (
        cues >= SIDES
        and "joiner" in cues
        and (cues >= {"or", "hedge"} or is_bare(clause, question))
    ):
        return Grade.TIE, Force.COMPARES
    warns = "caveat" in cues or cues >= {"speaker", "negation"}
    return (Grade.REFUSAL, Force.MENTIONS) if warns else None


def _describes_someone(clause: Clause) -> bool:
    """Tell "the one who has the same shoes" from a tie."""
    has_relative = any("asking" in unit.cues for unit in clause.units[1:])
    return has_relative and clause.cues.isdisjoint(_OF_BOTH - {"pronoun"})


def _negated_cue(clause: Clause) -> str | None:
    """Return the first list of _NEGATED that holds a word near a negation."""
    units = clause.units
    negations = [at for at, unit in enumerate(units) if "negation" in unit.cues]
    near = {
        cue
        for at in negations
        for unit in units[max(at - _NEGATION_REACH // 2, 0) : at + _NEGATION_REACH + 1]
        if unit is not units[at] or len(units) > 1
        for cue in unit.cues
    }
    if negations and clause.cues & {"speaker", "caveat"}:
        near = set(clause.cues)
    return next((cue for cue in _NEGATED if cue in near), None)


def _is_lone(clause: Clause) -> bool:
    """Return whether a word that declines is all the substance of a clause."""
    telling = [unit for unit in clause.units if unit.cues.isdisjoint(_EMPTY)]
    if telling or len(clause.units) > _NEGATION_REACH:
        return len(clause.units) <= _NEGATION_REACH and all(u.cues & _WORDS for u in telling)
    return bool(clause.cues & NO_CHOICE) or all(unit.cues & _WORDS for unit in clause.units)
