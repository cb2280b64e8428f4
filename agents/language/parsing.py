"""Reads short phrases and sentences out of what a model wrote."""

import re

from agents.core.text import as_sentence, is_finished, prose, sentences, without_markdown, words

PHRASE_WORDS = 10

_ACTIVITY = re.compile(
    r"\b(?!(?:morn|even|dur|someth|noth|anyth|everyth|th|spr|k)ing\b)[^\W\d]+ing\b.*", re.I
)
_CLAUSE_BREAK = re.compile(r"[.!?;:(]| (?:while|before|after|which|who|as|so|because|when|where|that|but) ")
_LOOSE_END = re.compile(r"(?:\s+(?:a|an|the|and|or|of|to|for|with|in|on|at|his|her|their|some|about|from))+$")


def activity(text: str, foreign: bool = False) -> str | None:
    """The first short -ing phrase in `text`, such as "kneading dough", or else its first foreign clause."""
    if foreign:
        clause = re.split(r"[.,;!?(。，；！？（]", without_markdown(text).rpartition(":")[2].strip(' "-'))[0]
        return " ".join(clause.split()[:PHRASE_WORDS])[: 6 * PHRASE_WORDS] or None
    found = _ACTIVITY.search(without_markdown(text).replace('"', ""))
    if not found:
        return None
    phrase = _CLAUSE_BREAK.split(found[0].split(",")[0])[0].strip()
    if re.search(r" -\w", phrase):  # it echoes the prompt's "-ing"
        return None
    if len(phrase.split()) > PHRASE_WORDS:
        cut = " ".join(phrase.split()[: PHRASE_WORDS + 1])
        phrase = re.sub(r"(.*) (?:and|with|for|to|in|on|at|about|of)\b.*", r"\1", cut)
    phrase = _LOOSE_END.sub("", phrase)
    return phrase[0].lower() + phrase[1:]


def activities(text: str, foreign: bool = False) -> tuple[str, ...] | None:
    """The distinct phrases of a comma-separated list, if there are at least two."""
    items = re.split("[,，、；]", re.split("[:：]", text)[-1] if foreign else text)
    if len(items) > 2 and not text.rstrip().endswith((".", "。")):
        items.pop()  # cut off by the token limit
    found = tuple(dict.fromkeys(phrase for item in items if (phrase := activity(item, foreign))))
    return found if len(found) > 1 else None


def whole_sentences(text: str, most: int) -> str | None:
    """Up to `most` finished sentences. A line that ends in a comma was about to say who spoke it."""
    text = re.sub(r",$", ".", without_markdown(text))
    finished = [s for s in dict.fromkeys(sentences(text)) if is_finished(s) and words(s)]
    return prose(map(as_sentence, finished[:most])) or None


def joined(opening: str, text: str) -> str:
    """What was written, after the first words that it was given."""
    return re.sub(r"\s+([,.!?])", r"\1", opening + text).strip()


def first_sentence(opening: str, text: str) -> str | None:
    return whole_sentences(joined(opening, text), 1)
