"""What a scenario may say about goods: amounts, stores, verbs and recipes. See docs/errands.md."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from agents.core.verbs import ITEM, Giver, Need, Taker
from agents.core.wares import COIN, LONGEST_NUMBER, number, stem
from agents.prompts.templates import blanks_in
from town.scenario.fields import LOWERED, ONE_OR_MORE, WITH_COMMAS, Name, Strict, Text, TimeOfDay

LARGEST_AMOUNT = 1_000_000
MOST_ITEMS = 200  # in one list of goods
MOST_STORES, MOST_VERBS = 5000, 200
NO_GOODS = "give at least one of each item."

Amount = Annotated[int, Field(ge=0, le=LARGEST_AMOUNT)]


def _counted(given: object) -> object:
    """Lets "2 eggs, a loaf", or a list of such, stand for a mapping."""
    texts = [given] if isinstance(given, str) else given
    if not (isinstance(texts, list) and all(isinstance(text, str) for text in texts)):
        return given
    counts: dict[str, object] = {}
    for piece in (piece for text in texts for piece in _pieces(text)):
        count, name = _amount(piece)
        if name in counts:
            raise ValueError(f"'{name}' is given twice.")
        counts |= {name: count} if name else {}
    return counts


def _pieces(text: str) -> list[str]:
    """ "And" parts two only before a number, so that "fish and chips" is one item."""

    def parted(found: re.Match[str]) -> str:
        return ", " if found[1][0].isdigit() or number(found[1]) or found[1] == "half" else found[0]

    return re.split(r",(?!\d{3}\b)", re.sub(r"\band (?=(\w+) )", parted, text, flags=re.I))


def _amount(piece: str) -> tuple[object, str]:
    """What only looks like a number is left for the field to refuse."""
    said = piece.split()
    for length in range(min(LONGEST_NUMBER, len(said) - 1), 0, -1):
        if (count := number(" ".join(said[:length]))) is not None:
            return count, " ".join(said[length:])
    if said[1:] and re.match(r"-?\d", said[0]):
        return said[0].replace(",", ""), " ".join(said[1:])
    return 1, " ".join(said)


def _items(goods: dict[str, int]) -> dict[str, int]:
    stems = [stem(name) for name in goods]
    for name, own in zip(goods, stems, strict=True):
        if not own or name[0].isdigit() or len(name) > 60:
            raise ValueError(f"'{name}' is no name for an item. Write goods like: 2 eggs, a loaf.")
        if stems.count(own) > 1:
            raise ValueError(f"'{name}' is given twice.")
    return {name.casefold(): count for name, count in goods.items()}


Prices = Annotated[dict[Name, Amount], Field(max_length=MOST_ITEMS), AfterValidator(_items)]
Amounts = Annotated[Prices, BeforeValidator(_counted, Text | list[Text] | dict[str, int])]


def _something(goods: dict[str, int]) -> dict[str, int]:
    if not goods or not all(goods.values()):
        raise ValueError(NO_GOODS)
    return goods


def _no_money(goods: dict[str, int]) -> dict[str, int]:
    if stem(COIN) in map(stem, goods):
        raise ValueError("coins cannot be made, used up or sold. A verb's 'moves' can pay them to someone.")
    return goods


Some = Annotated[Amounts, AfterValidator(_something)]
Materials = Annotated[Amounts, AfterValidator(_no_money)]


class StoreSpec(Strict):
    thing: Name
    """Its name, with as much of building:room: before it as makes it unique."""
    holds: Amounts = {}
    """At the start, such as: 6 loaves, a cake."""
    prices: Annotated[Prices, AfterValidator(_no_money)] = {}
    """Coins for one of each item that is for sale."""
    owner: Name | None = None
    """The resident who is paid, and who need not pay."""
    lid: bool = False
    """Whether it has to be opened before anyone sees into it."""
    restock: TimeOfDay | None = None
    """When each day its goods are made up to what it held at the start."""


class MoveSpec(Strict):
    what: Annotated[Name, LOWERED] = ITEM
    """'item' for whatever the action is about, 'price' for what that costs, or a particular item."""
    giver: Annotated[Giver, LOWERED] = Field(alias="from")
    to: Annotated[Taker, LOWERED]
    count: Annotated[int, Field(ge=1, le=LARGEST_AMOUNT)] = 1
    """Of a particular item."""


def _sayable(says: str) -> str:
    for blank in (blank for blank in blanks_in(says) if blank not in ("item", "thing", "person")):
        raise ValueError(f"a verb has no blank {{{blank}}}. It has item, thing and person.")
    return says


class Recipe(Strict):
    makes: Materials = {}
    uses: Materials = {}
    tools: Amounts = {}
    """Carried, and kept."""
    at: Annotated[list[Name], ONE_OR_MORE] = []
    """The things that it can be done at. A bare name, such as 'oven', means every one."""
    says: Annotated[Name, Field(max_length=100), AfterValidator(_sayable)] = "make {item}"
    minutes: Annotated[int, Field(ge=1, le=24 * 60)] = 10

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not self.makes:
            raise ValueError("a recipe needs 'makes'.")
        self._check_blanks(item=True, thing=bool(self.at), person=False)
        return self

    def _check_blanks(self, **filled: bool) -> None:
        for blank in (blank for blank in blanks_in(self.says) if not filled[blank]):
            raise ValueError(f"nothing in this would fill the blank {{{blank}}}. Take it out of 'says'.")


class VerbSpec(Recipe):
    name: Annotated[Name, LOWERED]
    says: Annotated[Name, Field(max_length=100), AfterValidator(_sayable)]
    """Such as: borrow {item} from the {thing}."""
    needs: Annotated[list[Annotated[Need, LOWERED]], WITH_COMMAS] = []
    moves: Annotated[list[MoveSpec], ONE_OR_MORE, Field(max_length=10)] = []
    opens: bool = False
    minutes: Annotated[int, Field(ge=1, le=24 * 60)] = 1

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        """Every party to a move must be known whenever the verb is used, or goods would be lost."""
        ways = {(move.giver, move.to) for move in self.moves}
        if not (ways or self.makes or self.opens):
            raise ValueError("a verb needs 'moves', 'makes' or 'opens'.")
        if any(to == "person" for _, to in ways) and (ways != {("me", "person")} or self.makes or self.opens):
            raise ValueError(
                "a verb that moves goods to a person does nothing else, and they come from 'me'."
            )
        if self.makes and not self.at and any("thing" in way for way in ways):
            raise ValueError("give 'at', to say which thing is meant.")
        if self.opens and any(move.what == ITEM for move in self.moves):
            raise ValueError("a verb that opens is about no item. Name the one that it moves.")
        if any(giver == to for giver, to in ways):
            raise ValueError("a move's 'from' and 'to' must differ.")
        if {"open", "shut"} <= {*self.needs} or {"for sale", "not for sale"} <= {*self.needs}:
            raise ValueError("these 'needs' can never be met together.")
        gives, anywhere = ("me", "person") in ways, bool(self.makes and not self.at)
        self._check_blanks(item=not self.opens, thing=not (gives or anywhere), person=gives)
        return self
