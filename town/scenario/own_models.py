"""The language models that a scenario's residents have of their own."""

from collections.abc import Iterable, Iterator, Sequence

from agents.models.routing import ModelSpec
from town.scenario.fields import Problem
from town.scenario.schema import ResidentSpec

LOCAL = "local"  # in place of a server's name
MOST_LOCAL_MODELS = 4  # each is downloaded, and takes a process and gigabytes of memory


def own_models(residents: Iterable[ResidentSpec]) -> dict[str, ModelSpec]:
    """By resident. A server's name may be written in any case."""
    named = ((each.name, each.model, (each.server or LOCAL).casefold()) for each in residents)
    return {
        name: ModelSpec.on(model, None if server == LOCAL else server)
        for name, model, server in named
        if model
    }


def local_models(specs: Iterable[ModelSpec]) -> list[str]:
    return list(dict.fromkeys(spec.name for spec in specs if not spec.served))


def model_faults(residents: Sequence[ResidentSpec]) -> Iterator[Problem]:
    for i, each in enumerate(residents):
        if each.server and not each.model:
            yield (
                ("residents", i, "server"),
                "give 'model' too, the name by which that server knows the model.",
            )
        elif each.server and any(mark in each.server for mark in "/="):
            advice = "Call it something like 'big', and give its address with --server big=URL."
            yield ("residents", i, "server"), f"a server has a name here, and no address. {advice}"
    own = own_models(residents)
    if len(local := local_models(own.values())) > MOST_LOCAL_MODELS:
        extra = ModelSpec(local[MOST_LOCAL_MODELS])
        number = next(i for i, each in enumerate(residents) if own.get(each.name) == extra)
        limit = f"a scenario names at most {MOST_LOCAL_MODELS} different local models"
        advice = "Let residents share one, or put some on a 'server'."
        yield ("residents", number, "model"), f"{limit}, and this one has {len(local)}. {advice}"
