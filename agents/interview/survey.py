"""Answers a question that has options, from what the resident knows of its subject.

A small language model picks the first option that it is shown, whoever is asked. So unless the model is on a
server, the judge is asked how far the resident's own statements bear out each option, one at a time.
"""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from agents.core.intentions import Thought
from agents.core.questions import AT_ONCE, Check, Choose
from agents.core.requests import SURE, Inference, Verdict
from agents.core.text import as_sentence, prose
from agents.interview.answering import DONT_KNOW, Answer, prompt_values
from agents.interview.passages import Passage
from agents.interview.retrieval import Knowledge
from agents.interview.subject import on_the_subject
from agents.language.grammar import is_english, you_as_i
from agents.language.question_form import as_numbers, full_key, legend, statement_in
from agents.prompts import daily as prompts
from agents.prompts import hypotheses

# The judge's log odds for one end of a scale over the other.
UNMOVED = 0.3  # below which the answer is the middle
CONVINCED = 8.0  # at which it is the end itself
SILENT = 0.02  # a probability; with none higher, and nothing on the subject, the resident has no view


@dataclass(frozen=True)
class _Form:
    """A question as the judge gets it."""

    options: tuple[str, ...]
    ordered: bool
    asks: str
    labels: dict[str, str]  # the words for each option. Of a scale of numbers, only the ends may have any.
    statement: str = ""  # where the options only say whether it holds
    for_and_against: tuple[str, ...] = ()  # then, the option that says so most, and least
    evasions: tuple[str, ...] = ()  # answers such as "Not sure", which are not among the options above


@dataclass(frozen=True)
class _Finding:
    option: str
    sure: bool
    convinced: bool = False  # the judge is sure of neither end of a scale, and finds one far the likelier


def choose(
    knowledge: Knowledge, question: str, options: Sequence[str], *, ordered: bool = False, cue: str = ""
) -> Thought[Answer]:
    """`ordered` options are a scale. Neither its direction nor the order of other options changes anything.

    What others have told the resident counts only where nothing of their own settles it.
    """
    if numbers := as_numbers(options):
        listed = _rising(options)
        ordered = ordered or (
            not full_key(question, listed) and legend(question, _ends(numbers))[0] != question
        )
    else:
        listed = min(tuple(options), tuple(reversed(options))) if ordered else tuple(sorted(options))
    book = knowledge.book
    if knowledge.served or book.foreign or not is_english(question) or prompts.SURVEY.name in book.overrides:
        known = on_the_subject(knowledge, cue or question, () if ordered else listed)
        return (yield from _ask_the_model(knowledge, question, listed, ordered, (*known.own, *known.heard)))
    form = yield from _form_of(knowledge, question, listed, ordered)
    hints = () if form.statement or (ordered and not numbers) else tuple(form.labels.values())
    known = on_the_subject(knowledge, form.statement or form.asks, hints)
    found = yield from _ask_the_judge(form, known.own, known.bears)
    cited = known.own
    if known.heard and not (found.sure or (found.convinced and known.own_bears)):
        found = yield from _ask_the_judge(form, cited := (*known.own, *known.heard), known.bears)
    return Answer(found.option, cited, knows=not (ordered and found.option in form.evasions))


def _ask_the_model(
    knowledge: Knowledge, question: str, options: tuple[str, ...], ordered: bool, known: tuple[Passage, ...]
) -> Thought[Answer]:
    """Each resident sees the options in an order of their own, so that a town favours no position."""
    dice = random.Random(repr((knowledge.book.persona.name, question, options)))
    if not as_numbers(options):
        options = options[:: dice.choice((1, -1))] if ordered else tuple(dice.sample(options, len(options)))
    values = prompt_values(knowledge, question, known)
    prompt = knowledge.book.fill(prompts.SURVEY, options=" / ".join(options), **values)
    chosen = yield Choose("survey", prompt, options, AT_ONCE, temperature=0)
    return Answer(chosen, known) if chosen else Answer(DONT_KNOW, knows=False)


