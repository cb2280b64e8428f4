"""The small models: the judge says whether one text bears another out, and the reader marks a text."""

import weakref
from collections.abc import Sequence
from functools import cached_property
from typing import Any, Protocol

from agents.core.marks import Marked, Passage
from agents.core.requests import DIGITS, Inference, Verdict
from memory.child import Child, usable_cores

RUN_JUDGE = "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli"
# A survey is right more often with a smaller one beside it, since their slips differ.
SURVEY_JUDGE = f"MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli + {RUN_JUDGE}"
READER = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"
READER_NAME = f"{READER} with adapter 2"  # Marks are cached by this, so a new adapter needs a new number.
BATCH = 16  # inferences


class Judge(Protocol):
    name: str

    def judge(self, inferences: Sequence[Inference]) -> list[Verdict]:
        """Raises `ModelError`."""

    def mark(self, passages: Sequence[Passage]) -> list[Marked]:
        """Raises `ModelError`."""

    def close(self) -> None: ...


class LocalJudge:
    """It lives in a child process, which starts at the first question."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._child = Child(f"the judge {name}", _Panel, name.split(" + "))
        weakref.finalize(self, self._child.close)

    def judge(self, inferences: Sequence[Inference]) -> list[Verdict]:
        return list(self._child.call(("judge", list(inferences))))

    def mark(self, passages: Sequence[Passage]) -> list[Marked]:
        return list(self._child.call(("mark", list(passages))))

    def close(self) -> None:
        self._child.close()


class _Panel:
    """The half that lives in the child process. Each model is loaded when it is first asked."""

    def __init__(self, names: list[str]) -> None:
        import torch

        from agents.models.local.cores import Cores
        from agents.models.local.integers import exact_kernels

        torch.set_grad_enabled(False)
        self._names, self._cores, self._kernel = names, Cores(usable_cores()), next(exact_kernels(), None)

    def __call__(self, asked: tuple[str, list[Any]]) -> list[Verdict] | list[Marked]:
        task, texts = asked
        return [*map(self._reader.mark, texts)] if task == "mark" else self._judge(texts)

    def _judge(self, inferences: list[Inference]) -> list[Verdict]:
        found: dict[Inference, list[float]] = {}
        for is_forecast, read in ((False, self._entailment), (True, self._forecast)):
            asked = [each for each in inferences if each.is_forecast == is_forecast]
            for batch in (asked[first : first + BATCH] for first in range(0, len(asked), BATCH)):
                found |= dict(zip(batch, read(batch).softmax(-1).tolist(), strict=True))
        return [Verdict(round(found[each][0], DIGITS), round(found[each][-1], DIGITS)) for each in inferences]

    def _entailment(self, batch: list[Inference]) -> Any:
        return sum(model.logits(batch) for model in self._models) / len(self._models)

    def _forecast(self, batch: list[Inference]) -> Any:
        return self._forecaster.logits(batch)

    @cached_property
    def _models(self) -> list[Any]:
        return [*map(self._load, self._names)]

    @cached_property
    def _forecaster(self) -> Any:
        """The adapter is for the run's judge, which is the last of any panel."""
        from agents.models.forecaster import Forecaster

        return Forecaster.load(self._models[-1])

    @cached_property
    def _reader(self) -> Any:
        from agents.models.reader import Reader

        return Reader.load(self._load(READER))

    def _load(self, name: str) -> Any:
        from agents.models.deberta import Classifier

        return Classifier(name, self._kernel, self._cores)
