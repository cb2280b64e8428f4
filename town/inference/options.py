"""The models that the options lead to, for a new run or for one that goes on."""

import json
import os
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, TypeAdapter, ValidationError

from agents.core.detail import BRIEF, FULL
from agents.models.address import USUAL_KEY, Address
from agents.models.interface import Model
from agents.models.local import DEFAULT_MODEL, LocalModel, adapter_digest
from agents.models.routing import ModelSpec, Router, members
from agents.models.tuning import Tuning
from memory.embedder import DEFAULT_EMBEDDER, Embedder, LocalEmbedder
from memory.failure import ModelError
from town.errors import BadInput, nearest
from town.inference.absent import Absent
from town.inference.cluster.models import Cluster, ClusterEmbedder, ClusterModel, cluster_of
from town.inference.control import RunControl
from town.inference.flags import FLAGS, KEY_OPTIONS, LIFTED, ModelFlags, flag_of
from town.inference.limits import NAMES, Limits, Served, read_prices, written_prices
from town.runfile.file import RunFile
from town.runfile.segments import Segment, read_segments, segment_at
from town.scenario.own_models import local_models, own_models
from town.scenario.schema import ResidentSpec


@dataclass(frozen=True)
class ModelOptions(ModelFlags):
    # By option, once a study has moved any of them. Each keeps the key that the command line gave it.
    addresses: Mapping[str, Address | None] = field(default_factory=dict, compare=False)
    # The named servers as they were before that, so that none comes to share the key of a moved --base-url.
    servers: Mapping[str, Address] = field(default_factory=dict, compare=False)
    weighty_local: bool = False  # a study has said so, and the second model does not follow --base-url

    def __post_init__(self) -> None:
        super().__post_init__()
        read_prices(self.price or ())

    @classmethod
    def of(cls, options: dict[str, Any]) -> Self:
        """From Python's keyword arguments, held to the limits of the flags."""
        given: dict[str, Any] = {}
        for name, value in options.items():
            if name not in FLAGS:
                raise BadInput(f"There is no option called '{name}'. {nearest(name, FLAGS)}")
            if isinstance(value, dict):
                value = _written(name, value)
            value, flag = os.fspath(value) if isinstance(value, os.PathLike) else value, FLAGS[name].metadata
            limited: Any = Annotated[FLAGS[name].type, Field(ge=flag.get("min"), le=flag.get("max"))]
            read = flag.get("parser") or TypeAdapter(limited).validate_python
            try:
                given[name] = None if value is None and "parser" in flag else read(value)
            except ValidationError as error:
                raise BadInput(f"{name}: {error.errors()[0]['msg']}.") from None
        return cls(**given)

    def over(self, recorded: Limits, was: str | None, main: str | None) -> Self:
        """With each recorded cap and price for which no other is given. The `main` model `was` another."""
        kept, named = recorded.moved(was, main), read_prices(self.price or ())
        if main in named:
            kept = replace(kept, price_in=None, price_out=None)
        others = {name: value for name, value in asdict(kept).items() if getattr(self, name) is None}
        others["price"] = written_prices((kept.price or {}) | named) or None
        return replace(self, **others)

    def without_limits(self) -> Self:
        return replace(self, **asdict(Limits()))

    def held_to(self, segment: Segment) -> Self:
        """For runs with the detail and the prompt budget of `segment`, so that no model is asked again."""
        return replace(self, detail=segment.tuning.detail, prompt_tokens=segment.tuning.prompt_tokens)

    def limits(self) -> Limits:
        given = {name: value for name in NAMES if (value := getattr(self, name)) != LIFTED}
        given["price"] = read_prices(self.price or ()) or None
        return Limits(**given)

    def address(self, option: str) -> Address | None:
        return self.addresses[option] if self.addresses else super().address(option)

    def named_servers(self) -> dict[str, Address]:
        return dict(self.servers) or super().named_servers()

    def moved(self, option: str, address: Address | None) -> Self:
        """With one of `KEY_OPTIONS` at another address, or local. No key moves with it."""
        addresses = {each: self.address(each) for each in KEY_OPTIONS} | {option: address}
        changes: dict[str, Any] = dict.fromkeys(filter(None, KEY_OPTIONS.values()))
        changes[option] = address.url if address else None
        if option == "weighty_url":
            changes["weighty_local"] = address is None
        return replace(self, addresses=addresses, servers=self.named_servers(), **changes)

    @contextmanager
    def opened(
        self, segment: Segment, embedder_name: str, embedder_served: bool
    ) -> Iterator[tuple[Model, Embedder]]:
        """Nothing is loaded or contacted until it is needed, or `warm_up` is called."""
        model = self.language_model(segment)
        embedder = self.embedder(embedder_name, embedder_served, segment.tuning, cluster_of(model))
        with closing(model), closing(embedder):
            yield model, embedder

    def language_model(self, segment: Segment) -> Model:
        if self.ray and not local_models(segment.routes.specs):
            raise BadInput(
                f"--ray spreads local models, and {segment.model} is on a server. "
                "Leave out --ray, and give the server more calls at once with --concurrency."
            )
        cluster = Cluster(self.ray) if self.ray else None

        def model(spec: ModelSpec) -> Model:
            if not spec.served:
                return ClusterModel(cluster, LocalModel, spec.name) if cluster else LocalModel(spec.name)
            if not (address := self._address_of(spec, segment)):
                return Absent(spec.name, _address_wanted(spec, segment))
            from agents.models.server import ServerModel  # slow to import

            return ServerModel(spec.name, _keyed(address), segment.tuning)

        return Router(segment.routes, model)

    def _address_of(self, spec: ModelSpec, segment: Segment) -> Address | None:
        """For a model on a server."""
        if spec.server:
            return self.named_servers().get(spec.server)
        if spec.option == "weighty_url" and (segment.weighty_apart or self.address(spec.option)):
            return self.address(spec.option)
        return self.address("base_url")

    def embedder(self, name: str, served: bool, tuning: Tuning, cluster: Cluster | None = None) -> Embedder:
        if not served:
            return ClusterEmbedder(cluster, LocalEmbedder, name) if cluster else LocalEmbedder(name)
        if not (address := self.address("embed_url")):
            return Absent(name, needs_address("--embed-url"))
        from agents.models.server import ServerEmbedder  # slow to import

        return ServerEmbedder(name, _keyed(address), tuning)

    def first_segment(
        self, start: int, seed: int, residents: Iterable[ResidentSpec] = ()
    ) -> tuple[Segment, tuple[str, bool]]:
        """For something new. With it come the embedder's name, and whether that is served."""
        if self.base_url and not self.model:
            raise BadInput("--base-url needs --model, the name by which that server knows the model.")
        if self.embed_url and not self.embed_model:
            raise BadInput("--embed-url needs --embed-model, the name by which that server knows the model.")
        tuning = self.tuned(Tuning(detail=(FULL if self.base_url else BRIEF).name))
        segment = Segment(start, seed, self.model or DEFAULT_MODEL, bool(self.base_url), tuning)
        segment = _unambiguous(replace(self._with_weighty(segment), own_models=own_models(residents)))
        self.require_named_servers(segment)
        return _with_adapters(segment), (self.embed_model or DEFAULT_EMBEDDER, bool(self.embed_url))

    def resumed_segment(self, file: RunFile) -> tuple[Segment, tuple[str, bool]]:
        """The same for a run that goes on, with the models that it had."""
        last = segment_at(read_segments(file), following := file.time("clock") + 1)
        if self.model not in (None, last.model) or (self.base_url and not last.served):
            raise BadInput(
                f"This run uses {last.model}, {'on a server' if last.served else 'locally'}. "
                "To go on with another model, use 'town fork'."
            )
        # A wrong name shows only at its first question, so until it has answered it can be put right.
        answered = "SELECT 1 FROM calls WHERE answered_by = ?"
        if self.weighty_model and last.weighty and not file.db.execute(answered, (last.weighty,)).fetchone():
            last = replace(last, weighty=self.weighty_model)
        if self.weighty_model not in (None, last.weighty) or (self.weighty_url and not last.weighty_served):
            where = f"{last.weighty}, {'on a server' if last.weighty_served else 'locally'}"
            raise BadInput(
                f"This run gives weighty questions to {where if last.weighty else 'its one model'}. "
                "To go on with another model, use 'town fork'."
            )
        for name, digest in last.adapters.items():
            if _found_adapter(name) != digest:
                raise BadInput(
                    f"The adapter in {name} is no longer the one that this run was made with. "
                    "To go on with the new one, use 'town fork'."
                )
        embedder = self.recorded_embedder(file)
        if missing := self.missing_address(last, embedder[1]):
            raise BadInput(missing)
        return replace(last, time=following, tuning=self.tuned(last.tuning), restart=None), embedder

    def missing_address(self, segment: Segment, embedder_served: bool) -> str | None:
        for spec in segment.routes.specs:
            if spec.served and not self._address_of(spec, segment):
                return _address_wanted(spec, segment)
        return needs_address("--embed-url") if embedder_served and not self.embed_url else None

    def require_named_servers(self, segment: Segment) -> None:
        for spec in segment.routes.specs:
            if spec.server and not self._address_of(spec, segment):
                raise BadInput(_address_wanted(spec, segment))

    def segment_after(self, old: Segment, time: int, seed: int | None = None) -> Segment:
        """The recorded model and settings, with whatever the user has given in their place."""
        same_model = self.model in (None, old.model)
        tuning = self.tuned(old.tuning if same_model else Tuning(detail=old.tuning.detail))
        segment = _with_adapters(_unambiguous(self._models_after(old)), expected=old.adapters)
        return replace(segment, time=time, seed=old.seed if seed is None else seed, tuning=tuning)

    def _models_after(self, old: Segment) -> Segment:
        if self.base_url and not (self.model or old.served):
            raise BadInput("--base-url needs --model, the name by which that server knows the model.")
        served = bool(self.base_url) or (self.model in (None, old.model) and old.served)
        segment = Segment(old.time, old.seed, self.model or old.model, served, own_models=old.own_models)
        if self.weighty_model not in (None, old.weighty) or not old.weighty:
            return self._with_weighty(segment)
        apart = old.weighty_apart or bool(self.weighty_url)
        return replace(
            segment, weighty=old.weighty, weighty_served=old.weighty_served or apart, weighty_apart=apart
        )

    def _with_weighty(self, segment: Segment) -> Segment:
        if self.weighty_url and not self.weighty_model:
            raise BadInput(
                "--weighty-url needs --weighty-model, the name by which that server knows the model."
            )
        served = bool(self.weighty_model and (self.weighty_url or self.base_url)) and not self.weighty_local
        return replace(
            segment,
            weighty=self.weighty_model or None,
            weighty_served=served,
            weighty_apart=bool(self.weighty_url),
        )

    def control(self) -> RunControl:
        """For questions that are asked outside any run."""
        return RunControl(self.concurrency, self.limits().caps(Served.of(*self.first_segment(0, 0))))

    def for_resume(self, file: RunFile) -> tuple[Self, Served]:
        """With the run's caps and prices."""
        served = Served.of(segment_at(read_segments(file), file.time("clock") + 1), _embedder_of(file))
        return self.over(Limits.read(file), served.main, served.main), served

    def for_fork(self, source: RunFile, time: int) -> tuple[Self, Served]:
        """With the source's caps, and its prices for the models that they were given for."""
        segments, embedder = read_segments(source), _embedder_of(source)
        served = Served.of(self._models_after(segment_at(segments, time)), embedder)
        return self.over(Limits.read(source), Served.of(segments[-1], embedder).main, served.main), served

    def for_questions(self, file: RunFile) -> tuple[Self, Served]:
        """Questions to a run's residents are budgeted as a fork from its end is."""
        return self.for_fork(file, read_segments(file)[-1].time)

    def recorded_embedder(self, file: RunFile) -> tuple[str, bool]:
        name, served = _embedder_of(file)
        if self.embed_model not in (None, name) or (self.embed_url and not served):
            raise BadInput(
                f"This run's memories are embedded with {name}, {'on a server' if served else 'locally'}, "
                f"and vectors from {self.embed_model or 'a server'} cannot be compared with them."
            )
        return name, served


