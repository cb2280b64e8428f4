"""The faculties that every resident has. Each hook is called on them in this order."""

from agents.cognition.habits import Habits
from agents.cognition.importance import Importance
from agents.cognition.opinions import Opinions
from agents.cognition.perception import Perception
from agents.cognition.reflection import Reflection
from agents.conversation.small_talk import SmallTalk
from agents.conversation.sociability import Sociability
from agents.errands.agenda import Agenda
from agents.errands.beliefs import Beliefs
from agents.errands.outing import Outings
from agents.institutions.affair import Affairs, Dealings
from agents.mind import Faculty, News, Surroundings, Ties, Timetable
from agents.planning.acting import Acting
from agents.planning.appointments import Appointments
from agents.planning.breakdown import Breakdown
from agents.planning.day import DayPlanning
from agents.planning.discretion import Discretion
from agents.planning.reactions import Reactions
from agents.planning.usual_day import UsualDay
from agents.planning.washing import Washing

FACULTIES: list[type[Faculty]] = [
    # What they know
    Surroundings,
    Ties,
    News,
    Timetable,
    Habits,
    Beliefs,
    Perception,
    # What they plan and do
    Discretion,
    UsualDay,
    DayPlanning,
    Breakdown,
    Appointments,
    Washing,
    Acting,
    Reactions,
    Agenda,
    Outings,
    # What they say. Business comes before small talk.
    Dealings,
    Affairs,
    Sociability,
    SmallTalk,
    # What they make of it all
    Opinions,
    Reflection,
    Importance,
]
