"""What is where in people.png and icons.png, shared by the script that draws them and the viewer."""

from town.scenario.looks import EXTRAS, HAIRSTYLES

FIGURE = (16, 24)  # pixels
FACINGS = ("down", "up", "right")  # left is right, mirrored
POSES = ("stand", "left foot", "right foot", "sit")
FRAMES = (*((facing, pose) for facing in FACINGS for pose in POSES), ("down", "sleep"))  # the columns
LAYERS = ("body", *HAIRSTYLES, *EXTRAS)  # the rows
# Stand-ins, which are replaced by a resident's own colours: each part's plain, shaded and lit colour.
DYES = {
    "skin": ("#ff8080", "#c06060", "#ffc0c0"),
    "hair": ("#ffff00", "#a0a000", "#ffff90"),
    "top": ("#00ff00", "#00a000", "#90ff90"),
    "trousers": ("#0000ff", "#0000a0", "#9090ff"),
}

ICON = 11  # pixels
# Each icon, with the beginnings of the words in an activity that call for it. The earliest word wins.
ICONS = {
    "sleep": "sleep nap doz",
    "alarm": "fire extinguish emergenc rescu",
    "party": "party celebrat danc festiv decorat toast",
    "music": "music sing song fiddl piano guitar violin concert practis rehears tun compos",
    "paint": "paint sketch draw art colo canvas easel photograph",
    "drink": "coffee tea drink sip brew espresso pour beer pint",
    "cook": "cook bak knead recipe dough oven chop fry ingredient mix stir shap prepar heat preheat",
    "eat": "eat breakfast lunch dinner supper meal snack din sandwich food serv tast",
    "read": "read book stud research newspaper librar learn teach lesson brows review",
    "write": "writ note draft edit journal letter plan report mark grad list fil",
    "screen": "computer email cod debug typing online stream gam program tv television",
    "garden": "garden plant flower water weed prun seed dig mow harvest soil",
    "mend": "build repair fix mend sand tool hammer carv craft assembl saw boat install cut sew knit",
    "shop": "shop buy sell customer pay stock restock order grocer inventor cash",
    "wash": "wash shower bath brush clean wip sweep tid dust mop rins scrub dress",
    "sport": "exercis run jog swim stretch yoga train workout football kick row throw play",
    "talk": "talk chat discuss meet greet convers interview ask tell listen gossip catch visit shar "
    "answer laugh smil explain call show",
    "walk": "walk stroll wander head",
    "think": "think ponder wonder reflect consider relax rest wait watch observ enjoy sit",
    "look": "check look inspect test measur examin compar search notic spot scan",
    "carry": "pack put plac deliver carry fetch hand load sort organi arrang tak set",
    "busy": "",
}
