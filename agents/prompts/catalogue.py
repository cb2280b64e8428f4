"""Every prompt, by its public name."""

from agents.prompts import actions as action_prompts
from agents.prompts import benches, learning, notes, records
from agents.prompts import daily as prompts
from agents.prompts import errands as errand_prompts
from agents.prompts import institutions as affair_prompts
from agents.prompts import talk as talk_prompts
from agents.prompts.templates import Phrases, Template

CATALOGUE: dict[str, Template | Phrases] = {
    each.name: each
    for module in (
        *(prompts, talk_prompts, errand_prompts, affair_prompts, benches, records),
        *(action_prompts, learning, notes),
    )
    for value in vars(module).values()
    for each in (value.values() if isinstance(value, dict) else [value])
    if isinstance(each, Template | Phrases)
}
