"""The cavern's rock, and what grows on it. All is cool in colour, so that things stand out."""

import math
from typing import Sequence

from canvas import Canvas, noise, sketch
from cells import TILE
from earth import Ground
from palette import GOLD, ICE, MOSS, NIGHT, SLATE, THORN, VIOLET, Colour, mix
from plants import hanging, standing
from rules import Dressing

INKS = {"d": MOSS[0], "g": MOSS[1], "G": MOSS[2], "l": MOSS[3], "L": MOSS[4], "0": SLATE[0],
        "2": SLATE[2], "3": SLATE[3], "4": SLATE[4], "5": SLATE[5], "u": VIOLET[0], "v": VIOLET[1],
        "V": VIOLET[2], "p": VIOLET[3], "P": VIOLET[4], "b": ICE[0], "B": ICE[1], "i": ICE[2],
        "I": ICE[3], "o": mix(GOLD[0], SLATE[1], 0.45)}

ROCK = Ground(
    SLATE, MOSS, NIGHT, fringe=(4, 4, 5, 7, 5, 4, 3, 4, 4, 6, 5, 4, 3, 4, 5, 4),
    clods=((3, 2), (12, 4), (6, 10), (14, 12)),
    buried=[sketch(text, INKS) for text in (
        ".2222. 222222 022220 .0000.",
        "222.... ...22.. .....22",
        "..v.. .vu.. .vu.v vuuvu .000.",
        "22.... 00.... ...... ...222 ...000",
        "o.. ..o .o.",
        ".b. bBb .b. .0.",
        ".2222. 2....2 2.22.2 2.2..2 2..22. .2....")])

FERNS = (
    "..l....... ..G....l.. G.G....G.. .gG.G.Gg..",
    ".ll... G..G.. ...G.l ..gg.G",
    "...44... ..4333.. .43332.3",
    "l......... G......l.. g.G....G.G",
)
SPROUTS = (
    ".IIi..... IiiiB.... ..5...Ii. ..4..iiBB ..4...4.. .G4...4G.",
    "...P.... ..pPV... ..ppV... p.ppV... pVppv.pV pvpVvpVv",
    "..L.... .LlL... ..G..L. ..G.LlL .Gg..G. ..g.Gg.",
)
MUSHROOMS = """
    ....pppV...... ..ppPpVVVV.... .pPpVVVpVVv... .pVVVVVVVvv... .vvvvvvvvvv... ...uI5u.......
    ....I5....Iii. ....I5...IiiBB ....I5...bbbbb ....I54....5.. ...II54....5..
"""
THREADS = (
    "..g.... ..g.... ..g..g. ..g..g. ..G..l. ..g.... ..g.... ..G.... ..L.... ..l....",
    "233332. .3432.. .332... ..32... ..3.... ..2....",
    "g.... g...g G...g L...g ....g ....G ....g ....g ....G ....g ....G ....L",
    "332.2332 32...32. 2....32. .....2..",
)


def prism(canvas: Canvas, foot: tuple[float, float], length: float, half_width: float,
          lean: float, shades: Sequence[Colour]) -> None:
    """A pointed crystal, lit from the left. `lean` is in degrees clockwise from upright."""
    sine, cosine = math.sin(math.radians(lean)), math.cos(math.radians(lean))
    reach = math.ceil(length + half_width)
    for y in range(round(foot[1]) - reach, round(foot[1]) + 3):
        for x in range(round(foot[0]) - reach, round(foot[0]) + reach):
            dx, dy = x + 0.5 - foot[0], y + 0.5 - foot[1]
            along, across = dx * sine - dy * cosine, dx * cosine + dy * sine
            half = min(half_width, (length - along) * 0.7)
            if along < -2 or abs(across) > half:
                continue
            face = 3 if across < -half / 3 else 2 if across < half / 3 else 1
            face += half < half_width and across < half / 3
            face -= along < length * 0.25 and (along < length * 0.15 or (x + y) % 2 == 0)
            canvas.dot(x, y, shades[face])


def crystals(shades: Sequence[Colour]) -> Canvas:
    cluster = Canvas(3 * TILE, 2 * TILE)
    for x, length, half, lean in ((19, 20, 3, -26), (29, 22, 3, 22), (24, 29, 4, -3),
                                  (16, 11, 2.5, -52), (32, 12, 2.5, 48), (26, 11, 2.5, 10)):
        one = Canvas(cluster.width, cluster.height)
        prism(one, (x, 32), length, half, lean, shades)
        cluster.paste(one.outlined(mix(shades[0], NIGHT, 0.5)))
    return cluster


