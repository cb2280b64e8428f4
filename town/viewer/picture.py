"""The town as it is seen: the map, the light, and people with their names and speech."""

from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
import pygame
from numpy.typing import ArrayLike, NDArray
from pygame.typing import Point

from agents.core.persona import first_name
from town.runfile.latest import Numbers
from town.runfile.scene import Figure, Scene
from town.scenario.looks import Appearance
from town.viewer import sprites
from town.viewer.colouring import Colouring
from town.viewer.ground import COARSEST, Ground
from town.viewer.labels import Labels, bubble, draw_tail, pill
from town.viewer.light import Light, daylight
from town.viewer.network import draw_tellings, halo
from town.viewer.theme import GOLD, INK, MUTED, PAPER
from town.viewer.view import ViewState
from town.world.atlas import Atlas, Room, Tile
from town.world.tileset import SAT_AT, SEATS, TILE, picture_of

SMALLEST_FIGURE = 12  # pixels a tile, at which figures stop shrinking with the map
MOST_NAMED = 80  # people on screen; among more, only those picked out have their names shown
ROOM_REACH = 16  # tiles outside the view, from where someone can still light a room that is in it
LAMP, LANTERN = 3.6, 1.7  # tiles that light reaches, from a lamp and from someone who is outdoors
TRACING = "#70709c"  # stands in for the light of the hour while a memory is traced, so that gold shows
COLOURING = "#787884"  # does the same while people are coloured by a value, so that their colours stay true
DISC = 15  # pixels of radius, of the colour behind a figure that is drawn at its own size or smaller
DOT, LARGE_DOT = 3, 7  # pixels from the middle of a dot to its edge
TAG, SIGN, ALERT = "#2a2438e0", "#fffaf0d8", "#c8352b"

STRIDES = ("left foot", "stand", "right foot", "stand")
STRIDES_A_TILE = 3
_AROUND = ((1, 0), (-1, 0), (0, 1), (0, -1))


