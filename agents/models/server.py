"""Language models and embedders behind any OpenAI-compatible server."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
import openai

from agents.models.interface import Reply, Request
from memory.embedder import Vectors
from memory.failure import ModelError

TIMEOUT = 120.0  # seconds a call
RETRIES = 4  # in transport, by the client, with its own back-off
EMBED_BATCH = 256  # texts a call
SPARE_TOKENS = 40  # for JSON punctuation, and for a model that repeats the lead before going on
CHARACTERS_PER_TOKEN = 4  # only for servers that report no usage


class _Server:
    def __init__(self, name: str, url: str) -> None:
        self.name, self._url = name, url
        self._key = os.environ.get("OPENAI_API_KEY")
        self._client = openai.OpenAI(
            base_url=url, api_key=self._key or "none", timeout=TIMEOUT, max_retries=RETRIES
        )

    def close(self) -> None:
        self._client.close()

    @contextmanager
    def _translated(self) -> Iterator[None]:
        """The client's errors cannot pass through SimPy, and may quote the key."""
        try:
            yield
        except (openai.OpenAIError, ValueError, TypeError, AttributeError, IndexError) as error:
            cause = str(error) if isinstance(error, openai.OpenAIError) else "its reply is not the API's."
            cause = cause.replace(self._key, "[key]") if self._key else cause
            raise ModelError(f"The server at {self._url} failed for model {self.name}: {cause}") from None


class ServerModel(_Server):
    batched = False

    def __init__(self, name: str, url: str) -> None:
        super().__init__(name, url)
        self._refused: set[str] = set()  # request fields that this server answered with a 400

    def answer(self, requests: Sequence[Request]) -> list[Reply]:
        with self._translated():
            return [self._answer(request) for request in requests]

    def _answer(self, request: Request) -> Reply:
        task = _task(request)
        completion = self._send(request, task)
        text = re.sub(r"(?s)<think>.*?(</think>|$)", "", completion.choices[0].message.content or "").strip()
        if usage := completion.usage:
            return Reply(_read(request, text), usage.prompt_tokens, usage.completion_tokens)
        read = len(request.prompt.system + task)
        return Reply(_read(request, text), read // CHARACTERS_PER_TOKEN, len(text) // CHARACTERS_PER_TOKEN)

    def _send(self, request: Request, task: str) -> Any:
        messages: Any = [
            {"role": "system", "content": request.prompt.system},
            {"role": "user", "content": task},
        ]
        limit = SPARE_TOKENS + request.max_tokens + 4 * len(request.items)
        while True:
            fields: dict[str, Any] = {
                "max_completion_tokens" if "max_tokens" in self._refused else "max_tokens": limit,
                "temperature": request.temperature,
                "seed": request.seed,
            }
            if request.kind != "write":
                fields["response_format"] = _schema(request)
            fields = {field: value for field, value in fields.items() if field not in self._refused}
            try:
                return self._client.chat.completions.create(model=self.name, messages=messages, **fields)
            except openai.BadRequestError as error:
                named = {field for field in fields if field in str(error)} - {"max_completion_tokens"}
                if not named:
                    raise
                self._refused |= named


class ServerEmbedder(_Server):
    def embed(self, texts: Sequence[str]) -> Vectors:
        rows = []
        with self._translated():
            for first in range(0, len(texts), EMBED_BATCH):
                batch = list(texts[first : first + EMBED_BATCH])
                reply = self._client.embeddings.create(model=self.name, input=batch, encoding_format="float")
                rows += [item.embedding for item in sorted(reply.data, key=lambda item: item.index)]
            vectors = np.array(rows, np.float32).reshape(len(texts), -1)
        return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12))


def _task(request: Request) -> str:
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


def _schema(request: Request) -> dict[str, object]:
    count = len(request.items)
    rating = {"type": "integer", "enum": list(range(1, 11))}
    field: dict[str, object] = (
        {"choice": {"type": "string", "enum": list(request.options)}}
        if request.kind == "choose"
        else {"ratings": {"type": "array", "items": rating, "minItems": count, "maxItems": count}}
    )
    schema = {"type": "object", "properties": field, "required": list(field), "additionalProperties": False}
    return {"type": "json_schema", "json_schema": {"name": request.kind, "strict": True, "schema": schema}}


def _read(request: Request, text: str) -> str:
    """A server's reply in the form that `Request` promises. The asker still validates it."""
    if request.kind == "rate":
        listed = re.search(r"\[(.*?)\]", text, re.S)
        return listed[1] if listed else text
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
