"""The colours and sizes of everything that is not pixel art."""

INK, PAPER = "#33263a", "#fffaf0"  # speech
PANEL, RAISED, HOVER, RULE = "#2a2438", "#39324b", "#4a4161", "#463e5a"
TEXT, MUTED = "#f4eee2", "#aaa1bd"
GOLD, BLUE, VIOLET, GREEN, RED = "#f5c84c", "#6cc0f0", "#c79af5", "#7fd08a", "#f0776a"
SHADE = "#8c88a0"  # multiplies whatever is behind a dialog
BEYOND = "#35523e"  # past the edge of the map
KINDS = {"speech": BLUE, "reflection": VIOLET, "seed": GREEN, "whisper": GOLD}  # of memory; others are muted

SMALL, BODY, LARGE = 12, 14, 19  # points
TOP_BAR, BOTTOM_BAR, SIDE_PANEL = 40, 48, 340  # pixels
