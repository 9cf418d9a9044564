"""Trees, bushes, thorns and the small things that grow along the ground."""

import math
from typing import Mapping, Sequence

from canvas import Canvas, noise, sketch
from cells import TILE
from palette import BLUE, CREAM, GOLD, GRASS, LEAF, PINK, RED, STONE, THORN, WOOD, Colour

Clump = tuple[int, int, int]  # x, y and radius

INKS = {"d": GRASS[0], "g": GRASS[1], "G": GRASS[2], "l": GRASS[3], "w": CREAM[2], "c": CREAM[1],
        "C": CREAM[0], "y": GOLD[1], "Y": GOLD[2], "o": GOLD[0], "b": BLUE[2], "B": BLUE[1],
        "p": PINK, "r": RED[1], "R": RED[0], "h": RED[2], "s": STONE[1], "S": STONE[2],
        "t": STONE[3], "k": STONE[0]}

TUFTS = (
    "..l........ l.G....l... G.G.l..G.l. .GgG...gG..",
    "....l. .l..G. .G.G.l ..gg.G",
    "l.......... G.l......l. gG.....l.G.",
    "...l... l..G... .G.G..l .G.g.G. ..ggg..",
)
FLOWERS = (
    ".w........ wyw....... .w.....w.. .g....wyw. .gG....w.. Gg.....g.. .g..l.Gg..",
    "..bb... .g.Bb.. .g.b... .g...b. .gG.gBb Gg..g.. .g..g..",
    ".p.p... .ppp... ..p...Y ..g..YoY G.g...Y .Gg.G.g ..gG..g",
)
MUSHROOMS = """
    ...hhrr....... .hhwrrrrR..... hrrrrrwrrR.... rwrrrrrrRR.... RRRRRRRRRR.... ...CCC....hrr.
    ...wcC...hwrrR ...wcC...RRRRR ...wcC.....cC. ..wwccC....cC.
"""
ROCK = """
    ....llGG..... ..tlGGgSSs... .ttSgSSSSss.. .tSSSSSSsss.. tSSSSSsssskk. SSSssssskkSSs
    sssssskkkSssk
"""
VINES = (
    "..g.... ..gG... .Gg.... ..g.... ..gGl.. ...g... .lGg... ...g... ...gG.. ...l...",
    "g....g. gG...g. g...Gg. l....g. .....gG .....l.",
)


def standing(text: str, inks: Mapping[str, Colour] = INKS) -> Canvas:
    """A tile with the sketch in the middle of its bottom edge."""
    art = sketch(text, inks)
    tile = Canvas(TILE, TILE)
    tile.paste(art, (TILE - art.width) // 2, TILE - art.height)
    return tile


def hanging(text: str, inks: Mapping[str, Colour] = INKS) -> Canvas:
    tile = Canvas(TILE, TILE)
    tile.paste(sketch(text, inks), 4, 0)
    return tile


def foliage(canvas: Canvas, clumps: Sequence[Clump], shades: Sequence[Colour]) -> None:
    """Balls of leaves, back to front, each made of small dabs and lit from the upper left."""
    for x, y, radius in clumps:
        canvas.oval(x, y, radius, radius * 0.8, shades[0])
        for dy in range(radius, -radius - 1, -3):
            for dx in range(-radius + dy % 2 * 2, radius + 1, 4):
                if math.hypot(dx, dy / 0.8) > radius - 0.5:
                    continue
                light = 0.5 - (dx * 0.25 + dy * 0.62) / radius + (noise(x, dx, dy) - 0.5) * 0.25
                shade = min(max(int(light * len(shades)), 0), len(shades) - 1)
                canvas.oval(x + dx + int(noise(y, dx, dy) * 2), y + dy, 3, 2.2, shades[shade])


def trunk(canvas: Canvas, middle: int, top: int, half_width: float) -> None:
    for y in range(top, canvas.height):
        half = half_width + 5 * math.exp((y - canvas.height) / 4)
        centre = middle + 1.5 * math.sin((canvas.height - y) / 11)
        for x in range(round(centre - half), round(centre + half)):
            across = (x - centre) / half
            shade = 2 if -0.8 < across < -0.25 else 1 if across < 0.5 else 0
            grooved = noise(x, (y + x * 3) // 6) < 0.2 or y < top + 20 + x % 3
            canvas.dot(x, y, WOOD[max(shade - grooved, 0)])


def oak() -> Canvas:
    tree = Canvas(5 * TILE, 6 * TILE)
    tree.stroke([(38, 70), (27, 60), (22, 48)], WOOD[0], 3)
    tree.stroke([(40, 66), (52, 57), (56, 46)], WOOD[0], 3)
    trunk(tree, 40, 40, 5)
    foliage(tree, [(40, 20, 19), (21, 29, 15), (59, 28, 15), (41, 42, 14), (17, 45, 13),
                   (62, 44, 13), (36, 29, 13)], LEAF)
    return tree


def pine() -> Canvas:
    tree = Canvas(3 * TILE, 6 * TILE)
    trunk(tree, 24, 60, 3)
    for tier in range(5, -1, -1):
        top, height, reach = 2 + tier * 11, 16 + tier * 1.6, 7 + tier * 3
        for dx in range(-reach, reach + 1):
            start = top + abs(dx) / reach * (height - 4)
            end = top + height - (dx + tier * 2) % 4 - abs(dx) / reach
            for y in range(round(start), round(end) + 2):
                light = 2.2 - dx / reach * 1.3 + (noise(dx // 2, y // 2) - 0.5)
                tree.dot(24 + dx, y, LEAF[0 if y >= end - 1 else min(max(int(light), 0), 3)])
    return tree


def bush() -> Canvas:
    shrub = Canvas(3 * TILE, 2 * TILE)
    foliage(shrub, [(24, 23, 10), (13, 28, 8), (35, 28, 8)], LEAF)
    for x, y in ((13, 27), (21, 21), (28, 25), (36, 28), (20, 29)):
        shrub.paste(sketch("wp pp", INKS), x, y)
    return shrub


def thorns(variant: int) -> Canvas:
    """Red is kept for thorns, and they fill their cell because all of it hurts."""
    tile = Canvas(TILE, TILE, wraps=True)
    for x, top, lean in ((2, 1 + variant * 2, -1), (8, 3 - variant * 2, 0), (13, 2, 1)):
        for y in range(top, TILE):
            grown = (y - top) / (TILE - top)
            centre, half = x + round(lean * (1 - grown)), int(grown * 2.8)
            for dx in range(-half, half + 1):
                shade = 4 if y < top + 3 else 3 if dx < 0 or y < top + 5 else 2 if dx == 0 else 1
                tile.dot(centre + dx, y, THORN[shade])
    tile = tile.outlined(THORN[0])
    for x in range(TILE):
        y = 13 + round(1.4 * math.sin(x * math.tau / 8))
        tile.box(x, y - 1, 1, 4, THORN[0])
        tile.dot(x, y, THORN[1])
    return tile
