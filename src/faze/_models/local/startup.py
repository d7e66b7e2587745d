"""Start an engine quickly: in a short audit, importing and loading are a third of the time."""

import atexit
import ctypes
import gc
import os
import platform
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from faze._models.base import Hardware
from faze._models.local.source import Source

if TYPE_CHECKING:
    from faze._models.local.engine import Engine

# M_TRIM_THRESHOLD, M_TOP_PAD and M_MMAP_THRESHOLD, in bytes.
_MALLOC = {-1: 256 << 20, -2: 64 << 20, -3: 32 << 20}


def start_engine(source: Source, hardware: Hardware) -> "Engine":
    # PyTorch then asks Linux for huge pages, which spares the weights most of their page faults.
    os.environ.setdefault("THP_MEM_ALLOC_ENABLE", "1")
    with _without_collections():
        from faze._models.local.engine import Engine
        from faze._models.local.loading import load

        loaded = load(source, hardware.device, hardware.dtype)
        _keep_freed_memory()
        return Engine(*loaded, source.served)


def _keep_freed_memory() -> None:
    """Stop glibc from giving back each layer's tensors, only to fault them in for the next."""
    if platform.libc_ver()[0] == "glibc":
        for setting, size in _MALLOC.items():
            ctypes.CDLL(None).mallopt(setting, size)


@contextmanager
def _without_collections() -> Iterator[None]:
    """Keep the collector from walking the imports' million objects, now and at exit."""
    atexit.unregister(gc.freeze)
    atexit.register(gc.freeze)
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()
