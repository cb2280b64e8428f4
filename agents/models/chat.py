"""A request as a turn of chat, and a chat model's reply as the answer that the request promises."""

import json
import re

from agents.models.interface import Request


def task(request: Request) -> str:
    """The user's turn. Servers cannot all be handed the opening of an answer, so it is described."""
    prompt = request.prompt
    parts = [prompt.text, prompt.examples and f"Examples:\n{prompt.examples}"]
    if request.kind == "write":
        parts.append(f"Finish this text. Repeat it, add what is missing, then stop:\n{prompt.lead}")
    elif request.kind == "choose":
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
    return {"type": "json_schema", "json_schema": {"name": request.kind, "strict": True, "schema": schema}}


def read(request: Request, text: str) -> str:
    """A server's reply in the form that `Request` promises. The asker still validates it."""
    if request.kind == "rate":
        listed = re.search(r"\[(.*?)\]", text, re.S)
        return (
            listed[1] if listed else "" if "[" in text else text
        )  # a list cut short may end in half a number
    if request.kind == "choose":
        return _named_option(text, request.options) or text
    # Drop as much of the lead as the model repeated: all of it, its last line, or an open quotation.
    lead, text = request.prompt.lead, text.replace("“", '"').replace("”", '"')
    last = lead.rsplit("\n", 1)[-1]
    for opening in (last, last.rsplit('"', 1)[-1]):
        if opening.strip() and (at := text.find(opening)) >= 0 and (opening == last or at <= 1):
            return text[at + len(opening) :]
    return " " + text.lstrip('". ')


def _named_option(text: str, options: tuple[str, ...]) -> str | None:
    found = [o for o in options if o.casefold() in text.casefold() or json.dumps(o) in text]
    found = [o for o in found if not any(o != other and o in other for other in found)]
    return found[0] if len(found) == 1 else None
