"""Answers requests with CTranslate2. Runs in the model's process.

Two facts about CTranslate2 shape this file. It reads a batch at full speed only as far as its shortest
prompt, feeds the rest a token at a time, and returns logits from that point rather than from each
prompt's end: so logits are read in batches of equal length, and text is written in batches of similar
length. And its sampler has no seed per request: so text is greedy, and choices are drawn here.
"""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from agents.core.requests import Prompt, Request
from agents.models.conversion import converted
from agents.models.generators import Generators, first_logits
from agents.models.interface import Reply

K = TypeVar("K")

# Tokens. Feeding a longer gap one token at a time costs more than writing in a batch of its own.
LENGTH_GAP = 10
BATCH_LIMIT = 16  # sequences, to bound the attention cache and leave batches for other cores
REPETITION_PENALTY = 1.1
FORKS_KEPT = 2_000  # a search draws from the same prompt many times, and need read it only once

_Item = tuple[int, int]  # a request's place in its batch, and an item's in the request


@dataclass(frozen=True)
class _Tokens:
    cached: tuple[str, ...]  # a prefix that the runtime reads once and keeps
    rest: tuple[str, ...]

    def __len__(self) -> int:
        return len(self.cached) + len(self.rest)


class Runtime:
    """How requests are grouped depends on the batch alone, and never on the number of cores."""

    def __init__(self, name: str) -> None:
        from transformers import AutoTokenizer

        folder = converted(name)
        self._tokenizer = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
        self._generators = Generators(folder, self._tokenizer.eos_token)
        self._forks: dict[tuple[_Tokens, tuple[int, ...]], NDArray[np.float32]] = {}  # logits, by branch

    def __call__(self, requests: list[Request]) -> list[Reply]:
        def of(kind: str) -> dict[int, Request]:
            return {i: request for i, request in enumerate(requests) if request.kind == kind}

        if len(self._forks) > FORKS_KEPT:
            self._forks.clear()
        # Prompts are encoded here, since a tokenizer cannot do that from several threads.
        texts = {i: self._encode(request.prompt) for i, request in of("write").items()}
        items = {
            (i, n): self._encode(
                Prompt(r.prompt.system, r.prompt.text, item + r.prompt.lead, r.prompt.examples)
            )
            for i, r in of("rate").items()
            for n, item in enumerate(r.items)
        }
        scales = {i: [self._ids(word)[0] for word in request.options] for i, request in of("rate").items()}
        jobs: list[Callable[[Any], dict[Any, Any]]] = [
            *(partial(self._write, requests, group) for group in _batches(texts, LENGTH_GAP)),
            *(self._choice(i, request) for i, request in of("choose").items()),
            *(partial(_rate, scales, group) for group in _batches(items, 0)),
        ]
        found = {key: value for done in self._generators.run(jobs) for key, value in done.items()}
        for i, request in of("rate").items():
            own = [(i, n) for n in range(len(request.items))]
            read = len(items[i, 0].cached) + sum(len(items[item].rest) for item in own)
            found[i] = Reply(", ".join(str(found[item]) for item in own), read, len(own))
        return [found[i] for i in range(len(requests))]

    def _write(
        self, requests: list[Request], prompts: dict[int, _Tokens], generator: Any
    ) -> dict[int, Reply]:
        asked, written = [requests[i] for i in prompts], [list[int]() for _ in prompts]
        shortest = min(map(len, prompts.values()))
        # The callback also sees each prompt's tail as it is fed in.
        unread = [len(prompt) - shortest for prompt in prompts.values()]

        def finished(step: Any) -> bool:
            if step.step < unread[step.batch_id]:
                return False
            ids, request = written[step.batch_id], asked[step.batch_id]
            ids.append(step.token_id)
            piece = self._tokenizer.decode([step.token_id])
            return len(ids) >= request.max_tokens or any(stop in piece for stop in request.stop)

        _generate(
            generator,
            [*prompts.values()],
            max_length=max(unread) + max(request.max_tokens for request in asked),
            repetition_penalty=REPETITION_PENALTY,
            end_token=self._tokenizer.eos_token,
            callback=finished,
        )
        return {
            i: Reply(self._tokenizer.decode(ids, skip_special_tokens=True), len(prompt), len(ids))
            for (i, prompt), ids in zip(prompts.items(), written, strict=True)
        }

    def _choice(self, number: int, request: Request) -> Callable[[Any], dict[int, Reply]]:
        """Draws token by token among the options that are left, until one is."""
        prompt, space = self._encode(request.prompt), " " if request.prompt.lead else ""
        options = {option: self._ids(f"{space}{option}.") for option in request.options}

        def choose(generator: Any) -> dict[int, Reply]:
            draw, left = random.Random(request.seed), options
            read = depth = 0
            while len(left) > 1 and all(depth < len(ids) for ids in left.values()):
                branches = sorted({ids[depth] for ids in left.values()})
                if len(branches) > 1:
                    shared = self._tokenizer.convert_ids_to_tokens(next(iter(left.values()))[:depth])
                    fork = (_Tokens(prompt.cached, (*prompt.rest, *shared)), tuple(branches))
                    if fork not in self._forks:
                        self._forks[fork] = _logits(generator, [fork[0]])[0][branches]
                    read += len(prompt) + depth
                    (taken,) = draw.choices(
                        branches, _softmax(self._forks[fork], request.temperature).tolist()
                    )
                    left = {option: ids for option, ids in left.items() if ids[depth] == taken}
                depth += 1
            return {number: Reply(next(iter(left)), read, depth)}

        return choose

    def _encode(self, prompt: Prompt) -> _Tokens:
        messages = [{"role": "system", "content": prompt.system}, {"role": "user", "content": prompt.text}]
        head = self._tokenizer.apply_chat_template(messages, tokenize=False, add_generation_prompt=True)
        tokens = self._tokenizer.tokenize
        if prompt.examples:
            return _Tokens(tuple(tokens(head + prompt.examples + "\n")), tuple(tokens(prompt.lead)))
        return _Tokens((), tuple(tokens(head + prompt.lead)))

    def _ids(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False))


