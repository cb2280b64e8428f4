"""A network with an adapter that is being trained, on a GPU or the processor."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import psutil
import torch
from peft import LoraConfig, PeftModel, get_peft_model, get_peft_model_state_dict
from safetensors.torch import load_file, save, save_file

from agents.models.local import ADAPTER_WEIGHTS
from agents.models.local.cores import Cores
from agents.models.local.general import packable
from agents.models.local.hardware import check_room
from agents.models.local.integers import exact_kernels, linear_inputs
from agents.models.local.source import Source
from agents.models.local.template import Template
from agents.models.training import Example, Settings
from agents.models.training.frozen import freeze_in_integers
from agents.models.training.packing import Tree, packs
from agents.models.training.targets import Target, targets_of, weighted
from memory.child import usable_cores

PASS_TOKENS = 384  # that share a pass. Attention costs their square, and memory grows with them.
LARGEST_GRADIENT = 1.0


class Session:
    def __init__(self, model: str, settings: Settings) -> None:
        torch.set_flush_denormal(True)  # most of a prompt's gradients are tiny, and such numbers are slow
        source = Source.of(model)
        outline, self._base = source.outline(), source.base_name
        self._template = Template(source.tokenizer(), set())
        gpu = torch.accelerator.current_accelerator(check_available=True)
        check_room(4 * outline.num_parameters(), psutil.virtual_memory().total)
        network = source.base().float()
        config = network.config.get_text_config()
        # A mask of our own would replace a sliding window's, and means nothing to a recurrent layer.
        self._branches = packable(network) and not getattr(config, "sliding_window", None)
        torch.manual_seed(settings.seed)
        self._adapted = _adapted(network, source, settings)
        self._network = network.to(gpu) if gpu else _in_integers(network)
        self._weights = {name: each for name, each in network.named_parameters() if each.requires_grad}
        self._optimiser = torch.optim.AdamW(self._weights.values(), weight_decay=0.0)

    def step(self, examples: list[Example], rate: float) -> tuple[float, int]:
        total, read = 0.0, 0
        for losses, tokens in self._passes(examples):
            loss = torch.stack([weighted(examples[n], each) for n, each in losses.items()]).sum() / len(
                examples
            )
            loss.backward()
            total, read = total + loss.item(), read + tokens
        torch.nn.utils.clip_grad_norm_(self._weights.values(), LARGEST_GRADIENT, error_if_nonfinite=True)
        self._optimiser.param_groups[0]["lr"] = rate
        self._optimiser.step()
        self._optimiser.zero_grad()
        return total, read

    def losses(self, examples: list[Example]) -> list[list[float]]:
        with torch.no_grad():
            found = {n: each.tolist() for losses, _ in self._passes(examples) for n, each in losses.items()}
        return [found.get(number, []) for number in range(len(examples))]

    def save_state(self, file: Path) -> None:
        state = {f"{name}|weight": each for name, each in self._weights.items()}
        for name, each in self._weights.items():
            state |= {f"{name}|{part}": value for part, value in self._optimiser.state[each].items()}
        save_file({name: each.detach().cpu() for name, each in state.items()}, file)

    def load_state(self, file: Path) -> None:
        parts: dict[str, dict[str, Any]] = {name: {} for name in self._weights}
        for key, value in load_file(file).items():
            name, _, part = key.partition("|")
            parts[name][part] = value.clone()
        for name, each in self._weights.items():
            each.data.copy_(parts[name].pop("weight"))
        moments = {number: each for number, each in enumerate(parts.values()) if each}
        self._optimiser.load_state_dict(self._optimiser.state_dict() | {"state": moments})

    def save_adapter(self, folder: Path) -> str:
        config = self._adapted.peft_config["default"]
        config.base_model_name_or_path, config.target_modules = self._base, sorted(config.target_modules)
        config.save_pretrained(folder)
        weights = get_peft_model_state_dict(self._adapted, save_embedding_layers=False)
        halved = {name: each.detach().cpu().half() for name, each in weights.items()}
        (folder / ADAPTER_WEIGHTS).write_bytes(save(halved, {"format": "pt"}))
        return self._base

    def _passes(self, examples: list[Example]) -> Iterator[tuple[dict[int, Any], int]]:
        """For each pass, the losses of its examples by their numbers, and how many tokens it read."""
        every = {number: targets_of(each, self._template) for number, each in enumerate(examples)}
        numbers = [number for number, own in every.items() if own]  # a choice of one option has none
        groups = [[target.before for target in every[number]] for number in numbers]
        for pack in packs(groups, PASS_TOKENS if self._branches else 0):
            own = {numbers[each]: every[numbers[each]] for each in pack}
            losses, read = self._read([target for targets in own.values() for target in targets])
            yield dict(zip(own, losses.split([*map(len, own.values())]), strict=True)), read

    def _read(self, targets: list[Target]) -> tuple[Any, int]:
        tree, device = Tree(), self._network.device
        rows = [tree.add(each.before) for each in targets]
        if not (tree.is_chain or self._branches):
            losses, read = zip(*(self._read([each]) for each in targets), strict=True)
            return torch.cat(losses), sum(read)
        logits = self._network(
            input_ids=torch.tensor([tree.tokens], device=device),
            position_ids=torch.tensor([tree.positions], device=device),
            attention_mask=None if tree.is_chain else _mask(tree).to(device),
            logits_to_keep=torch.tensor(rows, device=device),
            use_cache=False,
        ).logits[0]
        return torch.stack([*map(Target.loss, targets, logits.unbind())]), len(tree.tokens)


def _mask(tree: Tree) -> Any:
    return torch.where(torch.from_numpy(tree.sees()), 0.0, torch.finfo(torch.float32).min)[None, None]


def _adapted(network: Any, source: Source, settings: Settings) -> Any:
    """`peft` puts the adapter's layers into the network itself."""
    if source.adapter:
        return PeftModel.from_pretrained(
            network, source.adapter, is_trainable=True, torch_device="cpu"
        ).eval()
    depth = network.config.get_text_config().num_hidden_layers
    output = network.get_output_embeddings()
    linear = (
        name for name, part in network.named_modules() if type(part) is torch.nn.Linear and part is not output
    )
    config = LoraConfig(
        r=settings.rank,
        lora_alpha=settings.rank * 2,
        target_modules=sorted({name.rpartition(".")[2] for name in linear}),
        layers_to_transform=[*range(min(round(depth * (1 - settings.layers)), depth - 1), depth)],
        task_type="CAUSAL_LM",
    )
    return get_peft_model(network, config).eval()


def _in_integers(network: Any) -> Any:
    """Where the processor has a kernel for that. A first pass shows which layers a gradient goes through."""
    cores = Cores(usable_cores(), exact=False)
    if not (kernel := next(exact_kernels(), None)):
        return network
    for layer, given in linear_inputs(network).items():
        if not layer.weight.requires_grad:
            freeze_in_integers(layer, kernel, cores, backwards=given.requires_grad)
    return network
