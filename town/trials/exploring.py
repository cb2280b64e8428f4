"""The trial `exploratory-learning`: a few residents each seek one thing in a strange house."""

import random
from collections.abc import Sequence

from town.learning.exploratory import EVALUATIONS, TreeSearcher
from town.learning.training import steps_for
from town.runfile.calls import CallLog
from town.scenario.plugins import METHOD
from town.trials.lab import Entry, Idling, Lab, Troupe, at
from town.trials.learning import School, Scores
from town.trials.ledger import Arm

# By room, each thing in it with what belongs there: two for training, and then one for the episodes.
HOUSE = {
    "kitchen": {
        "fridge": ("milk", "butter", "yoghurt"), "bread bin": ("loaf", "bagel", "baguette"),
        "cutlery drawer": ("fork", "teaspoon", "ladle"), "spice rack": ("cinnamon", "pepper", "nutmeg"),
    },
    "bedroom": {
        "wardrobe": ("coat", "dress", "jacket"), "jewellery box": ("necklace", "ring", "bracelet"),
        "linen chest": ("pillow", "blanket", "quilt"), "shoe rack": ("boot", "slipper", "sandal"),
    },
    "study": {
        "filing cabinet": ("contract", "invoice", "receipt"), "bookcase": ("novel", "atlas", "dictionary"),
        "pencil case": ("eraser", "crayon", "pen"), "safe": ("banknote", "gold bar", "passport"),
    },
    "workshop": {
        "toolbox": ("screwdriver", "hammer", "spanner"), "paint locker": ("varnish", "brush", "roller"),
        "timber rack": ("plank", "beam", "board"), "nail tin": ("tack", "bolt", "screw"),
    },
    "playroom": {
        "toy chest": ("doll", "kite", "teddy"), "games shelf": ("jigsaw", "domino", "chess set"),
        "costume trunk": ("mask", "wig", "cape"), "music case": ("flute", "drum", "violin"),
    },
    "store room": {
        "medicine cabinet": ("aspirin", "bandage", "pill"), "sewing basket": ("thread", "needle", "thimble"),
        "sports bag": ("racket", "football", "helmet"), "wine crate": ("merlot", "champagne", "sherry"),
    },
}  # fmt: skip
ROOMS, SEEKERS = 4, 4
HOUSES = 40  # that are searched for training
OPENINGS = 3  # that a seeker may make in an episode, of 16
MISLAID = 0.25  # the share of things that are elsewhere in their room
NUMBERED = 0.5  # the share of houses whose rooms have numbers for names


def _searched(lab: Lab, seed: str, searcher: TreeSearcher | None = None) -> Arm:
    """By the tree search, for training, or else by the model."""
    dice = random.Random(seed)
    troupe, kinds, numbered = (
        Troupe(lab, dice, SEEKERS),
        dice.sample([*HOUSE], ROOMS),
        dice.random() < NUMBERED,
    )
    rooms = {f"room {n}" if numbered else kind: HOUSE[kind] for n, kind in enumerate(kinds, 1)}
    holds: dict[tuple[str, str], list[str]] = {(room, thing): [] for room in rooms for thing in rooms[room]}
    errands: list[Entry] = []
    for name, (room, thing) in zip(troupe.names, dice.sample([*holds], SEEKERS), strict=True):
        item = rooms[room][thing][dice.randrange(2) if searcher else 2]
        holds[room, dice.choice([*rooms[room]]) if dice.random() < MISLAID else thing].append(item)
        steps = EVALUATIONS if searcher else OPENINGS + 1
        errands.append(
            {"at": at("08:00"), "errand": {"to": name, "get": [item], "by": "10:00", "steps": steps}}
        )
    layout = [{"name": room, "objects": dice.sample([*own], len(own))} for room, own in rooms.items()]
    town = {
        **{"start": at("08:00"), "until": at("10:00"), "memory": False, "events": errands},
        "places": [{"name": "Manor", "kind": "warehouse", "rooms": layout}],
        "stores": [{"thing": f"Manor:{r}:{t}", "lid": True, "holds": own} for (r, t), own in holds.items()],
    }
    parts: Entry = {"planner": Idling("home")} | ({METHOD: searcher} if searcher else {})
    seeker = {"sociability": 0, "mind": [] if searcher else ["exploratory-learning"]}
    with troupe.ran([seeker] * SEEKERS, town, {"all": parts}) as run:
        (found,) = run.db.execute("SELECT count(*) FROM errands WHERE standing = 'done'").fetchone()
        return Arm(found / SEEKERS, CallLog(run).spent()[0])


def exploratory_trial(school: School, seeds: Sequence[int]) -> Scores:
    """Both adapters are trained for as many steps, on the same searches."""
    searcher = TreeSearcher()
    for house in range(HOUSES):
        _searched(school.lab, f"practice {house}", searcher)
    steps = steps_for(searcher.whole.examples, epochs=1)  # which is about 100,000 tokens
    lessons = {"method": searcher.whole, "control": searcher.best_path}
    with school.learner() as learner:
        method, control = (
            school.taught(learner, name, each.examples, steps) for name, each in lessons.items()
        )
    with school.using(method) as exploring, school.using(control) as direct:
        for seed in seeds:
            labs = exploring, direct, school.lab
            yield seed, tuple(_searched(lab, f"exploratory-learning {seed}") for lab in labs)
