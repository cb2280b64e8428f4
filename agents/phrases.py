"""Reads short phrases and sentences out of what a model wrote."""

import re
from collections.abc import Callable, Mapping, Sequence

from agents.intentions import Thought
from agents.mind import Mind
from agents.phrasebook import Phrasebook
from agents.prompts import Template
from agents.questions import LEISURE, Write
from agents.voice import as_sentence, is_finished, prose, sentences, without_markdown, words
from memory.records import Memory

PHRASE_WORDS = 10
SENTENCE_TOKENS = 32
ONE_SENTENCE = ("\n", '"', ".", "?")  # where writing stops

_ACTIVITY = re.compile(
    r"\b(?!(?:morn|even|dur|someth|noth|anyth|everyth|th|spr|k)ing\b)[^\W\d]+ing\b.*", re.I
)
_CLAUSE_BREAK = re.compile(r"[.!?;:(]| (?:while|before|after|which|who|as|so|because|when|where|that|but) ")
_LOOSE_END = re.compile(r"(?:\s+(?:a|an|the|and|or|of|to|for|with|in|on|at|his|her|their|some|about|from))+$")


def activity(text: str) -> str | None:
    """The first short -ing phrase in `text`, such as "kneading dough"."""
    found = _ACTIVITY.search(without_markdown(text).replace('"', ""))
    if not found:
        return None
    phrase = _CLAUSE_BREAK.split(found[0].split(",")[0])[0].strip()
    if len(phrase.split()) > PHRASE_WORDS:
        cut = " ".join(phrase.split()[: PHRASE_WORDS + 1])
        phrase = re.sub(r"(.*) (?:and|with|for|to|in|on|at|about|of)\b.*", r"\1", cut)
    phrase = _LOOSE_END.sub("", phrase)
    return phrase[0].lower() + phrase[1:]


def activities(text: str) -> tuple[str, ...] | None:
    """The distinct phrases of a comma-separated list, if there are at least two."""
    items = text.split(",")
    if len(items) > 2 and not text.rstrip().endswith("."):
        items.pop()  # cut off by the token limit
    found = tuple(dict.fromkeys(phrase for item in items if (phrase := activity(item))))
    return found if len(found) > 1 else None


def alone(mind: Mind, phrase: str) -> str:
    """A planned activity without named company, who have agreed to nothing and may be anywhere."""
    company = re.search(r" (?:with|to) (?=\w)", phrase)
    if company and mind.others_in(phrase[company.end() :]):
        return phrase[: company.start()]
    return phrase


def whole_sentences(text: str, most: int) -> str | None:
    """Up to `most` finished sentences. A line that ends in a comma was about to say who spoke it."""
    text = re.sub(r",$", ".", without_markdown(text))
    finished = [s for s in dict.fromkeys(sentences(text)) if is_finished(s) and words(s)]
    return prose(map(as_sentence, finished[:most])) or None


def joined(opening: str, text: str) -> str:
    """What was written, after the first words that it was given."""
    return re.sub(r"\s+([,.!?])", r"\1", opening + text).strip()


def opened(
    book: Phrasebook,
    template: Template,
    openings: Sequence[str],
    usable: Callable[[str, str], str | None],
    *,
    tokens: int,
    takes: int,
    stop: tuple[str, ...] = ONE_SENTENCE,
    purpose: str = "",
    values: Mapping[str, object],
) -> Thought[str | None]:
    """Has the model go on from the first opening, and on a retry from the second.

    `usable` is given the opening and what was written after it, and returns the text to keep.
    """
    first, retry = (book.fill(template, opening=opening, **values) for opening in openings[:2])

    def parse(text: str, attempt: int) -> str | None:
        return usable(openings[attempt], text)

    question = Write(purpose or template.name, first, retry, parse, book.room_for(tokens), takes, stop)
    text: str | None = yield question
    return text


def first_sentence(opening: str, text: str) -> str | None:
    return whole_sentences(joined(opening, text), 1)


def diary_sentence(
    mind: Mind,
    purpose: str,
    template: Template,
    notes: Sequence[Memory],
    openings: Sequence[str],
    acceptable: Callable[[str], bool] = lambda _: True,
    ends: tuple[str, ...] = (),
    **values: str,
) -> Thought[str | None]:
    """Has the resident write one new sentence about some memories.

    The second opening is for the retry, and `ends` holds any words before which to stop.
    """
    texts = [mind.own_words(note) for note in notes]

    def usable(opening: str, text: str) -> str | None:
        sentence = first_sentence(opening, text)
        says_more = sentence and len(words(sentence)) > len(words(opening)) and sentence not in texts
        return sentence if sentence and says_more and acceptable(sentence) else None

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
        values=values,
    )
