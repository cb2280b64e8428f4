"""Language models and embedders behind any OpenAI-compatible server."""

import json
from collections.abc import Sequence
from typing import Any

import numpy as np
import openai

from agents.core.requests import Request
from agents.models import chat
from agents.models.address import Address
from agents.models.answers import answer_in, answer_in_reasoning
from agents.models.complaints import Complaint
from agents.models.connection import Connection
from agents.models.context_length import at, context_length
from agents.models.interface import OutOfRoom, Reply
from agents.models.tuning import Tuning, prompt_size
from memory.embedder import Vectors
from memory.failure import Misconfigured

EMBED_BATCH = 256  # texts a call, until a server rejects that many
EMBED_CHARACTERS = 2000  # of one text; servers reject more than their model's context
MOST_WITHOUT_ANSWER = 3  # replies in a row that hold only reasoning, before the run stops
CHARACTERS_PER_TOKEN = 4  # only for servers that report no usage
MOST_TOKENS = 10**8  # in one call; a server that reports more is wrong

REFUSED, CUT_OFF, THOUGHT_ONLY = "the model refused", "the answer was cut off", "the model only reasoned"
UNCLEAR = "the reply held no single valid answer"
# With these, vLLM goes on from the last turn instead of beginning another. They are wrong on any other call.
_CONTINUE = {"continue_final_message": True, "add_generation_prompt": False}
# Where in a completion servers say how much of the prompt they had cached.
_CACHED = (
    "usage.prompt_tokens_details.cached_tokens",  # OpenAI, vLLM, xAI, Mistral and most others
    "usage.prompt_cache_hit_tokens",  # DeepSeek
    "usage.cached_tokens",  # Moonshot
    "usage.cache_read_input_tokens",  # gateways to Anthropic's models
    "timings.cache_n",  # llama.cpp
)


class ServerModel:
    batched = False

    def __init__(self, name: str, address: Address, tuning: Tuning) -> None:
        self.name, self._url, self._tuning = name, address.url, tuning
        self._connection = Connection(name, address, "choices", tuning.timeout)
        self._rejected: set[str] = set()  # request fields that this server answered with a 400
        self._rejected_schemas: set[str] = set()  # as JSON, where it may take others
        self._takes_schemas, self._system_role = False, True
        self._thought_only = 0

    def answer(self, requests: Sequence[Request]) -> list[Reply]:
        with self._connection.in_use():
            return [self._answer(request) for request in requests]

    def context_length(self) -> int | None:
        with self._connection.enquiries() as server:
            return context_length(server, self._url, self.name)

    def close(self) -> None:
        self._connection.close()

    def _answer(self, request: Request) -> Reply:
        completion = self._send(request)
        if completion is None:
            return Reply("", 0, 0, REFUSED)
        text, note = self._read(completion["choices"][0], request)
        self._thought_only = self._thought_only + 1 if note == THOUGHT_ONLY else 0
        if self._thought_only >= MOST_WITHOUT_ANSWER:
            raise Misconfigured(self._only_reasons())
        read, written = _tokens(completion, request)
        return Reply(text, read, written, note, min(_cached(completion), read))

    def _only_reasons(self) -> str:
        return (
            f"{self.name} spends all its output on reasoning, and never answers. "
            "Give it room with --thinking-tokens, or turn its thinking off with --extra."
        )

    def _read(self, choice: Any, request: Request) -> tuple[str, str]:
        """The answer in the form that `Request` promises, and a note if something was amiss."""
        ending = str(choice.get("finish_reason"))
        if at(choice, "message.refusal") or ending.startswith("content_filter"):
            return "", REFUSED
        said, reasoning = map(self._connection.without_key, _texts(choice))
        cut_off = ending == "length"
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

    def _send(self, request: Request) -> Any:
        """The completion, or None if the server's content filter refused the prompt."""
        extra = {field: value for field, value in self._tuning.extra.items() if field not in _CONTINUE}
        while True:
            messages = chat.turns(request, self._tuning.prefill, self._system_role)
            fields = self._fields(request, prefilled=messages[-1]["role"] == "assistant")
            try:
                completion = self._connection.post(
                    "/chat/completions", {"messages": messages, **fields, **extra}
                )
            except openai.APIStatusError as error:
                complaint = Complaint.of(error.response)
                if complaint.is_moderation:
                    return None
                if complaint.is_out_of_room:
                    raise OutOfRoom(self._only_reasons()) from None
                if complaint.rejects_system_role and messages[0]["role"] == "system":
                    self._system_role = False
                elif named := complaint.names(fields.keys() - {"max_completion_tokens"}):
                    self._go_without(named, request, complaint)
                else:
                    raise
            else:
                if "response_format" in fields:
                    self._takes_schemas = True
                return completion

    def _fields(self, request: Request, prefilled: bool) -> dict[str, object]:
        # Ollama ignores `max_completion_tokens`, so the older name is used until a server rejects it.
        limit = "max_completion_tokens" if "max_tokens" in self._rejected else "max_tokens"
        fields: dict[str, object] = {
            limit: self._tuning.output_limit(request),
            "temperature": request.temperature,
            "seed": request.seed,
        }
        if request.kind != "write" and json.dumps(chat.schema(request)) not in self._rejected_schemas:
            fields["response_format"] = chat.schema(request)
        if prefilled:
            fields |= _CONTINUE
            if not self._tuning.thinking_tokens:
                fields[limit] = request.max_tokens  # there is no lead to repeat
        return {field: value for field, value in fields.items() if field not in self._rejected}

    def _go_without(self, named: set[str], request: Request, complaint: Complaint) -> None:
        """One question's schema does not cost the others theirs."""
        peculiar = self._takes_schemas or complaint.faults_schema or not chat.suits_strict_mode(request)
        if "response_format" in named and peculiar:
            self._rejected_schemas.add(json.dumps(chat.schema(request)))
        else:
            self._rejected.update(named, _CONTINUE if named & _CONTINUE.keys() else ())


