"""Language models and embedders behind any OpenAI-compatible server."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import openai

from agents.models import chat
from agents.models.answers import answer_in, answer_in_reasoning
from agents.models.connection import Connection
from agents.models.interface import Reply, Request
from agents.models.tuning import Tuning, prompt_size
from memory.embedder import Vectors
from memory.failure import Misconfigured

EMBED_BATCH = 256  # texts a call
EMBED_CHARACTERS = 2000  # of one text; servers reject more than their model's context
LOST_IN_THOUGHT = 3  # replies running that hold only reasoning, before the run stops
CHARACTERS_PER_TOKEN = 4  # only for servers that report no usage
MOST_TOKENS = 10**8  # in one call; a server that reports more is wrong

REFUSED, CUT_OFF, THOUGHT_ONLY = "the model refused", "the answer was cut off", "the model only reasoned"
UNCLEAR = "the reply held no single valid answer"
_FILTERED = ("content_filter", "content_policy_violation", "invalid_prompt")
# Words by which a 400 may name a field, besides the field's own name.
_ALIASES = {"response_format": ("json_schema", "structured output", "json mode", "grammar")}


class ServerModel:
    batched = False

    def __init__(self, name: str, url: str, tuning: Tuning, flag: str = "--base-url") -> None:
        self.name, self._tuning = name, tuning
        self._connection = Connection(name, url, flag, "choices", tuning.timeout)
        self._rejected: set[str] = set()  # request fields that this server answered with a 400
        self._thought_only = 0

    def answer(self, requests: Sequence[Request]) -> list[Reply]:
        with self._connection.client() as client:
            return [self._answer(client, request) for request in requests]

    def close(self) -> None:
        self._connection.close()

    def _answer(self, client: openai.OpenAI, request: Request) -> Reply:
        completion = self._send(client, request)
        if completion is None:
            return Reply("", 0, 0, REFUSED)
        text, note = self._read(completion.choices[0], request)
        self._thought_only = self._thought_only + 1 if note == THOUGHT_ONLY else 0
        if self._thought_only >= LOST_IN_THOUGHT:
            raise Misconfigured(
                f"{self.name} spends all its output on reasoning, and never answers. "
                "Give it room with --thinking-tokens, or turn its thinking off with --extra."
            )
        usage = completion.usage
        return Reply(
            text,
            _count(getattr(usage, "prompt_tokens", None), prompt_size(request)),
            _count(getattr(usage, "completion_tokens", None), _written(completion.choices[0])),
            note,
        )

    def _read(self, choice: Any, request: Request) -> tuple[str, str]:
        """The answer in the form that `Request` promises, and a note if something was amiss."""
        if getattr(choice.message, "refusal", None) or choice.finish_reason == "content_filter":
            return "", REFUSED
        said, reasoning = map(self._connection.without_key, _texts(choice))
        cut_off = choice.finish_reason == "length"
        if not said:
            if (
                request.kind != "write"
                and not cut_off
                and (answer := answer_in_reasoning(request, reasoning))
            ):
                return answer, ""
            return "", THOUGHT_ONLY if reasoning or cut_off else "the answer was empty"
        if request.kind == "write":
            return chat.continuation(request.prompt.lead, said), CUT_OFF if cut_off else ""
        if (answer := answer_in(request, said, cut_off)) is not None:
            return answer, ""
        # The words are kept for the record only where they cannot be taken for an answer.
        kept = said if request.kind == "choose" and said not in request.options else ""
        return kept, CUT_OFF if cut_off else UNCLEAR

    def _send(self, client: openai.OpenAI, request: Request) -> Any:
        """The completion, or None if the server's content filter refused the prompt."""
        messages: Any = chat.turns(request, self._tuning.prefill)
        while True:
            # Ollama ignores `max_completion_tokens`, so the older name is used until a server rejects it.
            limit = "max_completion_tokens" if "max_tokens" in self._rejected else "max_tokens"
            fields: dict[str, Any] = {
                limit: self._tuning.output_limit(request),
                "temperature": request.temperature,
                "seed": request.seed,
            }
            if request.kind != "write":
                fields["response_format"] = chat.schema(request)
            elif not self._tuning.thinking_tokens and self._tuning.prefill:
                fields[limit] = request.max_tokens  # there is no lead to repeat
            fields = {field: value for field, value in fields.items() if field not in self._rejected}
            try:
                return client.chat.completions.create(
                    model=self.name, messages=messages, extra_body=self._tuning.extra, **fields
                )
            except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
                if error.code in _FILTERED:
                    return None
                if not (named := _fields_named(error, set(fields) - {"max_completion_tokens"})):
                    raise
                self._rejected |= named


class ServerEmbedder:
    def __init__(self, name: str, url: str, tuning: Tuning) -> None:
        self.name = name
        self._connection = Connection(name, url, "--embed-url", "data", tuning.timeout)

    def embed(self, texts: Sequence[str]) -> Vectors:
        rows = []
        with self._connection.client() as client:
            for first in range(0, len(texts), EMBED_BATCH):
                batch = [text[:EMBED_CHARACTERS] for text in texts[first : first + EMBED_BATCH]]
                reply = client.embeddings.create(model=self.name, input=batch, encoding_format="float")
                rows += [item.embedding for item in sorted(reply.data, key=lambda item: item.index or 0)]
            vectors = np.array(rows, np.float32)
            if vectors.ndim != 2 or len(vectors) != len(texts) or not np.isfinite(vectors).all():
                raise ValueError
        return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12))

    def close(self) -> None:
        self._connection.close()


def _count(reported: object, estimate: int) -> int:
    return reported if isinstance(reported, int) and 0 < reported < MOST_TOKENS else estimate


def _fields_named(error: openai.APIStatusError, fields: set[str]) -> set[str]:
    if error.param in fields:
        return {error.param}
    said = str(error).casefold()
    return {field for field in fields if any(word in said for word in (field, *_ALIASES.get(field, ())))}


def _texts(choice: Any) -> tuple[str, str]:
    """What the model said, and its reasoning."""
    message = choice.message
    content = getattr(message, "content", None) or ""
    if isinstance(content, list):
        content = "".join(part.get("text", "") for part in content)
    # Some templates open the thought in the prompt, so that only its end is in the reply.
    thought, _, rest = content.rpartition("</think>")
    said, _, unfinished = rest.partition("<think>")
    apart = getattr(message, "reasoning_content", None) or getattr(message, "reasoning", None)
    return said.strip(), str(apart or thought + unfinished).strip()


def _written(choice: Any) -> int:
    return sum(map(len, _texts(choice))) // CHARACTERS_PER_TOKEN
