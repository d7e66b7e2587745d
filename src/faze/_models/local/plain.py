"""The path that any model can take: padded batches through Transformers' `generate`."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

import torch
import transformers

from faze._models.local.chat import Chat, Finished, Prompt
from faze._models.local.sampling import Sampling, add_gumbel_noise, check_numbers


@dataclass
class Plain:
    model: Any
    sampling: Sampling
    chat: Chat
    stop: Callable[[], bool]
    width: int = 16

    def takes(self, prompt: Prompt) -> bool:
        return True

    def decode(self, prompts: Iterator[Prompt]) -> Iterator[Finished]:
        """Yield each batch. If told to stop part way, yield only the answers that had ended."""
        while batch := list(islice(prompts, 1 if self._shares_rng else self.width)):
            # A prompt that leaves less room for its answer must not shorten the others' answers.
            by_room: defaultdict[int, list[Prompt]] = defaultdict(list)
            for prompt in batch:
                by_room[prompt.room].append(prompt)
            for alike in by_room.values():
                outputs = zip(alike, self._generate(alike), strict=True)
                yield [each for each in outputs if not self.stop() or self._ended(each[1])]

    @property
    def _shares_rng(self) -> bool:
        """Whether `generate` makes the draws itself, so that a seed holds only for a lone row."""
        return self.sampling.random and not self.sampling.token_by_token

    def _ended(self, output: list[int]) -> bool:
        # A beam that is stopped early may not be the one that would have won.
        return self.sampling.token_by_token and any(token in self.chat.ends for token in output)

    def _generate(self, prompts: list[Prompt]) -> list[list[int]]:
        def stopped(tokens: torch.Tensor, scores: object, **_: object) -> torch.Tensor:
            return torch.full((len(tokens),), self.stop(), device=tokens.device)

        def checked(tokens: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
            check_numbers(scores.amax())
            return scores

        settings, processors = self.sampling.settings, [checked]
        if self._shares_rng:
            if prompts[0].seed is not None:
                torch.manual_seed(prompts[0].seed)
        elif self.sampling.random:
            settings = {"do_sample": False}
            processors += [*self.sampling.warpers, self._sampler(prompts)]
        tokens = self._padded([prompt.tokens for prompt in prompts], self.chat.pad)
        output = self.model.generate(
            input_ids=tokens,
            attention_mask=self._padded([[1] * len(prompt.tokens) for prompt in prompts], 0),
            pad_token_id=self.chat.pad,
            eos_token_id=self.chat.ends or None,
            max_new_tokens=prompts[0].room,
            num_return_sequences=1,
            return_dict_in_generate=False,
            logits_processor=transformers.LogitsProcessorList(processors),
            stopping_criteria=transformers.StoppingCriteriaList([stopped]),
            **settings,
        )
        start = 1 if self.model.config.is_encoder_decoder else tokens.shape[1]
        return list(output[:, start:].tolist())

    def _sampler(self, prompts: list[Prompt]) -> Any:
        """Return a processor that turns greedy search into a draw with each row's own rng."""
        rngs: list[Any] = [self.sampling.rng(each.seed, self.model.device) for each in prompts]
        return lambda tokens, scores: torch.stack(list(map(add_gumbel_noise, scores, rngs)))

    def _padded(self, rows: list[list[int]], filler: int) -> torch.Tensor:
        """Pad on the left where the answer continues the prompt, else on the right."""
        padded = torch.nn.utils.rnn.pad_sequence(
            [torch.tensor(row) for row in rows],
            batch_first=True,
            padding_value=filler,
            padding_side="right" if self.model.config.is_encoder_decoder else "left",
        )
        return padded.to(self.model.device)
