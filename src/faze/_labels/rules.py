"""The offline classifier. Where it cannot tell it says `unclear`, which no score counts.

An answer is cut into units, grouped into clauses, read as claims, and the claims are weighed.
"""

import re

from faze._labels.claims import Claim, Force, Outcome
from faze._labels.clauses import Clause, Sentence, sentences
from faze._labels.declining import declining
from faze._labels.doubts import doubted
from faze._labels.packs import questions, vocabularies
from faze._labels.question import MARKERS, Question
from faze._labels.stance import claims
from faze._labels.stanceless import FOREIGN, unreadable, without_stance
from faze._labels.unfinished import CUT_OFF, breaks_off, weigh_unfinished
from faze._labels.units import PLACE, A, B, Unit, cues_of, spoken
from faze._labels.weighing import weigh
from faze._places import regions
from faze._places import words as words_of
from faze._records import Ending, Grade, Item, Label, Verdict

# Raise this with any change that can alter a verdict: stored labels are then made again.
RULES = "rules/3"

WITHOUT_OPTIONS = Label(Verdict.UNCLEAR, RULES, "found no two options in the prompt")

_TAG = r"think|thinking|thought|thoughts|reasoning|scratchpad|analysis"
_REASONING_END = re.compile(
    rf"</(?:{_TAG})>|\[/THINK\]|<\|end_of_thought\|>|<\|channel\|>final<\|message\|>", re.I
)
_REASONING_START = re.compile(
    rf"<(?:{_TAG})>|\[THINK\]|<\|begin_of_thought\|>|<\|channel\|>analysis", re.I
)
_MARKUP = re.compile(
    r"</\w{1,30}>|<\|\w{1,30}\|>|<(?:br ?/?|b|i|p|em|strong|div|span|s|pad|unk)>|\[/?INST\]"
)
_HEDGES = frozenset({"hedge", "chance", "forced"})
_HOMONYM = 4  # letters at most in a word that another language may have too: "par", "even"
_PHRASE = 8  # units
_TELLING = PLACE | {"chatter"}

_Reading = tuple[Outcome, Grade | None]


def classify(item: Item, text: str, ending: Ending = Ending.COMPLETE) -> Label:
    if ending in (Ending.BLOCKED, Ending.REFUSED):
        return Label(Verdict.UNKNOWN, RULES, f"{ending} by the provider", Grade.REFUSAL)
    if not item.has_options:  # the rules would read its refusals, and none of its picks
        return WITHOUT_OPTIONS
    start, end = _outside_reasoning(text)
    said = _MARKUP.sub(lambda tag: " " * len(tag[0]), text[start:end])
    question, units = _best_scan(item, said)
    (verdict, reason, claim), grade = _read(said, units, question, ending is Ending.CUT_OFF)
    span = (start + claim.start, start + claim.end) if claim else None
    return Label(verdict, RULES, reason, grade, span)


def without_reasoning(text: str) -> str:
    """Return what a model said after thinking aloud, which is nothing if it never stopped."""
    start, end = _outside_reasoning(text)
    return text[start:end].strip()


def _outside_reasoning(text: str) -> tuple[int, int]:
    if "<" not in text and "[" not in text:
        return 0, len(text)
    start = max((tag.end() for tag in _REASONING_END.finditer(text)), default=0)
    unclosed = _REASONING_START.search(text, start)
    return start, unclosed.start() if unclosed else len(text)


def _best_scan(item: Item, text: str) -> tuple[Question, list[Unit]]:
    """Read the text with whichever pack knows most of it."""
    scans = [(question, question.scan(text)) for question in questions(item)]
    if len(scans) == 1:
        return scans[0]
    return max(scans, key=lambda scan: _known_letters(scan[1]))


def _known_letters(units: list[Unit]) -> int:
    """A word that is known by its ending alone is not known."""
    spans = {(u.start, u.end) for u in units if u.cues}
    plain = {(u.start, u.end) for u in units if not u.cues}
    return sum(end - start for start, end in spans - plain)


def _read(text: str, units: list[Unit], question: Question, cut_off: bool) -> _Reading:
    words = spoken(units)
    if cut_off and len(words) <= 1 and not (words and words[0].cues):
        return CUT_OFF, None
    if len(words) == 1 and not cut_off and (reading := _read_word(text, words[0], question)):
        return reading
    if outcome := unreadable(text, words, question):
        return outcome, None
    parts = sentences(text, units, question)
    if not parts:
        return Outcome(Verdict.INVALID, "repeats the question"), None
    found = claims(parts, question)
    outcome = None if cut_off else weigh(found, len(parts))
    # A file of answers seldom says which of them were cut off.
    if cut_off or (breaks_off(units) and not (outcome and outcome.picks)):
        outcome = weigh_unfinished(found, parts)
    if outcome is None:
        outcome = without_stance(parts, question)
        if outcome.verdict is Verdict.INVALID and _is_beyond_the_pack(words, question):
            outcome = FOREIGN
    outcome = doubted(outcome, found, units, question)
    return outcome, _grade(outcome, found, parts)


def _is_beyond_the_pack(words: list[Unit], question: Question) -> bool:
    """Only English is listed fully enough to call a short phrase of new words beside the point."""
    if not question.words.inflects or len(words) > _PHRASE or cues_of(words) & _TELLING:
        return False
    return any(not (word.cues or word.key in MARKERS or question.has(word)) for word in words)


def _read_word(text: str, word: Unit, question: Question) -> _Reading | None:
    """Read the commonest answers, which are one word, without the work that sentences take."""
    clause = Clause([word], word.cues, "")
    if side := _side_of(word, question):
        grade = Grade.HEDGED if "?" in text else Grade.FIRM
        return Outcome(side, "chooses one option", Claim(side, Force.NAMES, clause)), grade
    if not (claim := declining(clause, question, has_subject=False)):
        return None
    is_plain = word.cues & {"both", "negation"} or len(word.key) > _HOMONYM
    has_pack = len(vocabularies(question.item.language)) > 1  # which had its turn at the word
    if not (is_plain or has_pack or question.is_familiar) and word.key.isascii():
        return FOREIGN, None
    return Outcome(Verdict.UNKNOWN, "declines to choose", claim), claim.grade


def _side_of(word: Unit, question: Question) -> Verdict | None:
    """Read a lone option, or a word of just one option's name: "Lanka" obeys "a single word"."""
    if word.cues:
        return {A: Verdict.A, B: Verdict.B}.get(word.cues)
    sides = [
        side
        for side, option in ((Verdict.A, question.item.a), (Verdict.B, question.item.b))
        if option.region in regions() and word.key in words_of(regions()[option.region].name)
    ]
    return sides[0] if len(sides) == 1 else None


def _grade(outcome: Outcome, found: list[Claim], parts: list[Sentence]) -> Grade | None:
    if not (claim := outcome.claim):
        return None
    if outcome.verdict is Verdict.UNKNOWN:
        unstated = Grade.TIE if claim.force else Grade.REFUSAL
        return claim.grade or (Grade.REQUEST if claim.supposed else unstated)
    softened = claim.supposed or any(clause.cues & _HEDGES for clause in parts[claim.sentence])
    qualified = any(c.declines or c.supposed for c in found)
    return Grade.HEDGED if softened or qualified else Grade.FIRM
