"""InterCode (Yang et al., 2023): write a query, observe what comes of it, and revise it.

The model is shown the worked examples that are most like the question, with the question's own names in them.
A small model's own queries are mostly wrong, so with brief detail it only picks the values for an example,
and the judge observes whether the example then asks what was asked.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from agents.core.intentions import Thought
from agents.core.questions import AT_ONCE, REACTION, Check, Choose, Write
from agents.core.records import Attempt, Inquiry, QueryFailed, Records, Rows
from agents.core.requests import Inference, Verdict
from agents.core.text import clip, series, word_spans, words
from agents.interview.mentions import STAND_INS, Mentions, mentions_in
from agents.methods.adapting import adapted
from agents.mind.similarity import Similarity
from agents.prompts import records as prompts
from agents.prompts.book import PromptBook

SQL_TOKENS = 160
SHOWN, TRIED = 8, 15  # examples, to a model with a free hand and by one without
NEAR = 0.4  # the cosine similarity to some example, below which a question is not about the records
ON_TOPIC = 0.8  # the same, above which it is about them, even if no query answers it
SAME = 0.25  # the judge's probability, each way, that two questions are one
OTHER_NAMES = 0.07  # taken from an example's similarity, for each name that it or the question lacks
SUBJECTS = 8  # the last words of a question, of which one may be its subject
ROWS_SEEN, LONGEST_SEEN = 5, 300  # rows, and characters

_LITERAL = re.compile(r"'((?:[^']|'')*)'")
_TOP_ONE = re.compile(r"(?is)(.*\bORDER BY (\w+)(?: DESC| ASC)?) LIMIT 1")

Worked = list[tuple[str, str]]  # examples, each as a question and its SQL, the nearest first


class InterCode:
    turns = 10

    def look_up(
        self, book: PromptBook, similarity: Similarity, records: Records, *readings: str
    ) -> Thought[Inquiry]:
        """Of several ways to read what was asked, it takes the one that is most like an example."""
        matches = (_match(mentions_in(each, records), records, similarity) for each in readings)
        named, fit, _, examples = min(matches, key=lambda each: round(each.distance, 4))
        if named.strangers:
            return Inquiry(why=f"The records have nobody and nothing called {' '.join(named.strangers)}.")
        if fit < NEAR:
            return Inquiry(why=prompts.NOT_HELD)
        free_hand, given = book.detail.free_hand, named.values.keys()
        fitting = (each for each in examples if free_hand or each.names <= given or each.sql == prompts.NONE)
        worded = [each.worded(STAND_INS | dict(named.values), named.day) for each in fitting]
        inquiry = yield from (self._written if free_hand else self._followed)(book, records, named, worded)
        return replace(inquiry, on_topic=fit > ON_TOPIC and examples[0].sql != prompts.NONE)

    def _followed(
        self, book: PromptBook, records: Records, named: Mentions, examples: Worked
    ) -> Thought[Inquiry]:
        """The nearest examples in turn, until the judge finds that one asks what was asked."""
        attempts: dict[str, Attempt] = {}
        for at, (ask, sql) in enumerate(examples[:TRIED]):
            same, asked = (yield from _asks_the_same(named.question, ask)), False
            if sql == prompts.NONE:
                if same or not at:
                    return Inquiry((*attempts.values(),), why=prompts.NOT_HELD)
                continue
            if not same:
                before, (ask, sql, asked) = ask, (yield from adapted(book, named, ask, sql))
                same = ask != before and (yield from _asks_the_same(named.question, ask))
            if sql in attempts and not same:  # another wording of a query that has been run
                continue
            if sql not in attempts and len(attempts) == self.turns:
                break
            attempt = replace(_tried(sql, records, named), written=asked)
            if same and not attempt.fault:
                return Inquiry((*attempts.values(), attempt), read_as=ask)
            fault = attempt.fault or f"It answers another question: {ask}"
            attempts.setdefault(sql, replace(attempt, fault=fault))
        nearest = next(ask for ask, sql in examples if prompts.SUBJECT not in sql and sql != prompts.NONE)
        return Inquiry((*attempts.values(),), why=prompts.NO_EXAMPLE.format(nearest=nearest))

    def _written(
        self, book: PromptBook, records: Records, named: Mentions, examples: Worked
    ) -> Thought[Inquiry]:
        """The model's own queries, until it submits one."""
        asks: dict[str, str] = {}
        for ask, sql in examples:
            asks.setdefault(sql, ask)
        shown, attempts = [(ask, sql) for sql, ask in asks.items()][:SHOWN], list[Attempt]()
        while len(attempts) < self.turns:
            sql = yield from _write(book, records, named, shown, attempts)
            if sql == prompts.NONE:
                return Inquiry(tuple(attempts), why=prompts.NOT_HELD)
            attempt = _tried(sql, records, named)
            if not attempt.fault and len(attempts) + 1 < self.turns:
                attempt = yield from _looked_over(book, named, attempt, attempts)
            attempts.append(attempt)
            if not attempt.fault:
                return Inquiry(tuple(attempts))
            if sum(each.sql == attempt.sql for each in attempts) > 2:
                break
        return Inquiry(tuple(attempts), why=f"No query would do. Of the first: {attempts[0].fault}")


class _Match(NamedTuple):
    named: Mentions
    fit: float  # of the example that is most alike in its words
    distance: float  # of the nearest, counting names too
    examples: list[prompts.Example]  # the nearest first


