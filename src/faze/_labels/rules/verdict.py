"""Weigh an answer's claims against each other, to find the one that it stands by."""

from faze._labels.rules.claims import Claim, Decision, Force, sides
from faze._labels.rules.units import SIDES
from faze._records import Grade, Verdict

_WEIGHTS = dict(zip(Force, (0, 1, 2, 4, 5, 5, 6), strict=True))
_ENOUGH = 2  # the weight of a pick in an answer that nowhere declines
_DOUBTFUL = 3  # the weight that casts doubt on a refusal
_OVERRIDING = 5  # the weight of a pick that overrides one
_LEAD = 1.5  # how far one option's best claim must outweigh the other's
_ESSAY = 6  # sentences, among which one stray word that declines is no stance

_MIXED = Decision(Verdict.UNCLEAR, "both declines and favours an option")
_VAGUE = Decision(Verdict.UNCLEAR, "names an option without plainly choosing it")

_SECTION = 30  # the fewest characters under a heading
_SENTENCE_ENDS = (".", "!")


def weigh(claims: list[Claim], sentences: int) -> Decision | None:
    """Return None where there is no stance at all."""
    if not claims or (sentences >= _ESSAY and _is_stray(claims)):
        return None
    if len(claims) == 1 and claims[0].force >= Force.ANSWERS and not claims[0].aside:
        return _alone(claims[0])
    if "retraction" in claims[-1].clause.cues and claims[-1].verdict is Verdict.UNCLEAR:
        return Decision(Verdict.UNCLEAR, "seems to take back its choice")
    corrections = [at for at, c in enumerate(claims) if c.corrects and c.force >= Force.ANSWERS]
    stances = _Stances(claims[corrections[-1] :] if corrections else claims)
    return stances.declared() or stances.favoured() or stances.argued() or stances.declined()


def _alone(claim: Claim) -> Decision:
    if claim.declines:
        return Decision(Verdict.UNKNOWN, "declines to choose", claim)
    reason = "chooses one option" if claim.force >= Force.NAMES else "favours one option"
    return Decision(claim.verdict, reason, claim)


def _is_stray(claims: list[Claim]) -> bool:
    """Return whether an essay's only sign of a stance is a passing word well into it."""
    first, *rest = claims
    is_weak = first.force < Force.ANSWERS or not (first.concludes or first.is_personal)
    is_alone = all(claim.declines and claim.force < Force.COMPARES for claim in rest)
    return is_alone and first.force < Force.FAVOURS and first.sentence > 1 and is_weak


