"""Reads the transcript of an interview, whose answers become the interviewee's memories."""

import re
from collections import Counter
from itertools import groupby
from pathlib import Path

from agents.core.text import as_sentence, is_question, prose, words
from agents.language.grammar import i_as_name, in_first_person, is_english
from town.errors import BadInput, reported_at
from town.generation.profiles.profile import Profile, UnknownFormat
from town.generation.profiles.record import Record
from town.generation.profiles.rewording import passages, role, statements
from town.generation.profiles.speakers import NAME_FIELDS, interviewee, split_heading, with_full_labels
from town.generation.profiles.turns import INTERVIEWEES, INTERVIEWERS, Turn, part_of, split_turns
from town.scenario.fields import LONGEST_TEXT, cleaned
from town.tables import text_in

LONGEST_TRANSCRIPT = 500_000  # characters
SHORT_ANSWER, SHORT_REMARK = 5, 2  # words, at most
MOST_QUESTIONS = 3  # that are kept of one turn
ANONYMOUS = (*INTERVIEWEES, "speaker")
INTERVIEWER, ANOTHER = "the interviewer", "someone else"


def read_interview(path: Path, encoding: str | None) -> Profile:
    text, notes = text_in(path, encoding or "UTF-8"), list[str]()
    if len(text) > LONGEST_TRANSCRIPT:
        raise BadInput(f"{path}: a transcript may have at most {LONGEST_TRANSCRIPT:,} characters.")
    heading, talk = split_heading(split_turns(text, notes))
    if len({turn.speaker for turn in talk}) < 2:
        raise UnknownFormat(
            f"{path}: this has no turns of two speakers, labelled as in 'Interviewer: Hello.'"
        )
    for turn in (turn for turn in (*heading, *talk) if len(turn.text) > LONGEST_TEXT):
        raise BadInput(f"{path}:{turn.line}: a turn may have at most {LONGEST_TEXT:,} characters.")
    fields = _fields(heading, path)
    fields.notes += notes
    named = next(filter(None, map(fields.text, (*NAME_FIELDS, *INTERVIEWEES))), "")
    interviewer = next(filter(None, map(fields.text, INTERVIEWERS)), "")
    file_name = " ".join(re.split(r"[\s_-]+", path.stem.title() if path.stem.islower() else path.stem))
    with reported_at(path):
        talk = with_full_labels(talk)
        speaker = interviewee(talk, named, interviewer, file_name)
    own = [turn for turn in talk if turn.speaker == speaker]
    profile = Profile(fields.name(named or _name_in(own[0]), file_name), fields.notes, fields.age())
    profile.about = role(profile.name, fields.text("occupation"))
    profile.traits, profile.routine = fields.text("traits"), fields.texts("routine")
    profile.attributes = fields.as_attributes(*fields.remaining)
    profile.memories = _memories(talk, speaker, is_english(" ".join(turn.text for turn in own)))
    others = dict.fromkeys(f"'{turn.label}' (from line {turn.line})" for turn in _first_turns(talk, speaker))
    profile.notes.append(f"Took '{own[0].label}' for the interviewee, whose answers are their memories.")
    profile.notes.append(
        f"Left out the words of {', '.join(others)}, except as the question before an answer."
    )
    return profile


def _fields(heading: list[Turn], path: Path) -> Record:
    """A field's value is one line."""
    labelled = {each.speaker if each.speaker in NAME_FIELDS else each.label: each for each in heading}
    fields = Record({key: each.lines[0] for key, each in labelled.items() if key}, str(path))
    for turn in heading:
        if rest := " ".join(turn.lines[bool(turn.label) :]):
            fields.notes.append(f"Left out '{rest[:60]}': it is above the first turn, and has no label.")
    return fields


def _first_turns(talk: list[Turn], except_of: str) -> list[Turn]:
    first = {turn.speaker: turn for turn in reversed(talk) if turn.speaker != except_of}
    return sorted(first.values(), key=lambda turn: turn.line)


def _name_in(turn: Turn) -> str:
    """It is empty for a label such as "Participant 3", "A" or "AC", with no name in brackets after it."""
    for label in (turn.label, turn.aside if turn.aside.istitle() else ""):
        part = part_of("".join(words(label)))
        if part and part not in ANONYMOUS and not (len(part) < 3 and label.isascii() and label.isupper()):
            return cleaned(label.title() if label.isupper() or label.islower() else label)
    return ""


def _memories(talk: list[Turn], speaker: str, english: bool) -> list[str]:
    others = Counter(turn.speaker for turn in talk if turn.speaker != speaker)
    interviewers = {
        max(others, key=others.__getitem__),
        *(key for key in others if part_of(key) in INTERVIEWERS),
    }
    memories, before, asker = [], list[str](), INTERVIEWER
    for key, turns in groupby(talk, key=lambda turn: turn.speaker):
        said = [each for turn in turns for each in statements(turn.text)]
        if key != speaker:
            before, asker = said, INTERVIEWER if key in interviewers else ANOTHER
        elif said:
            opening, *rest = passages(said)
            context = _context(before, len(words(opening)) <= SHORT_ANSWER, english)
            memories.append(_with_context(opening, context, asker, english))
            memories += [_alone(each) for each in rest]
    return memories


def _context(said: list[str], short_answer: bool, english: bool) -> str:
    """The questions of a turn, or else its last sentence. A short answer may need the one before too."""
    asked = [i for i, each in enumerate(said) if is_question(each)][-MOST_QUESTIONS:]
    if not asked:
        last = "".join(said[-1:])
        return last if short_answer or len(words(last)) > SHORT_REMARK else ""
    lead = said[asked[0] - 1] if short_answer and english and asked[0] else ""
    impersonal = lead and i_as_name(lead, INTERVIEWER) == lead
    return prose([*([lead] if impersonal else []), *(said[i] for i in asked)])


def _with_context(answer: str, context: str, asker: str, english: bool) -> str:
    """The asker's "I" is replaced, since every "I" in a memory is taken for its owner."""
    if not context:
        return _alone(answer)
    if not english:
        return f'Q: "{context}" A: "{answer}"'
    put = as_sentence(i_as_name(context, asker)) if is_english(context) else context
    return f'When {asker} {"asked" if is_question(put) else "said"} "{put}", I answered "{answer}"'


def _alone(answer: str) -> str:
    """It is quoted where a run would otherwise take its "you" for the resident."""
    return as_sentence(answer) if in_first_person(answer) == as_sentence(answer) else f'I said "{answer}"'
