"""Prompts to tokens by the model's own chat template, and tokens back to text."""

import re
from typing import Any

from jinja2 import TemplateError

from agents.core.requests import Prompt, Request
from agents.models.local.reader import Tokens

# Some tokenizers put a space before a text's first word, so what goes on from a prompt is read after this.
ANCHOR = "a\n"
# Some templates write today's date, which would make a run differ from one day to the next.
NO_DATE = "{% macro strftime_now(format) %}{% endmacro %}\n"


class Template:
    def __init__(self, tokenizer: Any, ends: set[int]) -> None:
        """`ends` are tokens with which the model ends its turn, besides the tokenizer's own."""
        self._tokenizer, self.ends = tokenizer, ends | {tokenizer.eos_token_id}
        special = [token.content for token in tokenizer.added_tokens_decoder.values() if token.special]
        self._special = re.compile("|".join(map(re.escape, special)) or "(?!)")
        self._anchor = self._encode(ANCHOR)
        try:  # some templates, such as Gemma 2's, refuse a system role, and others drop it
            self._has_system_role = "Be Ann." in self._head(system="Be Ann.", user="Hello.")
        except TemplateError:
            self._has_system_role = False

    def prompt(self, prompt: Prompt, item: str = "") -> Tokens:
        """Up to the end of the lead, with any `item` before that."""
        system, text = self._inert(prompt.system), self._inert(prompt.text)
        if self._has_system_role:
            head = self._head(system=system, user=text)
        else:
            head = self._head(user=f"{system}\n\n{text}".lstrip())
        return self._encode(
            head + self._inert((prompt.examples and prompt.examples + "\n") + item + prompt.lead)
        )

    def following(self, text: str) -> Tokens:
        return self._encode(ANCHOR + self._inert(text))[len(self._anchor) :]

    def options(self, request: Request) -> dict[str, Tokens]:
        """Each as it follows the lead."""
        space = " " if request.prompt.lead else ""
        return {option: self.following(f"{space}{option}.") for option in request.options}

    def text(self, tokens: list[int]) -> str:
        """As it follows a prompt, with any space before it."""
        anchored = self._tokenizer.decode(
            [*self._anchor, *tokens], skip_special_tokens=True, clean_up_tokenization_spaces=False
        )
        return str(anchored).partition(ANCHOR)[2]

    def _head(self, **turns: str) -> str:
        head = self._tokenizer.apply_chat_template(
            [{"role": role, "content": content} for role, content in turns.items()],
            chat_template=NO_DATE + self._tokenizer.get_chat_template(),
            tokenize=False,
            add_generation_prompt=True,
            enable_thinking=False,
            thinking=False,
        )
        # A template with no switch may open the thinking itself.
        return f"{head}</think>\n\n" if head.rstrip().endswith("<think>") else str(head)

    def _inert(self, text: str) -> str:
        """A resident who says the marker that ends a turn does not end one."""
        return self._special.sub(lambda marker: f"{marker[0][0]} {marker[0][1:]}", text)

    def _encode(self, text: str) -> Tokens:
        return tuple(self._tokenizer.encode(text, add_special_tokens=False, verbose=False))
