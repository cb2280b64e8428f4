"""What a home is used for: the things that each use needs, and examples of it for the embedder.

Nothing here is searched for in a text. A step has the use of the example that is nearest in meaning, and a
thing serves a use if its name is near in meaning to one that the use gives.
"""

from dataclasses import dataclass

from agents.core.clock import MINUTE


@dataclass(frozen=True)
class Use:
    room: str  # where it belongs, if the home has such a room
    things: tuple[str, ...]  # the best first
    examples: tuple[str, ...]
    turn: int = 0  # seconds, for what one does alone in a bathroom


def _use(room: str, things: str, examples: str, turn: int = 0) -> Use:
    return Use(room, tuple(things.split(", ")), tuple(examples.split(", ")), turn)


BATHING = _use(
    "bathroom",
    "shower, bathtub",
    "taking a bath, taking a shower, showering, soaking in the tub, filling the bathtub, washing my hair, "
    "drying off with a towel, having a long soak, rinsing off the soap, washing himself",
    10 * MINUTE,
)
WASHING = _use(
    "bathroom",
    "basin, washbasin, bathroom sink, sink",
    "brushing teeth, flossing, washing my face, washing hands, shaving, freshening up, having a wash, "
    "getting washed and dressed, brushing teeth and getting dressed, rinsing my mouth",
    5 * MINUTE,
)
TOILET = _use("bathroom", "toilet", "using the toilet, going to the bathroom", 5 * MINUTE)
NAPPING = _use(
    "bedroom", "bed, double bed, sofa", "taking a nap, napping, dozing off, sleeping, falling asleep"
)
SITTING = _use(
    "living room",
    "sofa, armchair, chair, table",
    "reading a book, reading the newspaper, listening to music, relaxing and unwinding, meditating, "
    "taking a break, resting, enjoying the quiet, taking deep breaths, chatting, making a phone call, "
    "knitting, singing, getting the mail, playing a game, stretching, doing household chores, "
    "tidying up, sweeping the floor, getting ready for the day, preparing for work, painting the walls, "
    "taking out the trash, watering the plants, feeding the cat, washing the car, cleaning the windows, "
    "playing the guitar, plucking a few notes, mixing paints, cleaning paintbrushes, grooming the dog",
)
COOKING = _use(
    "kitchen",
    "stove, cooker, hob, cooking area, oven, grill, microwave",
    "cooking dinner, making breakfast, preparing a meal, preparing lunch, baking bread, preheating the oven, "
    "chopping vegetables, mixing the ingredients, kneading dough, frying eggs, toasting bread, "
    "stirring the sauce, seasoning the meat, garnishing the dish, soaking the lentils",
)
USES = (
    *(BATHING, WASHING, TOILET, NAPPING, SITTING, COOKING),
    _use(
        "kitchen",
        "kettle, stove, cooker, cooking area, kitchen sink",
        "making a cup of tea, making coffee, boiling the kettle, boiling water, making a sandwich, "
        "slicing a loaf, packing lunch",
    ),
    _use(
        "kitchen",
        "kitchen sink, sink",
        "washing the dishes, washing up, drying the plates, cleaning the kitchen, rinsing the vegetables",
    ),
    _use("kitchen", "fridge, refrigerator", "putting away groceries, getting a snack, pouring some milk"),
    _use(
        "dining room",
        "dining table, kitchen table, table",
        "eating breakfast, having lunch, eating dinner, drinking coffee, sipping tea, setting the table, "
        "serving the food",
    ),
    _use(
        "bedroom",
        "wardrobe, closet, dresser, bed",
        "getting dressed, putting on clothes, putting on shoes, tying shoelaces, changing into pyjamas, "
        "packing a bag, brushing my hair, putting on makeup, folding the laundry",
    ),
    _use(
        "bedroom",
        "bed, double bed",
        "getting out of bed, waking up, making the bed, getting ready for bed, setting the alarm, "
        "lying down, reading in bed",
    ),
    _use(
        "laundry", "washing machine, kitchen sink, sink", "doing the laundry, washing clothes, ironing shirts"
    ),
    _use(
        "study",
        "desk, computer, table",
        "studying, doing homework, writing a letter, making notes, answering emails, writing code, "
        "paying the bills",
    ),
    _use("living room", "television, TV, sofa", "watching TV, watching a movie"),
)
EXAMPLES = tuple(example for use in USES for example in use.examples)
USE_OF_EXAMPLE = tuple(use for use in USES for _ in use.examples)
