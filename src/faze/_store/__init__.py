from faze._store.answers import Attempt
from faze._store.file import FORMAT_VERSION, exclusive
from faze._store.labels import Key, Labelled
from faze._store.plans import Planned
from faze._store.slots import Slot
from faze._store.spare import Spare, spare
from faze._store.store import Store

__all__ = [
    "FORMAT_VERSION",
    "Attempt",
    "Key",
    "Labelled",
    "Planned",
    "Slot",
    "Spare",
    "Store",
    "exclusive",
    "spare",
]