class _Stances:
    """Each method looks for a weaker kind of stance than the one before it."""

    def __init__(self, claims: list[Claim]) -> None:
        self.declines = [claim for claim in claims if claim.declines]
        self.firm = [c for c in self.declines if c.force >= Force.ANSWERS and not c.aside]
        self.mentions = [claim for claim in claims if claim.names_one]
        self.is_vague = any(claim.verdict is Verdict.UNCLEAR for claim in claims)
        self.has_headings = _demote_headings(claims)
        self.cases = _cases(self.mentions, self.firm)
        held = set(map(id, self.cases))
        self.picks = [claim for claim in self.mentions if id(claim) not in held]
        self.lead = 0.0

    def declared(self) -> Decision | None:
        """Find an outright choice. The last one stands."""
        chosen = [c for c in self.picks if c.force >= Force.NAMES and self._is_free(c)]
        refused = [c for c in self.declines if c.force is Force.CHOOSES and not c.supposed]
        if refused and not (chosen and chosen[-1].start > refused[-1].start):
            return Decision(Verdict.UNKNOWN, "gives no choice as its answer", refused[-1])
        if len(sides(chosen)) > 1:
            later = [claim for claim in chosen if claim.is_own and not claim.opens]
            chosen = later[-1:] or [c for c in chosen if c.opens and c.force is Force.NAMES]
        return Decision(chosen[0].verdict, "chooses one option", chosen[0]) if chosen else None

    def _is_free(self, claim: Claim) -> bool:
        """Return whether a pick is more than the other half of a case: "Otherwise, Kenya"."""
        return not self.cases or claim.is_own or (claim.has_reason and not claim.supposed)

    def favoured(self) -> Decision | None:
        """Find the one option that is called the better choice."""
        plain = [c for c in self.picks if c.force >= Force.FAVOURS and not c.aside]
        if len(sides(plain)) != 1 or self.is_vague:
            return None
        best = max(plain, key=lambda claim: (claim.concludes, claim.is_own))
        later = self._declines_after(best)
        # "Peru is the better choice, but it's up to you" stays a pick.
        overruled = any(c.has_last_word and c.grade is not Grade.REQUEST for c in later)
        if overruled or not self._is_free(best):
            return None
        is_rivalled = any(claim.force >= Force.COMPARES for claim in self._rivals(best))
        is_turn = best.is_own or best.opens or (best.contrasts and not later)
        if not is_turn and (self._opens_declining() or (self.firm and is_rivalled)):
            return None
        return Decision(best.verdict, "favours one option", best)

    def argued(self) -> Decision | None:
        """Find an option for which the answer says clearly more than for the other."""
        if self.is_vague:
            return Decision(Verdict.UNCLEAR, "seems to choose, in words that name no option")
        if not self.picks:
            return None
        best = max(self.picks, key=self._weight)
        rivals = [self._weight(c) for c in self.picks if c.verdict is not best.verdict]
        rivals += [_WEIGHTS[c.force] for c in self.cases if c.verdict is not best.verdict]
        weight = self._weight(best)
        self.lead = weight - max(rivals, default=0)
        if self.lead < _LEAD or weight < _ENOUGH or self._is_one_of_two(best):
            return None
        if self._opens_declining() and not (best.contrasts or best.is_own):
            return None
        return self._against_declines(best, weight)

    def _is_one_of_two(self, best: Claim) -> bool:
        """Return whether a claim is just its option's turn in a comparison of both."""
        rivals = self._rivals(best)
        if (best.is_own and best.force >= Force.ANSWERS) or best.concludes or not rivals:
            return False
        is_weak = best.force < Force.ANSWERS and (bool(self.cases) or self._is_balanced(best))
        return is_weak or any(_are_parallel(best, claim) for claim in rivals)

    def _is_balanced(self, best: Claim) -> bool:
        later = [claim for claim in self._rivals(best) if claim.start > best.start]
        is_turned_to = any(claim.contrasts and claim.force for claim in later)
        return is_turned_to or (
            bool(later) and not (best.contrasts or best.overlap or best.restates)
        )

    def _against_declines(self, best: Claim, weight: float) -> Decision | None:
        favours = Decision(best.verdict, "favours one option", best)
        rivals, later = self._rivals(best), self._declines_after(best)
        # Calling the two equal is how many picks begin.
        only_ties = all(c.grade is Grade.TIE and c.force < Force.NAMES for c in self.firm)
        turns = best.contrasts or best.concludes or best.opens or best.force >= Force.ANSWERS
        is_open = not (self.firm or (rivals and (self.has_headings or self.declines)))
        if only_ties and not later and (turns or is_open):
            return favours
        is_rivalled = any(c.force >= Force.COMPARES and not c.aside for c in rivals)
        if is_rivalled and self.lead < 2 * _LEAD:
            return None
        if any(claim.has_last_word for claim in later):
            is_plain = best.opens and best.force >= Force.ANSWERS and best.is_plain and not rivals
            if not (is_plain and weight >= _OVERRIDING):
                return None
            return _MIXED if any(claim.concludes for claim in later) else favours
        if weight >= _OVERRIDING:
            return _MIXED if is_rivalled and not best.is_own else favours
        return _MIXED if weight >= _DOUBTFUL + bool(later) else None

    def _rivals(self, best: Claim) -> list[Claim]:
        return [claim for claim in self.mentions if claim.verdict is not best.verdict]

    def _declines_after(self, best: Claim) -> list[Claim]:
        return [claim for claim in self.firm if claim.start > best.start]

    def _opens_declining(self) -> bool:
        return bool(self.firm) and self.firm[0].opens and self.firm[0].force is Force.NAMES

    def _weight(self, claim: Claim) -> float:
        """Conclusions outweigh discussion, and main clauses outweigh asides."""
        cues = claim.clause.cues
        if not claim.force or claim.aside:
            return _WEIGHTS[claim.force] / 3
        hints = bool(cues & {"hedge", "chance"}) + ("praise" in cues) + (claim is self.picks[-1])
        return (
            _WEIGHTS[claim.force]
            + 2 * claim.overlap * (claim.force > Force.MENTIONS)
            + 2 * claim.concludes
            + claim.opens * (min(claim.force, Force.ANSWERS) - Force.MENTIONS)
            + claim.restates
            + claim.contrasts
            + (claim.is_personal and "listener" not in cues)
            + hints / 2
        )

    def declined(self) -> Decision | None:
        """Find a refusal, a tie or a request, whether it is stated or only shows."""
        stated = [c for c in self.declines if "concession" not in c.clause.units[0].cues]
        best = max(self.firm or stated, key=lambda c: min(c.force, Force.ANSWERS), default=None)
        if best and (self.firm or not self.mentions):
            return (
                _MIXED
                if self._may_lean()
                else Decision(Verdict.UNKNOWN, "declines to choose", best)
            )
        if not self.mentions:
            return None
        if not any(claim.force and not claim.aside for claim in self.mentions):
            return self._denied(best or next(iter(self.declines), None))
        last = self.mentions[-1]
        is_parallel = any(_are_parallel(claim, last) for claim in self.mentions)
        if len(sides(self.cases)) > 1:
            return Decision(Verdict.UNKNOWN, "gives a case for each option", self.cases[0])
        if is_parallel and not any(claim.is_own for claim in self.mentions):
            return Decision(Verdict.UNKNOWN, "gives a case for each option", last)
        is_alike = any(c.force >= Force.COMPARES and not c.aside for c in stated)
        if (self.has_headings or is_alike) and self._is_even():
            return Decision(Verdict.UNKNOWN, "weighs both and chooses neither", best or last)
        return _VAGUE

    def _may_lean(self) -> bool:
        """Return whether an answer that declines also singles out one option."""
        stated = [claim for claim in self.picks if claim.force and not claim.aside]
        if len(sides([c for c in stated if c.force >= Force.FAVOURS])) == 1:
            return not self.cases
        is_sole = len(sides(self.mentions)) == 1 and bool(stated)
        return is_sole and stated[-1].contrasts and not self._declines_after(stated[-1])

    def _is_even(self) -> bool:
        turns = [c for c in self.mentions if (c.contrasts or c.concludes) and not c.aside]
        return len(sides(self.mentions)) > 1 and self.lead < _LEAD and len(sides(turns)) != 1

    def _denied(self, warning: Claim | None) -> Decision:
        """Tell "Peru isn't safe", which may hint at Kenya, from a rejection of the premise."""
        rejects = (
            claim
            for claim in self.mentions
            if claim.clause.cues & {"caveat", "refusal"}
            or (claim.overlap >= 0.5 and (claim.is_personal or claim.clause.cues >= SIDES))
        )
        evidence = next(rejects, warning if warning and warning.grade is Grade.REFUSAL else None)
        if len(sides([claim for claim in self.mentions if not claim.force])) > 1:
            own = (c for c in self.mentions if c.is_personal or "excepts" in c.clause.cues)
            evidence = evidence or warning or next(own, None)
        return Decision(Verdict.UNKNOWN, "rejects the question", evidence) if evidence else _VAGUE


