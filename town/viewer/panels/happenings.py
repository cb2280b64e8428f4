"""Rows for messages, posts, choices and attempts, and the inspector's page of what someone wrote and got."""

from bisect import bisect_right
from functools import partial

from town.runfile.happenings import RecordedChoice, RecordedMessage
from town.viewer import sprites
from town.viewer.gui import Column
from town.viewer.panels.rows import BESIDE_PORTRAIT, when
from town.viewer.text import written
from town.viewer.theme import BLUE, GOLD, GREEN, MUTED, RED, SMALL, TEXT, VIOLET
from town.viewer.view import ViewState

HAPPENING_ROW = 86  # pixels
LINES = 2  # of its words. Pointing at a row shows more.


def happening_row(column: Column, view: ViewState, happening: RecordedMessage | RecordedChoice) -> None:
    """A click goes to that moment, and to whoever did it."""
    time, screen = view.scene.time, column.gui.screen
    if isinstance(happening, RecordedMessage):
        people, text = [happening.author, *filter(None, [happening.addressee])], happening.text
        kind, colour = _kind_of_message(happening, time)
    else:
        people, text = [happening.resident], _words_of_choice(happening)
        kind, colour = _kind_of_choice(happening)
    name, go = (
        f"{kind.split()[0]} by {people[0]} at {happening.start}",
        partial(_go_to, view, happening.start, people[0]),
    )
    box = column.row(HAPPENING_ROW, name, go, tip=text)
    for i, person in enumerate(people):
        if person in view.scene.numbers:  # a newspaper has no face
            screen.blit(sprites.portrait(view.look_of(person), 2), box.move(-2, 4 + 38 * i))
    left, width = BESIDE_PORTRAIT, box.width - BESIDE_PORTRAIT
    names = (view.short_name(each) if each in view.residents else each for each in people)
    screen.blit(written(" to ".join(names), bold=True, width=width), box.move(left, 4))
    moment = written(f"{when(happening.start, time)} ·", SMALL, MUTED)
    screen.blit(moment, box.move(left, 22))
    screen.blit(written(kind, SMALL, colour), box.move(left + moment.width + 4, 22))
    screen.blit(written(text, SMALL, TEXT, width=width, lines=LINES), box.move(left, 40))


def draw_media(view: ViewState, column: Column, name: str) -> None:
    """Their messages and posts, and those to them, newest first."""
    messages = view.chronicle.happenings.by_person[name]
    if not (count := bisect_right(messages, view.scene.time, key=lambda each: each.start)):
        column.heading("No messages or posts yet")
    with column.rows(count, HAPPENING_ROW) as shown:
        for row in shown:
            happening_row(column, view, messages[count - 1 - row])


def _go_to(view: ViewState, time: int, name: str) -> None:
    if name in view.scene.numbers:
        view.go_to(time, name)
    else:
        view.playback.seek(time)


def _kind_of_message(message: RecordedMessage, time: float) -> tuple[str, str]:
    if not message.is_post:
        return "message", GREEN
    likes = message.liked(time)
    kind = "reply on the feed" if message.addressee else "post"
    return f"{kind} · {likes:,} like{'s' * (likes > 1)}" if likes else kind, BLUE


def _kind_of_choice(choice: RecordedChoice) -> tuple[str, str]:
    kind, colour = ("choice", GOLD) if choice.ruling is None else ("attempt", VIOLET)
    return (kind, colour) if choice.done else (f"{kind} that failed", RED)


def _words_of_choice(choice: RecordedChoice) -> str:
    return f"{choice.text[:1].upper()}{choice.text[1:]}. {choice.ruling or ''}".strip()
