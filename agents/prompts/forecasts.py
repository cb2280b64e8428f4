"""What the forecaster is asked. It was trained on these very words, so a change needs `assets.forecaster`."""

from typing import NamedTuple

from agents.core.requests import FORECAST


class Forecast(NamedTuple):
    statement: str  # in which {name} is the resident

    def worded(self, **blanks: str) -> str:
        return FORECAST + self.statement.format(**blanks)


ANSWERS_YES = Forecast('Asked "{question}", {name} says yes.')
REPLIES = Forecast('Asked "{question}", {name} would reply: "{reply}"')
TELLS = Forecast('{name} is willing to tell {other}: "{fact}"')
IS_FOND = Forecast("{name} feels warmly towards {other}.")

WILL_ASK = Forecast("{name} needs to ask {other} for something.")
WILL_TELL = Forecast("{name} has something to tell {other}.")
WILL_APOLOGISE = Forecast("{name} still owes {other} an apology.")

ATTENDS = Forecast("{name} will want to go.")
KEEPS_TO = Forecast("It is still true that {plan}")
GOES = Forecast("{name} needs to go to {place} now.")
GOES_HOME = Forecast("{name} needs to go home now.")
SEES_TO_IT = Forecast("{name} has a task to do right here and now.")
STAYS_IN_BED = Forecast("{name} is too ill to get up {day}.")
STAYS_HOME = Forecast("{name} has to stay at home {day}.")

# Parts of a premise
THE_PLAN = "The plan was that {plan}"
USUAL_PLAN, A_VISIT = "{name} {habit} {day}.", "{name} will be at {place} {day}."
ANYONE = "anyone"
AGREES = "{what} Do you agree?"
