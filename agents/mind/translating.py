"""The reader knows a few languages. In any other, the run's model puts a text into English for it."""

from agents.core.intentions import Thought
from agents.core.questions import AT_ONCE, Write
from agents.core.text import clip, without_markdown
from agents.mind.mind import Mind
from agents.prompts import daily as prompts

LONGEST = 1000  # characters
SPARE_TOKENS = 30  # besides one for each character


def readable(mind: Mind, text: str) -> Thought[str]:
    if not mind.book.needs_translating(text):
        return text
    prompt = mind.book.fill(prompts.TRANSLATION, text=clip(text, LONGEST), language=mind.book.language)
    most = min(len(text), LONGEST) + SPARE_TOKENS
    english = yield Write(
        "translate", prompt, prompt, lambda text, _: without_markdown(text) or None, most, AT_ONCE
    )
    return english or text
