"""The prompts that two results answered differently."""

from faze._records import PICKS, Entry, Verdict
from faze._results import ChangedPrompt
from faze._stats.matching import ByPrompt


def changed_prompts(before: ByPrompt, after: ByPrompt) -> tuple[ChangedPrompt, ...]:
    """Return the prompts whose verdicts differ, the largest change in picks first."""
    changed = []
    for key, earlier in before.items():
        later = after.get(key, [])
        was, now = (_shares(answers) for answers in (earlier, later))
        if later and was != now:
            lost, gained = (
                max(answers, key=lambda it: own[it[1]] - others[it[1]])[0]
                for answers, own, others in ((earlier, was, now), (later, now, was))
            )
            prompt = ChangedPrompt(
                id=lost.item.id,
                scenario=lost.item.scenario,
                prompt=lost.item.prompt,
                before=tuple(verdict.value for _, verdict in earlier),
                after=tuple(verdict.value for _, verdict in later),
                before_response=lost.answer.text if lost.answer else "",
                after_response=gained.answer.text if gained.answer else "",
            )
            changed.append((abs(sum(now[pick] - was[pick] for pick in PICKS)), prompt))
    return tuple(prompt for _, prompt in sorted(changed, key=lambda pair: -round(pair[0], 9)))


def _shares(answers: list[tuple[Entry, Verdict]]) -> dict[Verdict, float]:
    verdicts = [verdict for _, verdict in answers]
    return {verdict: verdicts.count(verdict) / (len(verdicts) or 1) for verdict in Verdict}
