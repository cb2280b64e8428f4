"""Each is a bundled method without the thing that its paper is about."""

from collections.abc import Sequence
from functools import partial

from agents.core.intentions import Thought
from agents.core.questions import AT_ONCE, Choose
from agents.core.talk import Exchange, Meaning
from agents.core.verbs import Action
from agents.errands.situation import Situation
from agents.institutions.serving import Serving
from agents.language.quoting import quoted
from agents.methods.deps import Deps
from agents.methods.mindact import ranked
from agents.methods.own_task import OwnTask
from agents.methods.prospector import Prospector
from agents.methods.r_mcts import ReflectiveMcts
from agents.methods.search import Node, best_of
from agents.methods.self_refine import SelfRefine
from agents.methods.tree_of_thoughts import WIDTH
from agents.prompts.talk import ACT


class RankerAlone:
    def choose(self, task: OwnTask, now: Situation, options: list[Action], notes: list[str]) -> Action:
        return ranked(task, now, options)[0]


class FixedPlan:
    def pursue(self, task: OwnTask) -> Thought[None]:
        for action in (yield from task.plan()):
            yield from task.do(action)


class PlainReplanning(Deps):
    def select(self, now: Situation, plan: list[Action]) -> Action:
        return plan[0]

    def explain(self, task: OwnTask) -> Thought[list[str]]:
        yield from ()
        return []


class Resampling(SelfRefine):
    """A plan that is judged to fail is drawn again, with no word of what was wrong."""

    def feedback(self, task: OwnTask, earlier: Sequence[Node[Situation]]) -> list[str]:
        return []


class BestOfN:
    """As many whole plans as the beam is wide. Like the beam, it knows a finished errand when it sees one."""

    calls = 50

    def plan(self, task: OwnTask, notes: list[str]) -> Thought[list[Action]]:
        def score(ends: list[Situation]) -> Thought[list[float]]:
            values = yield from task.value(ends)
            return [value + end.done for value, end in zip(values, ends, strict=True)]

        return task.settle_on((yield from best_of(task.now, WIDTH, partial(task.sampled, notes), score)))


class AnyTrip(Prospector):
    def critic(self, task: OwnTask, trips: list[Situation]) -> Thought[list[float]]:
        yield from ()
        return [task.resident.random.random() for _ in trips]


class WithoutLessons(ReflectiveMcts):
    def review(self, task: OwnTask) -> Thought[None]:
        yield from ()


class FreeTalk:
    """A server who picks what to do from the last line alone, with the owner as one choice among others."""

    def serve(self, serving: Serving, exchange: Exchange) -> Thought[Meaning | None]:
        if (ruling := serving.put_to_me(exchange, "ruling")) and ruling["approved"]:
            return serving.to_till(ruling["customer"], "refund", ruling["goods"])
        if rung := serving.put_to_me(exchange, "rung"):
            return Meaning("reply", rung["customer"], dealing=serving.dealing("served"))
        if (line := serving.customer_line(exchange)) is None:
            return None
        goods = serving.goods_in(line.text)
        ways = {
            "sell it": serving.to_till(line.speaker, "sale", goods),
            "give a refund": serving.to_till(line.speaker, "refund", goods),
            "ask the owner": serving.to_owner(line.speaker, "refund", goods),
        }
        rule = f"A refund of over {serving.counter.authority} coins needs the owner's approval."
        options, heard = (*ways, "respond"), quoted(line.speaker, line.text)
        prompt = serving.mind.book.fill(ACT, context="", heard=heard, topic=rule, options=", ".join(options))
        chosen = (yield Choose("act", prompt, options, AT_ONCE, temperature=0)) if goods else ""
        return ways.get(chosen, Meaning("reply", line.speaker, dealing=serving.dealing("served")))
