"""Finds what `--model` names: a Hugging Face model, a folder, a GGUF file or an adapter.

Nothing here runs code that comes with a model. Weights are safetensors or GGUF, since PyTorch's own format is
a pickle, and transformers is kept from fetching kernels.
"""

import json
import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

import torch
import transformers
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer

from agents.models.local import ADAPTER, ADAPTER_WEIGHTS, path_of


@dataclass(frozen=True)
class Source:
    name: str  # of the model, or of the folder that holds it
    gguf: str | None = None  # a file in that folder
    adapter: Path | None = None

    @classmethod
    def of(cls, name: str) -> Self:
        path = path_of(name)
        if path.suffix.lower() == ".gguf":
            if not path.is_file():
                raise ValueError(f"there is no such file as {path.absolute()}.")
            return cls(str(path.parent), gguf=path.name)
        if (path / ADAPTER).is_file():
            if not (path / ADAPTER_WEIGHTS).is_file():
                raise ValueError(f"an adapter's weights must be in {ADAPTER_WEIGHTS}.")
            with _reading():
                base = json.loads((path / ADAPTER).read_bytes()).get("base_model_name_or_path")
            if not base:
                raise ValueError(f"{ADAPTER} does not name its base model in 'base_model_name_or_path'.")
            if base.lower().endswith(".gguf"):
                return replace(cls.of(base), adapter=path)
            return cls(str(path / base) if (path / base).is_dir() else base, adapter=path)
        if path.exists() and not (path / "config.json").is_file():
            raise ValueError("it is neither a GGUF file nor a folder with a model's config.json.")
        return cls(str(path) if path.is_dir() else name)

    @property
    def base_name(self) -> str:
        """Without any adapter, and as it can be found from any folder."""
        path = Path(self.name, self.gguf or "")
        return str(path.resolve()) if path.exists() else self.name

    def outline(self) -> Any:
        """The network without its weights, which are not downloaded."""
        config = self._config()
        if type(config) not in transformers.MODEL_FOR_CAUSAL_LM_MAPPING:
            raise ValueError("it is not a causal language model.")
        with torch.device("meta"):
            return AutoModelForCausalLM.from_config(config, trust_remote_code=False)

    def tokenizer(self) -> Any:
        if self.adapter and (self.adapter / "tokenizer_config.json").is_file():
            return Source(str(self.adapter)).tokenizer()
        tokenizer = self._fetch(AutoTokenizer.from_pretrained, whole=lambda found: found.chat_template)
        if not tokenizer.chat_template:
            raise ValueError("it has no chat template. Choose an instruction-tuned model.")
        return tokenizer

    @property
    def bytes_to_load(self) -> int:
        """For each weight. Safetensors are read from the disk as they are needed."""
        return 4 if self.adapter else 2 if self.gguf else 0

    def base(self) -> Any:
        """The network without any adapter."""
        options: dict[str, Any] = {"use_safetensors": True, "dtype": "auto"}
        if self.gguf:
            options = {
                "dtype": torch.float16,
                "quantization_config": transformers.GgufConfig(dequantize=True),
            }
        if self.adapter:
            options["dtype"] = torch.float32  # in 16 bits, most of an adapter's changes would be rounded away
        options |= {"config": self._config(), "use_kernels": False, "output_loading_info": True}
        network, loaded = self._fetch(AutoModelForCausalLM.from_pretrained, **options)
        _check_none(loaded["missing_keys"])
        return network.eval().requires_grad_(False)

    def network(self) -> Any:
        network = self.base()
        if self.adapter:
            from peft import PeftConfig, PeftModel

            with _reading():
                adapted = PeftModel(network, PeftConfig.from_pretrained(self.adapter))
                missing = adapted.load_adapter(self.adapter, "default", torch_device="cpu").missing_keys
            _check_none(missing)
            network = adapted.merge_and_unload()
        return network.eval().requires_grad_(False)

    def _config(self) -> Any:
        config = self._fetch(AutoConfig.from_pretrained)
        config._attn_implementation = None  # a model's own choice may name code to fetch
        return config

    def _fetch(self, load: Callable[..., Any], whole: Callable[[Any], object] = bool, **options: Any) -> Any:
        """What is on this machine is used without a word to the hub."""
        options |= {"trust_remote_code": False} | ({"gguf_file": self.gguf} if self.gguf else {})
        transformers.logging.disable_progress_bar()
        if Path(self.name).is_dir():
            with _reading():
                return load(self.name, **options)
        with suppress(OSError, ValueError), _reading():
            if whole(found := load(self.name, local_files_only=True, **options)):
                return found
        if "dtype" in options:
            print(f"Fetching {self.name} (first use only)", file=sys.stderr)
            transformers.logging.enable_progress_bar()
        nowhere = f"there is no folder {Path(self.name).absolute()}, and Hugging Face did not give that model"
        with _reading(f"{nowhere}. Check the name and the connection."):
            return load(self.name, **options)


@contextmanager
def _reading(
    failure: str = "its files are damaged or incomplete. Download or save it again.",
) -> Iterator[None]:
    """Each library that reads a file has errors of its own, and none says what a user of ours should do."""
    try:
        yield
    except Exception as error:
        if "trust_remote_code" in str(error):
            failure = "it needs code of its own, which is never run. Serve it, and give --base-url."
            raise ValueError(failure) from None
        if "not supported" in str(error) or "does not recognize" in str(error):
            failure = "transformers cannot load it. Serve it, and give --base-url."
        cause = str(error).strip().partition("\n")[0]
        raise ValueError(f"{failure} ({cause})") from None


def _check_none(missing: Collection[str]) -> None:
    """Weights that are missing would be drawn at random."""
    if missing:
        raise ValueError(f"its files lack {len(missing)} of its weights, such as {min(missing)}.")
