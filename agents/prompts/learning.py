"""The prompts of the methods that learn. `daily.py` says how prompts are written."""

from agents.prompts.templates import Template, one_phrase

# toolformer

LOOK_UP = Template(
    "look-up",
    "toolformer: whether to look something up, and then the answer",
    "{notes}\n{question}",
    "{name}{rest}",
    system="{role}",
)
LOOK_UPS = {
    tool: one_phrase(f"toolformer.{tool}", text)
    for tool, text in {
        "none": "knows it already",
        "calendar": "checks the calendar",
        "ledger": "opens the ledger",
        "way": "studies the map",
        "memory": "thinks back",
    }.items()
}
ANSWERING = one_phrase("toolformer.answering", " {step}.{result}\nThe answer is")

# exploratory-learning

EXPLORING = Template(
    "exploring",
    "exploratory-learning: the next move in a search, after those so far",
    "{name} searches {place} for {goods}. Its rooms are {rooms}.",
    "{moves}{name}{verb}",
    system="{role}",
)
LOOKS_IN = one_phrase("exploring.looks-in", "looks into the {room}")
SEES = one_phrase("exploring.sees", "It has {things}.")
OPENS = one_phrase("exploring.opens", "opens the {thing}")
NOT_THERE = one_phrase("exploring.not-there", "It is not there.")
TURNS_BACK = one_phrase("exploring.turns-back", "turns back")
FINDS_IT = one_phrase("exploring.finds-it", "thinks that, as a place for {goods}, this room is")
UNLIKELY = one_phrase("exploring.unlikely", "unlikely")
PROMISING = one_phrase("exploring.promising", "promising")
