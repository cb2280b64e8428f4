"""Lists the files of the sources, and reads each in the format that it has."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from town.choices import LARGEST_NEW_CAST
from town.errors import BadInput
from town.files import read_json
from town.generation.profiles.cards import read_card
from town.generation.profiles.interviews import read_interview
from town.generation.profiles.oasis import read_user, read_users
from town.generation.profiles.png import embedded_card
from town.generation.profiles.profile import Profile, UnknownFormat
from town.generation.profiles.record import Record
from town.generation.profiles.tinytroupe import PERSONA_KEYS, read_agent

TRANSCRIPTS, TABLES = (".txt", ".text", ".md", ".vtt", ".srt"), (".csv", ".tsv", ".xlsx")
MOST_FILES = 20_000  # in one folder
CARD_KEYS = {"spec", "first_mes", "mes_example", "personality", "scenario"}
OASIS_KEYS = {"realname", "username", "user_name", "user_char"}


def files_of(sources: Sequence[Path]) -> list[Path]:
    """Each once, with a folder's entries in the order of their names."""
    files: dict[Path, Path] = {}
    for source in sources:
        try:
            source.stat()
            entries = sorted(islice(source.iterdir(), MOST_FILES + 1)) if source.is_dir() else [source]
        except OSError as error:
            raise BadInput(f"{source}: {error.strerror}.") from None
        if len(entries) > MOST_FILES:
            raise BadInput(f"{source}: a folder may hold at most {MOST_FILES:,} files.")
        for entry in entries:
            files.setdefault(entry.parent.resolve() / entry.name, entry)
    return list(files.values())


def read_profiles(path: Path, encoding: str | None) -> Iterator[Profile]:
    suffix = path.suffix.casefold()
    if path.is_dir():
        raise UnknownFormat(f"{path}: a folder within a folder is read only if it is given as a source.")
    if not path.is_file() or path.name.startswith((".", "~$")):
        raise UnknownFormat(f"{path}: this is a hidden file, or is not an ordinary one.")
    if suffix == ".json":
        yield from _from_json(path, read_json(path, object))
    elif suffix in (".png", ".apng"):
        yield from _from_json(path, embedded_card(path))
    elif suffix in TABLES:
        yield from read_users(path, encoding)
    elif suffix in TRANSCRIPTS:
        yield read_interview(path, encoding)
    else:
        raise UnknownFormat(f"{path}: this kind of file is not read. Save it as .json, .png, .csv or .txt.")


def _from_json(path: Path, value: object) -> Iterator[Profile]:
    """A file holds one person, or a list of them."""
    entries = value if isinstance(value, list) else [value]
    if len(entries) > LARGEST_NEW_CAST:
        raise BadInput(f"{path}: this may list at most {LARGEST_NEW_CAST:,} people.")
    for number, entry in enumerate(entries, 1):
        where = f"{path}: item {number}" if isinstance(value, list) else str(path)
        profile = isinstance(entry, dict) and _from_object(entry, where, path.stem.removesuffix(".agent"))
        if not profile:
            refusal = UnknownFormat if number == 1 else BadInput
            raise refusal(f"{where}: this is no TinyTroupe agent, character card or OASIS profile.")
        yield profile


def _from_object(entry: dict[str, object], where: str, file_name: str) -> Profile | None:
    record, given = Record(entry, where), {key.casefold(): value for key, value in entry.items()}
    if key := next((key for key in PERSONA_KEYS if isinstance(given.get(key), dict)), None):
        return read_agent(record, key, file_name)
    if "spec" in given and not isinstance(given.get("data"), dict):
        return None
    if CARD_KEYS & given.keys() and not OASIS_KEYS & given.keys() and {"name", "data"} & given.keys():
        return read_card(record, file_name)
    return read_user(record, file_name) if OASIS_KEYS & given.keys() else None
