"""Reads an agent of TinyTroupe, whose texts address the person as "you"."""

from agents.core.text import prose
from town.generation.profiles.profile import Profile, UnknownFormat
from town.generation.profiles.record import LONGEST_ATTRIBUTE, Record
from town.generation.profiles.rewording import addressed_as_own, in_third_person, labelled, role
from town.scenario.inner_life import MOST_GOALS

PERSONA_KEYS = ("persona", "_persona", "_configuration")  # the last two in older saved agents
DEMOGRAPHICS = ("gender", "nationality", "residence", "country_of_residence")
# The fields whose items become memories, each with the words that introduce an item.
LEADS = {
    "interests": "One of my interests: ",
    "personal_interests": "One of my interests: ",
    "professional_interests": "One of my interests at work: ",
    "likes": "Something I like: ",
    "dislikes": "Something I dislike: ",
    "skills": "One of my skills: ",
    "beliefs": "Something I believe: ",
    "other_facts": "",
}
DAYS = {"workday": "on weekdays", "weekend": "at weekends"}
PARTS_OF_DAY = ("morning", "afternoon", "evening", "night")


def read_agent(agent: Record, key: str, file_name: str) -> Profile:
    """`key` is the one that holds the persona."""
    if agent.text("type").casefold() == "fragment":
        raise UnknownFormat(f"{agent.where}: this is a TinyTroupe fragment, and no whole person.")
    persona = agent.part(key)
    name = persona.name(persona.text("name") or agent.text("name"), file_name)
    state = [each for each in persona.remaining if each.startswith(("current_", "currently_"))]
    persona.leave_out("the state of a simulation is not imported", *state)
    agent.leave_rest("only the persona is imported, and not the state of a simulation")

    occupation, personality = persona.part("occupation", "title"), persona.part("personality", "traits")
    preferences, behaviors = persona.part("preferences"), persona.part("behaviors", "general")
    profile = Profile(name, persona.notes, persona.age())
    traits = [*personality.texts("traits"), *persona.texts("personality_traits")]
    profile.traits = _described(traits, name)
    profile.routine = [*_routine(behaviors.part("routines")), *_routine(persona.part("routines"))]
    profile.memories = [
        lead + addressed_as_own(text)
        for record in (persona, preferences)
        for field, lead in LEADS.items()
        for text in record.texts(field)
    ]
    _add_goals(profile, persona.texts("long_term_goals"))
    _add_relationships(profile, persona.parts("relationships", "description"))

    title, employer = occupation.text("title"), occupation.text("organization")
    facts = {field: persona.text(field) for field in DEMOGRAPHICS}
    duties = _described([*occupation.texts("description"), *persona.texts("occupation_description")], name)
    profile.about = [*role(name, " at ".join(filter(None, (title, employer)))), duties]
    profile.about += [labelled(name, field, text) for field, text in facts.items() if text]
    facts |= {"occupation": title, "organization": employer}
    profile.attributes = {field: text for field, text in facts.items() if 0 < len(text) <= LONGEST_ATTRIBUTE}
    # TinyTroupe shows the model every field of a persona, whatever it is called.
    big_five = personality.part("big_five")
    profile.about += _labelled_rest(name, "habits", behaviors.texts("general"))
    for record in (persona, occupation, personality, big_five, preferences, behaviors):
        for field in record.remaining:
            profile.about += _labelled_rest(name, field, record.texts(field))
    return profile


def _described(texts: list[str], name: str) -> str:
    return prose(in_third_person(text, name, addressed=True) for text in texts)


def _labelled_rest(name: str, field: str, texts: list[str]) -> list[str]:
    return [labelled(name, field, _described(texts, name))] if texts else []


def _routine(routines: Record) -> list[str]:
    parts = []
    for period in routines.remaining:
        when = "" if period in (*PARTS_OF_DAY, "routines") else DAYS.get(period, f"({period})")
        parts += [f"{text.rstrip('.')} {when}".rstrip() + "." for text in routines.texts(period)]
        if period in PARTS_OF_DAY:
            routines.notes.append(
                "Left out the routine's headings for parts of the day: each item would last for hours."
            )
    return parts


def _add_goals(profile: Profile, texts: list[str]) -> None:
    goals = [addressed_as_own(f"I want to {text[3:]}" if text[:3] == "To " else text) for text in texts]
    profile.goals = goals[:MOST_GOALS]
    if further := goals[MOST_GOALS:]:
        profile.memories += further
        profile.notes.append(
            f"Cut 'long_term_goals' to {MOST_GOALS}, the most there may be. The rest are memories."
        )


def _add_relationships(profile: Profile, relationships: list[Record]) -> None:
    for each in relationships:
        other, description = each.text("name"), addressed_as_own(each.text("description"))
        if other:
            profile.relationships.append((other, description))
        elif description:
            profile.memories.append(description)
        each.leave_rest("a relationship is read for its name and description")