class Picture:
    def __init__(self, view: ViewState) -> None:
        self._view, self._camera, self._atlas = view, view.camera, view.setting.atlas
        self.ground = Ground(view.setting.art, self._atlas.width, self._atlas.height)
        self.poses, self.labels = Poses(self._atlas), Labels()
        self.boxes: dict[str, pygame.Rect] = {}  # of the people on screen, from back to front
        self._light = Light(self._atlas)
        self._buildings = list(self._atlas.buildings)
        self._signposts = np.array([signpost(rooms) for rooms in self._atlas.buildings.values()]) - (0, 0.8)
        self._things = {(place, thing.name): thing for place, thing in self.poses.things.values()}

    def draw(self, screen: pygame.Surface, covered: list[pygame.Rect], pointed: str | None) -> None:
        """`covered` is what will be drawn over the picture, for labels to keep clear of."""
        view, camera, scene = self._view, self._camera, self._view.scene
        area = camera.tiles_in_view()
        self.ground.draw(screen, camera)
        knowers = view.knowers
        if view.spread or view.colouring:
            screen.fill(TRACING if view.spread else COLOURING, camera.frame, pygame.BLEND_RGB_MULT)
        if camera.tile < COARSEST:
            figures = list(filter(None, map(scene.figure, {view.selected, view.following, view.visitor})))
            draw_dots(screen, view, camera.frame, camera.origin, camera.tile, LARGE_DOT)
        else:
            figures = scene.among(scene.inside(area.left - 1, area.top - 1, area.right, area.bottom + 1))
        from_the_back = sorted(figures, key=lambda figure: figure.y)
        if view.colouring:
            self._draw_discs(screen, from_the_back, view.colouring)
        self.boxes = {f.name: self._draw_figure(screen, f, f.name in knowers) for f in from_the_back}
        heads = []
        if view.spread:
            heads = draw_tellings(screen, view.spread.until(scene.time), scene.time, self._middle_of)
        elif not view.colouring:
            self._shed_light(screen, area)
        self.labels.begin(camera.frame.inflate(-6, -6), [*covered, *heads, *self.boxes.values()])
        in_view = [figure for figure in figures if self.boxes[figure.name].colliderect(camera.frame)]
        self._draw_labels(screen, in_view, knowers, pointed)

    def _draw_discs(self, screen: pygame.Surface, figures: list[Figure], colouring: Colouring) -> None:
        """The rarest colours go on top, so that one ill person shows in a crowd."""
        scene, scale = self._view.scene, max(self._camera.tile, SMALLEST_FIGURE) / TILE
        commonness = colouring.of(scene).commonness
        for figure in sorted(figures, key=lambda each: -commonness[scene.numbers[each.name]]):
            if colour := colouring.of_person(scene, figure.name):
                disc = _disc(colour, round(DISC * max(scale, 1)))
                middle = self._camera.to_screen(figure.x + 0.5, figure.y + 1) - (0, 11 * scale)
                screen.blit(disc, disc.get_rect(center=middle))

    def _draw_figure(self, screen: pygame.Surface, figure: Figure, knows: bool) -> pygame.Rect:
        scale, pose = max(self._camera.tile, SMALLEST_FIGURE) / TILE, self.poses.of(figure, self._view.scene)
        picture = sprites.figure(self._view.look_of(figure.name), pose.facing, pose.pose, pose.under, scale)
        box = picture.get_rect(midbottom=self._camera.to_screen(figure.x + 0.5, figure.y + 1))
        if knows:
            glow = halo(round(17 * scale))
            screen.blit(glow, glow.get_rect(center=(box.centerx, box.bottom - 10 * scale)))
        if figure.name == self._view.selected and not figure.asleep:
            ring = pygame.Rect(0, 0, 20 * scale, 9 * scale).move_to(
                center=(box.centerx, box.bottom - 2 * scale)
            )
            pygame.draw.ellipse(screen, PAPER, ring, max(1, round(scale)))
        screen.blit(picture, box)
        return _solid_part(picture).move(box.topleft)

    def _shed_light(self, screen: pygame.Surface, area: pygame.Rect) -> None:
        scene, rooms, lamps = self._view.scene, set(), []
        if self._camera.tile >= COARSEST:
            lamps = [(x, y, LAMP) for x, y in map(pygame.Vector2, self.ground.lights(area.inflate(8, 8)))]
            near = area.inflate(2 * ROOM_REACH, 2 * ROOM_REACH)
            for x, y in scene.spots[scene.inside(*near.topleft, *near.bottomright) & ~scene.asleep].tolist():
                if (room := self._atlas.by_tile.get((round(x), round(y)))) and not room.outdoors:
                    rooms.add(room.address)
                else:
                    lamps.append((x, y, LANTERN))
        self._light.shed(screen, self._camera, daylight(scene.time), rooms, lamps)

    def _draw_labels(
        self, screen: pygame.Surface, figures: list[Figure], knowers: set[str], pointed: str | None
    ) -> None:
        """What matters most is placed first: speech, things amiss, names, and then the signs of buildings."""
        view, labels = self._view, self.labels
        lines = {line.beside: line for line in view.scene.talks.values()}
        talking = {name for line in lines.values() for name in (line.speaker, *line.listeners)}
        picked = {view.selected, view.following, view.visitor, pointed}
        figures.sort(key=lambda f: (f.name not in picked, f.name not in talking, view.scene.numbers[f.name]))
        bubbles = []
        for figure in figures:
            if line := lines.get(figure.name):
                picture = bubble(first_name(line.speaker), line.text, _ink(view.look_of(figure.name)))
                if box := labels.reserve_bubble(line, self.boxes[figure.name], picture):
                    draw_tail(screen, box, self.boxes[figure.name])
                    bubbles.append((picture, box, self.boxes[figure.name]))
        self._draw_alerts(screen)
        for figure in figures if len(figures) <= MOST_NAMED else [f for f in figures if f.name in picked]:
            name, icon = view.short_name(figure.name), _icon(figure, figure.name in talking)
            back = GOLD if figure.name in knowers else PAPER if figure.name in picked else TAG
            if view.colouring and figure.name not in knowers:
                back = view.colouring.of_person(view.scene, figure.name) or back
            colours = (back, INK if pygame.Color(back).grayscale().r > 100 else PAPER)
            pictures = (pill(name, icon, *colours), pill(name, None, *colours), pill("", icon, *colours))
            labels.tag(screen, figure.name, self.boxes[figure.name], *pictures)
        self._draw_signs(screen)
        labels.draw_tags(screen)
        for picture, box, owner in bubbles:
            screen.blit(picture, box)
            draw_tail(screen, box, owner, inner=True)

    def _draw_alerts(self, screen: pygame.Surface) -> None:
        camera, time = self._camera, self._view.scene.time
        for key, state in self._view.scene.states.items():
            if (thing := self._things.get(key)) and state != thing.state:
                box = pygame.Rect(camera.to_screen(*thing.tiles[0]), (camera.tile, camera.tile))
                if not box.colliderect(camera.frame):
                    continue
                if sprites.icon_for(state) == "alarm":
                    flame, flickers = sprites.icon("alarm", camera.tile / 11), int(time) % 4 < 2
                    screen.blit(pygame.transform.flip(flame, flickers, False), box.move(0, -camera.tile / 3))
                pictures = pill(f"{thing.name}: {state}", None, ALERT), pill("!", None, ALERT)
                self.labels.tag(screen, key, box, *pictures)

    def _draw_signs(self, screen: pygame.Surface) -> None:
        if self._camera.tile < COARSEST:
            return
        area, (x, y) = self._camera.tiles_in_view().inflate(6, 2), self._signposts.T
        dimmed = self._view.spread or self._view.colouring
        for i in np.flatnonzero((area.left < x) & (x < area.right) & (area.top < y) & (y < area.bottom)):
            picture = pill(self._buildings[i], None, *((TAG, MUTED) if dimmed else (SIGN, INK)))
            self.labels.sign(screen, picture, picture.get_rect(midbottom=self._camera.to_screen(x[i], y[i])))

    def _middle_of(self, name: str) -> pygame.Vector2 | None:
        figure = self._view.scene.figure(name)
        return self._camera.to_screen(figure.x + 0.5, figure.y + 0.3) if figure else None


