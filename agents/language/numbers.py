"""Turns spelled numbers into digits, in words that are known to be a time or a date."""

import re
from functools import cache

LANGUAGES = ("en", "de", "es", "fr", "zh")  # that the reader has been taught


def in_digits(words: str, *, ordinals: bool = False) -> str:
    """In lower case: "seven thirty" becomes "7 30"."""
    values, spelled = _spellings(ordinals)
    return spelled.sub(lambda found: str(values[found[0]]), words.lower())


@cache
def _spellings(ordinals: bool) -> tuple[dict[str, int], re.Pattern[str]]:
    from unicode_rbnf import FormatPurpose, RbnfEngine

    values: dict[str, int] = {}
    for engine in map(RbnfEngine.for_language, LANGUAGES):
        for purpose in (FormatPurpose.CARDINAL, FormatPurpose.ORDINAL)[: 1 + ordinals]:
            for number in range(60):
                for word in engine.format_number(number, purpose).text_by_ruleset.values():
                    values |= dict.fromkeys((word, word.replace("-", " ")), number)
    if ordinals:
        del values["sept"]  # in a date it is a month
    longest_first = "|".join(map(re.escape, sorted(values, key=len, reverse=True)))
    return values, re.compile(rf"(?<![a-zà-ÿ])(?:{longest_first})(?![a-zà-ÿ])")
