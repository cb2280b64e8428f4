"""The report's account of goods and money."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from agents.core.clock import iso
from agents.core.wares import COIN, Wares
from town.runfile.file import RunFile


@dataclass(frozen=True)
class GoodsAccount:
    holder: str
    began: str
    ended: str
    gain: int  # coins


def accounts(run: RunFile, wares: Wares) -> list[GoodsAccount]:
    """Of the residents, stores and tills that anything has reached or left since the start."""
    began, held = defaultdict[str, Counter[str]](Counter), defaultdict[str, Counter[str]](Counter)
    reached = set[str]()
    transfers = "SELECT verb, item, count, giver, taker FROM transfers WHERE time <= ? ORDER BY id"
    for verb, item, count, giver, taker in run.db.execute(transfers, (iso(run.end()),)):
        for holder in {giver, taker} - {None}:
            held[holder][item] += count if holder == taker else -count
            if verb != "start":
                reached.add(holder)
        if verb == "start":
            began[taker][item] = count
    return [
        GoodsAccount(
            str(holder).replace(":", ", "),
            wares.tallied(began[holder]),
            wares.tallied(ended := +held[holder]),
            ended[COIN] - began[holder][COIN],
        )
        for holder in sorted(reached)
    ]
