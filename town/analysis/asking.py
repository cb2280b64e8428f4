"""Answers an analyst's question from a run's records, as a clerk answers from the public ones."""

from agents.core.persona import Persona
from agents.core.records import Attempt, Inquiry, QueryFailed, Records, in_words
from agents.methods.intercode import InterCode
from agents.mind.similarity import Similarity
from agents.prompts.book import PromptBook
from town.analysis.tables import Row
from town.errors import BadInput
from town.inference.asking import Asker
from town.inference.embeddings import Embeddings

LONGEST_QUESTION = 500  # characters
_ANALYST = Persona("Analyst", None, "", "", "", "")


def answer(question: str, records: Records, vectors: Embeddings, asker: Asker) -> Row:
    if len(question) > LONGEST_QUESTION:
        raise BadInput(f"A question has at most {LONGEST_QUESTION} characters.")
    book, similarity = PromptBook(_ANALYST, detail=asker.detail), Similarity(vectors, vectors.calibration)
    return _row(asker.think([InterCode().look_up(book, similarity, records, question)])[0])


def result(sql: str, records: Records) -> Row:
    try:
        return _row(Inquiry((Attempt(sql, records.query(sql)),)))
    except QueryFailed as failure:
        tables = "\n".join(f"  {each}" for each in records.tables.values())
        raise BadInput(f"That query failed. {failure} The tables are:\n{tables}") from None


def _row(inquiry: Inquiry) -> Row:
    row: Row = {"answer": None, "why": inquiry.why, "sql": None, "columns": [], "rows": [], "more": False}
    if not inquiry.why and (found := (last := inquiry.attempts[-1]).found):
        row |= {"answer": in_words(found) or "The query found nothing.", "sql": last.sql, "more": found.more}
        row |= {"columns": [*found.columns], "rows": [*map(list, found.rows)]}
    attempts = [{"sql": each.sql, "fault": each.fault} for each in inquiry.attempts]
    return row | {"read_as": inquiry.read_as or None, "attempts": attempts}
