"""Says before a run where the chosen models do not know the scenario's language."""

from collections.abc import Iterator

from agents.models.local import BASE_MODEL, DEFAULT_MODEL
from memory.embedder import DEFAULT_EMBEDDER
from town.scenario.setting import Setting

MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def language_warnings(
    setting: Setting, model: str = DEFAULT_MODEL, embedder: str = DEFAULT_EMBEDDER
) -> Iterator[str]:
    """Nothing is known of other models, so they are taken to have been chosen for it."""
    book = setting.prompt_book(setting.scenario.residents[0])
    if book.foreign and model in (DEFAULT_MODEL, BASE_MODEL):
        yield (
            f"The default model knows only English, so it cannot plan, speak or decide in {book.language}. "
            "Give a --model that can."
        )
    if book.foreign and embedder == DEFAULT_EMBEDDER:
        yield (
            f"The default embedder knows only English, so recall in {book.language} will be poor. "
            f"Give --embed-model {MULTILINGUAL}."
        )
