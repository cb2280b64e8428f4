"""Says so when a study's tables put the work of different releases side by side."""

from town.runfile.editions import EDITION
from town.studies.manifest import Manifest


def mixture(manifest: Manifest) -> str | None:
    results = [run.result for run in manifest.runs if run.result]
    measured = (
        {each.edition_of(measure.name) for each in results if measure.name in each.taken}
        for measure in manifest.measures
    )
    if len({edition for each in results for edition in each.made_by}) > 1:
        others = sum(each.made_by != [EDITION] for each in results)
        cause = f"Another release made all or part of {others} of the {len(results)} runs."
    elif any(len(editions) > 1 for editions in measured):
        cause = "Another release measured some of the runs."
    else:
        return None
    return (
        f"These results mix releases, whose prompts, rules, maps and measures differ. {cause} "
        f"results.csv gives each run's editions, and this release's is {EDITION}. "
        "To have every run from this release, give another --out."
    )
