"""The prompts of errands and their methods. `daily.py` says how prompts are written."""

from agents.prompts.templates import PATTERN, Phrases, Template, one_phrase, openings

_ROLE = "{outline}"

NEXT_ACTION = Template(
    "action",
    "What to do next on an errand",
    "{situation}\n{notes}\nWhat does {name} do next?",
    "{name} decides to",
    system=_ROLE,
)

SET_OUT = Template(
    "set-out",
    "When to go on an errand",
    "{situation}\nIt must be done by {by}.\n{notes}\nWhen does {name} set out?",
    "{name} decides to go",
)
# With hours alone a small model picks by their digits, whatever it has been told.
EARLY, LATER = (
    one_phrase("set-out.early", "early, at {hour}"),
    one_phrase("set-out.later", "later, at {hour}"),
)

SUPPLIES = Template(
    "supplies",
    "What to buy for a gathering of their own",
    "{occasion}.\nThe shops sell {options}.\nWhat does {name} buy for it, if anything?",
    "For that, {name} buys",
)

AMOUNT = Template(
    "amount", "How much of it", "{occasion}.\nHow many {item} does {name} buy for it?", "The number is"
)

PROMISE = Template(
    "promise",
    "How well some imagined errands are going",
    "Is each errand going badly, slowly or well?",
    " (",
    system=PATTERN,
    examples=(
        "Jo has the tea. Jo can still get the oats. Jo fails to get the glue. (slowly)\n"
        "Al has everything. (well)\n"
        "Jo has the ink. Jo fails to get the net. Jo fails to get the hat. (badly)\n"
        "Al has the rope. Al can still get the oats and the pears. (well)\n"
        "Jo went to look around at the park. Jo has to get the ladder. (slowly)\n"
        "Al has the net, the tea and the wax. Al fails to get the ink. (slowly)\n"
        "Jo has the hat and the wax. Jo can still get the rope. (well)\n"
        "Al has the glue and the oats. Al fails to get the tea. Al fails to get the rope. "
        "Al fails to get the wax. (badly)"
    ),
)
PROMISE_SCALE = ("badly", "slowly", "well")


def _musing(name: str, asks: str, question: str, verb: str = "thinks") -> Template:
    text = f"{{situation}}\n{{notes}}\n{question} One short sentence."
    return Template(name, asks, text, f'{{name}} {verb}: "{{opening}}', system=_ROLE, voiced=True)


THOUGHT = Template(
    "thought",
    "react: a thought before acting",
    "What does each think before the next step?",
    # Shown the places that are left, a small model only names the first of them.
    '{situation} {name} thinks: "{opening}',
    system=PATTERN,
    examples=(
        'Al has to get the rake. Al thinks: "People use the rake for gardening, so I would expect it in a '
        'garden or a shed."\n'
        "Jo tried to buy the oats at the quay, but the quay is closed. Jo has to get the oats. Jo thinks: "
        '"People use the oats for porridge, so I would expect them in a mill or a grocery."\n'
        "Al went to look around at the chapel. Al has to get the anchor. Al thinks: "
        '"People use the anchor for mooring boats, so I would expect it in a harbour or a boathouse."'
    ),
    voiced=True,
    offered=("places",),
)
THOUGHT_OPENINGS = openings("thought", "People use {goods} for", "I would expect to find {goods}")
LIKELIEST = Template(
    "likeliest",
    "react: the place that a thought points to",
    "Where is each thing likeliest to be?",
    "{thought} The likeliest place to find {goods} is",
    system=PATTERN,
    examples=(
        "People use the rake for gardening, so I would expect it in a garden or a shed. "
        "The likeliest place to find the rake is Elm Garden.\n"
        "People use the anchor for mooring boats, so I would expect it in a harbour or a boathouse. "
        "The likeliest place to find the anchor is West Quay."
    ),
)
WILL_TRY = one_phrase("react.will-try", "{thought} I will try {place}.")
THINKS = one_phrase("react.thinks", '{name} thinks: "{thought}"')