def signpost(rooms: list[Room]) -> tuple[float, float]:
    """The middle of a building's top edge, in tiles."""
    xs, ys = zip(*(tile for room in rooms for tile in room.tiles), strict=True)
    return (min(xs) + max(xs) + 1) / 2, min(ys)


def draw_dots(
    screen: pygame.Surface, view: ViewState, box: pygame.Rect, origin: Point, tile: float, largest: int = DOT
) -> None:
    """Everyone as a point, all at once, for where figures would be too small.

    `largest` is the size of coloured dots, where there are few.
    """
    scene = view.scene
    x, y = ((scene.spots + 0.5) * tile + np.array(origin)).astype(int).T
    edge = largest if view.colouring and len(x) <= MOST_NAMED else DOT
    inside = (box.left + edge <= x) & (x < box.right - edge) & (box.top + edge <= y) & (y < box.bottom - edge)
    shown = scene.present & inside
    knowing = np.zeros(len(shown), bool)
    knowing[[scene.numbers[name] for name in view.knowers if name in scene.numbers]] = True
    pixels = pygame.surfarray.pixels3d(screen)

    def paint(chosen: NDArray[np.bool_] | Numbers, rgb: ArrayLike, reach: int) -> None:
        square = np.arange(-reach, reach)
        pixels[x[chosen, None, None] + square[:, None], y[chosen, None, None] + square] = rgb

    for colour, reach in ((INK, DOT), (PAPER, DOT - 1)) if len(shown) <= MOST_NAMED else (("#ffffff", 1),):
        paint(shown, pygame.Color(colour)[:3], reach)
    if view.colouring:
        colours = view.colouring.of(scene)
        chosen = np.flatnonzero(shown & colours.coloured)
        rarest_last = chosen[np.argsort(-colours.commonness[chosen], kind="stable")]
        paint(chosen, pygame.Color(PAPER if len(shown) <= MOST_NAMED else INK)[:3], edge)
        paint(rarest_last, colours.rgb[rarest_last, None, None], edge - 1)
    paint(shown & knowing, pygame.Color(GOLD)[:3], 2)


