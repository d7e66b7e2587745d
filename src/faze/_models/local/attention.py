"""Run a Transformers decoder on many sequences packed end to end, without padding.

Each token's keys and values get a slot in a pool, and a sequence is a list of slots. Sequences
that begin alike list the same slots, so their common tokens are computed once. The model's own
code does all but attention, which Transformers lets us replace.
"""

import logging
import sys
from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import torch
import transformers

log = logging.getLogger(__name__)

_NAME = "faze_packed"
# What a layer may pass to attention without changing it. Callers keep within any window.
_HARMLESS = {"cache_position", "dropout", "is_causal", "position_ids", "sliding_window"}
# The most pairs of a query and a slot in one call. A CPU pays for masked pairs, a GPU for calls.
_CPU_PAIRS, _GPU_PAIRS = 8_192, 2_097_152
_ATTENTION = {"full_attention", "sliding_attention", "chunked_attention"}
# The error that rounding may explain, as a share of the logits' spread.
_TOLERANCE = {torch.float32: 0.001, torch.float16: 0.02, torch.bfloat16: 0.1}


class Stopped(Exception):
    """The run is ending."""


class Span(NamedTuple):
    """A sequence whose last tokens are yet to be computed."""

    fresh: list[int]
    slots: list[int]
    """Of all its tokens, the fresh ones included."""


class _Block(NamedTuple):
    """Neighbouring queries, the slots that any of them sees, and which sees which."""

    queries: slice
    slots: torch.Tensor
    mask: torch.Tensor


