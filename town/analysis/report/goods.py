"""The report's account of goods and money."""

from collections import Counter
from dataclasses import dataclass

from agents.core.wares import COIN, Wares
from town.runfile.errands import holdings_at
from town.runfile.file import RunFile


@dataclass(frozen=True)
class GoodsAccount:
    holder: str
    began: str
    ended: str
    gain: int  # coins


def accounts(run: RunFile, wares: Wares) -> list[GoodsAccount]:
    """Of the residents, stores and tills that anything has reached or left since the start."""
    holders = """SELECT giver FROM transfers WHERE verb != 'start' AND giver IS NOT NULL
        UNION SELECT taker FROM transfers WHERE verb != 'start' AND taker IS NOT NULL ORDER BY 1"""
    first = "SELECT item, count FROM transfers WHERE verb = 'start' AND taker = ?"
    found = []
    for (holder,) in run.db.execute(holders).fetchall():
        began, ended = Counter(dict(run.db.execute(first, (holder,)))), holdings_at(run, run.end(), holder)
        listed = (wares.tallied(goods) for goods in (began, ended))
        found.append(
            GoodsAccount(
                str(holder).replace(":", ", "), next(listed), next(listed), ended[COIN] - began[COIN]
            )
        )
    return found
