"""A budget as the user gives it and as a file records it: three caps, and each served model's prices."""

import json
import logging
import math
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, fields, replace
from typing import Annotated, Self

from pydantic import Field, TypeAdapter

from town.errors import BadInput
from town.inference.budget import Caps
from town.inference.load import Price, Prices
from town.runfile.file import RunFile
from town.runfile.segments import Segment

Count = Annotated[int, Field(ge=0)]
Amount = Annotated[float, Field(ge=0, allow_inf_nan=False)]
Amounts = Annotated[tuple[Amount, ...], Field(min_length=1, max_length=2)]  # in and out, or in alone


@dataclass(frozen=True)
class Served:
    """The models that are on servers, and so cost something."""

    main: str | None  # the one that --price-in and --price-out are for
    models: tuple[str, ...]
    embedders: tuple[str, ...]

    @classmethod
    def of(cls, segment: Segment, embedder: tuple[str, bool]) -> "Served":
        """A resident's own model is never the main one."""
        shared = (segment.routes.main, segment.routes.weighty)
        main = next((each.name for each in shared if each and each.served), None)
        return cls(main, segment.served_models, (embedder[0],) * embedder[1])

    @classmethod
    def together(cls, runs: Iterable["Served"], preferred: str | None) -> "Served":
        """The main one is `preferred`, or else the only one that is any run's main model."""
        runs = list(runs)
        models = tuple(dict.fromkeys(name for run in runs for name in run.models))
        embedders = tuple(dict.fromkeys(name for run in runs for name in run.embedders))
        mains = {run.main for run in runs if run.main}
        return cls(
            preferred if preferred in models else mains.pop() if len(mains) == 1 else None, models, embedders
        )


@dataclass(frozen=True)
class Limits:
    """Each has the name of its option, which is also its key in the `run` table and in a study's manifest."""

    max_calls: Count | None = None
    max_tokens: Count | None = None
    max_cost: Amount | None = None
    price_in: Amount | None = None
    price_out: Amount | None = None
    price: dict[str, Amounts] | None = None  # by model

    @classmethod
    def read(cls, file: RunFile) -> "Limits":
        """A run from before they were recorded has none."""
        with file.undamaged():
            noted = dict(file.db.execute("SELECT key, value FROM run"))
            noted["price"] = json.loads(noted.get("price") or "null")
            return _LIMITS.validate_python({name: noted.get(name) for name in NAMES})

    def noted(self) -> dict[str, object]:
        """For the `run` table."""
        return asdict(self) | {"price": json.dumps(self.price) if self.price else None}

    def record(self, file: RunFile) -> None:
        if self != self.read(file):
            file.note(**self.noted())
            file.db.commit()

    def moved(self, was: str | None, main: str | None) -> Self:
        """For when the main model `was` another. Each price stays with the model that it was given for."""
        named, pair = dict(self.price or {}), (self.price_in, self.price_out)
        if was != main:
            if was and self.price_in is not None and self.price_out is not None:
                named[was] = self.price_in, self.price_out
            pair = None, None
        if main in named and len(named[main]) == 2:
            pair = named[main][0], named.pop(main)[1]
        return replace(self, price_in=pair[0], price_out=pair[1], price=named or None)

    def caps(self, served: Served) -> Caps:
        """A cap on cost is refused unless every served language model has prices of its own."""
        named, pair = self.price or {}, price_of(self.price_in, self.price_out)
        prices = {name: Price(*amounts) for name, amounts in named.items()}
        if pair and served.main:
            if served.main in named:
                raise BadInput(f"--price-in and --price-out are for {served.main}, so it takes no --price.")
            prices[served.main] = pair
        for name in served.models:
            if len(named.get(name, ())) == 1:
                raise BadInput(f"--price: {name} is a language model, so it has two: {name}=IN,OUT.")
            if self.max_cost is not None and name not in prices:
                options = "--price-in and --price-out" if name == served.main else f"--price {name}=IN,OUT"
                raise BadInput(
                    f"A cap on cost ({self.max_cost:g}) needs the prices of {name}, which is on a server. "
                    f"Give {options}, for a million prompt and output tokens, or --max-cost none."
                )
        for name in (name for name in served.embedders if self.max_cost is not None and name not in prices):
            logging.getLogger(__name__).warning(
                "The cap on cost leaves out the embedder %s, which is on a server and has no price. "
                "To cover it, give --price %s=PRICE, for a million tokens.",
                *(name, name),
            )
        return Caps(self.max_calls, self.max_tokens, self.max_cost, Prices(prices) if pair or named else None)

    def notice(self, given: "Limits") -> str | None:
        """What to tell a user who has `given` only some of these, because a file had the rest."""
        return f"With what was recorded, the budget is {self}." if self != given else None

    def __str__(self) -> str:
        given = {name.replace("_", "-"): value for name, value in asdict(self).items() if name != "price"}
        words = [f"--{name} {value}" for name, value in given.items() if value is not None]
        return " ".join([*words, *(f"--price {each}" for each in written_prices(self.price or {}))])


NAMES = tuple(each.name for each in fields(Limits))
_LIMITS, _AMOUNTS = TypeAdapter(Limits), TypeAdapter[tuple[float, ...]](Amounts)


def price_of(price_in: float | None, price_out: float | None) -> Price | None:
    if price_in is None and price_out is None:
        return None
    if price_in is None or price_out is None or not math.isfinite(price_in + price_out):
        raise BadInput("Give both --price-in and --price-out, each as the price of a million tokens.")
    return Price(price_in, price_out)


def read_prices(given: Iterable[str]) -> dict[str, tuple[float, ...]]:
    prices: dict[str, tuple[float, ...]] = {}
    for name, _, text in (each.rpartition("=") for each in given):
        try:
            amounts = _AMOUNTS.validate_python([float(each) for each in text.split(",")])
        except ValueError:
            amounts = ()
        if not (amounts and name.strip()):
            raise BadInput(
                "--price takes MODEL=IN,OUT, like gpt-4.1=2,8, or MODEL=PRICE for an embedder. "
                "Each is for a million tokens, and is written like 0.15."
            )
        if prices.setdefault(name.strip(), amounts) != amounts:
            raise BadInput(f"--price: {name.strip()} is given twice.")
    return prices


def written_prices(prices: Mapping[str, object]) -> list[str]:
    """As --price takes them."""
    return [
        f"{name}={','.join(map(str, amounts)) if isinstance(amounts, list | tuple) else amounts}"
        for name, amounts in prices.items()
    ]
