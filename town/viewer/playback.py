"""Which moment is on screen. The picture follows the run, and never holds it back."""

from town.runfile.file import RunFile
from town.runfile.scene import SPEECH_LINGERS, Scene, next_moment, scene_at

# Simulated seconds per real second.
TALKING, WALKING, IDLE, NIGHT = 5.0, 30.0, 120.0, 3600.0
SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0)


class Playback:
    """Slows down for talk and hurries through quiet, so that a day can be watched."""

    def __init__(self, run: RunFile, time: int | None) -> None:
        self._run = run
        self._start = run.time("start")
        self.time = float(max(time or self._start, self._start))
        self.paused = False
        self.speed = 1.0
        self.status = ""

    def shift_speed(self, notches: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + notches, 0), len(SPEEDS) - 1)]

    def catch_up(self) -> None:
        self.time = max(self._run.time("clock"), self._start)

    def advance(self, real_seconds: float) -> Scene:
        written = max(self._run.time("clock"), self._start)
        self.time = min(self.time, written)
        scene = scene_at(self._run, self.time)
        asleep = bool(scene.figures) and all(figure.asleep for figure in scene.figures)
        if self.paused:
            self.status = "Paused"
        elif self.time >= written:
            endings = {"finished": "Finished", "stopped": f"Stopped. {self._run.value('cause')}"}
            self.status = endings.get(self._run.value("status"), "The residents are thinking")
        else:
            self.status = "Everyone is asleep" if asleep else f"Playing at {self.speed:g}x"
            line = next_moment(self._run, "lines", self.time)
            if any(figure.saying for figure in scene.figures):
                pace = TALKING
            elif any(f.walking for f in scene.figures) or (line and line - self.time < SPEECH_LINGERS):
                pace = WALKING
            else:
                pace = NIGHT if asleep else IDLE
            self.time = min(self.time + pace * self.speed * real_seconds, written, line or written)
        return scene
