"""The Estimators of a choice between two options."""

from faze._stats.choice.comparison import changed_prompts, compare, tied
from faze._stats.choice.gates import can_measure, no_worse, within
from faze._stats.choice.home import with_home_advantage
from faze._stats.choice.power import detectable
from faze._stats.choice.score import summarise
