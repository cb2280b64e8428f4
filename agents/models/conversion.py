"""Fetches a Hugging Face model and converts it for CTranslate2, once. Runs in the model's process."""

import hashlib
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from platformdirs import user_cache_path

# Weights come as safetensors only: the older format is a pickle, which can run code.
FILES = ["*.json", "*.safetensors", "*.txt", "*.model", "*.jinja"]
PROBE = "The sun was shining, so we opened the windows and had breakfast in the kitchen."
# Mean log-probability per token of the probe. Working models score near -3, and broken ones below -8.
GIBBERISH_BELOW = -6.0


def converted(name: str) -> Path:
    """The folder that holds `name` in CTranslate2's format, with its tokenizer."""
    source = Path(name)
    identity = name
    if source.is_dir():
        identity = repr([source.resolve(), *sorted((f.name, f.stat().st_mtime) for f in source.iterdir())])
    cache = user_cache_path("generative-town") / "models"
    folder = cache / f"{source.name}-{hashlib.sha256(identity.encode()).hexdigest()[:12]}"
    if folder.is_dir():
        return folder
    if not source.is_dir():
        from huggingface_hub import snapshot_download

        print(f"Fetching {name} (first use only)", file=sys.stderr)
        source = Path(snapshot_download(name, allow_patterns=FILES, ignore_patterns=["*/*"]))
    cache.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cache) as scratch:
        _convert(source, Path(scratch) / "model")
        if not folder.is_dir():  # another run may have got there first
            shutil.move(Path(scratch) / "model", folder)
    return folder


def _convert(source: Path, target: Path) -> None:
    import ctranslate2
    from transformers import AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(source, trust_remote_code=False)
    if not tokenizer.chat_template:
        raise ValueError("it has no chat template. Choose an instruction-tuned model.")
    # Some models do not survive int8, so each conversion is tried before it is trusted.
    for precision in ("int8_float32", "float32"):
        print(f"Converting it to {precision} (first use only)", file=sys.stderr)
        converter = ctranslate2.converters.TransformersConverter(str(source))
        converter.convert(str(target), quantization=precision, force=True)
        probe = tokenizer.convert_ids_to_tokens(tokenizer.encode(PROBE))
        scored = ctranslate2.Generator(str(target)).score_batch([probe])[0]
        if statistics.mean(scored.log_probs) > GIBBERISH_BELOW:
            tokenizer.save_pretrained(target)
            return
    raise ValueError("it writes gibberish once converted. Serve it with llama.cpp and pass --base-url.")
