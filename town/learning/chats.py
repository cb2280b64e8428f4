"""Examples as chat JSONL, which other trainers read."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from agents.models.training import Example
from town.drafts import draft_of


def write_chats(examples: Iterable[Example], file: Path) -> int:
    """Gives the number of lines. Answers to avoid are left out, since the format cannot mark them."""
    lines = [json.dumps({"messages": each}) for one in examples if one.weight > 0 for each in _chats(one)]
    with draft_of(file) as draft:
        draft.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8", newline="\n")
    return len(lines)


def _chats(example: Example) -> Iterator[list[dict[str, str]]]:
    """The assistant's turn is what a local model is handed, and then what it should add."""
    request, prompt = example.request, example.request.prompt
    if request.kind == "rate":
        last = len(request.options) - 1
        words = (request.options[round((int(each) - 1) / 9 * last)] for each in example.answer.split(","))
        turns = [f"{item}{prompt.lead}{word}" for item, word in zip(request.items, words, strict=True)]
    elif request.kind == "choose":
        turns = [f"{prompt.lead} {example.answer}.".lstrip()]
    else:
        turns = [prompt.lead + example.answer]
    for turn in turns:
        texts = prompt.system, prompt.text, "\n".join(filter(None, (prompt.examples, turn)))
        yield [{"role": r, "content": t} for r, t in zip(("system", "user", "assistant"), texts, strict=True)]
