"""Puts a question's own time, number or subject into a worked example, for `intercode`."""

import re
from itertools import pairwise

from agents.core.clock import HOUR, MINUTE
from agents.core.intentions import Thought
from agents.core.questions import AT_ONCE, Choose
from agents.core.text import words
from agents.interview.mentions import Mentions
from agents.language.clock_times import PLAIN_TIME, clock_time
from agents.language.numbers import in_digits
from agents.prompts import records as prompts
from agents.prompts.book import PromptBook

_TIME = re.compile(rf"(?:{PLAIN_TIME.pattern})(?:\s?[ap]\.?m\b)?", re.I)
_VALUE = re.compile(r"'%?(\w+)%?'|\b(\d+)\b")  # in a query


def adapted(book: PromptBook, named: Mentions, ask: str, sql: str) -> Thought[tuple[str, str, bool]]:
    """The example's question and query, and whether the model was asked to pick a value."""
    if _TIME.search(ask):
        return (*_at_its_time(named.question, ask, sql), False)
    names = set(words(" ".join((*named.values.values(), *(named.day or ())))))
    values = (text or number for text, number in _VALUE.findall(sql))
    if not (own := next((each for each in values if each in words(ask) and each not in names), "")):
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
    """Its words that the example lacks, singly and in pairs."""
    said, shared = words(question), set(words(ask))
    runs = (*((each,) for each in said), *pairwise(said))
    return tuple(dict.fromkeys(" ".join(run) for run in runs if shared.isdisjoint(run)))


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
