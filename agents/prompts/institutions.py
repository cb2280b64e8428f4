"""The prompts of meetings, campaigns, organisations and counters, written as in `daily.py`."""

from agents.prompts.templates import PATTERN, Phrases, Template, one_phrase, openings

_PORTRAIT = "{persona}"

# Groups

NEXT_SPEAKER = Template(
    "next-speaker",
    "Who is to speak next",
    "{heard}\nWho has something to say to that?",
    "{notes} So {name} turns to",
)
# What a resident is like comes last, just before the answer. A small model gives way to anything after it.
_BEING_SO = "{persona} {notes} So {name}"
FAVOUR = Template(
    "favour",
    "Which option to propose at a meeting",
    "The meeting asks: {question}\nThe choices are: {options}",
    f"{_BEING_SO} prefers",
)
STANCE = Template(
    "stance",
    "Whether to back a proposal",
    "The meeting asks: {question}\n{other} proposes: {option}\nDoes {name} {options}?",
    f"{_BEING_SO} decides to",
)
SPEAK_UP = Template(
    "speak-up",
    "Whether to speak before a ballot",
    "The meeting asks: {question}\nDoes {name} {options}?",
    f"{_BEING_SO} decides to",
)
VOTE = Template(
    "vote",
    "Whom or what to vote for",
    "The ballot asks: {question}\nThe choices are: {options}",
    f"{_BEING_SO} votes for",
)
SUMMONS = one_phrase("meeting.summons", "I am expected at {meeting}")
ATTENDING = one_phrase("meeting.attending", "attending {meeting}")
OPENING = one_phrase("meeting.open", "Welcome to {meeting}. {question} The choices are: {options}.")
PROPOSAL = one_phrase("meeting.propose", "I propose this: {option}.")
SUPPORT = one_phrase("meeting.support", "I support {option}.")
STANDING = one_phrase("meeting.stand", "Please vote for me.")
OPPOSITION = one_phrase("meeting.oppose", "I do not support {option}.")
CLASH = one_phrase("meeting.clash", "I cannot come then, as I am busy.")
DECISION = one_phrase("meeting.decide", "{meeting} has decided on {option}.")
TO_THE_VOTE = one_phrase("meeting.ballot", "Thank you all. Please cast your votes now.")
VOTED = one_phrase("meeting.voted", "That is my vote.")
COUNT = one_phrase("meeting.count", "Let us count the votes.")
PLEDGED = one_phrase("campaign.pledged", "{name} has promised to vote for {option}.")
UNPLEDGED = one_phrase("campaign.unpledged", "{name} has refused to vote for {option}.")

# Campaigns

