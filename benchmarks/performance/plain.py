"""The plain way to run the model: transformers at full precision, one request at a time."""

import time

from agents.core.requests import Prompt, Request
from agents.models.interface import Reply


class OneAtATime:
    """Runs in a process of its own, as PyTorch must."""

    def __init__(self, name: str) -> None:
        import torch
        import transformers
        from transformers import AutoModelForCausalLM, AutoTokenizer

        transformers.logging.disable_progress_bar()
        self._tokenizer = AutoTokenizer.from_pretrained(name)
        self._model = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)
        self._generate(Prompt("", "Warming up."), "", 2)

    def __call__(self, calls: list[tuple[Request, Reply]]) -> float:
        """Seconds to write as many tokens as each reply had: one for a choice, or for an item rated."""
        began = time.perf_counter()
        for request, reply in calls:
            for item in request.items or [""]:
                self._generate(
                    request.prompt, item, max(reply.tokens_out, 1) if request.kind == "write" else 1
                )
        return time.perf_counter() - began

    def _generate(self, prompt: Prompt, item: str, tokens: int) -> None:
        messages = [{"role": "system", "content": prompt.system}, {"role": "user", "content": prompt.text}]
        head = self._tokenizer.apply_chat_template(messages, tokenize=False, add_generation_prompt=True)
        given = self._tokenizer(f"{head}{prompt.examples}{item}{prompt.lead}", return_tensors="pt")
        self._model.generate(**given, min_new_tokens=tokens, max_new_tokens=tokens, do_sample=False)
