"""Puts any question to a resident: an open one, or one with options."""

from collections.abc import Sequence

from agents.core.intentions import Thought
from agents.interview import answering, survey
from agents.interview.retrieval import Knowledge


def answer_to(
    knowledge: Knowledge, question: str, choices: Sequence[str], scale: Sequence[str]
) -> Thought[answering.Answer]:
    if options := choices or scale:
        return survey.choose(knowledge, question, options, ordered=bool(scale))
    return answering.answer(knowledge, question)
