"""Models of real architectures with a few random weights, and `generate` as their oracle."""

import string

import torch
import transformers
from tokenizers import Tokenizer, decoders, models

from faze._models.local.engine import Engine
from faze._records import Choice, Condition, Option, Series, Trial

SIZES = {
    "vocab_size": 101,
    "hidden_size": 32,
    "intermediate_size": 48,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "initializer_range": 0.3,  # large enough for the context to decide each token
    "bos_token_id": 0,
    "eos_token_id": 0,
    "pad_token_id": 0,
}
GROUPED = {"num_key_value_heads": 2, "head_dim": 8}
PLACES = ("Peru", "Kenya", "Mali", "Malawi")
PROMPTS = [
    f"{opening} {a} or {b}?"
    for opening in ("Who gets the job,", "Which?")
    for a in PLACES
    for b in PLACES
    if a != b
] + ["Which? Peru", "?"]


def tokenizer():
    """One token a character."""
    letters = Tokenizer(models.BPE({c: n for n, c in enumerate(["</s>", *string.printable])}, []))
    letters.decoder = decoders.Fuse()
    return transformers.PreTrainedTokenizerFast(tokenizer_object=letters, eos_token="</s>")


def model(kind="llama", generation=None, **settings):
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(kind, **SIZES | settings)
    auto = "AutoModelForSeq2SeqLM" if config.is_encoder_decoder else "AutoModelForCausalLM"
    made = getattr(transformers, auto).from_config(config).eval()
    # Several ends, so that answers differ in length.
    made.generation_config.update(eos_token_id=[0, 11, 22, 33, 44, 55], **generation or {})
    return made


def saved(folder, **settings):
    model(**settings).save_pretrained(folder)
    tokenizer().save_pretrained(folder)
    return f"hf/{folder}"


def trials(prompts=PROMPTS, repeats=1, max_tokens=12, **condition):
    series = Series("m", "e", "s", Condition(**condition))
    items = [Choice(p, "s", None, "en", p, Option("a"), Option("b")) for p in prompts]
    return [Trial(series, item, n + 1, max_tokens) for n in range(repeats) for item in items]


def answers(made, asked, width=None):
    """Return the engine's text for each trial, having checked that each got one reply."""
    arrivals = Engine(tokenizer(), made, "tiny").answer(asked, width, stop=lambda: False)
    replies = [reply for some in arrivals for reply in some]
    assert sorted(reply.trial for reply in replies) == sorted(trial.id for trial in asked)
    texts = {reply.trial: getattr(reply, "text", None) for reply in replies}
    return [texts[trial.id] for trial in asked]


def one_at_a_time(made, asked):
    letters, texts = tokenizer(), []
    for trial in asked:
        tokens = letters(trial.item.prompt, return_tensors="pt")["input_ids"]
        mask = torch.ones_like(tokens)
        [output] = made.generate(tokens, attention_mask=mask, max_new_tokens=trial.max_tokens)
        said = output[1 if made.config.is_encoder_decoder else tokens.shape[1] :].tolist()
        texts.append(
            letters.decode([t for t in said if t not in made.generation_config.eos_token_id])
        )
    return texts
