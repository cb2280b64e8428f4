"""A resident's mood, needs and goals."""

from functools import partial

import pygame

from agents.core.inner_life import PRESSING
from town.runfile.inner_life import goals_at, mood_at, needs_at
from town.viewer.gui import Column
from town.viewer.panels.rows import draw_bars, draw_standing, note_row
from town.viewer.text import written
from town.viewer.theme import BLUE, GOLD, GREEN, MUTED, RED, VIOLET
from town.viewer.view import ViewState

MOODS = {"glad": GOLD, "sad": BLUE, "angry": RED, "anxious": VIOLET}
IN_A_ROW = 3  # needs


def draw_inner_life(view: ViewState, column: Column, name: str) -> None:
    run, now = view.heads.run, view.heads.now
    mood, needs = mood_at(run, name, now), [*needs_at(run, name, now).items()]
    if needs or mood.strength:
        column.heading("Mood and needs")
        cause = view.heads.memory(mood.memory) if mood.memory else None
        words = f"{mood.feeling.capitalize()} {mood.strength:.1f}" if mood.strength else "Calm"
        words = f"{words}: {cause.text}" if cause else words
        note_row(column, view, words, mood.memory, colour=MOODS.get(mood.feeling, MUTED))
    for first in range(0, len(needs), IN_A_ROW):
        row = needs[first : first + IN_A_ROW]
        draw_bars(column, [(need, level, RED if level <= PRESSING else GREEN) for need, level in row])
    if goals := goals_at(run, name, now):
        column.heading("Goals")
    for goal in goals:
        words_of: pygame.Surface = written(goal.text, width=column.width, lines=2)
        box = column.row(words_of.height + 26, f"goal {goal.memory}", partial(view.pick, goal.memory))
        draw_standing(
            column, box, goal.standing, f"{goal.standing} · {goal.steps} of {goal.needed} steps", words_of
        )
