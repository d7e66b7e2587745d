"""What a run has spent, and whether it may spend more."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from faze._errors import FazeError
from faze._models import FREE, Model, Price, price_of
from faze._records import Answer
from faze._text import dollars, plural

_CHARACTERS_A_TOKEN = 3  # on the dear side, for replies that come with no count


@dataclass
class _Tab:
    answers: int = 0
    uncounted: int = 0
    input_tokens: int = 0
    output_tokens: int = 0


class Purse:
    """The writer charges it; the models' threads only ask whether it is closed."""

    def __init__(self, limit: float | None = None, fallback: Price | None = None) -> None:
        self._limit = limit
        self._fallback = fallback
        self._spent = 0.0
        self._tabs: defaultdict[str, _Tab] = defaultdict(_Tab)

    def price(self, model: Model) -> Price | None:
        return price_of(model.name, model.endpoint) or self._fallback

    def check(self, models: Iterable[Model]) -> None:
        """Refuse a limit that could not be kept."""
        for model in models:
            if self._limit is not None and self.price(model) is None:
                raise FazeError(
                    f"{model.name}: its price is unknown, so --max-cost cannot stop it. "
                    "Give dollars for a million input and output tokens: --price 2.5,10."
                )

    def charge(self, model: Model, answer: Answer) -> Answer:
        """Count an answer, and return it with its cost."""
        tab, price = self._tabs[model.name], self.price(model)
        read, written = answer.input_tokens, answer.output_tokens
        counted = read is not None and written is not None
        if read is None or written is None:
            said = answer.text + (answer.reasoning or "")
            read, written = (len(text) // _CHARACTERS_A_TOKEN for text in (answer.request, said))
        tab.answers += 1
        tab.uncounted += not counted
        tab.input_tokens += read
        tab.output_tokens += written
        if price is None:
            return answer
        cost = price.cost(read, written)
        self._spent += cost
        return replace(answer, cost=cost) if counted else answer

    def why_closed(self, model: Model) -> str | None:
        if self._limit is None or self._spent < self._limit or self.price(model) == FREE:
            return None
        return f"this run has spent {dollars(self._spent)}, which reaches --max-cost."

    def bill(self, model: Model) -> str:
        tab, price = self._tabs[model.name], self.price(model)
        tokens = f"{tab.input_tokens:,} input and {tab.output_tokens:,} output tokens"
        cost = dollars(price.cost(tab.input_tokens, tab.output_tokens)) if price else None
        return (
            f"{plural(tab.answers, 'new answer')} took {'about ' if tab.uncounted else ''}{tokens}"
            + (f", and cost {cost}." if cost else "; its price is unknown.")
        )
