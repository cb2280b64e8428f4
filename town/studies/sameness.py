"""Whether a run in a study's folder was made from what the study says now."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from agents.core.clock import stamp
from town.bundled import SCENARIOS
from town.errors import BadInput
from town.runfile.editions import EDITION, FIRST_EDITION, edition_at
from town.runfile.file import RunFile
from town.runfile.segments import Segment, read_segments
from town.scenario.document import Given, Recorded
from town.scenario.references import resolve
from town.scenario.schema import Scenario
from town.scenario.setting import Setting
from town.studies.plan import PlannedRun
from town.world.tiled.first_edition import was_read_as


def refuse_another(planned: PlannedRun, file: RunFile) -> None:
    """Only the user's changes count. Another edition may have made something else of the same files."""
    segment, embedding = planned.condition.models.first_segment(0, planned.seed)
    path, setting, edition = file.path, file.setting(), edition_at(file, file.time("start"))
    if file.time("clock") > planned.condition.until:
        raise BadInput(f"{path} has gone on to {stamp(file.end())}. To end sooner, give another --out.")
    if planned.condition.models.weighty_local and read_segments(file)[0].weighty_served:
        raise BadInput(
            f"{path} was made with its second model on a server, and '{planned.condition.name}' has "
            "'weighty_server: local'. To go on as it was made, take that key out. To use the local "
            "model, give another --out, or delete that condition's files."
        )
    alike = {
        "scenario": _same_scenario(setting, planned.setting, edition),
        "map": _same_map(setting, planned.setting, edition),
        "model": {_story_of(each) for each in read_segments(file)} == {_story_of(segment)}
        and (file.value("embedder"), bool(file.value("embedder_served"))) == embedding,
    }
    for what in (what for what, same in alike.items() if not same):
        raise BadInput(
            f"{path} was made with another {what} than '{planned.condition.name}' has now. "
            "Give another --out, or delete that condition's files to run it anew."
        )


def _same_scenario(recorded: Setting, now: Setting, edition: int) -> bool:
    if edition == EDITION:
        return _but_its_end(recorded.scenario) == _but_its_end(now.scenario)
    if recorded.source == now.source:
        return recorded.scenario.seed == now.scenario.seed
    try:
        reread = _reread(recorded.source).checked(Scenario)
    except BadInput:
        return False
    reread.seed = recorded.scenario.seed
    return not resolve(reread, now.atlas) and _but_its_end(reread) == _but_its_end(now.scenario)


@cache
def _reread(source: str) -> Given:
    """YAML is slow to read, and every run of a condition has the same."""
    return Recorded(source)


def _same_map(recorded: Setting, now: Setting, edition: int) -> bool:
    if recorded.atlas == now.atlas or edition == EDITION:
        return recorded.atlas == now.atlas
    if not now.map_file or _is_bundled(now.map_file):  # the user wrote only `places`, or the map's name
        return True
    return edition == FIRST_EDITION and was_read_as(now.map_file, recorded.atlas)


def _is_bundled(path: Path) -> bool:
    return path.resolve().parent == SCENARIOS


def _but_its_end(scenario: Scenario) -> object:
    return scenario.model_dump(exclude={"until"})


def _story_of(segment: Segment) -> str:
    """The fields of a segment that decide the story."""
    return repr(replace(segment, time=0, restart=None, tuning=replace(segment.tuning, timeout=0)))