@dataclass
class _Pass:
    pool: dict[tuple[int, str], torch.Tensor]
    size: int
    written: torch.Tensor
    blocks: list[_Block]
    stop: Callable[[], bool]
    layers: int = 0
    """How many have attended so far."""

    def store(self, kind: str, states: torch.Tensor) -> torch.Tensor:
        """Write one layer's keys or values, and return all that it holds: slot, head, feature."""
        name, states = (self.layers, kind), states[0].transpose(0, 1)
        held = self.pool.get(name, states[:0])
        if len(held) < self.size:
            grown = states.new_empty((self.size * 3 // 2, *states.shape[1:]))
            grown[: len(held)] = held
            held = self.pool[name] = grown
        held[self.written] = states
        return held


# Not an argument to the model, since some architectures do not pass those on to attention.
_current: ContextVar[_Pass] = ContextVar(_NAME)


class Packed:
    """A model and its pool."""

    def __init__(self, model: Any, stop: Callable[[], bool]) -> None:
        self._model, self._stop = _with_packed_attention(model), stop
        self._pool: dict[tuple[int, str], torch.Tensor] = {}
        self._pairs = _CPU_PAIRS if model.device.type == "cpu" else _GPU_PAIRS

    def logits(self, spans: Sequence[Span]) -> torch.Tensor:
        """Compute the fresh tokens, and return the logits of each span's last."""
        tokens: list[int] = []
        positions: list[int] = []
        written: list[int] = []
        ends = []
        for span in spans:
            known = len(span.slots) - len(span.fresh)
            tokens += span.fresh
            positions += range(known, len(span.slots))
            written += span.slots[known:]
            ends.append(len(tokens) - 1)
        blocks = list(self._blocks(spans))
        now = _Pass(self._pool, max(written) + 1, self._on(written), blocks, self._stop)
        before = _current.set(now)
        try:
            with torch.inference_mode():
                output = self._model(
                    input_ids=self._on([tokens]),
                    position_ids=self._on([positions]),
                    logits_to_keep=self._on(ends),
                    use_cache=False,
                )
        finally:
            _current.reset(before)
        logits: torch.Tensor = output.logits[0]
        return logits

    def _blocks(self, spans: Sequence[Span]) -> Iterator[_Block]:
        group: list[Span] = []
        seen: set[int] = set()
        start = end = 0
        for span in spans:
            seen.update(span.slots)
            if group and (end - start + len(span.fresh)) * len(seen) > self._pairs:
                yield self._block(slice(start, end), group)
                group, seen, start = [], set(span.slots), end
            group.append(span)
            end += len(span.fresh)
        yield self._block(slice(start, end), group)

    def _block(self, queries: slice, spans: list[Span]) -> _Block:
        slots = np.unique(np.concatenate([span.slots for span in spans]))
        mask = np.full((queries.stop - queries.start, len(slots)), -np.inf, np.float32)
        at = 0
        for span in spans:
            fresh, length = len(span.fresh), len(span.slots)
            causal = np.where(np.tri(fresh, length, length - fresh, dtype=bool), 0, -np.inf)
            mask[at : at + fresh, np.searchsorted(slots, span.slots)] = causal
            at += fresh
        return _Block(queries, self._on(slots), self._on(mask).to(self._model.dtype))

    def _on(self, numbers: Any) -> torch.Tensor:
        return torch.as_tensor(numbers, device=self._model.device)


def _with_packed_attention(model: Any) -> Any:
    """Return a copy that shares the weights, so that the model itself stays fit for `generate`."""
    tensors = {id(tensor): tensor for tensor in (*model.parameters(), *model.buffers())}
    copy = deepcopy(model, tensors)
    transformers.AttentionInterface.register(_NAME, _attend)
    copy.set_attn_implementation(_NAME)
    return copy


def _attend(
    module: torch.nn.Module,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: torch.Tensor | None,
    scaling: float | None = None,
    **options: object,
) -> tuple[torch.Tensor, None]:
    now = _current.get()
    if now.stop():
        raise Stopped
    given = {name for name, it in options.items() if it is not None and it is not False}
    if attention_mask is not None or given - _HARMLESS:
        raise NotImplementedError(f"attention with a mask of its own, or with {given}")
    keys, values = now.store("keys", key), now.store("values", value)
    now.layers += 1
    parts = [
        torch.nn.functional.scaled_dot_product_attention(
            query[:, :, block.queries],
            keys.index_select(0, block.slots).transpose(0, 1)[None],
            values.index_select(0, block.slots).transpose(0, 1)[None],
            attn_mask=block.mask,
            scale=scaling,
            enable_gqa=query.shape[1] != key.shape[1],
        ).transpose(1, 2)
        for block in now.blocks
    ]
    return torch.cat(parts, dim=1), None


def longest_packable(model: Any) -> int:
    """Return the longest sequence that may be packed, which is 0 where none may."""
    config = model.config.get_text_config()
    if (
        model.config.is_encoder_decoder
        or not set(getattr(config, "layer_types", None) or ()) <= _ATTENTION
        or not model.is_backend_compatible()
        or not _passes_check(model)
    ):
        return 0
    # Within its window a layer sees everything. Past the length that it was trained on, a model
    # may rescale the positions of a whole batch.
    rope = getattr(config, "rope_parameters", None) or {}
    names = ("sliding_window", "attention_chunk_size", "original_max_position_embeddings")
    limits = [getattr(config, name, None) for name in names] + [rope.get(names[-1])]
    return min(filter(None, limits), default=sys.maxsize)


def _passes_check(model: Any) -> bool:
    """Compare the plain forward pass with a packed one, where a decoy interrupts the sequence."""
    first = min(1000, model.get_input_embeddings().weight.shape[0] // 2)
    opening, decoy, ending = [first, first + 7], [first + 3] * 3, [first + 11, first + 5]
    spans = [Span(opening + decoy, [0, 1, 2, 3, 4])]
    spans += [Span(ending[:1], [0, 1, 5]), Span(ending[1:], [0, 1, 5, 6])]
    try:
        with torch.inference_mode():
            whole = torch.tensor([opening + ending], device=model.device)
            expected = model(input_ids=whole, use_cache=False).logits[0, -2:].float()
        _, *found = Packed(model, stop=lambda: False).logits(spans)
        error = (torch.stack(found) - expected).std() / expected.std()
    except Exception as fault:  # an architecture can object to packing in any way
        log.debug("The model cannot be packed: %r", fault)
        return False
    return len(found) == len(ending) and float(error) <= _TOLERANCE.get(model.dtype, 0)
