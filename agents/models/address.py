"""Where a server is, and which key it may be sent."""

import os
from dataclasses import dataclass
from urllib.parse import urlsplit

USUAL_KEY = "OPENAI_API_KEY"
SHORTEST_KEY = 8  # characters; anything shorter is a placeholder, and could be part of any text


@dataclass(frozen=True)
class Address:
    """It holds the name of a key's variable and never the key, so that it can be sent to a worker."""

    url: str
    key_variable: str | None = None  # None for a server that gets no key
    flag: str = "--base-url"  # by which the user gave the URL
    key_flag: str = ""  # by which they can give it a key of its own, as they would type it

    def key(self) -> str:
        return os.environ.get(self.key_variable, "").strip() if self.key_variable else ""

    def key_advice(self) -> str:
        """For when the server has refused access."""
        own = f"put it in an environment variable, and name that with {self.key_flag}"
        if not self.key_variable:
            return f"It was sent no key, since {USUAL_KEY} goes only to --base-url. To give it one, {own}."
        state = f"Check {self.key_variable}." if self.key() else f"{self.key_variable} is not set."
        return (
            f"{state} For a key of its own, {own}."
            if self.key_flag and self.key_variable == USUAL_KEY
            else state
        )


def origin(url: str) -> tuple[str, str | None, int]:
    parts = urlsplit(url)
    return parts.scheme, parts.hostname, parts.port or (443 if parts.scheme == "https" else 80)
