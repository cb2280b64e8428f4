"""Reads the profiles of OASIS: an object of its Reddit JSON, or a row of its Twitter CSV."""

import ast
import re
import warnings
from collections.abc import Iterator
from pathlib import Path

from agents.core.text import series
from town.choices import LARGEST_NEW_CAST
from town.errors import BadInput
from town.generation.cells import heading, is_missing
from town.generation.profiles.profile import Profile, UnknownFormat
from town.generation.profiles.record import LONGEST_ATTRIBUTE, Record
from town.generation.profiles.rewording import in_third_person, labelled, role
from town.tables import read_table, too_long

FOLLOWS, POSTS = "following_agentid_list", "previous_tweets"
COLUMNS = ("name", "username", "user_char", "description", FOLLOWS, POSTS)
DEMOGRAPHICS = ("gender", "mbti", "country")

_ROW = re.compile(r"\d{1,20}")


def read_user(user: Record, file_name: str) -> Profile:
    username = user.text("username") or user.text("user_name")
    given = user.text("realname") or user.text("name")
    name = user.name(given, username, "their username") if username else user.name(given, file_name)
    profile = Profile(name, user.notes, user.age(), follows=_follows(user))
    persona = "\n".join([*user.raw_texts("persona"), *user.raw_texts("user_char")])
    profession, facts = user.text("profession"), {key: user.text(key) for key in DEMOGRAPHICS}
    profile.about = [*role(name, profession), in_third_person(persona, name)]
    profile.about += [labelled(name, key, text) for key, text in facts.items() if text]
    profile.memories = [
        f'My profile says "{bio}"' for key in ("bio", "description") for bio in user.texts(key)
    ]
    if topics := user.texts("interested_topics"):
        profile.memories.append(f"I am interested in {series(topics)}.")
    profile.memories += [f'I once posted "{post}"' for post in user.texts(POSTS)]
    facts |= {"profession": profession, "username": username}
    profile.attributes = {key: text for key, text in facts.items() if 0 < len(text) <= LONGEST_ATTRIBUTE}
    profile.attributes |= user.as_attributes(*user.remaining)
    return profile


def _follows(user: Record) -> list[int] | None:
    listed = user.take(FOLLOWS)
    if listed is None:
        return None
    if not isinstance(listed, tuple | list) or not all(_ROW.fullmatch(str(each)) for each in listed):
        raise BadInput(f"{user.where}: {FOLLOWS} should list row numbers, such as [0, 2].")
    return [int(each) for each in listed]


def read_users(path: Path, encoding: str | None) -> Iterator[Profile]:
    rows = read_table(path, COLUMNS, encoding, LARGEST_NEW_CAST).rows
    top = next((i for i, (_, cells) in enumerate(rows) if "user_char" in map(_column, cells)), None)
    if top is None:
        raise UnknownFormat(
            f"{path}: this lacks OASIS's column user_char. For a survey, use `town new --cast`."
        )
    names, body = list(map(_column, rows[top][1])), rows[top + 1 :]
    if len(body) > LARGEST_NEW_CAST:
        raise too_long(path, LARGEST_NEW_CAST)
    if len(set(names) - {""}) < sum(map(bool, names)):
        raise BadInput(f"{path}:{rows[top][0]}: two columns have the same name.")
    notes = [f"Left out what is above the column names, which are on line {rows[top][0]}."] if top else []
    for line, cells in body:
        where = f"{path}:{line}"
        # A first column with no name is the row numbers of pandas.
        if any(cell for i, cell in enumerate(cells) if i and not any(names[i : i + 1])):
            raise BadInput(f"{where}: a cell here has no column name. Put text that holds a comma in quotes.")
        if len(names) > 2 and sum(map(bool, cells)) == 1:
            raise BadInput(f"{where}: this row has only one cell. Delete it, or fill it in.")
        row = {name: cell for name, cell in zip(names, cells, strict=False) if name and not is_missing(cell)}
        posts = {POSTS: list(_sequence(row[POSTS], POSTS, where))} if POSTS in row else {}
        follows = {FOLLOWS: _sequence(row.get(FOLLOWS, "[]"), FOLLOWS, where)} if FOLLOWS in names else {}
        user = Record({**row, **posts, **follows}, where)
        user.notes += notes
        yield read_user(user, path.stem)


def _column(cell: str) -> str:
    return heading(cell).replace(" ", "_")


def _sequence(cell: str, column: str, where: str) -> tuple[str, ...]:
    """OASIS writes a list as Python does. One value stands for a list of one."""
    try:
        with warnings.catch_warnings(action="ignore"):  # of backslashes that escape nothing
            value = ast.literal_eval(cell)
        return tuple(map(str, value if isinstance(value, list | tuple) else [value]))
    except (ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        example = "[0, 2]" if column == FOLLOWS else "['Hello', 'Good night']"
        raise BadInput(f"{where}: {column} should be a list, such as {example}.") from None