class ServerEmbedder:
    def __init__(self, name: str, address: Address, tuning: Tuning) -> None:
        self.name = name
        self._connection = Connection(name, address, "data", tuning.timeout)
        self._batch = EMBED_BATCH
        self.used = 0, 0  # the calls that have been answered, and their tokens

    def embed(self, texts: Sequence[str]) -> Vectors:
        rows: list[list[float]] = []
        with self._connection.in_use():
            while len(rows) < len(texts):
                rows += self._embed_first(texts[len(rows) : len(rows) + self._batch])
            with np.errstate(over="ignore"):  # what overflows has no finite length
                vectors = np.array(rows, np.float32)
                lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
            if vectors.ndim != 2 or not vectors.size or not np.isfinite(lengths).all():
                raise ValueError
        return np.asarray(vectors / np.maximum(lengths, 1e-12))

    def close(self) -> None:
        self._connection.close()

    def _embed_first(self, texts: Sequence[str]) -> list[list[float]]:
        """As many as the server takes. Each words its limit in its own way, so that is found by halving."""
        batch = [text[:EMBED_CHARACTERS] for text in texts]
        while True:
            try:
                reply = self._connection.post("/embeddings", {"input": batch, "encoding_format": "float"})
                break
            except openai.APIStatusError as error:
                if error.status_code not in (400, 413, 422) or len(batch) == 1:
                    raise
                batch = batch[: len(batch) // 2]
        guess = sum(len(text) // CHARACTERS_PER_TOKEN + 1 for text in batch)
        tokens = _reported(reply, "usage.prompt_tokens") or _reported(reply, "usage.total_tokens") or guess
        self.used = self.used[0] + 1, self.used[1] + tokens
        if len(reply["data"]) != len(batch):
            raise ValueError
        if len(batch) < len(texts):
            self._batch = len(batch)
        return [item["embedding"] for item in sorted(reply["data"], key=lambda item: item.get("index") or 0)]


def _reported(reply: Any, path: str) -> int:
    """A count of tokens, or 0 where the reply has none that can be true."""
    count = at(reply, path)
    return count if isinstance(count, int) and 0 < count < MOST_TOKENS else 0


def _cached(completion: Any) -> int:
    return max(_reported(completion, path) for path in _CACHED)


def _tokens(completion: Any, request: Request) -> tuple[int, int]:
    """In and out. Gemini bills reasoning as output, and reports it only in the total."""
    prompt, output, total = (
        _reported(completion, f"usage.{kind}_tokens") for kind in ("prompt", "completion", "total")
    )
    if prompt and total >= prompt:
        return prompt, max(output, total - prompt)
    written = sum(map(len, _texts(completion["choices"][0]))) // CHARACTERS_PER_TOKEN
    return prompt or prompt_size(request), output or written


def _texts(choice: Any) -> tuple[str, str]:
    """What the model said, and its reasoning."""
    content = at(choice, "message.content") or ""
    if isinstance(content, list):
        content = "".join(part.get("text", "") for part in content)
    # Some templates open the thought in the prompt, so that only its end is in the reply.
    thought, _, rest = content.rpartition("</think>")
    said, _, unfinished = rest.partition("<think>")
    apart = at(choice, "message.reasoning_content") or at(choice, "message.reasoning")
    return said.strip(), str(apart or thought + unfinished).strip()