def warm_up(model: Model, embedder: Embedder, say: Callable[[str], object] = lambda _: None) -> None:
    """Loads the local ones side by side, so that a wrong name fails before anything is written."""
    models = (*members(model), embedder)
    local = [each for each in models if isinstance(each, LocalModel | LocalEmbedder)]
    spread = [each for each in models if isinstance(each, ClusterModel | ClusterEmbedder)]
    if names := " and ".join(each.name for each in local or spread):
        say(f"Loading {names}{' on the Ray cluster' * bool(spread)}")
    try:
        if cluster := cluster_of(model):
            cluster.call()
        for each in local:
            each.child.start()
        for each in local:
            each.child.call([])
    except ModelError as error:
        raise BadInput(str(error)) from None


def _embedder_of(file: RunFile) -> tuple[str, bool]:
    return str(file.value("embedder")), bool(file.value("embedder_served"))


def _written(option: str, given: dict[str, Any]) -> list[str] | str:
    """A dict from Python, as the command line takes it."""
    if option in ("server", "server_key_env"):
        return [f"{name}={value}" for name, value in given.items()]
    return written_prices(given) if option == "price" else json.dumps(given)


def _unambiguous(segment: Segment) -> Segment:
    """Calls are recorded and priced by a model's name, so one name cannot be both free and paid for."""
    twice = set(local_models(segment.routes.specs)).intersection(segment.served_models)
    for resident, spec in segment.own_models.items():
        if spec.name in twice:
            raise BadInput(
                f"{resident}'s model, {spec.name}, would be both local and on a server in this run, and its "
                "calls could not be told apart. Give it one place, or another name on the server."
            )
    return segment


