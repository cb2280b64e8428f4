"""The versions and model revisions that a run was made with, on the machine that made it."""

import hashlib
import platform
from importlib.metadata import version
from pathlib import Path

from town.runfile.segments import Segment

PACKAGES = (
    "generative-town",
    "ctranslate2",
    "transformers",
    "sentence-transformers",
    "torch",
    "numpy",
    "openai",
)


def made_with(segment: Segment, embedder: str, embedder_served: bool) -> dict[str, str]:
    models = {segment.model: segment.served, embedder: embedder_served}
    models |= {segment.weighty: segment.weighty_served} if segment.weighty else {}
    return {
        "python": platform.python_version(),
        "system": f"{platform.system()} {platform.machine()}",
        **{name: version(name) for name in PACKAGES},
        **{name: "on a server" if served else _revision(name) for name, served in models.items()},
    }


def _revision(name: str) -> str:
    """The commit of a Hugging Face model, or a digest of a folder's weights."""
    if Path(name).is_dir():
        digest = hashlib.sha256()
        for weights in sorted(Path(name).glob("*.safetensors")):
            with weights.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
        return f"sha256 {digest.hexdigest()}"
    from huggingface_hub import try_to_load_from_cache  # slow to import

    config = try_to_load_from_cache(name, "config.json")
    return Path(config).parent.name if isinstance(config, str) else "unknown"
