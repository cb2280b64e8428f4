"""Stand-ins for the two models. Each answer depends on its request alone, so runs repeat."""

import random
import re
import time
import zlib

import numpy as np
from scripted_reader import usual_marks

from agents.core.requests import Verdict
from agents.models.interface import Reply
from agents.models.judge import RUN_JUDGE
from agents.prompts import hypotheses

ACTIVITIES = ("reading a book", "wiping the table", "watering plants", "making tea", "sorting papers")
REMARKS = ("the weather is mild", "the week is flying by", "the street is quiet", "the tea is good here")
INSIGHT = " matters more than people might suppose."
CUES = {
    hypotheses.IS_A_SECRET: r"\bsecret",
    hypotheses.CANCELLED: "cancelled",
    hypotheses.POSTPONED: "postponed",
    hypotheses.RETIMED: "postponed|moved",
    hypotheses.CHANGED: "cancelled|postponed",
    hypotheses.DOES_NOT_KNOW: "don't know",
}


class ScriptedModel:
    """Sociable and agreeable. `script(request)` may return an answer of its own, or None."""

    name = "scripted"

    def __init__(self, script=lambda request: None, *, batched=False, latency=0.0):
        self.batched, self.requests = batched, []
        self._script, self._latency = script, latency

    def answer(self, requests):
        time.sleep(random.random() * self._latency)  # unseeded: the story must not depend on it
        self.requests += requests
        texts = [self._script(request) for request in requests]
        return [
            Reply(usual_answer(request) if text is None else text, 10, 2)
            for request, text in zip(requests, texts, strict=True)
        ]

    def close(self):
        pass


def usual_answer(request):
    dice, prompt = random.Random(request.seed), request.prompt
    if request.kind == "rate":
        return ", ".join(str(2 + zlib.crc32(item.encode()) % 6) for item in request.items)
    if request.kind == "choose":
        if "urgent" in request.options:
            return "urgent" if "fire" in prompt.lead else "harmless"
        if "unknown" in request.options:  # it stands in for the judge
            text, statement = re.findall(r"(?m)^(?:Text|Statement): (.*)", prompt.text)
            return {True: "true", False: "false", None: "unknown"}[usual_verdict(text, statement)]
        keen = [
            o
            for o in request.options
            if o.startswith(("chat", "invite", "tell", "accept", "be there", "Yes"))
        ]
        return keen[0] if keen else dice.choice(request.options)
    opening = prompt.lead.rpartition('"')[2]
    if prompt.examples:
        return " " + ", ".join(dice.sample(ACTIVITIES, 4)) + "."
    if "-ing phrase" in prompt.text:
        return f" {dice.choice(ACTIVITIES)}."
    if fact := re.search(r"this: (.*)\n", prompt.text):
        return fact[1].removeprefix(opening) if fact[1].startswith(opening) else f" {fact[1]}"
    if "wonders" in prompt.lead or " asks " in prompt.lead.rpartition("\n")[2]:
        return f" is it that {dice.choice(REMARKS)}?"
    if notes := re.findall(r"^- (.*)", prompt.text, re.M):
        return " " + " ".join(re.findall(r"\w+", dice.choice(notes))) + INSIGHT
    return f" and {dice.choice(REMARKS)} {dice.choice(('today', 'now', 'again', 'still'))}."


def usual_verdict(premise, hypothesis):
    """Every gathering is open. A text also bears out what it has the words of, in order, or a cue for."""
    if hypothesis in CUES:
        return bool(re.search(CUES[hypothesis], premise)) or None
    if hypothesis.endswith(INSIGHT):
        return True
    if hypothesis == hypotheses.UNCHANGED:
        return False if re.search(CUES[hypotheses.CHANGED], premise) else None
    said = iter(re.findall(r"\w+", premise.casefold()))
    return (
        hypothesis in hypotheses.OPEN
        or all(w in said for w in re.findall(r"\w+", hypothesis.casefold()))
        or None
    )


class ScriptedJudge:
    """`script(premise, hypothesis)` may return True or False, in place of `usual_verdict`."""

    name = RUN_JUDGE

    def __init__(self, script=lambda premise, hypothesis: None):
        self.script, self.asked = script, []
        self.marks = {}  # by text, in place of `usual_marks`

    def mark(self, passages):
        return [self.marks.get(each.text) or usual_marks(each) for each in passages]

    def judge(self, inferences):
        self.asked += inferences
        verdicts = {True: Verdict(0.98, 0.001), False: Verdict(0.001, 0.98), None: Verdict(0.001, 0.001)}
        found = [(self.script(*each), usual_verdict(*each)) for each in inferences]
        return [verdicts[usual if scripted is None else scripted] for scripted, usual in found]

    def close(self):
        pass


def by_shared_words(query, texts):
    """Stands in for the reranker."""
    asked = set(re.findall(r"\w+", query.casefold()))
    return [2.0 * len(asked.intersection(re.findall(r"\w+", text.casefold()))) for text in texts]


class WordEmbedder:
    """Texts are close when they share words."""

    name = "words"

    def __init__(self, name=name, size=256):
        self.name, self._size = name, size

    def embed(self, texts):
        vectors = np.full((len(texts), self._size), 1e-3, np.float32)
        for row, text in zip(vectors, texts, strict=True):
            for word in re.findall(r"\w+", text.casefold()):
                row[zlib.crc32(word.encode()) % len(row)] += 1
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

    def close(self):
        pass
