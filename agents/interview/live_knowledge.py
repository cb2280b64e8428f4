"""What a living mind could answer from. Nothing is recalled, so being asked leaves no trace."""

from functools import cache

from agents.interview import passages
from agents.interview.retrieval import Knowledge
from agents.mind import Mind, News, Timetable
from memory.search import Search


def knowledge_of(mind: Mind, *, served: bool) -> Knowledge:
    """As of now, however long the answers take."""
    name, now, memories = mind.persona.name, mind.now, [*mind.stream] if mind.settings.memory else []
    known = [
        p for each in memories for p in passages.of_memory(name, each, mind[News].texts.get(each.id), now)
    ]
    known += passages.of_persona(mind.persona)
    if Timetable in mind.faculties and mind.settings.planning:
        known += passages.of_plan(name, mind[Timetable].blocks, now)

    stream = mind.stream.copy()
    search = cache(lambda: Search(stream))

    def found(query: str) -> list[int]:
        best = search().find(query, mind.similarity.embed([query])[0], len(stream)) if memories else []
        return [each.memory.id for each in best]

    return Knowledge(mind.book, now, known, found, mind.similarity, mind.directory, served)
