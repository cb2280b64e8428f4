"""Answers requests by writing, choosing and rating from the scores of the next token."""

import random
from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import partial
from itertools import islice, takewhile

import numpy as np
from numpy.typing import NDArray

from agents.core.requests import Request
from agents.models.interface import Reply
from agents.models.local.guesses import Guesses
from agents.models.local.reader import Logits, Reader, Reading, Tokens
from agents.models.local.template import Template

AT_ONCE = 32  # requests under way, which share each pass through the network
REPETITION_PENALTY = 1.1
LEAST_ODDS = 0.05  # against the likeliest token, for another to be drawn
SCORES_KEPT = 2_000  # a search draws from the same prompt many times, and a town rates the same sight

# It yields what it needs read and is sent the logits. It returns its text, and its tokens in and out.
_Steps = Generator[list[Reading], list[Logits], tuple[str, int, int]]


@dataclass
class _Job:
    steps: _Steps
    waiting: list[Reading]
    logits: list[Logits] | None = None
    fresh: int = 0


class Runtime:
    def __init__(self, reader: Reader, template: Template, longest: int | None) -> None:
        """`longest` is the most tokens that the model can read."""
        self.reader, self._template, self.longest = reader, template, longest
        self._scores: dict[tuple[Tokens, Tokens], Logits] = {}  # by prompt, and the tokens that they are of
        self._guesses = Guesses()
        self._jobs: dict[int, _Job] = {}

    def __call__(self, requests: list[Request], draws: bool = False) -> list[Reply]:
        """Texts are written greedily, or with `draws` at each request's temperature."""
        kinds: dict[str, Callable[[Request], _Steps]] = {
            "write": partial(self._write, draws),
            "choose": self._choose,
            "rate": self._rate,
        }
        unbegun = ((n, _Job(kinds[request.kind](request), [])) for n, request in enumerate(requests))
        replies: dict[int, Reply] = {}
        jobs = self._jobs = {}
        while len(replies) < len(requests):
            jobs.update(islice(unbegun, AT_ONCE - len(jobs)))
            for number, job in list(jobs.items()):
                try:
                    job.waiting = next(job.steps) if job.logits is None else job.steps.send(job.logits)
                except StopIteration as done:
                    text, read, written = done.value
                    replies[number] = Reply(text, read, written, tokens_cached=max(0, read - job.fresh))
                    del jobs[number]
            if jobs:
                self._read(list(jobs.values()))
        return [replies[number] for number in range(len(requests))]

    def _read(self, jobs: list[_Job]) -> None:
        readings = [reading for job in jobs for reading in job.waiting]
        longest = max(len(reading.prompt) for reading in readings)
        if self.longest and longest > self.longest:
            raise ValueError(
                f"a prompt has {longest:,} tokens, and it can read {self.longest:,}. "
                "Give a lower --prompt-tokens."
            )
        found = iter(self.reader.read(readings))
        for job in jobs:
            scores = list(islice(found, len(job.waiting)))
            job.logits = [each.logits for each in scores]
            job.fresh += sum(each.fresh for each in scores)

    def _write(self, draws: bool, request: Request) -> _Steps:
        """A pass with rows to spare also checks a guess at the next few tokens."""
        prompt, written = self._template.prompt(request.prompt), list[int]()
        most = min(request.max_tokens, self.longest - len(prompt) + 1 if self.longest else request.max_tokens)
        dice = random.Random(request.seed)
        while True:
            spare = min(self.reader.spare_rows // len(self._jobs), most - len(written)) - 1
            guess = self._guesses.after(prompt, written, spare)
            (logits,) = yield [Reading(prompt, (*written, *guess), 1 + len(guess))]
            for scores, guessed in zip(logits, [*guess, None], strict=True):
                token = _likeliest(scores, written)
                if draws:
                    token = _drawn(scores, request.temperature, dice)
                if not (ended := token in self._template.ends):
                    written.append(token)
                    piece = self._template.text([token])
                    ended = len(written) >= most or any(stop in piece for stop in request.stop)
                if ended:
                    self._guesses.learn(prompt, written)
                    return self._template.text(written), len(prompt), len(written)
                if token != guessed:
                    break

    def _choose(self, request: Request) -> _Steps:
        """Draws token by token among the options that are left, until one is."""
        prompt, left = self._template.prompt(request.prompt), self._template.options(request)
        draw = random.Random(request.seed)
        read = depth = 0
        while len(left) > 1 and all(depth < len(tokens) for tokens in left.values()):
            branches = tuple(sorted({tokens[depth] for tokens in left.values()}))
            if len(branches) > 1:
                (scores,) = yield from self._score([prompt + next(iter(left.values()))[:depth]], branches)
                (taken,) = draw.choices(branches, _softmax(scores, request.temperature).tolist())
                left = {option: tokens for option, tokens in left.items() if tokens[depth] == taken}
                read = len(prompt) + depth
            depth += 1
        return next(iter(left)), read, depth

    def _rate(self, request: Request) -> _Steps:
        """Each item's expected place on the scale. Items share the examples, and do not see each other."""
        prompts = [self._template.prompt(request.prompt, item) for item in request.items]
        words = tuple(self._template.following(word)[0] for word in request.options)
        scores = yield from self._score(prompts, words)
        ratings = [round(float(_softmax(each, 1.0) @ np.linspace(1, 10, len(words)))) for each in scores]
        shared = len(list(takewhile(lambda tokens: len(set(tokens)) == 1, zip(*prompts, strict=False))))
        return (
            ", ".join(map(str, ratings)),
            shared + sum(len(each) - shared for each in prompts),
            len(prompts),
        )

    def _score(
        self, prompts: list[Tokens], tokens: Tokens
    ) -> Generator[list[Reading], list[Logits], list[Logits]]:
        """The logits of these tokens after each prompt."""
        found = {prompt: self._scores.get((prompt, tokens)) for prompt in prompts}
        known = {prompt: scores for prompt, scores in found.items() if scores is not None}
        if unread := [prompt for prompt in found if prompt not in known]:
            logits = yield [Reading(prompt) for prompt in unread]
            if len(self._scores) > SCORES_KEPT:
                self._scores.clear()
            for prompt, (scores,) in zip(unread, logits, strict=True):
                known[prompt] = self._scores[prompt, tokens] = scores[list(tokens)]
        return [known[prompt] for prompt in prompts]


def _likeliest(logits: Logits, written: list[int]) -> int:
    used = logits[written]
    logits[written] = np.where(used > 0, used / REPETITION_PENALTY, used * REPETITION_PENALTY)
    return int(logits.argmax())


def _drawn(logits: Logits, temperature: float, dice: random.Random) -> int:
    likely = np.flatnonzero(logits >= logits.max() + temperature * np.log(LEAST_ODDS))
    return int(dice.choices(likely.tolist(), _softmax(logits[likely], temperature).tolist())[0])


def _softmax(logits: Logits, temperature: float) -> NDArray[np.float64]:
    odds = np.exp((logits.astype(np.float64) - logits.max()) / max(temperature, 1e-6))
    return np.asarray(odds / odds.sum())
