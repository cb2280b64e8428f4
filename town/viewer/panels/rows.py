"""The kinds of row that several pages share."""

from functools import partial

import pygame

from agents.core.clock import DAY, MONTHS, WEEKDAYS, midnight, moment
from town.runfile.head import RecordedMemory
from town.viewer import sprites
from town.viewer.gui import Action, Column
from town.viewer.text import line_height, written
from town.viewer.theme import BODY, GOLD, GREEN, KINDS, MUTED, RED, RULE, SMALL, VIOLET
from town.viewer.view import ViewState

STANDINGS = {
    **dict.fromkeys(("accepted", "begun", "held"), GOLD),
    **dict.fromkeys(("kept", "done", "reached"), GREEN),
    **dict.fromkeys(("missed", "failed", "given up"), RED),
    "formed": VIOLET,
}
PERSON_ROW = BESIDE_PORTRAIT = 44  # pixels
MEMORY_ROW = line_height(SMALL) + 2 * line_height(BODY) + 10


def when(time: int, now: float) -> str:
    """The hour, and the day too if it is not the one on screen."""
    then, days = moment(time), abs(midnight(time) - midnight(int(now))) // DAY
    day = WEEKDAYS[then.weekday()][:3] if days < 6 else f"{then.day} {MONTHS[then.month - 1][:3]}"
    return f"{day} {then:%H:%M}" if days else f"{then:%H:%M}"


def draw_standing(column: Column, box: pygame.Rect, standing: str, facts: str, words: pygame.Surface) -> None:
    """A commitment, goal or the like: its `facts`, in the colour of its standing, over its `words`."""
    head = written(facts, SMALL, STANDINGS.get(standing, MUTED), bold=True, width=box.width)
    column.gui.screen.fblits([(head, box.move(0, 4)), (words, box.move(0, 21))])


def draw_bars(column: Column, bars: list[tuple[str, float, str]]) -> None:
    """Up to three, each a label, a value from 0 to 1, and a colour."""
    screen, box = column.gui.screen, column.row(34)
    for i, (label, value, colour) in enumerate(bars):
        bar = pygame.Rect(box.x + i * (box.width + 8) // 3, box.y + 16, (box.width + 8) // 3 - 8, 4)
        screen.blit(written(f"{label} {value:.2f}", 11, colour, width=bar.width), (bar.x, box.y - 2))
        pygame.draw.rect(screen, RULE, bar)
        pygame.draw.rect(screen, colour, (bar.topleft, (bar.width * min(max(value, 0), 1), bar.height)))


def person_row(
    column: Column,
    view: ViewState,
    name: str,
    note: str,
    click: Action | None,
    *,
    aside: str = "",
    lines: int = 1,
) -> None:
    screen, width = column.gui.screen, column.width - 46
    words, corner = written(note, SMALL, MUTED, width=width, lines=lines), written(aside, SMALL, MUTED)
    box = column.row(PERSON_ROW + words.height - line_height(SMALL), name, click, on=name == view.selected)
    screen.blit(sprites.portrait(view.look_of(name), 2), box.move(0, 3))
    screen.blit(written(name, bold=True, width=width - corner.width - 6), box.move(44, 3))
    column.gui.put(corner, topright=(box.right, box.top + 5))
    screen.blit(words, box.move(44, 22))


def note_row(
    column: Column, view: ViewState, text: str, memory: int | None, *, colour: str = MUTED, indent: int = 0
) -> None:
    """A few lines in small type. A click picks the memory that they are from, if there is one."""
    words = written(text, SMALL, colour, width=column.width - indent, lines=4)
    box = column.row(words.height + 4, f"memory {memory}", partial(view.pick, memory) if memory else None)
    column.gui.screen.blit(words, box.move(indent, 2))


def memory_row(
    column: Column,
    view: ViewState,
    memory: RecordedMemory,
    *,
    height: int | None = None,
    indent: int = 0,
    lines: int = 2,
    owner: bool = False,
) -> pygame.Rect:
    """A click picks the memory."""
    screen, colour = column.gui.screen, KINDS.get(memory.kind, MUTED)
    words = written(memory.text, width=column.width - indent, lines=lines)
    height = height or words.height + line_height(SMALL) + 10
    pick = partial(view.pick, memory.id)
    box = column.row(height, f"memory {memory.id}", pick, on=memory.id == view.memory)
    kind = f"{view.short_name(memory.resident)}'s {memory.kind}" if owner else memory.kind
    label = written(kind, SMALL, colour, bold=True, width=150)
    facts = f"{when(memory.time, view.scene.time)} · importance {memory.importance}"
    facts += " · forgotten" * memory.forgotten
    left = indent + label.width + 8
    screen.blit(label, box.move(indent, 4))
    screen.blit(written(facts, SMALL, MUTED, width=max(box.width - left, 1)), box.move(left, 4))
    screen.blit(words, box.move(indent, 4 + line_height(SMALL)))
    return box
