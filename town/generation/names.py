"""Names for the people of a trial."""

import random


def invented_names(dice: random.Random, count: int) -> list[str]:
    """Invented, so that no model has met them."""
    syllables = [c + v for c in "bdfklmnprstvz" for v in "aeiou"]
    starts = dice.sample(syllables, 2 * count)
    made = [f"{start}{dice.choice(syllables)}{dice.choice('nlrk')}".title() for start in starts]
    return [f"{first} {last}" for first, last in zip(made[:count], made[count:], strict=True)]
