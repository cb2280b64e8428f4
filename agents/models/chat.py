"""A request as a turn of chat, and a chat model's writing as what follows the request's lead."""

import json
import re
from itertools import cycle

from agents.core.requests import Prompt, Request

Turn = dict[str, str]

# A chat model told to finish a text explains it or starts another, unless it has just done one rightly.
DEMONSTRATION = (
    'Al greets Jo.\nFinish this: Al says: "Hello, Jo,',
    'Al says: "Hello, Jo, it is a fine day."',
)


def turns(request: Request, prefill: bool, system_role: bool = True) -> list[Turn]:
    """With `prefill` the last turn is the opening of the answer, which only some servers can go on from.

    Without `system_role`, the system's text opens the user's first turn.
    """
    prompt = request.prompt
    if request.kind != "write":
        said = [_question(request)]
    elif not prompt.lead:
        said = [prompt.text]
    elif prefill:
        said = [prompt.text, opening] if (opening := _opening(prompt)) else [prompt.text]
    elif prompt.examples:  # each ends in a line like the lead, with its answer after the colon
        shown = re.findall(r"(?s)\s*(.*?:) (.*?\.)(?=\n|$)", prompt.examples)
        said = [*(text for pair in shown for text in pair), prompt.lead]
        said[0] = f"{prompt.text}\n{said[0]}"
    else:
        story, _, last = prompt.lead.rpartition("\n")
        said = [*DEMONSTRATION, "\n".join(filter(None, (prompt.text, story, f"Finish this: {last}")))]
    if not system_role:
        said[0] = "\n\n".join(filter(None, (prompt.system, said[0])))
    spoken = [{"role": role, "content": text} for role, text in zip(cycle(("user", "assistant")), said)]
    return [{"role": "system", "content": prompt.system}, *spoken] if system_role else spoken


def _opening(prompt: Prompt) -> str:
    return "\n".join(filter(None, (prompt.examples, prompt.lead)))


def _question(request: Request) -> str:
    prompt = request.prompt
    parts = [prompt.text, prompt.examples and f"Examples:\n{prompt.examples}"]
    if request.kind == "choose":
        options = json.dumps(request.options, ensure_ascii=False)
        parts.append(f'{prompt.lead} ...\nPick one of {options}. Reply in JSON: {{"choice": "..."}}')
    else:
        parts.append(f"Rate these from 1 ({request.options[0]}) to 10 ({request.options[-1]}):")
        parts += [f"- {item}" for item in request.items]
        parts.append(f'Reply in JSON, with {len(request.items)} whole numbers: {{"ratings": [...]}}')
    return "\n".join(part for part in parts if part)


def schema(request: Request) -> dict[str, object]:
    count = len(request.items)
    rating = {"type": "integer", "enum": list(range(1, 11))}
    field: dict[str, object] = (
        {"choice": {"type": "string", "enum": list(request.options)}}
        if request.kind == "choose"
        else {"ratings": {"type": "array", "items": rating, "minItems": count, "maxItems": count}}
    )
    schema = {"type": "object", "properties": field, "required": list(field), "additionalProperties": False}
    strict = suits_strict_mode(request)
    return {"type": "json_schema", "json_schema": {"name": request.kind, "strict": strict, "schema": schema}}


def suits_strict_mode(request: Request) -> bool:
    """OpenAI's strict mode rejects an enum that holds a character which JSON escapes, such as a quote."""
    return request.kind != "choose" or "\\" not in json.dumps(request.options, ensure_ascii=False)


def continuation(lead: str, text: str) -> str:
    """Drops as much of the lead as the model repeated: its last line, or the speaker, or the first words."""
    text = text.replace("“", '"').replace("”", '"')
    last = lead.rpartition("\n")[2]
    if not last:
        return text
    if last in text:
        return text.partition(last)[2]
    speaker, quote, words = last.rpartition('"')
    if quote and speaker and '"' in text[:-1] and text.startswith(speaker.split()[0] + " "):
        text = text.partition('"')[2]
    text = text.lstrip('". …')
    if text.casefold().startswith(words.casefold()):
        return text[len(words) :]
    return text if text.startswith(("'", ",")) else f" {text}"
