"""Draws a scene: the map, the residents, their speech, and a bar with the clock."""

from collections.abc import Iterator
from math import ceil, floor

import pygame

from agents.clock import MONTHS, WEEKDAYS, moment
from agents.persona import first_name
from town.runfile.scene import Figure, Scene
from town.scenario.setting import Setting
from town.viewer.camera import Camera
from town.viewer.ground import draw_map
from town.viewer.sprites import sprite

BAR = 34  # pixels
BUBBLE_WIDTH = 250
LONGEST_LABEL = 60  # characters
INK, PAPER, BACKDROP, ALERT = "#2b2630", "#fffaf0", "#26222b", "#c8352b"
KEYS = "space pause    + - speed    End catch up    wheel zoom    drag pan    F fit"


class Picture:
    def __init__(self, setting: Setting) -> None:
        pygame.font.init()
        self._atlas = setting.atlas
        self.camera = Camera(self._atlas.width, self._atlas.height)
        self._ground = draw_map(setting.art, self._atlas.width, self._atlas.height)
        self._small, self._text, self._large = (pygame.font.Font(None, size) for size in (17, 20, 26))

    def draw(
        self, screen: pygame.Surface, scene: Scene, status: str, pointer: tuple[int, int] | None = None
    ) -> None:
        self.camera.frame = pygame.Rect(0, BAR, max(screen.get_width(), 1), max(screen.get_height() - BAR, 1))
        screen.fill(BACKDROP)
        self._draw_ground(screen)
        self._draw_signs(screen)
        side = max(12, round(self.camera.tile * 1.25))
        boxes = {figure: pygame.Rect(0, 0, side, side) for figure in sorted(scene.figures, key=lambda f: f.y)}
        for figure, box in boxes.items():
            box.midbottom = self._pixel(figure.x + 0.5, figure.y + (1.3 if figure.asleep else 1))
            stride = 1 + int((figure.x + figure.y) * 2) % 2 if figure.walking else 0
            screen.blit(pygame.transform.scale(sprite(figure.name, stride, figure.asleep), box.size), box)
        visible = {figure: box for figure, box in boxes.items() if box.colliderect(self.camera.frame)}
        taken = list(visible.values())
        labels = [(text, spot, ALERT) for text, spot in self._alerts(scene)]
        for figure, box in visible.items():
            pointed = pointer is not None and box.collidepoint(pointer)
            labels.append(
                (f"{figure.name}: {figure.doing}" if pointed else first_name(figure.name), box, INK)
            )
        for text, box, colour in labels:
            wanted = pygame.Rect((0, 0), self._small.size(text)).inflate(6, 2).move_to(midtop=box.midbottom)
            taken.append(self._clear_of(taken, wanted, box))
            self._tag(screen, text, taken[-1].move(0, 1).midtop, colour)
        for figure, box in visible.items():
            if figure.saying:
                taken.append(self._bubble(screen, figure, box, taken))
        self._draw_bar(screen, scene, status)

    def _draw_ground(self, screen: pygame.Surface) -> None:
        """Scales only the tiles in view."""
        first, last = (
            self.camera.to_map(self.camera.frame.topleft),
            self.camera.to_map(self.camera.frame.bottomright),
        )
        tiles = pygame.Rect(
            floor(first.x), floor(first.y), ceil(last.x - first.x) + 1, ceil(last.y - first.y) + 1
        )
        tiles = tiles.clip(0, 0, self._atlas.width, self._atlas.height)
        side = self._ground.get_width() // self._atlas.width
        seen = self._ground.subsurface([edge * side for edge in tiles])
        screen.blit(pygame.transform.scale_by(seen, self.camera.tile / side), self._pixel(*tiles.topleft))

    def _draw_signs(self, screen: pygame.Surface) -> None:
        for name, rooms in self._atlas.buildings.items():
            xs, ys = zip(*(tile for room in rooms for tile in room.tiles), strict=True)
            x, y = self._pixel((min(xs) + max(xs) + 1) / 2, min(ys))
            self._tag(screen, name, (x, y - self._small.get_height() - 2), "#6f5a52")

    def _alerts(self, scene: Scene) -> Iterator[tuple[str, pygame.Rect]]:
        """A label for each thing that is out of its usual state, and the point where the thing is."""
        for (place, name), state in scene.states.items():
            thing = next(thing for thing in self._atlas.by_address[place].things if thing.name == name)
            spot = pygame.Rect(self._pixel(thing.tiles[0][0] + 0.5, thing.tiles[0][1]), (1, 1))
            if state != thing.state and spot.colliderect(self.camera.frame):
                yield f"{name}: {state}"[:LONGEST_LABEL], spot

    def _draw_bar(self, screen: pygame.Surface, scene: Scene, status: str) -> None:
        screen.fill(BACKDROP, (0, 0, screen.get_width(), BAR))
        now = moment(int(scene.time))
        clock = self._large.render(
            f"{WEEKDAYS[now.weekday()]} {now.day} {MONTHS[now.month - 1]}  {now:%H:%M}", True, PAPER
        )
        screen.blit(clock, clock.get_rect(midleft=(12, BAR // 2)))
        state = self._text.render(status, True, "#f2cc5a")
        used = screen.blit(state, state.get_rect(midleft=(clock.get_width() + 40, BAR // 2)))
        keys = self._small.render(KEYS, True, "#a59fb0")
        if not (box := keys.get_rect(midright=(screen.get_width() - 12, BAR // 2))).colliderect(used):
            screen.blit(keys, box)

    def _tag(self, screen: pygame.Surface, text: str, top: tuple[int, int], colour: str) -> None:
        label = self._small.render(text, True, PAPER)
        box = label.get_rect(midtop=top)
        pygame.draw.rect(screen, colour, box.inflate(6, 2), border_radius=3)
        screen.blit(label, box)

    def _bubble(
        self, screen: pygame.Surface, figure: Figure, speaker: pygame.Rect, taken: list[pygame.Rect]
    ) -> pygame.Rect:
        words = self._text.render(
            f"{first_name(figure.name)}: {figure.saying}", True, INK, wraplength=BUBBLE_WIDTH
        )
        wanted = words.get_rect(midbottom=(speaker.centerx, speaker.top - 24)).inflate(14, 10)
        box = self._clear_of(taken, wanted, speaker)
        pygame.draw.line(
            screen, INK, box.center, speaker.midtop if box.y < speaker.y else speaker.midbottom, 2
        )
        pygame.draw.rect(screen, PAPER, box, border_radius=7)
        pygame.draw.rect(screen, INK, box, 1, border_radius=7)
        screen.blit(words, words.get_rect(center=box.center))
        return box

    def _clear_of(self, taken: list[pygame.Rect], wanted: pygame.Rect, owner: pygame.Rect) -> pygame.Rect:
        """`wanted` if it covers nothing, or else the free position near it that is closest to its owner."""
        if (box := wanted.clamp(self.camera.frame)).collidelist(taken) < 0:
            return box
        shifts = ((x * wanted.width // 4, y * wanted.height // 2) for x in range(-4, 5) for y in range(-6, 7))
        others = sorted(
            map(wanted.move, shifts), key=lambda box: pygame.Vector2(box.center).distance_to(owner.center)
        )
        boxes = (box.clamp(self.camera.frame) for box in others)
        return next((box for box in boxes if box.collidelist(taken) < 0), wanted)

    def _pixel(self, x: float, y: float) -> tuple[int, int]:
        point = self.camera.to_screen(x, y)
        return round(point.x), round(point.y)
