"""Which moment is on screen, and how fast it moves on."""

from bisect import bisect_left

from agents.core.clock import DAY, HOUR, midnight
from town.runfile.chronicle import Chronicle
from town.runfile.talks import RecordedTalk

# Simulated seconds per real second, at normal speed.
TALKING, VISITING, WALKING, IDLE, NIGHT = 4.0, 14.0, 22.0, 120.0, 2400.0
SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0)
QUICKENS = 6.0  # times a real second; slowing down is at once
DAWN, LATEST_DAWN = 4 * HOUR, 8 * HOUR


class Playback:
    def __init__(self, chronicle: Chronicle, time: int | None) -> None:
        self._chronicle = chronicle
        self.time = float(max(time or chronicle.start, chronicle.start))
        self.paused, self.speed = False, 1.0
        self._pace = TALKING

    @property
    def at_end(self) -> bool:
        return self.time >= self._chronicle.end

    def toggle(self) -> None:
        self.paused = not self.paused

    def shift_speed(self, way: int) -> None:
        beyond = [speed for speed in SPEEDS[::way] if (speed - self.speed) * way > 0]
        self.speed = beyond[0] if beyond else self.speed

    def seek(self, time: float) -> None:
        self.time, self._pace = float(min(max(time, self._chronicle.start), self._chronicle.end)), TALKING

    def skip_night(self) -> None:
        """To the first waking of the next morning."""
        dawn = midnight(int(self.time) - DAWN) + DAWN
        dawn += DAY if self._first_waking(dawn) <= self.time else 0
        self.seek(self._first_waking(dawn))

    def neighbouring_talk(self, way: int) -> RecordedTalk | None:
        talks = self._chronicle.talks
        return talks.after(self.time) if way > 0 else talks.before(self.time - 2 * TALKING)

    def advance(self, real_seconds: float, pace: float) -> None:
        """Hurrying never skips the start of a line, unless the user has asked for speed."""
        self._pace = min(pace, self._pace * QUICKENS**real_seconds)
        reached = min(self.time + self._pace * self.speed * real_seconds, self._chronicle.end)
        if self._pace > WALKING and self.speed <= 2:
            reached = min(reached, self._chronicle.talks.next_line(self.time) or reached)
        self.time = reached

    def _first_waking(self, dawn: int) -> int:
        wakings, latest = self._chronicle.wakings, dawn - DAWN + LATEST_DAWN
        index = bisect_left(wakings, dawn)
        return min(wakings[index], latest) if index < len(wakings) else latest
