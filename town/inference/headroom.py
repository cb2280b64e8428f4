"""Further output for a model whose server fails a call when reasoning uses up the limit."""

import logging
from dataclasses import replace

from agents.core.requests import Request
from agents.models.interface import OutOfRoom

STEPS = (1024, 4096, 16384)  # tokens

_log = logging.getLogger(__name__)


class Headroom:
    """Whoever sends the calls keeps it, so that larger ones are put to the budget like any others."""

    def __init__(self) -> None:
        self.tokens = 0

    def around(self, request: Request) -> Request:
        return replace(request, max_tokens=request.max_tokens + self.tokens) if self.tokens else request

    def outgrow(self, tried: int, failure: OutOfRoom) -> None:
        """Makes more room than a failed call had, or raises its `failure` if it had the most."""
        if tried == STEPS[-1]:
            raise failure
        if tried == self.tokens:  # or else another call has failed since that one was sent
            self.tokens = next(step for step in STEPS if step > tried)
            _log.warning(
                "The model reasons before it answers, so it gets %s more tokens a call.", self.tokens
            )
