"""The faculties that every resident has. Each hook is called on them in this order."""

from agents.cognition.circumstances import Circumstances
from agents.cognition.habits import Habits
from agents.cognition.importance import Importance
from agents.cognition.opinions import Opinions
from agents.cognition.perception import Perception
from agents.cognition.reflection import Reflection
from agents.cognition.regard import Regard
from agents.conversation.answering import Answering
from agents.conversation.small_talk import SmallTalk
from agents.conversation.sociability import Sociability
from agents.conversation.unsaid import Unsaid
from agents.conversation.wellbeing import Wellbeing
from agents.errands.agenda import Agenda
from agents.errands.beliefs import Beliefs
from agents.errands.outing import Outings
from agents.institutions.affair import Affairs, Dealings
from agents.media.feed import Feed
from agents.media.messaging import Messaging
from agents.mind import Claims, Faculty, Mood, News, Secrets, Surroundings, Temperament, Ties, Timetable
from agents.mind.recollection import Recollection
from agents.planning.acting import Acting
from agents.planning.appearances import Appearances
from agents.planning.appointments import Appointments
from agents.planning.breakdown import Breakdown
from agents.planning.changes import Changes
from agents.planning.day import DayPlanning
from agents.planning.destinations import Destinations
from agents.planning.forgetting import Forgetting
from agents.planning.goals import Goals
from agents.planning.hindrances import Hindrances
from agents.planning.initiative import Initiative
from agents.planning.needs import Needs
from agents.planning.reactions import Reactions
from agents.planning.trips import Trips
from agents.planning.usual_day import UsualDay
from agents.planning.washing import Washing

FACULTIES: list[type[Faculty]] = [
    # What they know
    Surroundings,
    Ties,
    News,
    Claims,
    Secrets,
    Temperament,
    Mood,
    Timetable,
    Habits,
    Beliefs,
    Perception,
    Circumstances,
    Regard,
    Recollection,
    # What they plan and do
    Appearances,
    UsualDay,
    DayPlanning,
    Breakdown,
    Appointments,
    Changes,
    Hindrances,
    Trips,
    Destinations,
    Goals,
    Needs,
    Washing,
    Acting,
    Reactions,
    Agenda,
    Outings,
    Initiative,
    # What they say. Business comes before small talk.
    Dealings,
    Affairs,
    Wellbeing,
    Answering,
    Unsaid,
    Sociability,
    SmallTalk,
    Messaging,
    Feed,
    # What they make of it all
    Opinions,
    Reflection,
    Importance,
    Forgetting,
]
