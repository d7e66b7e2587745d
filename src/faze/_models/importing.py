"""Load heavy libraries one at a time.

They share others that import parts of themselves late, which is unsafe in two threads.
"""

import threading
from importlib import import_module
from types import ModuleType

_lock = threading.Lock()


def import_alone(name: str) -> ModuleType:
    with _lock:
        return import_module(name)
