"""Reflexion (Shinn et al., 2023): a failure leaves a lesson, and the last three go into later choices."""

from agents.clock import spoken_hour
from agents.errands import prompts
from agents.errands.briefing import story
from agents.errands.task import OwnTask
from agents.intentions import Thought

KEPT = 3


class Reflexion:
    calls = 1

    def advise(self, task: OwnTask) -> str | None:
        lessons = task.notes("lesson")[-KEPT:]
        return task.phrase(prompts.LESSONS, lessons=" ".join(lessons)) if lessons else None

    def review(self, task: OwnTask) -> Thought[None]:
        if task.now.done:
            return
        account = f"{task.name} had to {task.text}. {story(task.now)}"
        failure = task.phrase(prompts.SET_OUT_AT, hour=spoken_hour(task.began))
        values = {"situation": "\n".join([self.advise(task) or "", account]), "notes": failure}
        if lesson := (yield from task.sentence(prompts.LESSON, prompts.LESSON_OPENINGS, **values)):
            task.learn(lesson)