@lru_cache(1000)
def _disc(colour: str, radius: int) -> pygame.Surface:
    disc = pygame.Surface((2 * radius + 3, 2 * radius + 3), pygame.SRCALPHA)
    for ink, reach in ((PAPER, radius), (colour, radius - max(1, radius // 14))):
        pygame.draw.aacircle(disc, ink, disc.get_rect().center, reach)
    return disc


@lru_cache(2000)
def _solid_part(picture: pygame.Surface) -> pygame.Rect:
    return picture.get_bounding_rect(128)


def _icon(figure: Figure, talking: bool) -> str:
    if figure.asleep:
        return "sleep"
    return "talk" if talking else "walk" if figure.walking else sprites.icon_for(figure.doing)


@cache
def _ink(look: Appearance) -> str:
    """A speaker's own colour, dark enough to read on paper."""
    colour = pygame.Color(look.top)
    return colour.lerp(INK, 0.55 if colour.grayscale().r > 160 else 0.2).hex


@dataclass(frozen=True)
class Pose:
    """Which way someone faces, and whether they walk, stand, sit or lie."""

    facing: str
    pose: str
    under: str = ""  # what they need beneath them, where the map may not show it


class Poses:
    def __init__(self, atlas: Atlas) -> None:
        self.things = {
            tile: (room.address, each) for room in atlas.rooms for each in room.things for tile in each.tiles
        }
        self._atlas = atlas

    def of(self, figure: Figure, scene: Scene) -> Pose:
        if figure.walking:
            stride = STRIDES[int((figure.x + figure.y) * STRIDES_A_TILE) % len(STRIDES)]
            return Pose(_facing(*figure.heading), stride)
        x, y = figure.tile
        on = self._picture(figure.tile, figure.tile)
        if figure.asleep:
            return Pose("down", "sleep", "" if on == "bed" else "green bed")
        beside = {(dx, dy): self._picture((x + dx, y + dy), figure.tile) for dx, dy in _AROUND}
        table = next((way for way, picture in beside.items() if picture in SAT_AT), None)
        partner = self._towards_partner(figure, scene)
        if on in SEATS or on == "bed":
            return Pose(partner if partner and on == "stool" else "down", "sit")
        if table or on in SAT_AT:
            return Pose(partner or _facing(*table or (0, 1)), "sit", "stool")
        work = next((way for way, picture in beside.items() if picture), (0, 1))
        return Pose(partner or _facing(*work), "stand")

    def _picture(self, tile: Tile, near: Tile) -> str:
        place, thing = self.things.get(tile, (None, None))
        return picture_of(thing.name) if thing and place == self._atlas.address_at(near) else ""

    @staticmethod
    def _towards_partner(figure: Figure, scene: Scene) -> str | None:
        for line in scene.talks.values():
            if figure.name == line.speaker or figure.name in line.listeners:
                other = scene.figure(line.addressee if figure.name == line.speaker else line.speaker)
                return _facing(other.x - figure.x, other.y - figure.y) if other else None
        return None


def _facing(dx: float, dy: float) -> str:
    if dx and abs(dx) >= abs(dy):
        return "right" if dx > 0 else "left"
    return "up" if dy < 0 else "down"
