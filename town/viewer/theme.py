"""The colours and sizes of everything that is not pixel art."""

INK, PAPER = "#33263a", "#fffaf0"  # speech
PANEL, RAISED, HOVER, RULE = "#2a2438", "#39324b", "#4a4161", "#463e5a"
TEXT, MUTED = "#f4eee2", "#aaa1bd"
GOLD, BLUE, VIOLET, GREEN, RED = "#f5c84c", "#6cc0f0", "#c79af5", "#7fd08a", "#f0776a"
SHADE = "#8c88a0"  # multiplies whatever is behind a dialog
BEYOND = "#35523e"  # past the edge of the map
KINDS = {"speech": BLUE, "reflection": VIOLET, "seed": GREEN, "whisper": GOLD}  # of memory; others are muted
# For a scenario's own values. Words have Okabe and Ito's colours, and numbers have viridis, because people
# with the common kinds of colour blindness can tell those apart.
WORD_COLOURS = ("#56b4e9", "#f0e442", "#d55e00", "#009e73", "#cc79a7", "#0072b2", "#e69f00")
OTHER_WORDS = "#bbbbbb"
RAMP = ("#482475", "#3b528b", "#2a788e", "#22a884", "#7ad151", "#fde725")

SMALL, BODY, LARGE = 12, 14, 19  # points
TOP_BAR, BOTTOM_BAR, SIDE_PANEL = 40, 48, 340  # pixels
