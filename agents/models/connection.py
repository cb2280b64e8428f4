"""The connection to an OpenAI-compatible server: retries in transport, and failures put into words."""

import json
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from threading import Lock
from typing import Any

import openai

from agents.core.text import tidy
from agents.models.address import SHORTEST_KEY, USUAL_KEY, Address, origin
from agents.models.complaints import MALFORMED, Complaint, error_in
from memory.failure import Misconfigured, ModelError

RETRIES = 13  # the client's back-off then waits for over a minute in all
CONNECT_TIMEOUT = 4.0  # seconds
FIRST_RETRIES = 2  # retries at first contact, when silence most likely means a wrong address
FIRST_ANSWER = 3.0  # seconds of nothing but foreign replies, after which this is not the API
WARN_AT_RETRY, WARN_EVERY = "3", 30.0  # as the client numbers them; seconds
ENQUIRY_TIMEOUT, ENQUIRY_RETRIES = 5.0, 1  # for a server to describe itself; seconds an attempt
LONGEST_CAUSE = 300  # characters
# The headers that any server may see. The client adds others from the environment, such as an organisation.
PLAIN_HEADERS = ("host", "accept", "connection", "content-", "cookie", "user-agent", "x-stainless-")

_log = logging.getLogger(__name__)


class Enquiries:
    """Requests that a server may not know. Each gives the reply's JSON, or None if there is none."""

    def __init__(self, client: openai.OpenAI, timeout: float) -> None:
        self._client, self._timeout = client, timeout
        self._silent = False  # it has timed out, and is not waited for again

    def get(self, url: str) -> Any:
        timeout = min(self._timeout, ENQUIRY_TIMEOUT)
        return self._read(lambda: self._client.get(url, cast_to=str, options={"timeout": timeout}))

    def post(self, url: str, body: dict[str, object]) -> Any:
        """It may take as long as a call, since it may load the model."""
        return self._read(lambda: self._client.post(url, body=body, cast_to=str))

    def _read(self, send: Callable[[], str]) -> Any:
        try:
            return None if self._silent else json.loads(send())
        except (openai.OpenAIError, ValueError, RecursionError) as error:
            self._silent = isinstance(error, openai.APITimeoutError)
            return None