PUZZLE = _musing(
    "puzzle", "mrkl: a question for a tool", "What does {name} need to work out first?", "wonders"
)
PUZZLE_OPENINGS = openings("puzzle", "How", "When")
ROUTE = Template(
    "route",
    "mrkl: which tool a question is for",
    "What is each question about?",
    "{question} -",
    system=PATTERN,
    examples=(
        "What do 6 pears cost at 3 coins each? - arithmetic\n"
        "When does the gym shut? - opening hours\n"
        "How far is it to Elm House? - distance\n"
        "How many nails do I have? - price or stock\n"
        "Why is Jo sad? - something else\n"
        "How long is the walk to the mill? - distance\n"
        "How much is the rope? - price or stock\n"
        "If I spend 8 of 31 coins, how many are left? - arithmetic\n"
        "Is the mill open now? - opening hours"
    ),
)
# The tool for each subject. A small model routes by subject far better than by the tools' names.
ROUTES = {
    "arithmetic": "calculator",
    "opening hours": "calendar",
    "distance": "wayfinder",
    "price or stock": "ledger",
    "something else": "",
}
SUM = Template(
    "sum",
    "mrkl: the calculator's arguments",
    "Write each question as a sum.",
    "{question} The sum:",
    system=PATTERN,
    examples=(
        "What do 6 pears cost at 3 coins each? The sum: 6 * 3.\n"
        "If I spend 8 of 31 coins, how many are left? The sum: 31 - 8.\n"
        "What do a hat for 14 coins and a belt for 9 cost together? The sum: 14 + 9.\n"
        "If 4 people share 20 plums, how many does each get? The sum: 20 / 4."
    ),
)
ARGUMENT = Template(
    "argument",
    "mrkl: the place or item that a question is about",
    "{question}\nWhich {kind} is this question about?",
    "It is about",
    system=PATTERN,
)

CANDIDATE = Template(
    "candidate",
    "mindact: the best of a few actions, or none",
    "{situation}\n{notes}\nWhat does {name} do next, if anything?",
    "{name} decides to",
    system=_ROLE,
)
HIDING_PLACE = Template(
    "hiding-place",
    "mindact: the likeliest of a few places to search, or none",
    "{situation}\n{notes}\nWhere would anyone keep {goods}?",
    "The usual place to keep {goods} is",
    system=_ROLE,
)
NO_PLACE = one_phrase("mindact.no-place", "none of these")
NO_CANDIDATE = one_phrase("mindact.no-candidate", "do none of these")

SKILL = one_phrase("adaplanner.skill", "This worked before. {skill}")
MISMATCH = one_phrase(
    "adaplanner.mismatch", "{name} had expected to have {expected} by now, and needs a new plan."
)

EXPLANATION = _musing("explanation", "deps: why a step failed", "What has to be done first?")
EXPLANATION_OPENINGS = openings("explanation", "That failed, so first I have to", "I need")

# A small model's own lesson is "be more careful", so it picks the change first and then words it.
CHANGE = Template(
    "change",
    "reflexion: what to do differently",
    "{situation}\n{notes}\nWhat should {name} do differently?",
    "Next time, {name} should",
    system=_ROLE,
)
PERSIST = one_phrase("reflexion.persist", "just try again")
GO_ELSEWHERE, SPEND_LESS = (
    one_phrase("reflexion.go-elsewhere", "go somewhere else"),
    one_phrase("reflexion.spend-less", "spend less"),
)
GO_EARLIER, GO_LATER = (
    one_phrase("reflexion.go-earlier", "go earlier"),
    one_phrase("reflexion.go-later", "go later"),
)
DO_FIRST, AVOID = (
    one_phrase("reflexion.do-first", "{action} first"),
    one_phrase("reflexion.avoid", "not {action}"),
)
LESSON = _musing("lesson", "reflexion and r-mcts: a lesson", "What will {name} do differently?", "writes")
LESSON_OPENINGS = openings("lesson", "Next time I will {change}, because", "I will {change}, so that")
FAILED = one_phrase("reflexion.failed", "{name} set out at {hour} and failed, as {why}.")
SURPRISE = one_phrase(
    "r-mcts.surprise", "{name} had expected it to go {expected} to {action}, and it went {found}."
)
LESSONS = one_phrase("reflexion.lessons", "From {name}'s diary: {lessons}")

VERDICT = Template(
    "verdict",
    "self-refine: whether to keep a plan",
    "{situation}\n{notes}\nDoes {name} {options}?",
    "{name} decides to",
    system=_ROLE,
)
KEEP, REVISE = (
    one_phrase("self-refine.keep", "keep the plan"),
    one_phrase("self-refine.revise", "change the plan"),
)
CRITICISM = _musing("criticism", "self-refine: what is wrong with a plan", "What is wrong with the plan?")
CRITICISM_OPENINGS = openings("criticism", "It would be better to first", "The trouble is that")
LOSS_OPENINGS = openings(
    "loss", "That leaves me without {goods}, so it would be better to first", "To get {goods}, I should first"
)
DRAFT = one_phrase("self-refine.draft", "One plan was to {plan}. {criticism}")

SELF_ASK = _musing("self-ask", "prospector: a question to oneself", "{question}")
SELF_QUESTION = one_phrase("prospector.self-question", "Which is the best buy for {name} now?")
SELF_ASK_OPENINGS = openings("self-ask", "The best buy is", "I should")

ARGUING = _musing("arguing", "r-mcts: an argument about a step", "Was that a good idea?", "argues")
FOR: Phrases = openings("for", "That was a good idea, because", "It helps, because")
AGAINST: Phrases = openings("against", "That was a bad idea, because", "It does not help, because")
