"""Puts a question's own time, number or subject into a worked example, for `intercode`."""

import re
from itertools import combinations, takewhile

from agents.core.clock import HOUR, MINUTE
from agents.core.intentions import Thought
from agents.core.questions import AT_ONCE, Choose
from agents.core.text import words
from agents.interview.mentions import Mentions
from agents.language.clock_times import PLAIN_TIME, clock_time
from agents.language.numbers import in_digits
from agents.prompts import records as prompts
from agents.prompts.book import PromptBook

LONGEST_SUBJECT = 3  # words

_TIME = re.compile(rf"(?:{PLAIN_TIME.pattern})(?:\s?[ap]\.?m\b)?", re.I)


def adapted(book: PromptBook, named: Mentions, ask: str, sql: str) -> Thought[tuple[str, str, bool]]:
    """The example's question and query, and whether the model was asked to pick a value."""
    if _TIME.search(ask):
        return (*_at_its_time(named.question, ask, sql), False)
    numbers = (each for each in words(ask) if each.isdigit() and each not in words(named.question))
    own = prompts.SUBJECT if prompts.SUBJECT in sql else next(numbers, "")
    if not own or any(own in words(name) for name in named.values.values()):
        return ask, sql, False
    options = _numbers(named) if own.isdigit() else _subjects(named.question, ask)
    chosen: str | None = next(iter(options), None)
    if options[1:]:
        prompt = book.fill(prompts.VALUE, question=named.question, example=ask, value=own)
        chosen = yield Choose(prompts.VALUE.name, prompt, options, AT_ONCE, temperature=0)
    old, new = re.compile(rf"\b{own}\b"), chosen or own
    return old.sub(new, ask), old.sub(new.replace("'", "''"), sql), bool(options[1:])


def _numbers(named: Mentions) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each for each in words(in_digits(named.general)) if each.isdigit()))


def _subjects(question: str, ask: str) -> tuple[str, ...]:
    """Up to three words that the example lacks, after one of the two that lead up to its own subject."""
    said, shared = words(question), words(ask)
    leads = shared[: shared.index(prompts.SUBJECT)][-2:]
    after = (said[at + 1 :][:LONGEST_SUBJECT] for at, word in enumerate(said) if word in leads)
    phrases = [[*takewhile(lambda word: word not in shared, each)] for each in after]
    runs = (each[start:end] for each in phrases for start, end in combinations(range(len(each) + 1), 2))
    return tuple(dict.fromkeys(map(" ".join, runs)))


def _at_its_time(question: str, ask: str, sql: str) -> tuple[str, str]:
    found = _TIME.search(question)
    if not (found and (hour := clock_time(found[0]))):
        return ask, sql
    hours, minutes = hour.time // HOUR, hour.time % HOUR // MINUTE
    timed = re.sub(r"'T\d\d:\d\d", f"'T{hours:02}:{minutes:02}", sql)
    if "hour >=" in sql:
        if minutes:
            return ask, sql
        timed = re.sub(r"hour >= \d+", f"hour >= {hours}", sql)
    return _TIME.sub(found[0], ask), timed
