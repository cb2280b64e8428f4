"""The prompts of experiments and repairs, written as in `daily.py`."""

from agents.prompts.templates import PATTERN, Template, one_phrase, openings

# Experiments

CLAIM = Template(
    "claim",
    "mlagentbench: what a batch showed, for the notebook",
    "{observed}\nWhat did this batch show? One short sentence.",
    '{name} writes in a notebook: "{opening}',
    voiced=True,
)
CLAIM_OPENINGS = openings("claim", "This time {recipe}", "The batch", offered=("observed",))
CAUSE = Template(
    "cause",
    "mlagentbench: which setting of a recipe to change",
    "{notes}\n{name} is improving {recipe}. The notebook says:\n{notebook}\n{plan}\n"
    "What does each fault depend on? For {recipe}, it is {options}.",
    "Of {recipe}: {remark} That depends on the",
    system=PATTERN,
    examples=(
        "Of the mortar: It crumbles when dry. That depends on the cement.\n"
        "Of the lemonade: It has no fizz. That depends on the soda.\n"
        "Of the rice: It is crunchy. That depends on the steaming."
    ),
)
CHANGE = Template(
    "adjustment",
    "mlagentbench: which way to change it",
    "{notes}\n{name} is improving {recipe}. The notebook says:\n{notebook}\nDoes it need {options}?",
    "{remark} To put that right, it needs",
)
EXPECTATION = Template(
    "expectation",
    "mlagentbench: what a change should do",
    "{name} is improving {recipe}. {remark}\nWhat should {change} do? One short sentence.",
    '{name} writes in a notebook: "{opening}',
    voiced=True,
)
EXPECTATION_OPENINGS = openings("expectation", "I expect {change} to", "With {change}, it should")
NEVER_BEGUN = one_phrase("bench.never-begun", "I never got round to {doing}.")
EXPERIMENTING = one_phrase("experiment.doing", "experimenting with {recipe}")
TRYING = one_phrase("experiment.try", "trying {recipe} with {changes}")
TRYING_AS_USUAL = one_phrase("experiment.try-usual", "making {recipe} as usual")
MORE, LESS = one_phrase("experiment.more", "more {setting}"), one_phrase("experiment.less", "less {setting}")
USUAL_BATCH = one_phrase("experiment.usual", "Made as usual, {recipe} scored {score}.")
BETTER = one_phrase("experiment.better", "With {changes}, {recipe} was better, and scored {score}.")
WORSE = one_phrase("experiment.worse", "With {changes}, {recipe} was worse, and scored {score}.")
NO_DIFFERENT = one_phrase("experiment.same", "With {changes}, {recipe} was no better, and scored {score}.")
PLAN = one_phrase(
    "experiment.plan", "The best score is {score}. Tries left: {tries}. Still to try: {changes}."
)
SCALE = one_phrase("experiment.scale", "Scores are out of 100.")
CONFIRMED = one_phrase("experiment.confirmed", "Confirmed: {claim}")
STRUCK_OUT = one_phrase("experiment.struck-out", "Struck out, as the batch did not show it: {claim}")
IMPROVED = one_phrase("experiment.improved", "I have improved {recipe} with {changes}.")
NOT_IMPROVED = one_phrase("experiment.not-improved", "I found no way to improve {recipe}.")

# Repairs

SUSPECT = Template(
    "suspect",
    "swe-bench: which part of a machine to inspect",
    '{notes}\n{name} is repairing {machine}. The complaint is: "{complaint}"\n{seen}\n'
    "Which part is at fault: {options}?",
    "{complaint} The part that is most likely at fault is the",
)
REMEDY = Template(
    "remedy",
    "swe-bench: how to repair a part",
    "{notes}\n{name} is repairing {machine}. What does each part need?",
    "The {part}: {fault} Someone has to",
    system=PATTERN,
    examples=(
        "The saw: It is blunt. Someone has to sharpen it.\n"
        "The tank: It is empty. Someone has to fill it.\n"
        "The seam: It has split. Someone has to stitch it.\n"
        "The rod: It is bent. Someone has to straighten it."
    ),
)
REPAIRING = one_phrase("repair.doing", "repairing {machine}")
COMPLAINT = one_phrase("repair.complaint", "I was asked to repair {machine}. {complaint}")
REPAIR_STEPS = {
    "inspect": one_phrase("repair.inspect", "inspecting the {part}", "machine"),
    "repair": one_phrase("repair.repair", "trying to {how} the {part}", "machine"),
    "run": one_phrase("repair.run", "testing {machine}"),
}
SEEN_DONE = one_phrase("repair.seen-done", "Done: {how} the {part}.")
SEEN_RUNNING = one_phrase("repair.seen-running", "It ran well.")
SEEN_FAILING = one_phrase("repair.seen-failing", "{parts} did not work")
SEEN_FAULT = one_phrase("repair.seen-fault", "There is a fault in the {part}. {fault}")
SEEN_SPOILED = one_phrase("repair.seen-spoiled", "It was spoiled by a repair that it did not need.")
SEEN_WORKING = one_phrase("repair.seen-working", "The {part} worked.")
SEEN_SOUND = one_phrase("repair.seen-sound", "The {part} looked sound, but did not work.")
FOUND = one_phrase("repair.found", "I found a fault in the {part} of {machine}. {fault}")
REPAIRED = one_phrase("repair.repaired", "I have repaired {machine}, by seeing to {parts}.")
UNTESTED = one_phrase("repair.untested", "I worked on {parts} of {machine}, and have not tested it.")
NOT_REPAIRED = one_phrase("repair.not-repaired", "I could not repair {machine}.")
NOTHING_WRONG = one_phrase("repair.nothing-wrong", "I found nothing wrong with {machine}.")
