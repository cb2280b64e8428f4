from itertools import pairwise
from threading import Event, Thread

import hamlet
import pygame
from scripted import ScriptedModel

from agents.clock import from_iso
from town.runfile.file import RunFile
from town.runfile.scene import scene_at
from town.viewer import window
from town.viewer.picture import Picture
from town.viewer.playback import Playback


def test_a_scene_has_the_speaker_speaking_and_sleepers_in_their_beds(day):
    time, speaker, text = hamlet.rows(day, "SELECT time, resident, text FROM lines")[0]
    with RunFile.open(day) as run:
        talking, night = scene_at(run, from_iso(time)), scene_at(run, hamlet.at("22:30"))
    assert {figure.name: figure.saying for figure in talking.figures if figure.saying} == {speaker: text}
    assert [(f.asleep, f.x, f.y) for f in night.figures] == [(True, 1, 1), (True, 7, 1), (True, 13, 1)]


def test_figures_never_jump(day):
    with RunFile.open(day) as run:
        scenes = [scene_at(run, hamlet.at("07:58") + second) for second in range(400)]
    moves = [
        abs(a.x - b.x) + abs(a.y - b.y)
        for before, after in pairwise(scenes)
        for a, b in zip(before.figures, after.figures, strict=True)
    ]
    assert max(moves) == 0.25


def test_keys_pause_change_speed_and_catch_up(day):
    with RunFile.open(day) as run:
        playback, camera = Playback(run, None), Picture(run.setting()).camera

        def press(key):
            window.handle(pygame.Event(pygame.KEYDOWN, key=key), playback, camera)
            before = playback.time
            playback.advance(0.01)
            return playback.time - before

        assert press(pygame.K_SPACE) == 0
        assert 0 < 2 * press(pygame.K_SPACE) == press(pygame.K_PLUS)
        press(pygame.K_END)
        assert (playback.time, playback.status) == (hamlet.at("23:00"), "Finished")


def test_the_window_keeps_drawing_and_closes_while_the_model_is_stuck(tmp_path, monkeypatch):
    path = hamlet.create(hamlet.write_scenario(tmp_path, until="2026-05-04 06:30"), tmp_path / "a.run")
    asked, released, statuses = Event(), Event(), []

    def stuck(request):
        asked.set()
        released.wait()

    def draw(self, screen, scene, status, pointer):
        statuses.append(status)
        if statuses.count("The residents are thinking") == 3:
            pygame.event.post(pygame.Event(pygame.QUIT))

    monkeypatch.setattr(Picture, "draw", draw)
    simulation = Thread(target=hamlet.advance, args=(path, ScriptedModel(stuck)))
    simulation.start()
    try:
        asked.wait()
        window.watch(path, None, Event())
    finally:
        released.set()
        simulation.join()
    assert statuses.count("The residents are thinking") == 3


def test_a_screenshot_needs_no_display_and_follows_the_moment(town, day, tmp_path):
    for name, time in (("a.png", "09:00"), ("b.png", "09:00"), ("c.png", "15:00")):
        assert town("watch", day, "--at", f"2026-05-04 {time}", "--screenshot", name)[0] == 0
    first, again, later = ((tmp_path / name).read_bytes() for name in ("a.png", "b.png", "c.png"))
    assert first == again != later
