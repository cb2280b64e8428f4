"""Every prompt, by its public name."""

from agents import prompts
from agents.affairs import prompts as affair_prompts
from agents.errands import prompts as errand_prompts
from agents.prompts import Phrases, Template

CATALOGUE: dict[str, Template | Phrases] = {
    each.name: each
    for module in (prompts, errand_prompts, affair_prompts)
    for value in vars(module).values()
    for each in (value.values() if isinstance(value, dict) else [value])
    if isinstance(each, Template | Phrases)
}
