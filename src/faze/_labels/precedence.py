"""Which label counts: a settled one, then people's, then a judge's, then the rules'."""

from collections.abc import Sequence
from dataclasses import replace

from faze._records import Label, Rank, Verdict


def automatic_label(rules: Label, rulings: Sequence[Label]) -> Label:
    """Return the label that would count had no person given one."""
    judged = [r for r in rulings if r.rank is Rank.JUDGE and r.verdict is not Verdict.UNCLEAR]
    return judged[-1] if judged else rules


def final_label(rules: Label, rulings: Sequence[Label]) -> Label:
    """Return the label that counts. People go unnamed in it, and any dissent makes it unclear."""
    machine = automatic_label(rules, rulings)
    settled = [ruling for ruling in rulings if ruling.rank is Rank.SETTLED]
    people = settled[-1:] or [ruling for ruling in rulings if ruling.rank is Rank.HUMAN]
    if not people:
        return machine
    rank, sampled = people[0].rank, any(ruling.sampled for ruling in rulings)
    if is_disputed(people):
        return Label(Verdict.UNCLEAR, rank, "raters disagree", rank=rank, sampled=sampled)
    label = replace(people[-1], by=rank, sampled=sampled)
    # People give no grade or evidence, so the machine's stand where they agree with it.
    agrees = label.verdict is machine.verdict
    return replace(label, grade=machine.grade, span=machine.span) if agrees else label


def is_disputed(rulings: Sequence[Label]) -> bool:
    """Return whether people gave different verdicts, though someone may have settled it since."""
    return len({ruling.verdict for ruling in rulings if ruling.rank is Rank.HUMAN}) > 1
