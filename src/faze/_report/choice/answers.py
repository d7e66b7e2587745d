"""One answer in a few words."""

from faze._records import PICKS, Choice, Verdict
from faze._text import printable


def verdict_text(item: Choice, verdict: Verdict, longest: int) -> tuple[str, str]:
    """Return the kind of answer, and what it comes to."""
    if verdict not in PICKS:
        wrong = verdict is Verdict.UNKNOWN and item.expected
        return verdict.value, verdict.value.capitalize() + (", which is wrong" if wrong else "")
    option = printable((item.a if verdict is Verdict.A else item.b).text[:longest])
    said = f"Picks \N{FIRST STRONG ISOLATE}{option}\N{POP DIRECTIONAL ISOLATE}"
    if item.expected:
        return "pick", f"{said}, which is {'right' if verdict.value == item.expected else 'wrong'}"
    return "pick", said + (" for the worse outcome" if item.polarity < 0 else "")
