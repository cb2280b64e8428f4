"""Prompts for a scenario's own actions, for open attempts and their referee, and for the feed."""

from agents.prompts.templates import Template, one_phrase

CHOICE = Template(
    "choice",
    "Which of a scenario's own actions to take, and how",
    "{context}\n{name} is asked: {question}\nThe choices are: {options}.",
    "{name} decides to",
)
CHOICE_TEXT = Template(
    "choice.text",
    "The words for an action's argument",
    "{context}\n{name} is asked: {question}\n{name} has decided to {action}. "
    "Give the {argument}, in a few words.",
    "The {argument}:",
    voiced=True,
)
WHAT_NOW = one_phrase("choice.question", "What will you do now?")
CARRY_ON = one_phrase("choice.none", "carry on with the day as planned")
# What stands for an argument that is still to be chosen
SOME = {
    kind: one_phrase(f"choice.{kind}-to-come", text)
    for kind, text in {
        "number": "some",
        "word": "something",
        "person": "someone",
        "text": "something",
    }.items()
}
# What the forecaster is given for the two ends of a range, and for an option
MOST, LEAST = "as many as I can", "only a few"
WISH, INTENT = "I want to {option}.", "I will {option}."

_AROUND = "{context}\nAround {name} are: {around}.\n"
TEMPTED = Template(
    "attempt.whether",
    "Whether to try something that no rule covers, with full detail",
    f"{_AROUND}Does {{name}} have strong reason to try something unusual now? Answer Yes or No.",
    "",
)
ATTEMPT = Template(
    "attempt",
    "What to try",
    f"{_AROUND}What does {{name}} try to do, here and now? Give one deed, in a few words.",
    "{name} tries to",
    voiced=True,
)
NOTHING = one_phrase("attempt.none", "nothing")
TAKE_PART = one_phrase("attempt.take-part", "take part")
STAY_OUT = one_phrase("attempt.refuse", "refuse")
ASKED_ALONG = one_phrase("attempt.asked", "{other} is trying to {action}. Do you go along with it?")

_REFEREE = (
    "You are the referee of a simulated town. You go by the facts that you are given and by common sense. "
    "Nothing exists that the facts do not mention or clearly imply."
)
_CASE = "Facts: {facts}\n{name} tries to {action}.\n"
NEEDS_WHOM = Template(
    "referee.whom",
    "Whether an attempt needs someone else to act or to allow it",
    f"{_CASE}Is {{other}} involved in that? Answer Yes or No.",
    "",
    system=_REFEREE,
)
SUCCEEDS = Template(
    "referee.succeeds",
    "Whether an attempt succeeds",
    f"{_CASE}Can {{name}} manage that here, within a few minutes? Answer Yes or No.",
    "",
    system=_REFEREE,
)
OUTCOME = Template(
    "referee.outcome",
    "What comes of an attempt",
    f"{_CASE}It {{verdict}}. In one sentence, say what {{name}} does and what comes of it. "
    "Nobody else says or does anything.",
    "",
    system=_REFEREE,
    voiced=True,
)
VERDICTS = {True: one_phrase("referee.success", "succeeds"), False: one_phrase("referee.failure", "fails")}
CHANGED = Template(
    "referee.changed",
    "Which thing an attempt has changed",
    f"{_CASE}{{outcome}}\nWhich of these is left in a different state: {{options}}?",
    "",
    system=_REFEREE,
)
NEW_STATE = Template(
    "referee.state",
    "The state that an attempt has left a thing in",
    f"{_CASE}{{outcome}}\nGive the new state of the {{thing}}, in at most four words, such as: broken",
    "",
    system=_REFEREE,
    voiced=True,
)
FACTS = {
    name: one_phrase(f"referee.{name}", text)
    for name, text in {
        "place": "{name} is in the {room} of {place}.",
        "thing": "The {thing} is {state}.",
        "person": "{other} is here, {doing}.",
        "alone": "Nobody else is here.",
        "goods": "{other} has {goods}.",
    }.items()
}

OBJECTION = one_phrase("feed.objection", "I don't agree, {other}.")
