"""Damaged inputs for each reader that we wrote. `attempt(target, seed)` makes one and reads it.

An input must give a result or one of our own errors. To see a fault's traceback, and keep the input:

    cd tests; python -m fuzzing TARGET SEED FOLDER
"""

import io
import logging
import random
from contextlib import ExitStack, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from scripted import ScriptedJudge, ScriptedModel, WordEmbedder

from agents.models import connection
from agents.models.judge import LocalJudge
from fuzzing.targets import CLEAR_ERRORS, TARGETS
from town.analysis.report import plots
from town.errors import BadInput
from town.inference.options import ModelOptions


def attempt(target, seed, folder=None):
    """The clear error that the input gave, or None for a result. Anything that this raises is a fault."""
    judge = ScriptedJudge()
    with ExitStack() as held:
        for stand_in in (
            patch.multiple(LocalJudge, judge=judge.judge, mark=judge.mark),
            patch.object(ModelOptions, "embedder", lambda _, name, *__: WordEmbedder(name)),
            patch.object(ModelOptions, "language_model", lambda *_: ScriptedModel()),
            patch.object(connection, "RETRIES", 1),
            patch("ssl.SSLContext.load_verify_locations"),  # slow, and the server speaks plain HTTP
            patch.object(plots, "svg", plots.svg if int(seed) % 5 == 1 else lambda axes: b""),  # slow too
            patch.object(logging.Logger, "warning"),
            redirect_stdout(io.StringIO()),
        ):
            held.enter_context(stand_in)
        folder = Path(folder or held.enter_context(TemporaryDirectory()))
        try:
            TARGETS[target](random.Random(f"{target} {seed}"), folder)
        except CLEAR_ERRORS as error:
            if not isinstance(error, BadInput):
                str(error).encode()  # a run file holds the cause of a stop
            return error
    return None