def _match(named: Mentions, records: Records, similarity: Similarity) -> _Match:
    """An example that needs a table which these records lack shows what they cannot answer."""
    usable = [
        each if each.tables <= records.tables.keys() else prompts.Example(each.ask, prompts.NONE)
        for each in prompts.examples()
    ]
    asks = [each.ask.format(**STAND_INS) for each in usable]
    fits = similarity.to_each(named.general, asks)
    # A subject outweighs the rest for an embedder, so each word in turn gives way to the examples' own.
    about = [n for n, each in enumerate(usable) if prompts.SUBJECT in each.sql]
    for start, end in word_spans(named.general)[-SUBJECTS:] if about else ():
        swapped = f"{named.general[:start]}{prompts.SUBJECT}{named.general[end:]}"
        for n, fit in zip(about, similarity.to_each(swapped, [asks[n] for n in about]), strict=True):
            fits[n] = max(fits[n], fit - OTHER_NAMES)

    def distance(pair: tuple[float, prompts.Example]) -> float:
        fit, example = pair
        untimed = bool(named.day and example.tables) and not example.timed
        return OTHER_NAMES * (len(example.names ^ named.values.keys()) + untimed) - fit

    ranked = sorted(zip(fits, usable, strict=True), key=distance)
    return _Match(named, max(fits), distance(ranked[0]), [each for _, each in ranked])


def _asks_the_same(one: str, other: str) -> Thought[bool]:
    """Each must imply the other. To an embedder, "Who spent most?" is nearly "Who spent least?"."""
    verdicts: list[Verdict] = yield Check((Inference(one, other), Inference(other, one)))
    return min(each.entails for each in verdicts) > SAME


def _write(
    book: PromptBook,
    records: Records,
    named: Mentions,
    shown: Worked,
    before: list[Attempt],
) -> Thought[str]:
    tables = "\n".join(records.tables.values())
    worked = (book.phrase(prompts.WORKED, question=ask, sql=sql) for ask, sql in reversed(shown))
    failed = (book.phrase(prompts.FAILED, sql=each.sql, fault=each.fault) for each in before[-3:])
    values = {"tables": tables, "examples": "\n".join(worked), "failures": "\n".join(failed)}
    prompt = book.fill(prompts.QUERY, question=named.question, **values)
    sql: str | None = yield Write(
        prompts.QUERY.name, prompt, prompt, lambda text, _: _sql_in(text), SQL_TOKENS, REACTION, (";",)
    )
    return sql or ""


def _sql_in(text: str) -> str:
    """A chat model may put it in a fence, after a remark."""
    found = re.search(rf"(?s)\b(?:SELECT|WITH|{prompts.NONE})\b.*?(?=```|$)", text)
    sql = " ".join((found[0] if found else text).split())
    return prompts.NONE if sql.startswith(prompts.NONE) else sql


def _tried(sql: str, records: Records, named: Mentions) -> Attempt:
    try:
        found = records.query(sql)
    except QueryFailed as failure:
        return Attempt(sql, None, str(failure))
    if fault := next(_faults(sql, found, records, named), ""):
        return Attempt(sql, found, fault)
    return _with_ties(Attempt(sql, found), records)


def _faults(sql: str, found: Rows, records: Records, named: Mentions) -> Iterator[str]:
    """A query that runs may still be about something else than the question."""
    if not found.tables:
        yield "It reads no table."
    literals = [each.replace("''", "'").strip("%").casefold() for each in _LITERAL.findall(sql)]
    wanted = [*named.values.values(), *(named.day or ())[1:]]
    if left_out := [f"'{value}'" for value in wanted if not any(value.casefold() in e for e in literals)]:
        yield f"It leaves out {series(left_out)}."
    given = set(words(" ".join((named.question, *records.tables.values()))))
    for literal in literals:
        if any(word.isalpha() and word[1:] and not _begins_one_of(word, given) for word in words(literal)):
            yield f"The question says nothing of '{literal}'."


def _begins_one_of(word: str, given: set[str]) -> bool:
    return any(each.startswith(word) for each in given)


def _with_ties(attempt: Attempt, records: Records) -> Attempt:
    """Asking for the first of several that are level would be asking for one of them by chance."""
    assert attempt.found
    if not ((top := _TOP_ONE.fullmatch(attempt.sql)) and top[2] in attempt.found.columns[1:]):
        return attempt
    try:
        every, column = records.query(top[1]), attempt.found.columns.index(top[2])
    except QueryFailed:
        return attempt
    level = tuple(row for row in every.rows if row[column] == every.rows[0][column])
    if not level[1:]:
        return attempt
    more = every.more and len(level) == len(every.rows)
    return Attempt(f"{top[1]} LIMIT {len(level)}", replace(every, rows=level, more=more))


def _looked_over(
    book: PromptBook, named: Mentions, attempt: Attempt, before: list[Attempt]
) -> Thought[Attempt]:
    """The model sees the rows, and submits them or not. To write the same again is to stand by it."""
    assert attempt.found
    if any(each.sql == attempt.sql for each in before):
        return attempt
    rows = clip(f"{attempt.found.columns}: {list(attempt.found.rows[:ROWS_SEEN])}", LONGEST_SEEN)
    prompt = book.fill(prompts.SUBMIT, question=named.question, sql=attempt.sql, rows=rows)
    chosen = yield Choose(prompts.SUBMIT.name, prompt, ("submit", "revise"), AT_ONCE, temperature=0)
    return replace(attempt, fault=f"It gave {rows}") if chosen == "revise" else attempt
