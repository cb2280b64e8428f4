"""What the judge is asked to find for or against. The thresholds beside each use are tuned to these words."""

# Of an option in a survey
TRUE, FALSE = "That is true.", "That is false."
CANNOT_SAY, WILL_NOT_SAY = "I cannot say.", "I would rather not say."
# What the ends of a scale of numbers mean, where the question does not say
LEAST, MOST = "Not at all", "Very much"
OPPOSITE = "Not {other}"  # where it explains only the other end
# For the embedder, to tell options that weigh a statement from those that weigh a proposal or a thing
OF_A_STATEMENT, OF_A_PROPOSAL = "agree or disagree, true or false", "support or oppose, in favour or against"
OF_A_THING = "good or bad, best or worst, safe or unsafe, happy or unhappy"

# Of a memory that names a place and a time to come
SECRET = "This is a secret."
OPEN = (  # neither tells a party from a haircut, and together they do
    "Other people are welcome to come.",
    "This is an event for a group of people.",
)
GOING = "I will be there."
GOING_WITH = "{other} will be there with me."

# In all that follow, {name} is the resident.

# Of their persona
KINDLY = "{name} is kind and gentle."
RUDE, SHY, OUTGOING, GOSSIP = (
    "{name} is rude.",
    "{name} is shy.",
    "{name} is outgoing.",
    "{name} is a gossip.",
)

# Of something that they know of another person
IS_A_PERSON = "{other} is a person."
IS_THEIR = "{other} is {name}'s {kind}."
IS_TO_THEM = "{name} is {other}'s {kind}."
TREATED_BADLY = "{other} treated {name} badly."
GOOD_TURN = "{other} did {name} a good turn."
IS_CHILD_OF = "{child} is {other}'s child."
WRONGED = "{other} wronged {name}."
WRONGED_THEM = "{name} treated {other} unfairly."
IN_TROUBLE = "{other} is hurt, ill or in trouble."
BEHAVED_BADLY = "{other} behaved badly."
WILL_ASK = "{name} is going to ask {other} something."
MUST_TELL = "{name} has to tell {other} something."
MUST_TALK_NOW = "{name} needs to talk to {other} soon."

# Of something that may not be for others' ears
IS_A_SECRET = "This is a secret."
FOR_NOBODY = "Nobody must know about this."
FOR_THEM = "{name} wants {other} to know."
CAME_FROM = "{name} heard this from {other}."
TELLER_ALLOWS = "{other} wants people to know."

# Of something that may change their day
GOOD_PLACE = "{place} is a good place for {name} to go."
MUST_GO = "{name} needs to go to {place} now."
HAS_REASON = "{name} has a reason to go to {place} today."
STAYS_AWAY = "{name} should not go to {place} {day}."
HELD_THERE = "It takes place at {place} instead{day}."

# For the embedder, which spares the judge texts that are nowhere near
OF_ILLNESS, OF_STAYING_IN = "ill, sick, in pain", "stay at home, do not go out"

# Of something that they have just learned
FEELS = {
    "glad": "{name} is happy.",
    "sad": "{name} is sad.",
    "angry": "{name} is angry.",
    "anxious": "{name} is worried.",
}

# Of their needs
IN_NEED = "{name} is {feeling}."
OF_NEEDS = {  # for the embedder, as are the next three
    "food": "hungry, eating, a meal",
    "rest": "tired, exhausted, sleep",
    "company": "lonely, alone, nobody to talk to",
}
OF_EATING_OUT, OF_COMPANY = (
    ("cafe", "restaurant", "pub", "canteen", "bakery"),
    ("cafe or pub, where people meet",),
)
HOW_THEY_ARE = ("How are you?", "How are you feeling today?", "How is your day going?", "Are you all right?")
WHAT_THEY_WANT = ("What are you working towards?", "What is your goal?", "What is your ambition?")

# Of a goal, and of what they have learned since
HAS_A_GOAL = "{name} wants to achieve something."
GOAL_AND_NEWS = "The goal was this: {goal} Since then: {news}"
GOAL_REACHED = "{name} has achieved the goal."
GOAL_LOST = "{name} has given up the goal, or can no longer achieve it."

# Of several memories that are alike
WENT_BADLY = "{name} has had bad experiences."

# Of an appointment, and of what they have learned since
IS_BUSY = "{name} has something to do at that time."
CANCELLED = "It has been cancelled."
ENDED_FOR_GOOD = "It will never be held again."
POSTPONED = "It has been postponed."
RETIMED = "It has been moved to another time."
CHANGED = "The plan has been cancelled or changed."
UNCHANGED = "It will go ahead as planned."

# Of what a person has typed at a counter or in a meeting
PERMITS, UNDECIDED = "{other} gives permission.", "{other} has not decided yet."
IN_FAVOUR = "{other} is in favour of {option}."

# Of a wish
MUST_GET = "{name} has to get {goods}."

# Of an answer to an interviewer
DOES_NOT_KNOW = "The speaker does not know the answer."

# Of a line
ASKS_A_FAVOUR = "{other} is asking {name} for a favour or for permission."
ASKS_FOR_HELP = "{other} wants {name} to do something for them."
BAD_NEWS = "This is bad news."
ACHIEVED = "{other} has succeeded at something."
AGREES = "{name} agrees."
IS_RUDE = "{name} is being rude to {other}."
SWEARS = "This contains a swear word."
NOT_A_PERSON = "The speaker is an AI assistant, or refuses to write the text."
OF_AN_ASSISTANT = "As an AI language model, I cannot help with that request."  # for the embedder
FOR_NEWS = "What is new with you? Any news? What has been happening?"  # for the embedder
EMPTY_QUESTION = "Can I ask you something?"  # for the embedder

# Of news
WONDERS, CURIOUS = "Someone is asking who, what, where or why.", "Someone is curious."
ACQUAINTED = "This is about people knowing each other."
OF_A_TIE = (  # for the embedder
    "I have known someone for a few years.",
    "Someone is my neighbour.",
    "Someone and I are classmates and housemates.",
    "I know someone as a customer.",
)
