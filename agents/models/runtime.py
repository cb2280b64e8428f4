"""Answers requests with CTranslate2. Runs in the model's process.

Two facts about CTranslate2 shape this file. It reads a batch at full speed only as far as its shortest
prompt, feeds the rest a token at a time, and returns logits from that point rather than from each
prompt's end: so logits are read in batches of equal length, and text is written in batches of similar
length. And its sampler has no seed per request: so text is greedy, and choices are drawn here.
"""

import os
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from agents.models.conversion import converted
from agents.models.interface import Prompt, Reply, Request

# Tokens. Feeding a longer gap one token at a time costs more than writing in a batch of its own.
LENGTH_GAP = 20
BATCH_LIMIT = 32  # sequences, to bound the attention cache
REPETITION_PENALTY = 1.1


@dataclass(frozen=True)
class _Tokens:
    cached: tuple[str, ...]  # a prefix that the runtime reads once and keeps
    rest: tuple[str, ...]

    def __len__(self) -> int:
        return len(self.cached) + len(self.rest)


class Runtime:
    def __init__(self, name: str) -> None:
        import ctranslate2
        from transformers import AutoTokenizer

        folder = str(converted(name))
        self._tokenizer = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
        self._generator = ctranslate2.Generator(folder, intra_threads=min(os.cpu_count() or 1, 8))

    def __call__(self, requests: list[Request]) -> list[Reply]:
        replies = self._write({i: r for i, r in enumerate(requests) if r.kind == "write"})
        for i, request in enumerate(requests):
            if request.kind != "write":
                replies[i] = self._choose(request) if request.kind == "choose" else self._rate(request)
        return [replies[i] for i in range(len(requests))]

    def _write(self, requests: dict[int, Request]) -> dict[int, Reply]:
        prompts = {i: self._encode(request.prompt) for i, request in requests.items()}
        replies = {}
        for group in _batches(prompts, LENGTH_GAP):
            written = self._complete([requests[i] for i in group], [prompts[i] for i in group])
            for i, ids in zip(group, written, strict=True):
                text = self._tokenizer.decode(ids, skip_special_tokens=True)
                replies[i] = Reply(text, len(prompts[i]), len(ids))
        return replies

    def _complete(self, requests: list[Request], prompts: list[_Tokens]) -> list[list[int]]:
        written: list[list[int]] = [[] for _ in requests]
        shortest = min(map(len, prompts))
        # The callback also sees each prompt's tail as it is fed in.
        unread = [len(prompt) - shortest for prompt in prompts]

        def finished(step: Any) -> bool:
            if step.step < unread[step.batch_id]:
                return False
            ids, request = written[step.batch_id], requests[step.batch_id]
            ids.append(step.token_id)
            piece = self._tokenizer.decode([step.token_id])
            return len(ids) >= request.max_tokens or any(stop in piece for stop in request.stop)

        self._generate(
            prompts,
            max_length=max(unread) + max(request.max_tokens for request in requests),
            repetition_penalty=REPETITION_PENALTY,
            end_token=self._tokenizer.eos_token,
            callback=finished,
        )
        return written

    def _choose(self, request: Request) -> Reply:
        """Draws token by token among the options that are left, until one is."""
        draw = random.Random(request.seed)
        prompt = self._encode(request.prompt)
        space = " " if request.prompt.lead else ""
        left = {option: self._ids(f"{space}{option}.") for option in request.options}
        read = depth = 0
        while len(left) > 1 and all(depth < len(ids) for ids in left.values()):
            branches = sorted({ids[depth] for ids in left.values()})
            if len(branches) > 1:
                shared = self._tokenizer.convert_ids_to_tokens(next(iter(left.values()))[:depth])
                (logits,) = self._logits([_Tokens(prompt.cached, (*prompt.rest, *shared))])
                read += len(prompt) + depth
                taken = draw.choices(branches, _softmax(logits[branches], request.temperature).tolist())[0]
                left = {option: ids for option, ids in left.items() if ids[depth] == taken}
            depth += 1
        return Reply(next(iter(left)), read, depth)

    def _rate(self, request: Request) -> Reply:
        """Each item's expected place on the scale. Items share the examples, and do not see each other."""
        asked = request.prompt
        prompts = {
            i: self._encode(Prompt(asked.system, asked.text, item + asked.lead, asked.examples))
            for i, item in enumerate(request.items)
        }
        words = [self._ids(option)[0] for option in request.options]
        ratings = {}
        for group in _batches(prompts, 0):
            for i, logits in zip(group, self._logits([prompts[i] for i in group]), strict=True):
                ratings[i] = round(float(_softmax(logits[words], 1.0) @ np.linspace(1, 10, len(words))))
        read = len(prompts[0].cached) + sum(len(prompt.rest) for prompt in prompts.values())
        return Reply(", ".join(str(ratings[i]) for i in prompts), read, len(prompts))

    def _logits(self, prompts: list[_Tokens]) -> list[NDArray[np.float32]]:
        results = self._generate(prompts, max_length=1, return_logits_vocab=True)
        return [np.array(result.logits[0][0]) for result in results]

    def _generate(self, prompts: Sequence[_Tokens], **options: object) -> Any:
        return self._generator.generate_batch(
            [list(prompt.rest) for prompt in prompts],
            static_prompt=list(prompts[0].cached) or None,
            include_prompt_in_result=False,
            **options,
        )

    def _encode(self, prompt: Prompt) -> _Tokens:
        messages = [{"role": "system", "content": prompt.system}, {"role": "user", "content": prompt.text}]
        head = self._tokenizer.apply_chat_template(messages, tokenize=False, add_generation_prompt=True)
        tokens = self._tokenizer.tokenize
        if prompt.examples:
            return _Tokens(tuple(tokens(head + prompt.examples + "\n")), tuple(tokens(prompt.lead)))
        return _Tokens((), tuple(tokens(head + prompt.lead)))

    def _ids(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False))


def _batches(prompts: dict[int, _Tokens], gap: int) -> Iterator[list[int]]:
    """Groups prompts that share a cached prefix and whose lengths step up by at most `gap`."""
    by_prefix = defaultdict(list)
    for i in sorted(prompts, key=lambda i: len(prompts[i])):
        by_prefix[prompts[i].cached].append(i)
    for members in by_prefix.values():
        batch = members[:1]
        for i in members[1:]:
            if len(prompts[i]) - len(prompts[batch[-1]]) > gap or len(batch) == BATCH_LIMIT:
                yield batch
                batch = []
            batch.append(i)
        yield batch


def _softmax(logits: NDArray[np.float32], temperature: float) -> NDArray[np.float64]:
    odds = np.exp((logits.astype(np.float64) - logits.max()) / max(temperature, 1e-6))
    return np.asarray(odds / odds.sum())