class Connection:
    """`payload` is the list that every good reply holds: `choices` or `data`."""

    def __init__(self, model: str, address: Address, payload: str, timeout: float) -> None:
        self._model, self._address, self._payload = model, address, payload
        self._url, self._flag, self._key = address.url, address.flag, address.key()
        self._timeout, self._first_contact = timeout, Lock()
        self._reached: float | None = None  # when first contact was tried
        self._absence: str | None = None  # why it failed
        self._answered = False
        self._warned = float("-inf")
        self._client = openai.OpenAI(
            base_url=address.url,
            api_key=self._key or "none",
            timeout=openai.Timeout(timeout, connect=CONNECT_TIMEOUT),
            max_retries=RETRIES,
            http_client=openai.DefaultHttpxClient(
                event_hooks={"request": [self._confine, self._warn_of_trouble], "response": [self._inspect]}
            ),
        )

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Errors leave as `ModelError`: the client's cannot pass through SimPy, and may quote the key."""
        if not (self._key.isascii() and self._key.isprintable()):
            raise Misconfigured(
                f"{self._address.key_variable} holds a character that no key has. Set it again."
            )
        self._make_first_contact()
        try:
            yield
        except openai.OpenAIError as error:
            raise self._explained(error) from None
        except MALFORMED:
            raise ModelError(f"The server at {self._url} sent a reply that is not the API's.") from None

    def post(self, path: str, body: dict[str, object]) -> Any:
        """The reply's JSON. The client's typed methods would take half as much processor time again."""
        return json.loads(self._client.post(path, body={"model": self._model} | body, cast_to=str))

    @contextmanager
    def enquiries(self) -> Iterator[Enquiries]:
        """The key is confined as for any call, and replies are taken as they come."""
        plain = openai.DefaultHttpxClient(event_hooks={"request": [self._confine]})
        with closing(plain), self.in_use():
            client = self._client.with_options(http_client=plain, max_retries=ENQUIRY_RETRIES)
            yield Enquiries(client, self._timeout)

    def without_key(self, text: str) -> str:
        return text.replace(self._key, "[key]") if len(self._key) >= SHORTEST_KEY else text

    def close(self) -> None:
        self._client.close()

    def _make_first_contact(self) -> None:
        """Fails within seconds if nothing is there. Any reply will do, and so will being kept waiting."""
        with self._first_contact:
            if self._reached is None:
                try:
                    with suppress(openai.APIStatusError):
                        self._quick_client(FIRST_RETRIES).models.with_raw_response.list()
                except openai.APIConnectionError as error:
                    # The cause's class depends on the client's release, so it is known by name.
                    if type(error.__cause__).__name__ != "ReadTimeout":
                        self._absence = self.without_key(str(error.__cause__ or error)).rstrip(".")
                self._reached = time.monotonic()
        if self._absence is not None:
            raise Misconfigured(
                f"Nothing answers at {self._url} ({self._absence}). Start it, or correct {self._flag}."
            )

    def _quick_client(self, retries: int) -> openai.OpenAI:
        return self._client.with_options(max_retries=retries, timeout=CONNECT_TIMEOUT / 2)

    def _is_elsewhere(self, request: Any) -> bool:
        return origin(str(request.url)) != origin(str(self._client.base_url))

    def _confine(self, request: Any) -> None:
        """Takes from a request, redirected ones too, whatever its server is not meant to have.

        What the client reads from the environment belongs to the account of the usual key, and goes with it.
        """
        elsewhere = self._is_elsewhere(request)
        if elsewhere or self._address.key_variable != USUAL_KEY:
            for name in [name for name in request.headers if not name.lower().startswith(PLAIN_HEADERS)]:
                del request.headers[name]
            if not elsewhere:
                request.headers["Authorization"] = f"Bearer {self._client.api_key}"

    def _warn_of_trouble(self, request: Any) -> None:
        now = time.monotonic()
        if (
            request.headers.get("x-stainless-retry-count") == WARN_AT_RETRY
            and now > self._warned + WARN_EVERY
        ):
            self._warned = now
            _log.warning("The server at %s is slow or failing. Still trying.", self._url)

    def _inspect(self, response: Any) -> None:
        """Steers the client's retries, which know nothing of a garbled reply or an empty account."""
        response.read()
        if response.request.method == "GET":
            response.headers["x-should-retry"] = "false"
            return
        if response.status_code == 200:
            response.status_code = self._true_status(response)
        if response.status_code == 200:
            self._answered = True
            return
        complaint = Complaint.of(response)
        if complaint.is_empty_account or complaint.is_moderation or complaint.rejects_system_role:
            response.headers["x-should-retry"] = "false"

    def _true_status(self, response: Any) -> int:
        """Of a reply that says 200, as a gateway's does when its own server fails afterwards."""
        if error := error_in(response):
            code = str(error.get("code"))
            if code in map(str, range(400, 600)):
                return int(code)
        elif self._is_sound(response):
            return 200
        foreign = (
            not (self._answered or error)
            and self._payload not in response.text
            and time.monotonic() > (self._reached or 0) + FIRST_ANSWER
        )
        return 404 if foreign else 502

    def _is_sound(self, response: Any) -> bool:
        try:
            first = response.json()[self._payload][0]
            if (ending := str(first.get("finish_reason"))) in ("error", "abort"):
                return False
            withheld = ending.startswith(("content_filter", "length"))  # and then there may be no message
            return (
                withheld or isinstance(first.get("message"), dict) or isinstance(first.get("embedding"), list)
            )
        except MALFORMED:
            return False

    def _explained(self, error: openai.OpenAIError) -> ModelError:
        server = f"The server at {self._url}"
        if isinstance(error, openai.APITimeoutError):
            return ModelError(f"{server} keeps timing out. Raise --timeout, or lower --concurrency.")
        if not isinstance(error, openai.APIStatusError):
            return ModelError(f"{server} can no longer be reached.")
        complaint, status = Complaint.of(error.response), error.status_code
        cause = tidy(self.without_key(complaint.message))[:LONGEST_CAUSE].rstrip(".")
        if complaint.is_moderation:
            return ModelError(f"{server} filtered a text that it was sent: {cause}.")
        if complaint.is_empty_account:
            return ModelError(f"{server} says that the account is out of credit: {cause}.")
        if status in (401, 403):
            advice = self._address.key_advice()
            if self._is_elsewhere(request := error.response.request):
                there = self.without_key(f"{request.url.scheme}://{request.url.netloc.decode()}")
                advice = f"It redirects to {there}, where no key follows. Give that as {self._flag}."
            return Misconfigured(f"{server} refused access: {cause}. {advice}")
        if status in (404, 405) or (status == 400 and self._model in cause):
            return Misconfigured(f"{server} cannot serve '{self._model}': {cause}. {self._where_to_look()}")
        if status == 429:
            return ModelError(f"{server} is still limiting requests: {cause}. Wait, or lower --concurrency.")
        kind = ModelError if status >= 500 or status == 408 else Misconfigured
        return kind(f"{server} failed with status {status}: {cause}.")

    def _where_to_look(self) -> str:
        with suppress(openai.OpenAIError, *MALFORMED):
            names = sorted(str(model.id) for model in self._quick_client(0).models.list().data)
            if names:
                return tidy(self.without_key(f"Its models include {', '.join(names[:12])}."))
        return f"Check the model's name, and {self._flag}, which usually ends in /v1."