def _form_of(knowledge: Knowledge, question: str, options: tuple[str, ...], ordered: bool) -> Thought[_Form]:
    labels = {option: option for option in options}
    if key := full_key(question, options):
        question, labels = key[0], dict(zip(options, key[1], strict=True))
    elif ordered and (numbers := as_numbers(options)):
        question, (low, high) = legend(question, _ends(numbers))
        labels = {
            options[0]: low or (hypotheses.OPPOSITE.format(other=high) if high else hypotheses.LEAST),
            options[-1]: high or (hypotheses.OPPOSITE.format(other=low) if low else hypotheses.MOST),
        }
    evasions = yield from _evasions(labels, options, ordered)
    options = tuple(option for option in options if option not in evasions)
    if ordered and evasions and as_numbers(options):
        return replace(
            (yield from _form_of(knowledge, question, _rising(options), ordered)), evasions=evasions
        )
    poles = (options[0], options[-1]) if ordered else options
    if statement := _statement(knowledge, question, [labels[option] for option in poles]):
        true = yield from _of_labels(labels, poles, hypotheses.TRUE)
        false = yield from _of_labels(labels, poles, hypotheses.FALSE)
        assent = {option: false[option].contradicts - true[option].contradicts for option in poles}
        most, least = max(poles, key=assent.__getitem__), min(poles, key=assent.__getitem__)
        if assent[most] > SURE and assent[least] < -SURE:
            return _Form(options, ordered, question, labels, statement, (most, least), evasions)
    return _Form(options, ordered, question, labels, evasions=evasions)


def _evasions(labels: dict[str, str], options: tuple[str, ...], ordered: bool) -> Thought[tuple[str, ...]]:
    """In a scale only an end can be one, since "Not sure" in the middle is a point on it."""
    if len(options) < 3 or as_numbers(options):
        return ()
    asked = (options[0], options[-1]) if ordered else options
    cannot = yield from _of_labels(labels, asked, hypotheses.CANNOT_SAY)
    will_not = yield from _of_labels(labels, asked, hypotheses.WILL_NOT_SAY)
    found = tuple(each for each in asked if max(cannot[each].entails, will_not[each].entails) > SURE)
    return found if len(options) - len(found) > 1 else ()


def _ends(numbers: Sequence[int]) -> tuple[int, int]:
    return min(numbers), max(numbers)


def _rising(numbers: Sequence[str]) -> tuple[str, ...]:
    return tuple(sorted(numbers, key=lambda number: (int(number), number)))


def _of_labels(
    labels: dict[str, str], options: Sequence[str], hypothesis: str
) -> Thought[dict[str, Verdict]]:
    verdicts = yield Check(tuple(Inference(as_sentence(labels[option]), hypothesis) for option in options))
    return dict(zip(options, verdicts, strict=True))


def _statement(knowledge: Knowledge, question: str, labels: Sequence[str]) -> str | None:
    """Before "Do you support this?" a statement only sets the scene, and "Rate the park" is none."""
    if not (statement := statement_in(question, labels)):
        return None
    others = [hypotheses.OF_A_THING] + [hypotheses.OF_A_PROPOSAL] * (statement != as_sentence(question))
    own, *rivals = knowledge.similarity.of(" or ".join(labels), [hypotheses.OF_A_STATEMENT, *others])
    return statement if own > max(rivals) else None


def _ask_the_judge(form: _Form, known: Sequence[Passage], bears: bool) -> Thought[_Finding]:
    premise = prose(each.as_told for each in known)

    def weighed(options: Sequence[str]) -> Thought[dict[str, Verdict]]:
        answers = (f"{you_as_i(as_sentence(form.asks))} {as_sentence(form.labels[each])}" for each in options)
        verdicts = yield Check(tuple(Inference(premise, each) for each in answers))
        return dict(zip(options, verdicts, strict=True))

    if form.statement:
        (verdict,) = yield Check((Inference(premise, you_as_i(form.statement)),))
        most, least = form.for_and_against
        verdicts = {most: verdict, least: Verdict(verdict.contradicts, verdict.entails)}
    elif form.ordered:
        verdicts = yield from weighed((form.options[0], form.options[-1]))
    else:
        verdicts = yield from weighed(form.options)
    best = max(verdicts, key=lambda option: verdicts[option].odds)
    clearest = max(chance for verdict in verdicts.values() for chance in verdict)
    moved = bears or clearest > SILENT
    if form.evasions and not moved:
        return _Finding(form.evasions[0], False)
    if not form.ordered:
        return _Finding(best, clearest > SURE)
    inner = [option for option in form.options[1:-1] if option in form.labels]
    if inner and not form.statement and all(each.contradicts > SURE for each in verdicts.values()):
        between = yield from weighed(inner)  # as for someone who goes neither never nor daily
        return _Finding(max(between, key=lambda option: between[option].odds), True)
    lead = verdicts[form.options[-1]].odds - verdicts[form.options[0]].odds
    return _Finding(_on_the_scale(form.options, lead, moved), clearest > SURE, abs(lead) >= CONVINCED)


def _on_the_scale(options: Sequence[str], lead: float, moved: bool) -> str:
    """`lead` is for the last option. A scale with no middle is answered on the side that it leans to."""
    side = len(options) // 2
    if len(options) % 2 and (abs(lead) < UNMOVED or not moved):
        return options[side]
    steps = max(1, math.ceil(side * min(abs(lead) / CONVINCED, 1)))
    return options[len(options) - 1 - side + steps] if lead > 0 else options[side - steps]
