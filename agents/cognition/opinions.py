"""What a resident thinks of another, drawn from memory and kept as a memory."""

from agents.cognition.writing import diary_sentence
from agents.core.intentions import Thought
from agents.core.persona import first_name
from agents.mind.mind import Mind
from agents.prompts import daily as prompts

EVIDENCE = 3  # memories


def view_of(mind: Mind, other: str) -> str:
    """A sentence for a prompt: the latest opinion, or else the best memory of them, or nothing."""
    tie = mind.ties[other]
    if tie.view is not None:
        return mind.narrated(mind.stream[tie.view])
    known = [memory for memory in tie.mentions if memory in mind.news and memory not in mind.occasions]
    old = [memory for memory in known if mind.stream[memory].kind == "seed"]
    if found := mind.recall("view", f"how I know {other}", 1, old or known):
        return mind.narrated(found[0])
    return ""


def next_to_view(mind: Mind) -> str | None:
    return next((name for name, tie in mind.ties.items() if tie.view_is_stale), None)


def form_view(mind: Mind, other: str) -> Thought[None]:
    tie, name = mind.ties[other], first_name(other)
    tie.view_is_stale = False
    notes = mind.recall("view", f"what {other} is like, and how I feel about them", EVIDENCE, tie.mentions)
    first, second = mind.dice("view").sample(mind.book.phrases(prompts.VIEW_OPENINGS, other=name), 2)
    openings = (first, second)
    if not notes:
        return
    # A small model follows every opinion with a "but" that undoes it, so it is stopped there.
    if view := (
        yield from diary_sentence(mind, "view", prompts.VIEW, notes, openings, ends=(" but",), other=name)
    ):
        tie.view = mind.remember(view, "reflection", [note.id for note in notes]).id
        mind.journal.viewed(other, tie.view)
