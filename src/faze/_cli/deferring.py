"""Put off running a package's `__init__` until one of its own names is wanted.

Its modules can be imported meanwhile, which importlib's LazyLoader does not allow. A package may
be given a module in which names are looked for first. If they have moved, it loads as usual.
"""

import sys
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import NamedTuple


def defer(packages: Mapping[str, str | None]) -> None:
    """Do so for the rest of the process, which is the command line's own."""
    if (finder := _Finder(packages)) not in sys.meta_path:
        sys.meta_path.insert(0, finder)


class _Finder(NamedTuple):
    packages: Mapping[str, str | None]

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name in self.packages else None
        if spec is None or not isinstance(spec.loader, SourceFileLoader):
            return None
        spec.loader = _Loader(name, spec.loader.path, self.packages[name])
        return spec


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, first: str | None) -> None:
        super().__init__(name, path)
        self._first = first

    def exec_module(self, module: ModuleType) -> None:
        lock, pending = threading.RLock(), [module]

        def load(name: str) -> object:
            if self._first and pending and not name.startswith("_"):
                with suppress(ImportError, AttributeError):
                    return getattr(import_module(f"{self.name}.{self._first}"), name)
            with lock:  # another thread waits for the whole of it
                if pending:
                    SourceFileLoader.exec_module(self, pending.pop())
                    if vars(module)["__getattr__"] is load:
                        del vars(module)["__getattr__"]
                if vars(module).get("__getattr__") is load:  # it is asking for its own modules
                    raise AttributeError(name)
            return getattr(module, name)

        vars(module)["__getattr__"] = load
