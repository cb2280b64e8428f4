"""Which of the episodes in a trial's file a command goes on from, including those of the first release."""

import hashlib
import json
import logging
from dataclasses import replace
from pathlib import Path

from agents.core.detail import DETAILS
from agents.models.local import BASE_MODEL
from agents.models.tuning import Tuning
from town.inference.options import ModelOptions
from town.runfile.editions import FIRST_EDITION, FIRST_VERSION, release_of, this_release
from town.runfile.segments import Segment
from town.trials.ledger import Ledger

_log = logging.getLogger(__name__)

# The trials whose task or score differs from the first release's, so that the two cannot share a mean
MENDED = {
    *("react", "mindact", "deps", "self-refine", "tree-of-thoughts", "process-supervision"),
    *("prospector", "r-mcts", "autogen", "gdp-zero", "swiftsage"),
}


def with_recorded_model(name: str, given: ModelOptions, out: Path) -> ModelOptions:
    """A trial that the first release began on its default, the untrained model, goes on with that."""
    if given.model or given.base_url:
        return given
    segment, (embedder, _) = (untrained := replace(given, model=BASE_MODEL)).first_segment(0, 1)
    first = _keys(name, segment, embedder)[1]
    return untrained if any(key.startswith(first) for key in Ledger(out).episodes) else given


def with_last_detail(name: str, segment: Segment, embedder: str, ledger: Ledger) -> Segment:
    """That of the latest episode which was otherwise the same, if there is one."""
    variants = (replace(segment, tuning=replace(segment.tuning, detail=each)) for each in DETAILS)
    by_key = {key: each for each in variants for key in _keys(name, each, embedder)}
    stored = (key.partition(" ")[0] for key in reversed(ledger.episodes))
    return next((by_key[key] for key in stored if key in by_key), segment)


def episode_keys(name: str, segment: Segment, embedder: str, seeds: range, ledger: Ledger) -> dict[int, str]:
    own, first = _keys(name, segment, embedder)
    earlier = {seed for seed in seeds if f"{first} {seed}" in ledger.episodes}
    if name in MENDED and 0 < len(earlier) < len(seeds):
        _log.warning("This trial's task has changed, so its earlier episodes are kept but not counted.")
        earlier = set()
    if earlier:
        _log.warning(
            "%d of these %d episodes were made by %s, whose residents behave differently. "
            "For figures of this release alone, give another --out.",
            *(len(earlier), len(seeds), release_of(FIRST_EDITION)),
        )
    return {seed: f"{first if seed in earlier else own} {seed}" for seed in seeds}


def _keys(name: str, segment: Segment, embedder: str) -> tuple[str, str]:
    """Of this release, and of the first."""

    def key(tuning: Tuning, release: str) -> str:
        setup = [name, segment.models, tuning.chosen(), embedder, release, *segment.adapters.values()]
        return hashlib.sha256(json.dumps(setup).encode()).hexdigest()[:16]

    # The time-out changes no answer. The first edition's keys have it, and have no edition.
    own = key(replace(segment.tuning, timeout=Tuning.timeout), this_release())
    return own, key(segment.tuning, FIRST_VERSION)