def cone(canvas: Canvas, middle: int, base: int, length: int, half_width: float,
         shades: Sequence[Colour]) -> None:
    """Dripstone in three shades. It rises from `base`, or hangs when `length` is negative."""
    for step in range(abs(length)):
        left = 1 - step / abs(length)
        half = half_width * (0.75 * left + 0.25 * left ** 6) + 0.6 + noise(middle, step // 4) * 0.9
        for x in range(round(middle - half), round(middle + half)):
            across = (x + 0.5 - middle) / half
            shade = 2 if across < -0.4 else 1 if across < 0.4 else 0
            ringed = (step + middle + round(across * across * 2)) % 9 == 0
            canvas.dot(x, base - step if length > 0 else base + step,
                       shades[max(shade - ringed, 0)])


def stalactite() -> Canvas:
    stone = Canvas(3 * TILE, 3 * TILE)
    for x, length, half in ((31, 22, 5), (23, 40, 7), (15, 13, 4)):
        cone(stone, x, 0, -length, half, SLATE[2:5])
    return stone


def boulders() -> Canvas:
    """Round and mossy, so that they are not taken for spikes."""
    heap = Canvas(3 * TILE, 2 * TILE)
    for x, rx, ry in ((22, 11, 15), (33, 7, 8), (12, 6, 6)):
        stone = Canvas(heap.width, heap.height)
        for shade, inset in ((2, 0), (3, 1.2), (4, rx / 2.4)):
            stone.oval(x - inset * 0.7, heap.height - 2 - inset, rx - inset, ry - inset,
                       SLATE[shade])
        for column in {column for column, _ in stone.pixels if abs(column - x + 1) < rx * 0.7}:
            top = min(y for at, y in stone.pixels if at == column)
            stone.box(column, top, 1, 2 + int(noise(column // 2) * 3), MOSS[1])
            stone.dot(column, top, MOSS[2])
        heap.paste(stone.outlined(SLATE[1]))
    return heap


def giant_mushroom() -> Canvas:
    plant = Canvas(5 * TILE, 5 * TILE)
    stalk = [mix(SLATE[4], ICE[3], share) for share in (0, 0.3, 0.6)]
    for x, top, radius, shades in ((57, 46, 14, ICE), (37, 8, 28, VIOLET)):
        one = Canvas(plant.width, plant.height)
        rim = top + round(radius * 0.72)
        one.oval(x, rim, radius - 1, radius / 5, shades[0])
        for dx in range(3 - radius, radius - 2, 3):
            one.stroke([(x + dx, rim), (x + dx * 2 // 3, rim + radius // 7)], shades[2])
        for y in range(rim + 2, plant.height):
            half = radius / 8 + 0.5 + 3.5 * math.exp((y - plant.height) / 6)
            centre = x + 3 * math.sin((y - rim) / 13)
            for column in range(round(centre - half), round(centre + half)):
                across = (column - centre) / half
                shade = 2 if across < -0.35 else 1 if across < 0.35 else 0
                shaded = y < rim + radius / 3 or noise(column, y // 5) < 0.15
                one.dot(column, y, stalk[max(shade - shaded, 0)])
        one.paste(cap(radius, rim - top, shades), x - radius, top)
        plant.paste(one.outlined(SLATE[1]))
    return plant


def cap(radius: int, height: int, shades: Sequence[Colour]) -> Canvas:
    """A spotted dome, lit from the upper left."""
    dome = Canvas(2 * radius, height)
    dome.oval(radius, height, radius, height, shades[1])
    for x, y in list(dome.pixels):
        light = math.hypot((x - radius * 0.7) / radius, (y - height * 0.2) / height)
        light += 0.04 * ((x + y) % 2)
        dome.dot(x, y, shades[3 if light < 0.3 or y == height - 1 else 2 if light < 0.8 else 1])
    for across, down, size in ((0.4, 0.62, 1), (0.85, 0.3, 0.8), (1.1, 0.68, 1.2),
                               (1.45, 0.42, 0.7), (1.7, 0.75, 0.7)):
        dome.oval(across * radius, down * height, size * radius / 8, size * radius / 12, shades[4])
    return dome


def shards(variant: int) -> Canvas:
    """Red is kept for what hurts, and they fill their cell because all of it does."""
    tile = Canvas(TILE, TILE, wraps=True)
    for x, length, lean in ((3, 15 - variant * 3, -8), (13, 13, 10), (8, 12 + variant * 3, 0)):
        one = Canvas(TILE, TILE, wraps=True)
        prism(one, (x, TILE), length, 2.2, lean, THORN)
        tile.paste(one.outlined(THORN[0]))
    return tile


def halo(size: int, colour: Colour) -> Canvas:
    """A round light, `size` tiles across, that thins out. Its layer makes it translucent."""
    light = Canvas(size * TILE, size * TILE)
    radius = size * TILE / 2
    for y in range(light.height):
        for x in range(light.width):
            out = math.hypot(x + 0.5 - radius, y + 0.5 - radius) / radius
            if out < 0.62 or (out < 0.82 and (x + y) % 2 == 0) or (out < 1 and x % 2 == y % 2 == 0):
                light.dot(x, y, colour)
    return light


DRESSING = Dressing(ROCK, spikes=[shards(0), shards(1)],
                    rare=[standing(text, INKS) for text in SPROUTS],
                    common=[standing(text, INKS) for text in FERNS],
                    hanging=[hanging(text, INKS) for text in THREADS])