def _rate(scales: dict[int, list[int]], items: dict[_Item, _Tokens], generator: Any) -> dict[_Item, int]:
    """Each item's expected place on its scale. Items share the examples, and do not see each other."""
    ratings = {}
    for item, logits in zip(items, _logits(generator, [*items.values()]), strict=True):
        words = scales[item[0]]
        ratings[item] = round(float(_softmax(logits[words], 1.0) @ np.linspace(1, 10, len(words))))
    return ratings


def _logits(generator: Any, prompts: list[_Tokens]) -> list[NDArray[np.float32]]:
    return list(map(first_logits, _generate(generator, prompts, max_length=1, return_logits_vocab=True)))


def _generate(generator: Any, prompts: Sequence[_Tokens], **options: object) -> Any:
    return generator.generate_batch(
        [list(prompt.rest) for prompt in prompts],
        static_prompt=list(prompts[0].cached) or None,
        include_prompt_in_result=False,
        **options,
    )


def _batches(prompts: dict[K, _Tokens], gap: int) -> Iterator[dict[K, _Tokens]]:
    """Groups prompts that share a cached prefix and whose lengths step up by at most `gap`."""
    by_prefix = defaultdict(list)
    for key in sorted(prompts, key=lambda key: len(prompts[key])):
        by_prefix[prompts[key].cached].append(key)
    for members in by_prefix.values():
        batch: dict[K, _Tokens] = {}
        for last, key in zip([members[0], *members], members, strict=False):
            if len(prompts[key]) - len(prompts[last]) > gap or len(batch) == BATCH_LIMIT:
                yield batch
                batch = {}
            batch[key] = prompts[key]
        yield batch


def _softmax(logits: NDArray[np.float32], temperature: float) -> NDArray[np.float64]:
    odds = np.exp((logits.astype(np.float64) - logits.max()) / max(temperature, 1e-6))
    return np.asarray(odds / odds.sum())