TACTIC = Template(
    "tactic",
    "What kind of appeal to make next",
    "{name} wants {other} to {wish}.\n{view}\n{heard}\nWhat does {name} do next: {options}?",
    "{name} decides to",
)
TACTICS = {
    "reason": one_phrase("tactic.reason", "give a reason"),
    "feeling": one_phrase("tactic.feeling", "stir some feeling"),
    "story": one_phrase("tactic.story", "tell a story"),
    "request": one_phrase("tactic.request", "ask outright"),
}
APPEAL = Template(
    "appeal",
    "An appeal to feeling, or a story",
    "{name} is arguing for this: {point}\nWrite what {name} says, in one short sentence.",
    '{name} says: "{opening}',
    voiced=True,
)
APPEAL_OPENINGS = {
    "feeling": openings("feeling", "Just think how happy", "Imagine how good it will be when"),
    "story": openings("story", "When I was young,", "I care about this because"),
}
REACTION = Template(
    "reaction",
    "How an appeal goes down, really or as the speaker imagines",
    "{heard}\nDoes {name} {options}?",
    _BEING_SO,
)
REMARK = Template(
    "remark",
    "A reply to an appeal",
    "{name} hears from {other}: {point}\nWrite what {name} says to {other}, in one short sentence.",
    '{name} says: "{opening}',
    voiced=True,
)
REMARK_OPENINGS = {
    "nods": openings("nod", "I like the idea of", "That would be good for"),
    "shrugs": openings("shrug", "I am not sure that", "We shall see if"),
    "frowns": openings("frown", "I do not like the idea of", "I doubt that"),
}
CONSENT = Template(
    "consent",
    "Whether to give as asked, really or as the speaker imagines",
    "{heard}\n{notes}\n{other} wants {name} to {wish}. Does {name} {options}?",
    "Being who {name} is, {name} decides to",
    system=_PORTRAIT,
)
BACKING = Template(
    "backing",
    "Whether to vote as asked, really or as the speaker imagines",
    "{heard}\nDoes {name} {options} {option}?",
    f"{_BEING_SO} decides to",
)
PAYING = Template(
    "paying",
    "Whether to pay at once",
    "{name} has agreed to {wish}. What does {name} do: {options}?",
    "Being who {name} is, {name} decides to",
    system=_PORTRAIT,
)
INCLINATION = Template(
    "inclination",
    "gdp-zero: how likely an imagined listener is to agree",
    "After each talk, is the listener unwilling, unsure or willing?",
    " (",
    system=PATTERN,
    examples=(
        'Jo hates boats. Al says: "Just think how happy the sailors will be." Jo frowns. (unwilling)\n'
        'Al loves dogs. Jo says: "The shelter feeds forty strays." Al nods. (willing)\n'
        'Jo says: "When I was young, we had a pond." Al shrugs. (unsure)'
    ),
)
INCLINATION_SCALE = ("unwilling", "unsure", "willing")
TO_GIVE = one_phrase("wish.give", "give {coins} for {cause}")
TO_VOTE = one_phrase("wish.vote", "vote for {option}")
REQUESTS = Phrases(
    "campaign.request",
    ("Will you {wish}?", "Can I count on you to {wish}?", "Please {wish}."),
    offered=("wish",),
)
CAMPAIGNING = one_phrase("campaign.aim", "I am asking people to {wish}.")

# Organisations

ENTRY = Template(
    "entry",
    "What to put in a field of a document",
    "{name} is writing the {document} for {organisation}.\n{known}\n{faults}\n"
    "{question} The choices are: {options}.",
    "{name} writes:",
)
DOCUMENT = one_phrase("document.entries", "The {document}: {entries}.")
WORK_DONE = one_phrase("document.done", "The {document} is done.")
WORK_FAILED = one_phrase("document.undone", "The {document} could not be done.")
SUBMITTING = one_phrase("document.submit", "Please check this. {document}")
RETURNING = one_phrase("document.return", "The {document} will not do. {faults}")
FLAWED = one_phrase("document.flawed", "{document} It is still not right. {faults}")
ANY_NEWS = one_phrase("document.read", "Is there anything for me?")

# Counters

INTENT = Template(
    "intent",
    "What a customer's line is after",
    "Label what each customer wants.",
    '"{line}" Intent:',  # after a bare dash, a small model takes many orders for chat
    system=PATTERN,
    examples="{examples}",
)
FANCY = Template(
    "fancy",
    "What to order at a counter",
    "{place} sells {options}.\nWhat does {name} order?",
    "{name} orders",
)
RULING = Template(
    "ruling",
    "Whether an owner approves",
    "{notes}\n{heard}\nDoes {name} {options}?",
    "Being who {name} is, {name} decides to",
    system=_PORTRAIT,
)
WOULD_LIKE = one_phrase("counter.order", "I would like {goods}.")
YES, NO = one_phrase("counter.yes", "Yes, please."), one_phrase("counter.no", "No, that is not it.")
RESUMING = one_phrase("counter.resume", "Now, where were we?")
MAY_I = one_phrase("counter.approval", "{owner}, {customer} wants a {deed} of {goods}, worth {total}. May I?")
GRANTED = one_phrase("counter.granted", "Yes, go ahead.")
WITHHELD = one_phrase("counter.withheld", "No, not this time.")
LATER = one_phrase("counter.later", "I have to ask {owner} about that, and will let you know.")
DENIED = one_phrase("counter.denied", "I am sorry, but {owner} says no.")
RING_UP = one_phrase("counter.till", "A {deed} of {goods}.")
NOTHING_NAMED = one_phrase("counter.unnamed", "I am sorry, but you have not said what it is for.")
CANNOT = one_phrase("counter.cannot", "I am sorry, but {why}.")
