"""A budget as the user gives it and as a file records it: three caps and two prices."""

import math
from dataclasses import asdict, dataclass, fields, replace
from typing import Annotated, Self

from pydantic import Field, TypeAdapter

from town.engine.budget import Caps, Prices
from town.errors import BadInput
from town.runfile.file import RunFile

LIFTED = math.inf  # a cap given as "none", which replaces a recorded one as a number would

Count = Annotated[int, Field(ge=0)]
Amount = Annotated[float, Field(ge=0, allow_inf_nan=False)]


@dataclass(frozen=True)
class Limits:
    """Each has the name of its option, which is also its key in the `run` table and in a study's manifest."""

    max_calls: Count | None = None
    max_tokens: Count | None = None
    max_cost: Amount | None = None
    price_in: Amount | None = None
    price_out: Amount | None = None

    @classmethod
    def read(cls, file: RunFile) -> "Limits":
        """A run from before they were recorded has none."""
        with file.undamaged():
            noted = dict(file.db.execute("SELECT key, value FROM run"))
            return _LIMITS.validate_python({name: noted.get(name) for name in NAMES})

    def record(self, file: RunFile) -> None:
        if self != self.read(file):
            file.note(**asdict(self))
            file.db.commit()

    def caps(self) -> Caps:
        priced = prices(self.price_in, self.price_out)
        if self.max_cost is not None and priced is None:
            raise BadInput("--max-cost needs --price-in and --price-out, each per million tokens.")
        return Caps(self.max_calls, self.max_tokens, self.max_cost, priced)

    def unpriced(self) -> Self:
        return replace(self, price_in=None, price_out=None)

    def __str__(self) -> str:
        given = ((name.replace("_", "-"), value) for name, value in asdict(self).items() if value is not None)
        return " ".join(f"--{name} {value}" for name, value in given)


NAMES = tuple(each.name for each in fields(Limits))
_LIMITS = TypeAdapter(Limits)


def prices(price_in: float | None, price_out: float | None) -> Prices | None:
    if price_in is None and price_out is None:
        return None
    if price_in is None or price_out is None or not math.isfinite(price_in + price_out):
        raise BadInput("Give both --price-in and --price-out, each as the price of a million tokens.")
    return Prices(price_in, price_out)
