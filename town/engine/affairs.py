"""Sets a scenario's affairs going: their tools, each resident's side, and the meetings still to be held."""

from town.engine.meetings import hold
from town.engine.stage import Stage
from town.engine.tools import BallotBox, Board, Till
from town.scenario.charters import Charters, hours_of
from town.scenario.setting import Setting


def furnish(stage: Stage, setting: Setting) -> None:
    scenario = setting.scenario
    stage.tools |= {each.name: BallotBox(stage, each.name, each.options) for each in scenario.meetings}
    stage.tools |= {each.name: Board(stage, each.name) for each in scenario.organisations}
    stage.tools |= {each.name: Till(stage, each.name, each.store) for each in scenario.counters}


def set_going(stage: Stage, setting: Setting) -> None:
    """Once everyone has a mind. In a run taken up from its record, an unfinished meeting is held again."""
    charters, minds = Charters(setting), [body.mind for body in stage.bodies.values()]
    for mind in minds:
        mind.affairs = tuple(charters.affairs_of(mind))
        for affair in mind.affairs if stage.clock.now == setting.start else ():
            affair.begin()
    decided = {each.matter for mind in minds for each in mind.dealings if each.kind == "decide"}
    for plan in setting.scenario.meetings:
        if plan.name not in decided and stage.clock.now < hours_of(plan)[1]:
            stage.clock.env.process(hold(stage, plan, charters.members[plan.name]))
