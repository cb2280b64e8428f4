"""Reads a character card of version 1, 2 or 3."""

import re

from agents.core.persona import first_name
from agents.core.text import is_finished
from town.generation.profiles.macros import mentions_user, without_macros
from town.generation.profiles.profile import Profile
from town.generation.profiles.record import Record
from town.generation.profiles.rewording import (
    in_third_person,
    labelled,
    narrated_as_own,
    passages,
    statements,
)
from town.scenario.fields import LONGEST_TEXT, cleaned

VERSIONS = ("chara_card_v2", "chara_card_v3")
INSTRUCTIONS = ("system_prompt", "post_history_instructions", "jailbreak", "depth_prompt")
CHAT = ("first_mes", "mes_example", "alternate_greetings", "group_only_greetings")
NOT_FOR_PROMPTS = ("creator_notes", "creator_notes_multilingual", "creatorcomment")

# A field of a character sheet, as in `Age: 24` or `Age("24")`.
_AGE_FIELD = re.compile(r"(?:^|[\[{;])[-* ]{0,4}age[*:=(\" ]{1,6}(\d{1,3})(?![\d,.]?\d|s|\+|-)", re.I | re.M)


def read_card(card: Record, file_name: str) -> Profile:
    if (version := card.text("spec")) and version not in VERSIONS:
        card.notes.append(f"Read as V3, since the version '{version[:40]}' is not known.")
    if "data" in card.remaining:
        card.take("spec_version")
        outer, card = card, card.part("data")
        outer.leave_rest("only what is under 'data' is read, and these stand beside it")
    name = card.name(cleaned(without_macros(card.text("name"), "", card.notes)), file_name)
    first = first_name(name)

    def expanded(text: str) -> str:
        whole = without_macros(text, first, card.notes)
        if len(whole) > LONGEST_TEXT:
            card.notes.append(f"Cut a text to {LONGEST_TEXT:,} characters, the most for one text.")
        return whole[:LONGEST_TEXT]

    description, personality, nickname = (
        expanded("\n".join(card.raw_texts(key))) for key in ("description", "personality", "nickname")
    )
    ages = set(_AGE_FIELD.findall(description))
    profile = Profile(name, card.notes, card.age() or (int(ages.pop()) if len(ages) == 1 else None))
    profile.about = [in_third_person(description, name)]
    profile.about += [labelled(name, "nickname", cleaned(nickname))] if nickname.strip() else []
    profile.traits = _traits(personality, name)
    for text in (*_scenario(card), *_lore(card.part("character_book"))):
        profile.memories += passages([narrated_as_own(each, name) for each in statements(expanded(text))])

    extensions = card.part("extensions")
    for record in (card, extensions):
        record.leave_out("instructions to a chat model are never imported", *INSTRUCTIONS)
    extensions.leave_rest("these extensions are settings of other programs")
    card.leave_out("these are lines of a chat with a user, and have not happened", *CHAT)
    card.leave_out("these are for the card's readers", *NOT_FOR_PROMPTS)
    profile.attributes = card.as_attributes("tags", "creator", "character_version")
    card.leave_rest()
    return profile


def _traits(personality: str, name: str) -> str:
    if is_finished(personality.strip()):
        return in_third_person(personality, name)
    return ", ".join(each.rstrip(",") for line in personality.splitlines() for each in statements(line))


def _scenario(card: Record) -> list[str]:
    texts = card.raw_texts("scenario")
    if any(map(mentions_user, texts)):
        card.notes.append("Left out 'scenario': it sets the scene for a chat with the user.")
        return []
    return texts


def _lore(book: Record) -> list[str]:
    """The lorebook's entries, without the lines of V3's decorators."""
    texts = []
    for entry in book.parts("entries", "content"):
        lines = "\n".join(entry.raw_texts("content")).splitlines()
        decorators = {line.split()[0].lstrip("@") for line in lines if line.startswith("@@")}
        if entry.take("enabled") is False or "dont_activate" in decorators:
            book.notes.append("Left out the entries of 'character_book' that are turned off.")
        elif "role" in decorators:
            book.notes.append("Left out the entries of 'character_book' that are messages to a chat model.")
        else:
            texts.append("\n".join(line for line in lines if not line.startswith("@@")))
            book.notes.append("Left out the keys and settings of lorebook entries: recall takes their place.")
    book.leave_rest("a lorebook is read only for its entries")
    return texts
