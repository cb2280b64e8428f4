"""What a server's error says. Servers agree on few codes, so some errors are known only by their wording."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Self

# What reading a reply raises if it is not JSON, has another shape, or is too deep or too large for Python.
MALFORMED = (ValueError, TypeError, AttributeError, LookupError, OverflowError, RecursionError)
FILTERED = ("content_filter", "content_policy_violation", "invalid_prompt")
EMPTY_ACCOUNT = (
    *("insufficient_quota", "insufficient_balance", "credit balance"),
    *("billing_hard_limit", "key limit exceeded"),
)
# Words by which an error may name a field of the request, besides the field's own name.
_ALIASES = {"response_format": ("json_schema", "structured output", "json mode", "grammar")}
_NO_SYSTEM_ROLE = re.compile(
    r"system['\"]? (role|message|prompt|instruction)s?\b.{0,40}\b(not|unsupported)"
    r"|(support|unsupported|invalid|unknown).{0,30}\bsystem\b"
    r"|developer instruction is not enabled|roles must alternate"
)


@dataclass(frozen=True)
class Complaint:
    status: int
    message: str
    fields: dict[str, Any]  # of its error object

    @classmethod
    def of(cls, response: Any) -> Self:
        if (error := error_in(response)) is None:
            return cls(response.status_code, response.text, {})
        return cls(response.status_code, str(error.get("message", error)), error)

    @property
    def is_moderation(self) -> bool:
        """It is this one prompt that is refused, and not the key."""
        metadata = self.fields.get("metadata")
        details = metadata if isinstance(metadata, dict) else {}
        if any(code in FILTERED for code in (self.fields.get("code"), details.get("error_type"))):
            return True
        flagged = bool({"reasons", "flagged_input"} & details.keys()) or self._says("moderation", "flagged")
        return self.status == 403 and flagged

    @property
    def is_empty_account(self) -> bool:
        refused = self.status in (400, 403, 429) and not self.is_moderation
        return self.status == 402 or (refused and self._says(*EMPTY_ACCOUNT))

    @property
    def is_out_of_room(self) -> bool:
        return self.status == 400 and self._says("output limit was reached", "with higher max_tokens")

    @property
    def rejects_system_role(self) -> bool:
        """Some servers pass a chat template's objection on as a fault of their own, with a 500."""
        return self.status in (400, 422, 500) and bool(_NO_SYSTEM_ROLE.search(self.message.casefold()))

    @property
    def faults_schema(self) -> bool:
        """As opposed to taking no schemas at all."""
        return self._says("invalid schema", "invalid_json_schema")

    def names(self, fields: Collection[str]) -> set[str]:
        """Those of a request's fields that it rejects."""
        if self.status not in (400, 422):
            return set()
        if (named := str(self.fields.get("param"))) in fields:
            return {named}
        return {field for field in fields if self._says(field, *_ALIASES.get(field, ()))}

    def _says(self, *phrases: str) -> bool:
        said = f"{self.message} {self.fields}".casefold()
        return any(phrase in said for phrase in phrases)


def error_in(response: Any) -> dict[str, Any] | None:
    """A reply's error object. A gateway that has already said 200 puts one in the body or in a choice."""
    try:
        body = response.json()
        body = body[0] if isinstance(body, list) else body
        error = body.get("error") or (body.get("choices") or [{}])[0].get("error")
    except MALFORMED:
        return None
    error = error or (body if response.status_code >= 400 else None)
    return error if error is None or isinstance(error, dict) else {"message": error}
