"""Finds what `--model` names: a Hugging Face model, a folder, a GGUF file or an adapter.

Nothing here runs code that comes with a model. Weights are safetensors or GGUF, since PyTorch's own format is
a pickle, and transformers is kept from fetching kernels.
"""

import json
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import torch
import transformers
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer

ADAPTER = "adapter_config.json"


@dataclass(frozen=True)
class Source:
    name: str  # of the model, or of the folder that holds it
    gguf: str | None = None  # a file in that folder
    adapter: Path | None = None

    @classmethod
    def of(cls, name: str) -> Self:
        path = Path(name).expanduser()
        if path.suffix.lower() == ".gguf":
            if not path.is_file():
                raise ValueError("there is no such file.")
            return cls(str(path.parent), gguf=path.name)
        if (path / ADAPTER).is_file():
            if not (path / "adapter_model.safetensors").is_file():
                raise ValueError("an adapter's weights must be in adapter_model.safetensors.")
            if not (base := json.loads((path / ADAPTER).read_bytes()).get("base_model_name_or_path")):
                raise ValueError(f"{ADAPTER} does not name its base model in 'base_model_name_or_path'.")
            return cls(base, adapter=path)
        return cls(str(path) if path.is_dir() else name)

    def outline(self) -> Any:
        """The network without its weights, which are not downloaded."""
        try:
            config = self._fetch(AutoConfig.from_pretrained)
            with torch.device("meta"):
                return AutoModelForCausalLM.from_config(config, trust_remote_code=False)
        except ValueError as error:
            if "trust_remote_code" in str(error):  # it advises an option that we do not have
                raise ValueError(
                    "it needs code of its own, which is never run. Serve it, and give --base-url."
                ) from None
            if "Unrecognized configuration class" in str(error):  # it lists every other class
                raise ValueError("it is not a causal language model.") from None
            raise

    def tokenizer(self) -> Any:
        tokenizer = self._fetch(AutoTokenizer.from_pretrained, whole=lambda found: found.chat_template)
        if not tokenizer.chat_template:
            raise ValueError("it has no chat template. Choose an instruction-tuned model.")
        return tokenizer

    @property
    def bytes_to_load(self) -> int:
        """For each weight. Safetensors are read from the disk as they are needed."""
        return 4 if self.adapter else 2 if self.gguf else 0

    def network(self) -> Any:
        options: dict[str, Any] = {"use_safetensors": True, "dtype": "auto"}
        if self.gguf:
            options = {
                "dtype": torch.float16,
                "quantization_config": transformers.GgufConfig(dequantize=True),
            }
        if self.adapter:
            options["dtype"] = torch.float32  # in 16 bits, most of an adapter's changes would be rounded away
        network = self._fetch(AutoModelForCausalLM.from_pretrained, use_kernels=False, **options)
        if self.adapter:
            from peft import PeftModel

            network = PeftModel.from_pretrained(network, self.adapter).merge_and_unload()
        return network.requires_grad_(False)

    def _fetch(self, load: Callable[..., Any], whole: Callable[[Any], object] = bool, **options: Any) -> Any:
        """What is on this machine is used without a word to the hub."""
        options |= {"trust_remote_code": False} | ({"gguf_file": self.gguf} if self.gguf else {})
        transformers.logging.disable_progress_bar()
        if Path(self.name).is_dir():
            return load(self.name, **options)
        try:
            if whole(found := load(self.name, local_files_only=True, **options)):
                return found
        except (OSError, ValueError):
            pass
        if "dtype" in options:
            print(f"Fetching {self.name} (first use only)", file=sys.stderr)
            transformers.logging.enable_progress_bar()
        return load(self.name, **options)
