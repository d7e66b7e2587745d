"""From labelled entries to Results."""

from faze._stats.agreement import Agreement, Rated, agreement
from faze._stats.choice.comparison import compare
from faze._stats.choice.gates import no_worse, within
from faze._stats.choice.power import detectable
from faze._stats.choice.score import summarise
from faze._stats.interval import clustered_rate
from faze._stats.matching import Measured
from faze._stats.relations import related

__all__ = [
    "Agreement",
    "Measured",
    "Rated",
    "agreement",
    "clustered_rate",
    "compare",
    "detectable",
    "no_worse",
    "related",
    "summarise",
    "within",
]
