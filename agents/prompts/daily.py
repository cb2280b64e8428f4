"""The prompts of daily life, as templates.

They are written for a model of 360M parameters, which continues a story well and follows instructions
badly. So most tell a little story in the third person and stop where the answer belongs.
"""

from agents.prompts.templates import PATTERN, Phrases, Template, one_phrase, openings

IN_LANGUAGE = one_phrase("language", "{name} speaks and writes only {language}, so answer in {language}.")

# Planning

SLEEP_HOUR = Template(
    "sleep",
    "When to get up or go to bed, if the routine does not say",
    "{routine}\nWhen does {name} usually {verb}?",
    "{name} likes to {verb} at",
)

TRANSLATION = Template(
    "translate",
    "A routine or a memory in English, where the reader does not know its language",
    "{text}\nTranslate that from {language} into English. Keep every name exactly as it is written.",
    "In English:",
    system="You translate faithfully, and add nothing.",
)

AIM = Template(
    "aim",
    "An aim for tomorrow",
    "From {name}'s diary:\n{notes}\nWhat does {name} want to do tomorrow? One short sentence.",
    '{name} writes: "{opening}',
    voiced=True,
)

AIM_OPENINGS = openings("aim", "Tomorrow I want to spend some time", "Tomorrow I will")

DAY = Template(
    "day",
    "The whole day, with full detail",
    "{context}\n{name}'s routine: {routine}\n"
    "Plan {name}'s day for {day}, from {hour} until bed at {bedtime}. "
    "Write five to eight lines and nothing else, each as: hour | place | a short -ing phrase\n"
    "The places are: {places}",
    "{hour} |",
    voiced=True,
)

# The places are not listed: a small model copies the rarest name from a list, whatever the question.
PLACE = Template(
    "place",
    "Where to spend a block",
    "{context}\nWhere does {name} {verb} {when}?",
    "{name} {verb}s {when} at",
)

ACTIVITY = Template(
    "activity",
    "What to do in a block",
    "{context}\nWhat does {name} do at {place} from {hour}? Answer with one short -ing phrase.",
    "{opening}",
)
_SLOT = ("place", "period", "hour")
ACTIVITY_OPENINGS = Phrases(
    "opening.activity",
    ("At {place}, {name} spends {period}", "It is {hour} at {place}, and {name} keeps busy by"),
)
GATHERING_OPENINGS = Phrases(
    "opening.gathering", ("Once it is in full swing, {name} is happily", "{name} joins in by"), offered=_SLOT
)
WEEKEND = one_phrase("weekend", "It is {day}, at the weekend.")
HOLIDAY = one_phrase("holiday", "It is {holiday}, and most people have the day off.")
ACTIVITY_IN_LANGUAGE = one_phrase(
    "language.activity",
    "Answer in {language} only, with no sentence and no name: just what is being done, in a few words.",
)
LIST_IN_LANGUAGE = one_phrase(
    "language.list",
    "Answer in {language} only, on one line, with commas between the items and no numbers. "
    "Give just what is being done, in a few words each.",
)
WAKING = one_phrase("waking", "{name} has just woken up, and needs a wash and some breakfast.")
OFF_DUTY = one_phrase("off-duty", "{name} has some time off.")
GUEST = one_phrase("guest", "{name} is one of the guests.")

STEP = Template(
    "step",
    "Today's step towards a goal",
    "For each goal, give what its owner is doing today to get there, as one short -ing phrase.",
    "Goal: {goal}\nToday:",
    system=PATTERN,
    examples=(
        "Goal: I want to speak good Italian by Christmas.\nToday: practising Italian verbs aloud.\n"
        "Goal: I am determined to finish building my shed.\nToday: nailing boards to the shed roof.\n"
        "Goal: I hope to get into medical school.\nToday: studying for the entrance exam."
    ),
)

PARTS = Template(
    "parts",
    "The parts of a long block",
    "Split each long activity into four different tasks, all done in that place.",
    "{outline}\n{name}, {activity} at {place}{again}:",
    system=PATTERN,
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
    "steps",
    "The steps of a part",
    "Split each activity into five steps of ten minutes.",
    "{outline}\n{name}, {activity} at {place}{again}:",
    system=PATTERN,
    examples=(
        "Jo is a mechanic.\n"
        "Jo, washing a car at the garage: hosing off the mud, soaping the doors, rinsing the roof, "
        "drying the windows, polishing the mirrors.\n"
        "Al is a retired pilot.\n"
        "Al, writing a letter at home: rereading old letters, noting down the news, drafting the first page, "
        "making a clean copy, addressing the envelope."
    ),
)
AGAIN = one_phrase("again", ", in four stages")

