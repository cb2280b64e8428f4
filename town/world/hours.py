"""Opening hours, as a map or a scenario writes them."""

from agents.core.places import Hours
from agents.language.dates import hours_in


def read_hours(text: str, where: str) -> Hours | None:
    """None for always open. Raises ValueError."""
    if not text.strip():
        return None
    hours = hours_in(f"from {text}")
    if len(hours) != 2:
        raise ValueError(f"the hours of '{where}' are '{text}'. Write them like 08:00-20:00.")
    opens, closes = hours[0].time, hours[1].after(hours[0].time + 1)
    return None if hours[1].exact and hours[1].time == opens else Hours(opens, closes)
