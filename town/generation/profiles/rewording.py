"""Puts a source's text into the grammatical person that a scenario wants. Only English is reworded."""

import textwrap

from agents.core.persona import first_name
from agents.core.text import as_sentence, prose, sentences, words
from agents.language.grammar import i_as_name, is_english, name_as_i, you_as_i
from town.scenario.fields import cleaned

LONGEST_SENTENCE = 1000  # characters. Text with no full stops is split at this length.
LONGEST_MEMORY = 300  # characters, unless it is one sentence


def statements(text: str) -> list[str]:
    """Its sentences. A line's end is the end of one too, unless the next goes on in lower case."""
    paragraphs: list[str] = []
    for line in text.splitlines():
        if paragraphs and line[:1].islower():
            paragraphs[-1] += f" {line}"
        else:
            paragraphs.append(line.lstrip("-*•# \t"))
    found = (each for paragraph in paragraphs for each in sentences(cleaned(paragraph)))
    return [
        piece
        for each in found
        for piece in (textwrap.wrap(each, LONGEST_SENTENCE) if len(each) > LONGEST_SENTENCE else [each])
    ]


def passages(parts: list[str]) -> list[str]:
    """Joins sentences into texts of the length of a memory."""
    joined: list[str] = []
    for part in parts:
        if joined and len(joined[-1]) + len(part) < LONGEST_MEMORY:
            joined[-1] = prose((joined[-1], part))
        else:
            joined.append(part)
    return joined


def in_third_person(text: str, name: str, *, addressed: bool = False) -> str:
    """ "You" is the person only if the text is `addressed` to them, or opens with that word."""
    parts = statements(text)
    if is_english(text):
        addressed = addressed or words(text)[:1] in (["you"], ["your"])
        parts = [_outside_quotes(each, first_name(name), addressed) for each in parts]
    return prose(map(as_sentence, parts))


def _outside_quotes(sentence: str, first: str, addressed: bool) -> str:
    narrated, quote, rest = sentence.partition('"')
    if is_english(narrated):
        narrated = i_as_name(you_as_i(narrated) if addressed else narrated, first)
    return narrated + quote + rest


def addressed_as_own(text: str) -> str:
    """What is said to them as "you", as they would say it."""
    return prose(as_sentence(you_as_i(each)) for each in statements(text))


def narrated_as_own(sentence: str, name: str) -> str:
    """A sentence that opens with their name, as they would say it, unless a pronoun may be someone else."""
    first = first_name(name)
    if sentence.startswith(first) and not {"he", "she", "his", "her", "they"} & set(words(sentence)):
        return name_as_i(sentence, name, first)
    return as_sentence(sentence)


def labelled(name: str, key: str, text: str) -> str:
    """A field as a sentence, such as "Ana's country of residence: Peru."."""
    return as_sentence(f"{first_name(name)}'s {key.replace('_', ' ')}: {text}")


def role(name: str, occupation: str) -> list[str]:
    """The first sentence of `about`, if an occupation is given."""
    return [as_sentence(f"{first_name(name)}'s occupation is {occupation}")] if occupation else []
