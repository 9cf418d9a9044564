"""The bands behind the cavern: pale mist far off, and darker rock the nearer it is."""

import math
from typing import Sequence

from canvas import Canvas, noise
from cavern_growth import cap, cone, prism
from layers import BAND_SIZE as SIZE
from layers import Band
from palette import ICE, MIST, MOSS, SLATE, VIOLET, Colour, mix

LAKE = 284  # the row of the far shore


def depths(band: Canvas) -> None:
    """Mist that is brightest over a lake, with shafts of daylight slanting through it."""
    for y in range(SIZE):
        for x in range(SIZE):
            level = len(MIST) - 1.6 - abs(y - LAKE + 20) / 34
            slant = (x + y * 0.4) % SIZE
            if y < LAKE and any(0 <= slant - at < width
                                for at, width in ((130, 30), (168, 9), (370, 18))):
                level += 0.9
            level = min(max(level, 0), len(MIST) - 1)
            band.dot(x, y, MIST[int(level) + (level % 1 > 0.7 and (x + y) % 2 == 0)])


def column(band: Canvas, middle: int, waist: int, half_width: float,
           shades: Sequence[Colour]) -> None:
    """A stalactite and a stalagmite that have met, lit from the left."""
    for y in range(SIZE):
        half = half_width + min(abs(y - waist) / 42, 3.6) ** 2.6 + noise(middle, y // 7) * 2
        centre = middle + 2 * math.sin(y / 23 + middle)
        for x in range(round(centre - half), round(centre + half)):
            lit = (x - centre) / half < -0.5 + 0.25 * noise(middle, y // 11)
            band.dot(x, y, shades[lit])


def roof(band: Canvas, base: int, longest: int, spacing: int, shades: Sequence[Colour]) -> None:
    """Stalactites along a wavy ceiling; or, with a negative `longest`, stalagmites on a floor."""
    def edge(x: int) -> int:
        return base + round(9 * math.sin(x * math.tau / SIZE * 2 + base)
                            + 4 * math.sin(x * math.tau / SIZE * 5))

    for x in range(0, SIZE, spacing):
        length = round(longest * (0.25 + 0.75 * noise(x, base) ** 2))
        cone(band, x + int(noise(x) * spacing / 2), edge(x) - (4 if longest > 0 else -4), -length,
             3 + abs(length) / 7, [shades[0], shades[0], shades[1]])
    for x in range(SIZE):
        top, bottom = (0, edge(x)) if longest > 0 else (edge(x), SIZE)
        band.box(x, top, 1, bottom - top, shades[0])


def waterfall(band: Canvas, left: int, width: int) -> None:
    shades = [mix(MIST[7], ICE[3], share) for share in (0.1, 0.25, 0.45)]
    for x in range(left, left + width):
        for y in range(LAKE):
            streak = noise(x // 2, (y + int(noise(x // 2) * 40)) // 17)
            band.dot(x, y, shades[0 if streak < 0.5 else 1 if streak < 0.85 else 2])
    for i in range(-1, width // 4 + 2):
        band.oval(left + i * 4, LAKE - 1, 5, 3 + noise(left, i) * 4, shades[2])


def far_hall(band: Canvas) -> None:
    shades = [MIST[5], MIST[6]]
    for x, waist, half in ((40, 226, 5), (168, 214, 8), (236, 236, 3), (372, 220, 6)):
        column(band, x, waist, half, shades)
    roof(band, LAKE - 4, -38, 16, shades)
    band.box(0, LAKE, SIZE, SIZE, MIST[6])
    waterfall(band, 296, 14)
    roof(band, 158, 56, 14, shades)
    for i in range(90):
        band.box(int(noise(i, 1) * SIZE), LAKE + int(noise(i, 2) ** 2 * 40),
                 4 + int(noise(i, 3) * 14), 1, mix(MIST[7], ICE[3], 0.2 * (i % 2)))


def crystal_hall(band: Canvas) -> None:
    shades = [MIST[3], MIST[4]]
    column(band, 110, 230, 9, shades)
    roof(band, 126, 72, 16, shades)
    for x, ramp in ((36, VIOLET), (226, ICE), (356, VIOLET)):
        faded = [mix(MIST[4], colour, 0.17) for colour in ramp]
        for dx, length, half, lean in ((-9, 42, 5, -24), (10, 48, 5, 20), (0, 64, 7, -3)):
            prism(band, (x + dx, 326), length, half, lean, faded)
    roof(band, 316, -52, 28, shades)


def near_hall(band: Canvas) -> None:
    shades = [MIST[1], MIST[2]]
    column(band, 330, 215, 11, shades)
    roof(band, 78, 84, 28, shades)
    faded = [mix(MIST[2], colour, 0.22) for colour in MOSS]
    for x, top, radius in ((52, 292, 24), (84, 322, 13), (190, 308, 18), (420, 318, 14)):
        band.box(x - radius // 8 - 1, top + 8, radius // 4 + 2, SIZE, MIST[2])
        band.paste(cap(radius, radius * 2 // 3, faded), x - radius, top)
    roof(band, 362, -44, 32, shades)
    for i in range(26):  # glow-worms on their threads
        x, drop = int(noise(i, 5) * SIZE), 96 + int(noise(i, 6) * 90)
        band.box(x, 70, 1, drop - 70, MIST[2])
        band.box(x, drop, 1, 2, mix(MOSS[3], SLATE[3], 0.5 * noise(i)))


BANDS = (Band("Mist", depths, (0.95, 0.8)), Band("Far_hall", far_hall, (0.86, 0.7)),
         Band("Crystal_hall", crystal_hall, (0.7, 0.55)), Band("Near_hall", near_hall, (0.5, 0.35)))
