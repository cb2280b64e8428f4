"""Writes a scenario for the people in some sources, and says what became of each source."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

from agents.core.text import tidy
from agents.language.grammar import is_english
from town.choices import LARGEST_NEW_CAST
from town.errors import BadInput
from town.generation.personas import housed
from town.generation.profiles.cast import residents_of
from town.generation.profiles.profile import Profile, UnknownFormat
from town.generation.profiles.sources import files_of, read_profiles
from town.generation.writing import SCENARIO, refuse_existing, write_town

SEED = 1
MOST_TEXT, MOST_VALUES = 20_000_000, 1_000_000  # in all: characters, and texts and follows
NAMES_SHOWN, SKIPPED_SHOWN = 3, 10


def import_personas(sources: Sequence[Path], out: Path, encoding: str | None = None) -> list[str]:
    """Returns the lines of a report."""
    refuse_existing(out)
    files, skipped = _read(sources, encoding)
    if not files:
        raise BadInput("\n".join(["There is nobody to import in these sources.", *skipped[:SKIPPED_SHOWN]]))
    residents = residents_of(list(files.values()))
    write_town(out, housed([[resident] for resident in residents], random.Random(SEED)), SEED)
    report = [line for path, profiles in files.items() for line in _report(path, profiles)] + skipped
    if not all(is_english(" ".join(each.texts)) for profiles in files.values() for each in profiles):
        report.append(
            "Some text is not English, and was not reworded. Set the scenario's `language` to suit."
        )
    count = f"{len(residents):,} resident{'s' * (len(residents) > 1)}"
    return [*report, f"Wrote {out / SCENARIO} and its map, for {count}. Try `town check`."]


def _read(sources: Sequence[Path], encoding: str | None) -> tuple[dict[Path, list[Profile]], list[str]]:
    """The people in each file, and a line for each file of a folder that holds none."""
    files, skipped = dict[Path, list[Profile]](), []
    people = characters = values = 0
    for path in files_of(sources):
        try:
            for profile in read_profiles(path, encoding):
                files.setdefault(path, []).append(profile)
                people, characters = people + 1, characters + sum(map(len, profile.texts))
                values += len(profile.texts) + len(profile.follows or ())
                if people > LARGEST_NEW_CAST or characters > MOST_TEXT or values > MOST_VALUES:
                    raise BadInput(
                        f"{path}: one import takes at most {LARGEST_NEW_CAST:,} people, {MOST_TEXT:,} "
                        f"characters, and {MOST_VALUES:,} texts and follows. Give fewer people."
                    )
            if path not in files:
                raise UnknownFormat(f"{path}: this lists nobody.")
        except UnknownFormat as error:
            if path in sources:
                raise
            skipped.append(tidy(f"Skipped {error}"))
    return files, skipped


def _report(path: Path, profiles: list[Profile]) -> Iterator[str]:
    """A note is given once, with those whom it concerns unless that is everyone."""
    yield tidy(f"{path}: {_some([profile.name for profile in profiles])}")
    concerned: dict[str, list[str]] = {}
    for profile in profiles:
        for note in dict.fromkeys(profile.notes):
            concerned.setdefault(note, []).append(profile.name)
    for note, names in concerned.items():
        yield f"  {tidy(note)}" + (f" ({_some(names)})" if len(names) < len(profiles) else "")


def _some(names: list[str]) -> str:
    more = len(names) - NAMES_SHOWN
    return ", ".join(names[:NAMES_SHOWN]) + (f" and {more:,} more" if more > 0 else "")
