"""The local language model, as the simulation sees it."""

from collections.abc import Sequence

from agents.core.requests import Request
from agents.models.interface import Reply
from agents.models.runtime import Runtime
from memory.child import Child

DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"


class LocalModel:
    """A Hugging Face chat model, by name or folder, run by CTranslate2 in a child process."""

    batched = True

    def __init__(self, name: str = DEFAULT_MODEL) -> None:
        self.name = name
        self.child = Child(f"the language model {name}", Runtime, name)

    def answer(self, requests: Sequence[Request]) -> list[Reply]:
        return list(self.child.call(list(requests)))

    def close(self) -> None:
        self.child.close()
