"""What the name of a place or a room suggests is in it."""

import re
from dataclasses import dataclass

from town.world.access import BATHROOM_NAMES


@dataclass(frozen=True)
class Kind:
    noun: str  # for its room, by which a resident picks it: "the cafe"
    cues: str  # a pattern for the words that name one
    contents: str
    ground: str = ""  # lawn, pond or cobbles, for a place with no roof
    homely: bool = False  # people live in it

    @property
    def objects(self) -> tuple[str, ...]:
        return tuple(self.contents.split(", "))


HOUSE = Kind(
    "living room",
    "house|cottage|villa|flat|apartment|farm",
    "stove, kitchen sink, fridge, dining table, sofa",
    homely=True,
)
LODGING = Kind(
    "common room",
    "dorm|dormitory|residence( hall)?|hall of residence|hostel|hotel|flats|apartments|lodgings|care home",
    "stove, kitchen sink, fridge, television, bookshelf, table, pool table, sofa, armchair",
    homely=True,
)
BEDROOM = Kind("bedroom", "bedroom", "bed, desk, wardrobe")
BATHROOM = Kind("bathroom", BATHROOM_NAMES, "shower, toilet, basin, locker")
KINDS = (
    *(HOUSE, LODGING, BEDROOM, BATHROOM),
    Kind(
        "cafe",
        "caf[eé]|coffee( shop| house)?|tea ?room",
        "coffee machine, stove, sink, counter, table, sofa, piano",
    ),
    Kind(
        "canteen",
        "canteen|cafeteria|refectory|dining( hall| room)?|mess",
        "stove, oven, sink, fridge, counter, dining table",
    ),
    Kind(
        "restaurant",
        "restaurant|diner|bistro|pizzeria",
        "stove, oven, sink, wine shelf, counter, table, sofa",
    ),
    Kind(
        "pub",
        "pub|bar|inn|tavern|arms|club",
        "bottle shelf, sink, fireplace, piano, bar counter, table, pool table, armchair",
    ),
    Kind("bakery", "bakery|patisserie", "oven, kneading table, bread shelf, counter, table, bench"),
    Kind(
        "shop",
        "shop|stores?|supermarket|grocery|co-?op|kiosk",
        "fridge, bottle shelf, bread shelf, counter, grocery shelf, vegetables",
    ),
    Kind("bookshop", "book ?(shop|store)", "bookshelf, counter, reading table, armchair"),
    Kind("pharmacy", "pharmacy|chemist|drugstore", "medicine shelf, cabinet, counter, bench"),
    Kind(
        "post office",
        "post office|bank|reception|police( station)?",
        "filing cabinet, computer, notice board, clock, counter, bench",
    ),
    Kind(
        "library",
        "library|archive|reading room|study( room| hall)?|stacks",
        "bookshelf, notice board, computer, clock, reading table, armchair",
    ),
    Kind(
        "lecture hall",
        "lecture( hall| theat(re|er)| room)?|auditorium",
        "podium, blackboard, computer, clock, student desk",
    ),
    Kind(
        "classroom",
        "school|class ?room|seminar( room)?|college|nursery",
        "bookshelf, blackboard, clock, cabinet, student desk, sofa",
    ),
    Kind(
        "lab",
        "lab|laboratory|science building|observatory",
        "sink, fridge, computer, whiteboard, bottle shelf, lab bench, stool",
    ),
    Kind(
        "office",
        "offices?|agency|newsroom|department|headquarters",
        "filing cabinet, whiteboard, computer, coffee machine, bookshelf, desk, sofa",
    ),
    Kind(
        "hall",
        "hall|cent(re|er)|union|council|meeting room|courthouse",
        "notice board, podium, clock, piano, meeting table, bench",
    ),
    Kind("church", "church|chapel|mosque|temple|synagogue", "lectern, piano, bookshelf, pew"),
    Kind("theatre", "theat(re|er)|cinema|concert hall", "screen, stage, microphone, piano, row of seats"),
    Kind(
        "music room",
        "music( room| hall)?|conservatory|rehearsal room",
        "piano, guitar, harp, microphone, shelf, sofa, stool",
    ),
    Kind("studio", "studio|gallery|museum|art room", "shelf, sink, cabinet, easel, table, bench"),
    Kind(
        "gym",
        "gym(nasium)?|(sports?|fitness|leisure) (hall|cent(re|er)|club)",
        "locker, shower, clock, weights, treadmill, bench",
    ),
    Kind(
        "clinic",
        "clinic|hospital|surgery|infirmary|ward|health cent(re|er)",
        "bed, medicine shelf, basin, cabinet, desk, bench",
    ),
    Kind(
        "workshop",
        "workshop|garage|factory|mill|forge|boathouse|shed|warehouse",
        "tool rack, cabinet, shelf, workbench, crates, barrel",
    ),
    Kind("kitchen", "kitchen", "stove, oven, kitchen sink, fridge, shelf, table"),
    Kind("laundry", "laundry|launderette|laundromat", "washing machine, sink, shelf, table, bench"),
    Kind(
        "lounge",
        "lounge|(common|living|games?) room",
        "television, bookshelf, fireplace, pool table, table, sofa, armchair",
    ),
    Kind("park", "park|green|common|meadow|lake|pond|beach", "rose garden, picnic table, bench", "pond"),
    Kind(
        "lawn",
        "lawn|quad(rangle)?|field|pitch|playground|stadium|yard",
        "flower tubs, picnic table, bench",
        "lawn",
    ),
    Kind("pool", "(swimming )?pool|lido", "sun bench, shower, flower tubs", "pond"),
    Kind("car park", "car park|parking( lot)?", "flower tubs, notice board, bench", "cobbles"),
    Kind("garden", "gardens?|allotments?|orchard", "rose garden, vegetable garden, bench", "lawn"),
    Kind(
        "square",
        "square|plaza|courtyard|bus (stop|station)",
        "flower tubs, fountain, notice board, bench",
        "cobbles",
    ),
    Kind("market", "market(place| square)?|fair", "flower tubs, market stall, fountain, bench", "cobbles"),
)


def known_kind(name: str) -> Kind | None:
    """The kind whose cue comes last in a name, since a library cafe is a cafe. The longest cue wins a tie."""
    found = [
        (match.end(), len(match[0]), number)
        for number, kind in enumerate(KINDS)
        for match in re.finditer(rf"\b(?:{kind.cues})\b", name, re.I)
    ]
    return KINDS[max(found)[2]] if found else None


def kind_of(name: str) -> Kind:
    """A name with no cue gets a room with somewhere to sit."""
    words = re.findall(r"[^\W\d]{3,}", name.lower()) or ["hall"]
    return known_kind(name) or Kind(words[-1], "", "shelf, notice board, clock, table, sofa")
