"""Reads pairs of texts with a DeBERTa-v3 classifier, in the judge's process.

transformers' own pass scores every token against all 512 relative positions, which is most of a short text's
work. Here each text attends by itself, to the positions that it has, and the linear layers run in 8 bits. So
a text's logits do not depend on the texts beside it.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch
import transformers
from transformers.models.deberta_v2.modeling_deberta_v2 import make_log_bucket_position

from agents.core.requests import Inference
from agents.models.local.cores import Cores
from agents.models.local.integers import Kernel, Product
from memory.hub import cached_or_fetched

LONGEST = 500  # tokens, which is fewer than the table of positions has rows
THREE_LABELS = ("entailment", "neutral", "contradiction")
TWO_LABELS = ("entailment", "not_entailment")
LINEARS = {
    **{name: f"attention.self.{name}_proj" for name in ("query", "key", "value")},
    **{"mixed": "attention.output.dense", "wide": "intermediate.dense", "narrow": "output.dense"},
}

Adjust = Callable[[str, Any, list[int]], Any]  # takes a linear layer's name, its input, and `Texts.lengths`


class Texts(NamedTuple):
    hidden: Any  # a row for each token, of one text after another
    lengths: list[int]
    hypotheses: tuple[int, ...] = ()  # the length of each, at the end of its text


class Classifier:
    def __init__(self, name: str, kernel: Kernel | None, cores: Cores) -> None:
        self.tokenizer, self._model = _load(name)
        config, encoder = self._model.config, self._model.deberta.encoder
        labels = TWO_LABELS if TWO_LABELS[-1] in config.label2id else THREE_LABELS
        self._labels = [config.label2id[each] for each in labels]
        self._heads, self._middle = config.num_attention_heads, config.position_buckets
        steps = torch.arange(LONGEST)
        self._offsets = make_log_bucket_position(
            steps[:, None] - steps, self._middle, encoder.max_relative_positions
        ).long()
        self.depth, self._layers = len(encoder.layer), []
        for layer in encoder.layer:
            own, positions = layer.attention.self, encoder.get_rel_embedding()
            self._layers.append((layer, *(self._split(p(positions)) for p in (own.query_proj, own.key_proj))))
            rest = (layer.attention.output, layer.intermediate, layer.output)
            for linears in ([own.query_proj, own.key_proj, own.value_proj], *([each.dense] for each in rest)):
                if kernel:
                    Product(kernel, cores, linears)

    def logits(self, inferences: Sequence[Inference]) -> Any:
        """Of entailment, neither, and contradiction. A model with two labels never finds a contradiction."""
        texts = self.through(self.embedded(inferences), range(self.depth))
        pooled = (self._model.pooler(each[None]) for each in texts.hidden.split(texts.lengths))
        logits = torch.cat([self._model.classifier(each) for each in pooled])[:, self._labels]
        return torch.nn.functional.pad(logits, (0, len(THREE_LABELS) - len(self._labels)), value=-math.inf)

    def embedded(self, inferences: Sequence[Inference]) -> Texts:
        pairs = [each.premise for each in inferences], [each.statement for each in inferences]
        tokens = self.tokenizer(*pairs, truncation=True, max_length=LONGEST).input_ids
        last = self.tokenizer.sep_token_id
        hypotheses = tuple(each[-2::-1].index(last) + 1 for each in tokens)
        return self.embedded_tokens(tokens)._replace(hypotheses=hypotheses)

    def embedded_tokens(self, tokens: Sequence[list[int]]) -> Texts:
        hidden = torch.cat([self._model.deberta.embeddings(torch.tensor([each]))[0] for each in tokens])
        return Texts(hidden, [len(each) for each in tokens])

    def through(self, texts: Texts, layers: range, adjust: Adjust = lambda *_: 0) -> Texts:
        """`adjust` gives what is added to the output of each linear layer."""
        hidden, lengths = texts.hidden, texts.lengths
        for number in layers:
            layer, *positions = self._layers[number]

            def linear(name: str, given: Any, layer: Any = layer, number: int = number) -> Any:
                return layer.get_submodule(LINEARS[name])(given) + adjust(f"{number}-{name}", given, lengths)

            parts = [linear(name, hidden).split(lengths) for name in ("query", "key", "value")]
            mixed = [self._attend(*map(self._split, text), *positions) for text in zip(*parts, strict=True)]
            hidden = layer.attention.output.LayerNorm(linear("mixed", torch.cat(mixed)) + hidden)
            wide = layer.intermediate.intermediate_act_fn(linear("wide", hidden))
            hidden = layer.output.LayerNorm(linear("narrow", wide) + hidden)
        return texts._replace(hidden=hidden)

    def linears(self, number: int) -> dict[str, Any]:
        return {name: self._layers[number][0].get_submodule(path) for name, path in LINEARS.items()}

    def _split(self, rows: Any) -> Any:
        """By head."""
        return rows.unflatten(1, (self._heads, -1)).transpose(0, 1).contiguous()

    def _attend(self, queries: Any, keys: Any, values: Any, at_queries: Any, at_keys: Any) -> Any:
        """Content attends to content and to position, and position to content."""
        heads, length, width = queries.shape
        span = min(length, self._middle)
        near = slice(self._middle - span, self._middle + span)
        offsets = (self._offsets[:length, :length] + span).expand(heads, -1, -1)
        scores = queries @ keys.mT + (queries @ at_keys[:, near].mT).gather(2, offsets)
        scores += (at_queries[:, near] @ keys.mT).gather(1, offsets)
        return ((scores / math.sqrt(3 * width)).softmax(-1) @ values).transpose(0, 1).flatten(1)


def _load(name: str) -> tuple[Any, Any]:
    def load(**options: bool) -> tuple[Any, Any]:
        classifier = transformers.AutoModelForSequenceClassification
        model = classifier.from_pretrained(name, dtype="auto", use_safetensors=True, **options)
        model.requires_grad_(False)
        vocabulary = model.get_input_embeddings()  # most of the weights, so it stays as it was saved
        vocabulary.register_forward_hook(lambda _part, _tokens, vectors: vectors.float())
        for weight in (each for each in model.parameters() if each is not vocabulary.weight):
            weight.data = weight.data.float()
        return transformers.AutoTokenizer.from_pretrained(name, **options), model

    return cached_or_fetched(name, load)
