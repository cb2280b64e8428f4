"""What the engine itself writes into memories and plans. `languages/` has these in other languages."""

from agents.core.clock import MONTHS
from agents.prompts.templates import Phrases, one_phrase

TIMES = {
    name: one_phrase(f"time.{name}", text)
    for name, text in {
        "today": "today",
        "tomorrow": "tomorrow",
        "date": "on {month} {day}",
        "at": "at {hour}",
        "between": "from {hour} to {end}",
    }.items()
}
MONTH_NAMES = Phrases("time.months", MONTHS)

NOTES = {
    name: one_phrase(f"note.{name}", text)
    for name, text in {
        "home": "home",
        "at": "at {place}",
        "outside": "outside",
        "doing": "I am {doing} {where}.",
        "sight": "{other} is {doing} {where}.",
        "walking": "walking to {place}",
        "walking-home": "walking home",
        "thing": "The {thing} at {place} is {state}.",
        "thing-was": "The {thing} at {place} was {state}.",
        "thing-mended": "The {thing} at {place} is no longer {state}.",
        "hearsay": "According to {other}, {what}",
        "tie": "{other} is my {tie}.",
        # Of appointments
        "appointment": "{what} {where} {day} {hours}",
        "meeting": "I would like to meet {other} at {place}",
        "accepted": "I will be at {place} {hours} {day}.",
        "declined": "I decided not to go to {place} {hours} {day}.",
        "dropped": "I gave up my plan to be at {place} {hours} {day}.",
        "kept": "I came to {place} {hours}, as planned: {what}.",
        "missed": "I could not be at {place} {hours}, as I had meant to.",
        # Of changes of plan
        "turned-away": "I could not get into {place}, so I changed my plans.",
        "stay-home": "I decided to stay at home {day}.",
        "stay-in-bed": "I decided to stay in bed {day}.",
        "keep-away": "I decided to keep away from {place} {day}.",
        "went": "I went to {place}, as I meant to.",
        "did-not-get-there": "I could not get to {place}.",
        # Of talks
        "quarrel": "I had a quarrel with {other}.",
        "i-thank": "I thanked {other}.",
        "i-apologise": "I apologised to {other}.",
        "i-accuse": "I reproached {other}.",
        "they-thank": "{other} thanked me.",
        "they-apologise": "{other} apologised to me.",
        "they-accuse": "{other} reproached me.",
        # Of a scenario's own actions, and of attempts
        "chose": "I decided to {action}.",
        "could-not": "I tried to {action}, and could not.",
        "tried": "{other} tried to {action}, and could not.",
        "managed": "{other} managed to {action}.",
        "refused": "{other} tried to {action}, but {refuser} would not go along with it.",
        "value": "The {value} is {state}.",
        "value-of": "{other}'s {value} is {state}.",
        # Of goals
        "step": "I spent some time {doing}, for the sake of a goal.",
        "reached": 'I have reached a goal of mine, which was: "{what}"',
        "given-up": 'I have given up a goal of mine, which was: "{what}"',
        # Of a day that is forgotten
        "day": "Looking back, {day}:",
        "day-doing": "I was {what}.",
        "day-seeing": "I saw {what}.",
        "day-talking": "I talked with {what}.",
        "day-quiet": "nothing much happened.",
        # Of changes in a life
        "arrived": "I have just moved to this town.",
        "left": "I have moved away from this town.",
        "they-left": "{other} has moved away from this town.",
        "new-job": "I have a new job at {place}.",
        "no-job": "I no longer work at {place}.",
        # How they are
        "feeling-glad": "I am very happy today.",
        "feeling-sad": "I am feeling sad.",
        "feeling-angry": "I am feeling angry.",
        "feeling-anxious": "I am feeling worried.",
        "feeling-need": "I am {feeling}.",
        "need-food": "hungry",
        "need-rest": "tired",
        "need-company": "lonely",
    }.items()
}

# The activities that the engine gives them, by their English words
ACTIVITIES = {
    text: one_phrase(f"doing.{text.replace(' ', '-')}", text)
    for text in (
        *("sleeping", "getting up", "passing the time", "thinking about the day", "keeping busy", "walking"),
        *("waiting for things to begin", "joining in", "waiting to get in", "waiting for the bathroom"),
        *("seeing to something", "lying ill in bed", "working towards a goal", "looking for company"),
        *("having breakfast", "having lunch", "having dinner", "taking a nap", "reading the feed"),
    )
}