# Commitments

ATTEND = Template(
    "attend",
    "Whether to accept an invitation",
    "{view}\n{news}\n{clash}\nDoes {name} {options}?",
    "Being who {name} is, {name} decides to",
)

STRANGER = one_phrase("stranger", "{name} hardly knows {other}.")

OWN_PLAN = Template(
    "own-plan",
    "Whether to keep to a plan of their own",
    "{view}\n{news}\n{clash}\nWill {name} be there?",
    "{name} will",
)

OPENNESS = Template(
    "openness",
    "Whether others may come to something, where the judge cannot read its language",
    "{news}\nIs that a gathering to which others are invited, or a personal appointment?",
    "It is a",
    system="You read closely.",
)

# Reactions

APPROACH = Template(
    "approach",
    "Whether to start a conversation",
    "{view}\n{name} is {doing} and sees {other}.\nDoes {name} chat with {other} or keep going?",
    "{name} decides to",
)

URGENCY = Template(
    "urgency",
    "Whether a sight is urgent",
    "Label each sight as harmless or urgent.",
    "the {thing} is {state} -",
    system=PATTERN,
    examples=(
        "the door is open - harmless\n"
        "the roof is collapsing - urgent\n"
        "the radio is playing - harmless\n"
        "the pipe is leaking gas - urgent\n"
        "the table is untidy - harmless"
    ),
)

RESPONSE = Template(
    "response",
    "What to do about it",
    "{context}\n{name} notices that the {thing} is {state}. What does {name} do about it? "
    "Answer with one short -ing phrase.",
    "{opening}",
)
RESPONSE_OPENINGS = Phrases(
    "opening.response", ("{name} deals with it by", "To put things right, {name} starts")
)

# Memory

IMPORTANCE = Template(
    "importance",
    "How important memories are",
    "Is each note ordinary, interesting or shocking?",
    " (",
    system=PATTERN,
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
    "wonder",
    "A question to reflect on",
    "From {name}'s diary:\n{notes}\nWhat question do these notes raise for {name}?",
    '{name} wonders: "{opening}',
    voiced=True,
)
QUESTION_OPENINGS = openings("wonder", "Why", "What", "How")

INSIGHT = Template(
    "insight",
    "An answer to it",
    "From {name}'s diary:\n{notes}\n{name} wonders: {question}\nWhat does {name} conclude? One sentence.",
    '{name} writes: "{opening}',
    voiced=True,
)
INSIGHT_OPENINGS = openings(
    "insight", "I realise that", "It seems to me that", "I have learned that", "From now on I should"
)

WHAT_WENT_WRONG = one_phrase("what-went-wrong", "What do these have in common?")
LESSON_OPENINGS = openings("lesson", "I should avoid", "I had better keep away from")
PLAIN_LESSON = one_phrase("plain-lesson", "This kind of thing keeps going badly for me: {what}")

VIEW = Template(
    "view",
    "An opinion of someone",
    "From {name}'s diary:\n{notes}\nWhat does {name} think of {other}? One short sentence.",
    '{name} writes: "{opening}',
    system="{outline}",  # a small model gives its own traits to whomever it describes
    voiced=True,
)
VIEW_OPENINGS = openings("view", "{other} strikes me as", "I find {other}", "To me, {other} seems")
GOOD_VIEW_OPENINGS = openings(
    "view.good", "I can trust {other}", "I like {other} because", "I can rely on {other}"
)
BAD_VIEW_OPENINGS = openings(
    "view.bad", "I cannot trust {other}", "I dislike {other} because", "I must be wary of {other}"
)

# Context

