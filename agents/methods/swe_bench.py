"""SWE-bench (Jimenez et al., 2024), as an agent goes about it: find the fault, repair it, and test again."""

from collections.abc import Sequence

from agents.core.intentions import Thought
from agents.core.questions import REACTION, Choose
from agents.institutions.repair import Repairing, RepairStep, with_needs
from agents.prompts import benches as prompts
from agents.prompts.templates import Template


class SweBench:
    def repair(self, job: Repairing) -> Thought[RepairStep | None]:
        repaired = job.repairs_done
        if repaired and not job.lately:
            return RepairStep("run")
        for found in (each for each in job.lately if each["fault"]):
            tried = [each.how for each in repaired if each.part == found["part"]]
            if left := [how for how in job.repairs if how not in tried]:
                how = yield from self.pick(
                    job, prompts.REMEDY, left, part=found["part"], fault=found["fault"]
                )
                return RepairStep("repair", found["part"], how)
        if not (suspects := _suspects(job)):
            return None
        if repaired and repaired[-1].part in suspects:  # the repair may not have taken
            return RepairStep("inspect", repaired[-1].part)
        if job.results and not (job.failing() or any(each["act"] == "run" for each in job.lately)):
            return RepairStep("run")  # their guess was wrong, so they see the fault for themselves
        seen = " ".join(each["text"] for each in job.lately)
        return RepairStep("inspect", (yield from self.pick(job, prompts.SUSPECT, suspects, seen=seen)))

    def pick(self, job: Repairing, template: Template, options: Sequence[str], **values: str) -> Thought[str]:
        if not options[1:]:
            return options[0]
        values |= {"machine": job.matter, "complaint": job.complaint, "notes": job.in_mind(job.complaint)}
        prompt = job.mind.book.fill(template, options=job.mind.either(*options), **values)
        return (yield Choose(template.name, prompt, tuple(options), REACTION, temperature=0)) or options[0]


def _suspects(job: Repairing) -> list[str]:
    """The parts that could explain what they have seen. Those that were never inspected come first."""
    cleared = job.working() | {each["part"] for each in job.lately}
    # The fault lies behind the part that was last seen to fail, or failing that in any part.
    behind = (with_needs(job.needs, [part]) - cleared for part in reversed(job.failing()))
    open_ = next(filter(None, behind), None) or job.needs.keys() - cleared
    inspected = {each["part"] for each in job.results} - {each.part for each in job.repairs_done[-1:]}
    fresh = open_ - inspected
    return [part for part in job.needs if part in (fresh or open_)]
