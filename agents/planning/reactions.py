"""Whether what a resident has noticed is worth leaving the plan for."""

from agents.cognition.opinions import view_of
from agents.conversation.topics import invitation_for
from agents.core.clock import HOUR, MINUTE
from agents.core.intentions import Talk, Thought
from agents.core.percepts import SeenPerson, SeenThing, View
from agents.core.persona import first_name
from agents.core.plan import Entry
from agents.core.questions import AT_ONCE, Choose, Write
from agents.language.parsing import activity
from agents.mind.mind import Mind
from agents.planning.appointments import schedule
from agents.planning.washing import is_washing
from agents.prompts import daily as prompts

RESPONSE_LENGTH = 10 * MINUTE
RESPONSE_TOKENS = 16
# The appetite for talk wanes: the rest after a conversation is one of these for each one so far today.
REST = 30 * MINUTE
EAGER_REST = 20 * MINUTE  # for a host with someone to invite
GATHERING_REST = 30 * MINUTE  # at a gathering, however much has been said
SAME_COMPANY = 4 * HOUR  # before starting another with the same person
SECOND_THOUGHTS = 30 * MINUTE  # before wondering again whether to speak to someone


def react(mind: Mind, view: View, changed: list[SeenThing]) -> Thought[bool]:
    """Returns whether any time went by, in which case the view is stale."""
    for thing in changed:
        yield from _react_to_thing(mind, thing)
    if changed:
        return True
    person = _someone_to_talk_to(mind, view) if mind.faculties.chat else None
    if person is None:
        return False
    mind.ties[person.name].considered = mind.now
    other = first_name(person.name)
    prompt = mind.book.fill(
        prompts.APPROACH,
        view=view_of(mind, person.name),
        doing=mind.part.text if mind.part and mind.here else "out walking",
        other=other,
    )
    if (
        yield Choose("approach", prompt, (f"chat with {other}", "keep going"), AT_ONCE)
    ) == f"chat with {other}":
        yield Talk(person.name)
    else:
        for seen in view.people:  # not in the mood, whoever it is
            mind.ties[seen.name].considered = mind.now
    return True


def pressed(mind: Mind) -> bool:
    """Whether the plan leaves no time for talk: an emergency, sleep, or a commitment somewhere else."""
    block = mind.plan.block_at(mind.now)
    if block is None or block.reason == "routine":
        return False
    return block.reason != "commitment" or block.place != mind.here


def sociable(mind: Mind) -> bool:
    """Whether the resident is open to a chat. It shows, so others leave them be when they are not."""
    block = mind.plan.block_at(mind.now)
    if block is None or not _settled(mind) or pressed(mind):
        return False
    return not mind.within(GATHERING_REST if block.reason == "commitment" else REST * mind.talks, mind.talked)


def _settled(mind: Mind) -> bool:
    """Whether they have begun their day, and are not in the middle of washing."""
    return mind.part is not None and mind.part.reason != "sleep" and not is_washing(mind)


def _someone_to_talk_to(mind: Mind, view: View) -> SeenPerson | None:
    block = mind.plan.block_at(mind.now)
    if block is None or not _settled(mind) or pressed(mind):
        return None
    willing, eager = sociable(mind), not mind.within(EAGER_REST * mind.talks, mind.talked)

    def appealing(person: SeenPerson) -> bool:
        tie = mind.ties[person.name]
        if person.asleep or mind.within(SECOND_THOUGHTS, tie.considered):
            return False
        if (invitation := invitation_for(mind, person.name)) and not invitation.teller:
            return eager and not mind.within(HOUR, tie.talked)
        lately = HOUR if block.reason == "commitment" else SAME_COMPANY
        return willing and person.sociable and not mind.within(lately, tie.talked)

    people = [person for person in view.people if appealing(person)]
    mind.dice("approach").shuffle(people)
    return min(people, key=lambda person: mind.ties[person.name].talked or 0, default=None)


def _react_to_thing(mind: Mind, thing: SeenThing) -> Thought[None]:
    book, values = mind.book, {"thing": thing.name, "state": thing.state}
    options = ("urgent", "harmless")
    if (
        yield Choose("urgency", book.fill(prompts.URGENCY, **values), options, AT_ONCE, temperature=0)
    ) != "urgent":
        return
    first, retry = (
        book.fill(prompts.RESPONSE, opening=o, **values) for o in book.phrases(prompts.RESPONSE_OPENINGS)[:2]
    )
    text = yield Write(
        "response", first, retry, lambda text, _: activity(text), RESPONSE_TOKENS, AT_ONCE, ("\n", ".")
    )
    start = max([mind.now, *(block.end for block in mind.plan.urgent)])
    text = text or f"seeing to the {thing.name}"
    mind.plan.urgent.append(Entry(start, start + RESPONSE_LENGTH, text, thing.place, thing.name, "reaction"))
    schedule(mind, f"the {thing.name} is {thing.state}")
