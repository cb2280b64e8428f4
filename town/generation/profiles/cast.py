"""Makes residents of profiles: with names of their own, ties to each other, and texts within limits."""

from collections import Counter

from agents.core.text import clip, prose, sentences
from town.generation.districts import Fields
from town.generation.profiles.profile import Profile
from town.scenario.fields import LONGEST_TEXT
from town.scenario.names import Names, name_key, short_forms
from town.scenario.schema import LONGEST_TIE, bare_word

PLAIN_TIE = "acquaintance"
LONGEST_BARE_TIE = 2  # words, as in "old friend"


def residents_of(files: list[list[Profile]]) -> list[Fields]:
    """`files` has the profiles of each file. What is changed or left out is added to their notes."""
    everyone = [profile for file in files for profile in file]
    given = [profile.name for profile in everyone]
    _number_namesakes(everyone)
    forms = [(form, each.name) for name, each in zip(given, everyone, strict=True) for form in _forms(name)]
    cast = Names("resident", (), forms)
    return [_resident(profile, file, cast) for file in files for profile in file]


def _forms(name: str) -> set[str]:
    return {name, *short_forms(name, None)}


def _number_namesakes(everyone: list[Profile]) -> None:
    taken, seen = {name_key(profile.name) for profile in everyone}, Counter[str]()
    for profile in everyone:
        seen[key := name_key(profile.name)] += 1
        if seen[key] > 1:
            while name_key(name := f"{profile.name} {seen[key]}") in taken:
                seen[key] += 1
            profile.name = name
            profile.notes.append("Added a number to the name, since someone else has it too.")


def _resident(profile: Profile, file: list[Profile], cast: Names) -> Fields:
    def within_limit(key: str, text: str) -> str:
        if len(text) > LONGEST_TEXT:
            profile.notes.append(f"Cut '{key}' to {LONGEST_TEXT:,} characters, the most for one text.")
        return clip(text, LONGEST_TEXT)

    ties, remembered = _ties(profile, cast)
    memories = dict.fromkeys(filter(None, (*profile.memories, *remembered)))
    resident: Fields = {
        "name": profile.name,
        "age": profile.age,
        "traits": within_limit("traits", profile.traits),
        "about": within_limit("about", prose(filter(None, profile.about))),
        "routine": within_limit("routine", prose(profile.routine)),
        "memories": [within_limit("memories", text) for text in memories],
        "goals": [within_limit("goals", text) for text in profile.goals if text],
        "ties": ties,
        "follows": _follows(profile, file),
        "attributes": profile.attributes,
    }
    if not resident["routine"]:
        profile.notes.append("No routine is given, so one is invented.")
    return {key: value for key, value in resident.items() if value not in (None, "")}


def _ties(profile: Profile, cast: Names) -> tuple[dict[str, str], list[str]]:
    """With memories for whatever a tie cannot hold."""
    ties, memories = dict[str, str](), []
    for written, description in profile.relationships:
        found, word = cast.exactly(written), _tie_word(description)
        other = found if found != profile.name and found not in ties else None
        if other:
            ties[other] = word or PLAIN_TIE
            if name_key(other) != name_key(written):
                profile.notes.append(f"Took '{written}' in a relationship for {other}.")
        else:
            profile.notes.append(
                f"Kept '{written[:60]}' as a memory and no tie: that is not one other person in the cast."
                if found not in ties
                else f"Kept a second relationship with {found} as a memory."
            )
        if word and not other:
            memories.append(prose((f"{written} is my {word}.", *sentences(description)[1:])))
        elif not other or sentences(description)[bool(word) :]:
            memories.append(f"I know {other or written}. {description}".rstrip())
    return ties, memories


def _tie_word(description: str) -> str:
    """Its first sentence, if that fits into "Omar is my ..."."""
    first = "".join(sentences(description)[:1])
    word = bare_word(first)
    if len(word) > LONGEST_TIE or not any(map(str.isalpha, word)):
        return ""
    if first.startswith("My "):
        return word
    return word[0].lower() + word[1:] if len(word.split()) <= LONGEST_BARE_TIE else ""


def _follows(profile: Profile, file: list[Profile]) -> list[str] | None:
    if profile.follows is None:
        return None
    kept = [file[row].name for row in profile.follows if row < len(file) and file[row] is not profile]
    if len(kept) < len(profile.follows):
        profile.notes.append("Left out follows of themselves, or of rows that the file does not have.")
    return list(dict.fromkeys(kept))