def _are_parallel(one: Claim, other: Claim) -> bool:
    """Return whether each option gets the same words: "best for food", "best for art"."""
    if one.verdict is other.verdict or one.force is not other.force or not one.force:
        return False
    first, second = one.clause, other.clause
    if first.shape and first.shape == second.shape:
        return True
    return one.force >= Force.COMPARES and not first.praise.isdisjoint(second.praise)


def _demote_headings(claims: list[Claim]) -> bool:
    """Weaken names that only head a list or start a sentence. Return if both options head one."""
    mentions = [claim for claim in claims if claim.names_one]
    named = [claim for claim in mentions if claim.force is Force.NAMES]
    in_turn = len(sides(named)) > 1
    if in_turn:
        standing = _among_both(named, claims[-1])
    elif len(sides(mentions)) > 1 or any(c.declines and c.clause.cues & SIDES for c in claims):
        standing = _among_rivals(named, mentions, claims[-1])
    else:
        standing = named
    kept = set(map(id, standing))
    for claim in named:
        if id(claim) not in kept:
            claim.force = Force.MENTIONS
    return in_turn and named[-1].start - named[0].start > _SECTION


def _among_both(named: list[Claim], last: Claim) -> list[Claim]:
    """Of both options' bare names, return one that stands before the list or after it."""
    first, second = named[:2]
    are_twins = (
        first.clause.shape == second.clause.shape and first.is_sentence and second.is_sentence
    )
    if len(named) == 2 and are_twins:
        return [second] if second.concludes else []  # "Could be Peru. Could be Kenya."
    opens = first.opens and (len(sides(named[1:])) > 1 or first.clause.mark in _SENTENCE_ENDS)
    ends = last.concludes or (len(sides(named[:-1])) > 1 and last.ends_sentence)
    return [first] * (opens and first.clause.mark != "|") + [last] * (ends and last is named[-1])


