"""Every prompt, as a template.

They are written for a model of 360M parameters, which continues a story well and follows instructions
badly. So most tell a little story in the third person and stop where the answer belongs.
"""

import re
from dataclasses import dataclass

from agents.models.interface import Prompt


@dataclass(frozen=True)
class Template:
    text: str
    lead: str
    system: str = "{who}"
    examples: str = ""

    def fill(self, **values: object) -> Prompt:
        """Lines left empty by an absent value are dropped."""

        def filled(template: str) -> str:
            return re.sub(r"\n\s*(?=\n)", "", template.format(**values)).lstrip("\n").rstrip("\n")

        return Prompt(filled(self.system), filled(self.text), filled(self.lead), self.examples)


# Planning

SLEEP_HOUR = Template("{routine}\nWhen does {name} usually {verb}?", "{name} likes to {verb} at")

AIM = Template(
    "From {name}'s diary:\n{notes}\nWhat does {name} want to do tomorrow? One short sentence.",
    '{name} writes: "{opening}',
)

# The places are not listed: a small model copies the rarest name from a list, whatever the question.
PLACE = Template("{context}\nWhere does {name} {verb} {when}?", "{name} {verb}s {when} at")

ACTIVITY = Template(
    "{context}\nWhat does {name} do at {place} from {hour}? Answer with one short -ing phrase.",
    "{opening}",
)
ACTIVITY_OPENINGS = (
    "At {place}, {name} spends {period}",
    "It is {hour} at {place}, and {name} keeps busy by",
)
GATHERING_OPENINGS = ("Once it is in full swing, {name} is happily", "{name} joins in by")
WAKING = "{name} has just woken up, and needs a wash and some breakfast."
GUEST = "{name} is one of the guests."

_LISTS = "Follow the pattern."
PARTS = Template(
    "Split each long activity into four different tasks, all done in that place.",
    "{role}\n{name}, {activity} at {place}{again}:",
    system=_LISTS,
    examples=(
        "Jo is a mechanic.\n"
        "Jo, working at the garage: changing a set of tyres, repairing an old engine, "
        "ordering spare parts, writing up the bills.\n"
        "Al is a retired pilot.\n"
        "Al, exercising at the gym: warming up on the bike, lifting weights, swimming lengths, "
        "stretching on the mat."
    ),
)

STEPS = Template(
    "Split each activity into five steps of ten minutes.",
    "{role}\n{name}, {activity} at {place}{again}:",
    system=_LISTS,
    examples=(
        "Jo is a mechanic.\n"
        "Jo, washing a car at the garage: hosing off the mud, soaping the doors, rinsing the roof, "
        "drying the windows, polishing the mirrors.\n"
        "Al is a retired pilot.\n"
        "Al, writing a letter at home: rereading old letters, noting down the news, drafting the first page, "
        "making a clean copy, addressing the envelope."
    ),
)
AGAIN = ", in four stages"

# Commitments

ATTEND = Template(
    "{view}\n{news}\n{clash}\nDoes {name} accept or decline?",
    "Being who {name} is, {name} decides to",
)

OWN_PLAN = Template("{news}\n{clash}\nWill {name} be there?", "{name} will")

# Reactions

APPROACH = Template(
    "{view}\n{name} is {doing} and sees {other}.\nDoes {name} chat with {other} or keep going?",
    "{name} decides to",
)

URGENCY = Template(
    "Label each sight as harmless or urgent.",
    "the {thing} is {state} -",
    system=_LISTS,
    examples=(
        "the door is open - harmless\n"
        "the roof is collapsing - urgent\n"
        "the radio is playing - harmless\n"
        "the pipe is leaking gas - urgent\n"
        "the table is untidy - harmless"
    ),
)

RESPONSE = Template(
    "{name} notices that the {thing} is {state}. What does {name} do about it? "
    "Answer with one short -ing phrase.",
    "{opening}",
)
RESPONSE_OPENINGS = ("{name} deals with it by", "To put things right, {name} starts")

# Memory

IMPORTANCE = Template(
    "Is each note ordinary, interesting or shocking?",
    " (",
    system=_LISTS,
    examples=(
        "I am tying my shoes at Elm House. (ordinary)\n"
        'Jo said: "I am getting married in June!" (interesting)\n'
        "My house was robbed. (shocking)\n"
        "Al is sweeping the floor. (ordinary)\n"
        "I am in love with Jo. (interesting)\n"
        'Jo said: "Nice to see you." (ordinary)'
    ),
)
IMPORTANCE_SCALE = ("ordinary", "interesting", "shocking")

