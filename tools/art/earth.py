"""Paints a tile of earth from a picture of the 3 x 3 cells around it.

The grass and the lit rim follow the distance to open air, so any two tiles whose pictures
agree join without a seam.
"""

import math
from typing import NamedTuple, Sequence

from canvas import Canvas, Point, noise, sketch
from cells import SURFACES, TILE
from palette import EARTH, GRASS, INK, STONE, Colour

RIM = 10
NEARBY = sorted((math.hypot(dx, dy), dx, dy)
                for dx in range(-RIM, RIM + 1) for dy in range(-RIM, RIM + 1))


class Ground(NamedTuple):
    """What a level's earth looks like."""

    soil: Sequence[Colour]  # six shades
    turf: Sequence[Colour]  # five shades
    outline: Colour
    fringe: Sequence[int]  # how far the turf hangs down in each column of a tile
    clods: Sequence[Point]  # the centres of the soil's pieces; they repeat with the tile
    buried: Sequence[Canvas]  # what lies here and there, far from the air


LOAM_INKS = {"k": EARTH[0], "e": EARTH[2], "E": EARTH[3], "s": STONE[0], "S": STONE[1]}
LOAM = Ground(
    EARTH, GRASS, INK, fringe=(5, 6, 7, 6, 4, 5, 6, 5, 4, 6, 7, 7, 5, 4, 5, 4),
    clods=((2, 2), (10, 1), (6, 8), (14, 7), (1, 12), (10, 13)),
    buried=[sketch(text, LOAM_INKS) for text in (
        ".eee. eeeee keeek .kkk.",
        "ee.... kk.... ...... ....e. ....k.",
        "..SSs.. .Sssss. sssssss kssssskk .kkkkk.",
        "e..... .e.... .ee..e ...ee. ....e. ....e.",
        "Ss. ssk .k.",
        ".EEEE. E....E E.EE.E E.E..E E..EE. .E....")])


def is_earth(scene: list[str], x: int, y: int) -> bool:
    """Whether a pixel, counted from the middle cell's corner, is under the surface."""
    letter = scene[y // TILE + 1][x // TILE + 1]
    if letter not in SURFACES:
        return False
    left, right = SURFACES[letter]
    return y % TILE + 0.5 >= left + (right - left) * (x % TILE + 0.5) / TILE


def nearest_clod(ground: Ground, x: int, y: int) -> Point:
    centres = [(cx + i, cy + j) for cx, cy in ground.clods
               for i in (-TILE, 0, TILE) for j in (-TILE, 0, TILE)]
    return min(centres, key=lambda centre: (centre[0] - x) ** 2 + (centre[1] - y) ** 2)


def air_distance(scene: list[str], x: int, y: int) -> float:
    return next((distance for distance, dx, dy in NEARBY
                 if not is_earth(scene, x + dx, y + dy)), math.inf)


def soil(ground: Ground, scene: list[str], x: int, y: int) -> Colour:
    """Clods that are lighter toward the air and fade into plain dark earth."""
    distance = air_distance(scene, x, y)
    if distance <= 1:
        return ground.outline
    clod = nearest_clod(ground, x, y)
    shade = 4 if distance < 5 else 3 if distance < 8.5 else 2 if distance <= RIM + 1 else 1
    if clod != nearest_clod(ground, x, y + 1) or clod != nearest_clod(ground, x + 1, y):
        shade = max(shade - 1 - (shade == 4), 1)
    elif clod != nearest_clod(ground, x, y - 1) and shade == 4:
        shade = 5
    return ground.soil[shade]


def turf(ground: Ground, scene: list[str], x: int, y: int, variant: int) -> Colour | None:
    depth = next((d for d in range(RIM) if not is_earth(scene, x, y - d - 1)), RIM)
    fringe = ground.fringe[x] - (0 < x < TILE - 1 and noise(x // 2, variant) < 0.3)
    if depth > fringe:
        return None
    if depth == fringe:
        return ground.soil[0]
    if depth == 0:
        return ground.turf[4]
    if depth == fringe - 1:
        return ground.turf[1]
    return ground.turf[3] if depth <= 1 + (noise(x, variant, 1) < 0.4) else ground.turf[2]


def is_corner(scene: list[str], x: int, y: int) -> bool:
    """Whether a pixel is the very tip of a square corner, which is left off to round it."""
    return scene[1][1] == "#" and x in (0, TILE - 1) and y in (0, TILE - 1) and (
        scene[1][0 if x == 0 else 2] == "." and scene[0 if y == 0 else 2][1] == ".")


def earth_tile(ground: Ground, picture: str, variant: int = 0) -> Canvas:
    scene = picture.split()
    tile = Canvas(TILE, TILE)
    for y in range(TILE):
        for x in range(TILE):
            if is_earth(scene, x, y) and not is_corner(scene, x, y):
                tile.dot(x, y, turf(ground, scene, x, y, variant) or soil(ground, scene, x, y))
    return tile


def deep_tiles(ground: Ground) -> list[Canvas]:
    """Earth far from the air: plain, then one tile for each thing that lies buried in it."""
    tiles = [Canvas(TILE, TILE) for _ in range(len(ground.buried) + 1)]
    for tile in tiles:
        tile.box(0, 0, TILE, TILE, ground.soil[1])
    for i, find in enumerate(ground.buried):
        tiles[i + 1].paste(find, 1 + int(noise(i) * 7), 1 + int(noise(i, 1) * 8))
    return tiles
