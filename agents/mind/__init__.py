"""What a faculty is built on: the mind, context, and the faculties that all others read."""

from agents.mind.claims import Claims, Note
from agents.mind.context import Context, Cue, Section, context_for
from agents.mind.faculty import Due, Faculty, Proposal, Urgency
from agents.mind.mind import Mind
from agents.mind.mood import Mood
from agents.mind.news import News
from agents.mind.secrets import Secrets
from agents.mind.surroundings import Surroundings
from agents.mind.temperament import Temperament
from agents.mind.ties import Ties
from agents.mind.timetable import Timetable

__all__ = [
    "Claims",
    "Context",
    "Cue",
    "Due",
    "Faculty",
    "Mind",
    "Mood",
    "News",
    "Note",
    "Proposal",
    "Secrets",
    "Section",
    "Surroundings",
    "Temperament",
    "Ties",
    "Timetable",
    "Urgency",
    "context_for",
]