QUESTIONS = Template(
    "From {name}'s diary:\n{notes}\nWhat question do these notes raise for {name}?",
    '{name} wonders: "{opening}',
)
QUESTION_OPENINGS = ("Why", "What", "How")

INSIGHT = Template(
    "From {name}'s diary:\n{notes}\n{name} wonders: {question}\nWhat does {name} conclude? One sentence.",
    '{name} writes: "{opening}',
)
INSIGHT_OPENINGS = ("I realise that", "All this makes me feel", "I have learned that", "From now on I should")

VIEW = Template(
    "From {name}'s diary:\n{notes}\nWhat does {name} think of {other}? One short sentence.",
    '{name} writes: "{opening}',
)
VIEW_OPENINGS = ("{other} strikes me as", "I find {other}", "To me, {other} seems")

# Conversation

ACT = Template(
    "{heard}\n{topic}\nWhat does {name} do next: {options}?",
    "{name} decides to",
)

LINE = Template(
    "{context}\nContinue the story with one short line from {name}.",
    '{heard}\n{name} {direction}. "{opening}',
)

PASS_ON = Template(
    "{name} {direction}: {fact}\nWrite what {name} says, in one or two short sentences.",
    '{name} says: "{opening}',
)

# For each act: how the story introduces it, and first words to draw from. They hold a small model to the
# act that was picked, and give greedy decoding somewhere new to go.
DIRECTIONS = {
    "greet": "greets {other}",
    "ask": "asks {other} about {subject}",
    "reply": "replies to {other}",
    "dispute": "doubts that",
    "accept": "agrees to come",
    "decline": "politely declines",
    "leave": "says goodbye to {other}",
    "tell": "tells {other} this",
    "invite": "invites {other} to this",
}
OPENINGS = {
    "greet": ("Hello, {other}", "Hi, {other}", "Good {period}, {other}", "{other}! How"),
    "tell": ("Did you know that", "By the way,", "Guess what,", "You know,"),
    "invite": ("{other},", "By the way,", "Guess what,"),
    "ask": ("How is your", "What are you", "What do you like", "What do you think of", "Where are you"),
    "reply": ("", "Well,", "Oh,", "I"),
    "dispute": ("Are you sure", "I doubt", "I find it hard to believe"),
    "accept": ("I'd love to", "Of course I'll", "Yes, I'll", "Count me in"),
    "decline": ("Sorry, I can't", "I'm afraid I can't", "Thank you, but I won't"),
    "leave": ("Well, it was nice talking", "It was good to see", "I'll let you get back to", "Enjoy your"),
}
FOLLOW_UP_OPENINGS = ("How", "What", "Why")
DEPARTURE_OPENINGS = ("I'd better be getting", "I must go", "See you")
AT_GATHERING = "{what}. It is happening right now, and {doing}"

# What is said when the model's wording has failed twice.
PLAIN = {
    "greet": "Hello, {other}.",
    "ask": "What is new, {other}?",
    "reply": "I see.",
    "dispute": "I doubt that.",
    "accept": "Yes, I will come.",
    "decline": "No, I will not come.",
    "leave": "Goodbye, {other}.",
    "tell": "{fact}",
    "invite": "{fact} Please come.",
}

# How each act is offered when the model picks one. First words differ, so that one token decides.
CHOICES = {
    "invite": "invite {other}",
    "tell": "tell {other} the news",
    "ask": "ask a question",
    "reply": "respond",
    "dispute": "scoff",
    "leave": "say goodbye",
}

# Interviews

RELEVANCE = Template(
    "Does each note give the answer to its question?",
    " Answered: (",
    system=_LISTS,
    examples=(
        "Note: Jo has bought a tractor. Question: What vehicle did Jo get? Answered: (yes)\n"
        "Note: Jo is painting the fence. Question: What is Jo afraid of? Answered: (no)\n"
        "Note: Al hopes you are enjoying the soup. Question: What does Al collect? Answered: (no)\n"
        "Note: Al is moving to Peru. Question: Which country will Al live in? Answered: (yes)\n"
        "Note: The gym is shut on Mondays. Question: Who broke the gym's window? Answered: (no)\n"
        "Note: Jo's sister had twins. Question: What is new in Jo's family? Answered: (yes)"
    ),
)
RELEVANCE_ITEM = "Note: {note} Question: {question}"

ANSWER = Template(
    "{notes}\nSomeone asks {name}: {question}\nWrite what {name} answers, in one short sentence, from what "
    "{name} knows. If {name} does not know, {name} says so.",
    '{name} answers: "{opening}',
)

SURVEY = Template("{notes}\nSomeone asks {name}: {question}\nThe choices are: {options}", "{name} picks:")