def _with_adapters(segment: Segment, expected: Container[str] = ()) -> Segment:
    names = local_models(segment.routes.specs)
    digests = {name: _found_adapter(name) if name in expected else adapter_digest(name) for name in names}
    return replace(segment, adapters={name: digest for name, digest in digests.items() if digest})


def _found_adapter(name: str) -> str:
    """Gives its digest. The name of a folder that is missing would be looked for on Hugging Face."""
    if digest := adapter_digest(name):
        return digest
    raise BadInput(
        f"This run uses the adapter '{name}', and there is none at {Path(name).absolute()}. Give the command "
        "in the folder where the run began. A fork or an interview also takes its new place as --model."
    )


def _address_wanted(spec: ModelSpec, segment: Segment) -> str:
    if not spec.server:
        return needs_address(flag_of(str(spec.option)))
    resident = next(name for name, own in segment.own_models.items() if own == spec)
    return (
        f"{resident}'s model is on the server '{spec.server}', and no scenario or run file holds an address. "
        f"Give --server {spec.server}=URL."
    )


def _keyed(address: Address) -> Address:
    """The variable is not named in the refusal, in case the user gave the key itself for it."""
    if address.key_variable not in (None, USUAL_KEY) and not address.key():
        raise BadInput(
            f"The environment variable named by {address.key_flag} is empty or not set. "
            "Give the variable's name, and put the key in it on each machine that makes calls."
        )
    return address


def needs_address(flag: str) -> str:
    return f"This run uses a server, and a run file holds no addresses. Give {flag} again."
