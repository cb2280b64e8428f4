"""The kinds of goods in a town, and how amounts of them are read and said."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from agents.core.text import series, words

COIN = "coin"
Goods = Mapping[str, int]  # how many of each item

_UNITS = "one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: n for n, word in enumerate(f"{_UNITS} {_TEENS}".split(), 1)}
_NUMBERS |= {
    f"{ten} {unit}".strip(): 10 * tens + units
    for tens, ten in enumerate(_TENS.split(), 2)
    for units, unit in enumerate(("", *_UNITS.split()))
}
_NUMBERS |= {"a": 1, "an": 1, "the": 1, "some": 1, "a couple of": 2, "half a dozen": 6}
_BUNDLES = {"dozen": 12, "hundred": 100}
LONGEST_NUMBER = 3  # words
_ENDINGS = (
    ("(?<=[^aeiou])y$", "ies"),
    ("(?<=ea|oa|ar|[ae]l)f$", "ves"),
    ("(x|z|ch|sh|ss)$", r"\1es"),
    ("s?$", "s"),
)


def number(phrase: str) -> int | None:
    """Such as "7", "twenty-one" or "two dozen"."""
    phrase = re.sub(r"(?<=[a-z])-", " ", phrase.casefold())
    times, _, bundle = phrase.rpartition(" ")
    if phrase not in _NUMBERS and bundle in _BUNDLES:
        return (count := number(times or "a")) and count * _BUNDLES[bundle]
    return int(phrase) if re.fullmatch(r"[0-9]{1,9}", phrase) else _NUMBERS.get(phrase)


def stem(name: str) -> tuple[str, ...]:
    """The same for "loaf" and "loaves", and for "bag of cherries" and "bags of cherry"."""
    bare = (re.sub(r"(?<=..)e$", "", re.sub(r"(?<=.[^s])s$", "", word)) for word in words(name))
    return tuple(re.sub("y$", "i", re.sub("f$", "v", word)) for word in bare)


def plural(name: str) -> str:
    """A guess, for an item that a scenario has only ever had one of."""
    head, of, rest = name.partition(" of ")
    ending, instead = next(pair for pair in _ENDINGS if re.search(pair[0], head))
    return re.sub(ending, instead, head, count=1) + of + rest


def less(goods: Goods, others: Goods) -> dict[str, int]:
    """What is left of `goods` without `others`."""
    return {item: left for item, count in goods.items() if (left := count - others.get(item, 0)) > 0}


@dataclass(frozen=True)
class Wares:
    plurals: Mapping[str, str]  # by item

    @classmethod
    def of(cls, amounts: Iterable[Goods]) -> "Wares":
        """An item and its plural are spelt as they first are with a count of one, and of more."""
        ones, manies = {stem(COIN): COIN}, {stem(COIN): "coins"}
        for name, count in (each for goods in amounts for each in goods.items()):
            (ones if count == 1 else manies).setdefault(stem(name), name)
        return cls({item: manies.get(key, item) for key, item in (manies | ones).items()})

    @cached_property
    def _by_stem(self) -> dict[tuple[str, ...], str]:
        return {stem(item): item for item in sorted(self.plurals, key=len, reverse=True)}

    def item(self, name: str) -> str | None:
        return self._by_stem.get(stem(name))

    def spelt(self, goods: Goods) -> dict[str, int]:
        """With each item by its one name."""
        return {self._by_stem[stem(name)]: count for name, count in goods.items()}

    def mentioned(self, text: str) -> dict[str, int]:
        """The items that `text` names, with any number that stands shortly before each."""
        said, stems, found = words(text), list(stem(text)), {}
        for key, item in self._by_stem.items():
            for at in (i for i in range(len(stems)) if tuple(stems[i : i + len(key)]) == key):
                spans = ((end - n, end) for end in (at, at - 1) for n in range(LONGEST_NUMBER, 0, -1))
                counts = (number(" ".join(said[start:end])) for start, end in spans if start >= 0)
                found[at] = item, next(filter(None, counts), 1)
                stems[at : at + len(key)] = [""] * len(key)
        return dict(found[at] for at in sorted(found))

    def counted(self, item: str, count: int) -> str:
        many = self.plurals.get(item, item)
        if count > 1 and many == item:
            many = plural(item)
        return f"{count or 'no'} {item if count == 1 else many}"

    def tallied(self, goods: Goods) -> str:
        return series(self.counted(item, count) for item, count in goods.items())

    def named(self, item: str, count: int) -> str:
        """As "the loaf", which suits flour too, or "2 loaves"."""
        return f"the {item}" if count == 1 and item != COIN else self.counted(item, count)

    def listed(self, goods: Goods) -> str:
        return series(self.named(item, count) for item, count in goods.items() if count)