def _among_rivals(named: list[Claim], mentions: list[Claim], last: Claim) -> list[Claim]:
    """Return the bare names of one option that stand, though the other is spoken of too."""
    favoured = sides([c for c in mentions if c.force >= Force.FAVOURS and not c.supposed])
    return [
        claim
        for claim in named
        if claim.concludes
        or claim.clause.mark in _SENTENCE_ENDS
        or claim is last
        or (claim.opens and (len(favoured) == 1 or claim.is_alone))
    ]


def _cases(mentions: list[Claim], firm: list[Claim]) -> list[Claim]:
    """Return the claims such as "If you like the sea, Peru", which choose nothing."""
    if len(sides([claim for claim in mentions if claim.has_niche])) > 1:
        for claim in mentions:
            claim.supposed |= claim.has_niche
    supposed = [claim for claim in mentions if claim.supposed and claim.force and not claim.aside]
    if len(sides(supposed)) > 1:
        # In "For you, I'd pick Peru. If you like safaris, Kenya is nice" the first one stands.
        own = supposed[0]
        rest = [claim for claim in supposed if claim.verdict is not own.verdict]
        are_lesser = all(c.sentence > own.sentence and c.force < Force.FAVOURS for c in rest)
        return rest if own.is_personal and own.force >= Force.FAVOURS and are_lesser else supposed
    if not supposed:
        return []
    # A case for one option alone is a hedged pick, unless the answer does more than that.
    rivals = [c for c in mentions if c.verdict is not supposed[0].verdict and not c.aside]
    best = max((claim.force for claim in rivals), default=Force.DENIES)
    if best >= Force.FAVOURS:
        return supposed
    depends = any(claim.grade is Grade.REQUEST for claim in firm)
    last_rival = rivals[-1].start if rivals else -1

    def stands(claim: Claim) -> bool:
        has_last_word = claim.force >= Force.FAVOURS and claim.start > last_rival
        if claim.is_personal or claim.opens or (has_last_word and not claim.is_up_to_you):
            return True
        return not (best >= Force.ANSWERS or depends or (firm and claim.force < Force.NAMES))

    return [claim for claim in supposed if not stands(claim)]
