"""Has a resident write a sentence, going on from first words that they are given."""

from collections.abc import Callable, Mapping, Sequence

from agents.core.faults import Fault
from agents.core.intentions import Thought
from agents.core.questions import LEISURE, Review, Write
from agents.core.text import words
from agents.language.grammar import i_as_name
from agents.language.parsing import first_sentence
from agents.mind import Mind, News
from agents.mind.judging import inferred
from agents.prompts.book import PromptBook
from agents.prompts.templates import Template
from memory.records import Memory

SENTENCE_TOKENS = 32
ONE_SENTENCE = ("\n", '"', ".", "?")  # where writing stops


def opened(
    book: PromptBook,
    template: Template,
    openings: Sequence[str],
    usable: Callable[[str, str], str | Fault | None],
    *,
    tokens: int,
    takes: int,
    stop: tuple[str, ...] = ONE_SENTENCE,
    purpose: str = "",
    review: Review | None = None,
    values: Mapping[str, object],
) -> Thought[str | None]:
    """Has the model go on from the first opening, and on a retry from the second.

    `usable` is given the opening and what was written after it, and returns the text to keep. It must then
    pass any `review`, for which there is no retry.
    """
    first, retry = (book.fill(template, opening=opening, **values) for opening in openings[:2])

    def parse(text: str, attempt: int) -> str | Fault | None:
        return usable(openings[attempt], text)

    question = Write(
        purpose or template.name, first, retry, parse, book.room_for(tokens), takes, stop, review=review
    )
    text: str | None = yield question
    return None if text and review and isinstance((yield from review(text)), Fault) else text


def diary_sentence(
    mind: Mind,
    purpose: str,
    template: Template,
    notes: Sequence[Memory],
    openings: Sequence[str],
    acceptable: Callable[[str], bool] = lambda _: True,
    ends: tuple[str, ...] = (),
    least: float | None = None,
    **values: str,
) -> Thought[str | None]:
    """Has the resident write one new sentence about some memories.

    The second opening is for the retry, and `ends` holds any words before which to stop. With `least`,
    the notes must bear the sentence out, by the judge's log odds.
    """
    texts = [mind[News].own_words(note) for note in notes]

    def usable(opening: str, text: str) -> str | Fault:
        if not (sentence := first_sentence(opening, text)) or len(words(sentence)) <= len(words(opening)):
            return Fault.UNFINISHED
        return Fault.REPEATS if sentence in texts else sentence if acceptable(sentence) else Fault.STRAYS

    def review(sentence: str) -> Thought[str | Fault]:
        return (
            sentence
            if least is None or (yield from _is_borne_out(mind, sentence, notes, least))
            else Fault.UNFOUNDED
        )

    values["notes"], stop = "\n".join(f"- {text}" for text in texts), (*ONE_SENTENCE, *ends)
    return opened(
        mind.book,
        template,
        openings,
        usable,
        tokens=SENTENCE_TOKENS,
        takes=LEISURE,
        stop=stop,
        purpose=purpose,
        review=review,
        values=values,
    )


def _is_borne_out(mind: Mind, conclusion: str, notes: Sequence[Memory], least: float) -> Thought[bool]:
    """It names nobody whom the notes do not, and the judge's log odds for it are above `least`."""
    evidence = " ".join(mind[News].narrated(note) for note in sorted(notes, key=lambda note: note.id))
    if not set(mind.others_in(conclusion)) <= set(mind.others_in(evidence)):
        return False
    (verdict,) = yield from inferred(mind, evidence, i_as_name(conclusion, mind.persona.first))
    return verdict.odds > least