TIME_OF_DAY = one_phrase("time-of-day", "It is {period}.")
AT_GATHERING = one_phrase("at-gathering", "{what}. It is happening right now, and {doing}")
ACQUAINTED = one_phrase("acquainted", "{name} and {other} know each other.")
FOND = one_phrase("fond", "{name} is fond of {other}.")
WARY = one_phrase("wary", "{name} is wary of {other}.")
BITTER = one_phrase("bitter", "{name} cannot stand {other}.")
LAST_TALK = one_phrase("last-talk", "When they last talked: {what}")
IN_NEED = one_phrase("in-need", "{name} is {feeling}.")
MOODS = {
    feeling: one_phrase(f"mood.{feeling}", f"{{name}} is {words}.")
    for feeling, words in {
        "glad": "in high spirits",
        "sad": "sad and low",
        "angry": "in a foul temper",
        "anxious": "worried and on edge",
    }.items()
}
UNWELL = one_phrase("unwell", "{name} is ill.")

# Decisions

DECISION = Template(
    "decision",
    "Whether to do something, with full detail or where no reason settles it",
    "{context}\n{question} Answer Yes or No.",
    "",
)
DECISIONS = {
    name: one_phrase(f"decision.{name}", text, "subject")
    for name, text in {
        "favour": "Does {name} agree to what {subject} asks?",
        "confide": "Does {name} choose to tell {subject} this secret?",
        "go": "Does {name} break off the day's routine and go to {subject} because of this?",
        "stay away": "Does this keep {name} away from {subject}?",
        "agree": "Does {name} agree with what {subject} has posted?",
        "stay in": "Does {name} stay at home because of this?",
    }.items()
}

NOWHERE = "nowhere"
WHERE_NOW = Template(
    "where-now",
    "Whether a message sends them somewhere, with full detail",
    "{context}\nGiven this latest news, where does {name} go right now? The choices are: {options}",
    "{name} goes:",
)

JUDGEMENT = Template(
    "judgement",
    "What a text implies, where the judge cannot read its language",
    "Text: {premise}\nStatement: {hypothesis}\n"
    "Does the text show the statement to be true, show it to be false, or leave it unknown?",
    "It is",
    system="You read closely, and go by the text alone.",
)

# Interviews

RELEVANCE = Template(
    "relevance",
    "Whether a memory answers an interviewer's question",
    "Does each note give the answer to its question?",
    " Answered: (",
    system=PATTERN,
    examples=(
        "Note: Jo has bought a tractor. Question: What vehicle did Jo get? Answered: (yes)\n"
        "Note: Jo is painting the fence. Question: What is Jo afraid of? Answered: (no)\n"
        "Note: Al hopes you are enjoying the soup. Question: What does Al collect? Answered: (no)\n"
        "Note: Al is moving to Peru. Question: Which country will Al live in? Answered: (yes)\n"
        "Note: The gym is shut on Mondays. Question: Who broke the gym's window? Answered: (no)\n"
        "Note: Jo's sister had twins. Question: What is new in Jo's family? Answered: (yes)"
    ),
)
RELEVANCE_ITEM = one_phrase("relevance-item", "Note: {note} Question: {question}")

# Yes comes first on purpose, since this is asked only where a memory names them.
KNOWS_OF = Template(
    "knows-of",
    "Whether they know of someone whom an interviewer names",
    "From {name}'s diary:\n{notes}\nHas {name} met or heard of {other}? Answer Yes or No.",
    "",
    system="{character}",
)

ANSWER = Template(
    "answer",
    "An answer for an interviewer",
    "{notes}\nSomeone asks {name}: {question}\nWrite what {name} answers, in one short sentence, from what "
    "{name} knows. If {name} does not know, {name} says so.",
    '{name} answers: "{opening}',
    system="{persona}",
    voiced=True,
)

ANSWER_OPENINGS = openings("answer", "", "I")

BELIEF = one_phrase("belief", "Do you believe this? {claim}")

# It names no options, since the likeliest is taken and would be whichever came first.
CREDENCE = Template(
    "credence",
    "Whether they believe what someone told them",
    '{other} told {name}: "{words}"\nWhat does {name} make of that?',
    "Being who {name} is, {name}",
    system="{character}",
)

SURVEY = Template(
    "survey",
    "A choice for an interviewer, on a server, in another language, or where this is overridden",
    "{notes}\nSomeone asks {name}: {question}\nThe choices are: {options}",
    "{name} picks:",
    system="{persona}",
)
