"""How a scenario sets needs and goals."""

from dataclasses import dataclass

from agents.core.clock import DAY, HOUR, MINUTE
from agents.core.places import Place

PRESSING = 0.25  # the level of a need at which it presses
FOOD, REST, COMPANY = "food", "rest", "company"


@dataclass(frozen=True)
class Need:
    name: str
    lasts: int = DAY  # awake, from being met until it presses
    feeling: str = ""  # what they are when it presses
    met_by: str = ""  # an -ing phrase. Without one, it is one of ours and is met in its own way.
    place: Place | None = None
    level: float = 1.0  # at the start


USUAL_NEEDS = (
    Need(FOOD, 5 * HOUR + 30 * MINUTE, "hungry"),
    Need(REST, 18 * HOUR, "tired"),
    Need(COMPANY, 10 * HOUR, "lonely"),
)


@dataclass(frozen=True)
class Persistence:
    steps: int = 8  # after which a goal is reached
    patience: int = 7 * DAY  # with no step, after which it is given up
