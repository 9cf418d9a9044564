"""The bands behind the forest."""

import math

from canvas import Canvas, noise
from layers import BAND_SIZE as SIZE
from layers import Band
from palette import CLOUD, FAR_WOOD, NEAR_WOOD, PEAK, SKY, Colour
from plants import foliage


def sky(band: Canvas) -> None:
    for y in range(SIZE):
        level = min(max((y - 30) / 38, 0), len(SKY) - 1)
        for x in range(SIZE):
            dithered = level % 1 > 0.8 and (x + y) % 2 == 0
            band.dot(x, y, SKY[int(level) + dithered])
    for x, y, puffs in ((30, 120, 5), (200, 78, 3), (290, 150, 6), (150, 172, 2)):
        cloud(band, x, y, puffs)


def cloud(band: Canvas, left: int, base: int, puffs: int) -> None:
    shape = Canvas(puffs * 14 + 40, 30)
    for colour, lift in ((CLOUD[0], 0), (CLOUD[1], 3)):
        for i in range(puffs + 1):
            radius = 4 + 9 * math.sin(math.pi * (i + 0.3) / (puffs + 0.6)) * (
                0.7 + 0.6 * noise(left, i))
            shape.oval(18 + i * 13, 28 - lift - radius * 0.3, radius * 1.4, radius - lift / 2,
                       colour)
    band.paste(shape, left, base - 30)


def peaks(band: Canvas) -> None:
    for summit, top in ((215, 178), (400, 186), (90, 146), (310, 160)):
        for y in range(top, SIZE):
            drop = y - top
            spine = round(drop * 0.15 + 4 * math.sin(drop / 5) * min(drop / 20, 1))
            left = round(drop * 1.15 + 2.5 * math.sin(drop / 7))
            right = round(drop * 1.25 + 2.5 * math.sin(drop / 9))
            for dx in range(-min(left, SIZE // 2), min(right, SIZE // 2) + 1):
                snowy = y < 178 + abs(dx % 12 - 6) * 1.5
                lit = dx < spine and y < 275
                band.dot(summit + dx, y, PEAK[2 * snowy + lit])


def fir(band: Canvas, x: int, top: int, colour: Colour) -> None:
    for drop in range(70):
        half = round(drop * 0.2 + drop % 7 * 0.45 * min(drop / 12, 1))
        band.box(x - half, top + drop, 2 * half + 1, 1, colour)


def far_wood(band: Canvas) -> None:
    for row, colour in enumerate(reversed(FAR_WOOD)):
        base = 222 + row * 22
        for x in range(row * 5, SIZE, 14):
            hill = 12 * math.sin(x * math.tau / SIZE * (2 - row) + row)
            fir(band, x + int(noise(x, row) * 6), round(base + hill + noise(x) * 16), colour)
        band.box(0, base + 56, SIZE, SIZE, colour)


def near_wood(band: Canvas) -> None:
    for x, top in ((30, 262), (118, 284), (196, 250), (290, 278), (372, 266)):
        band.box(x - 3, top, 7, SIZE, NEAR_WOOD[0])
        band.stroke([(x, top + 48), (x - 16, top + 26)], NEAR_WOOD[0], 3)
        band.stroke([(x, top + 40), (x + 15, top + 22)], NEAR_WOOD[0], 3)
        foliage(band, [(x, top - 6, 20), (x - 21, top + 12, 17), (x + 21, top + 9, 17),
                       (x, top + 14, 14)], NEAR_WOOD)
    foliage(band, [(x, 338 + int(noise(x) * 14), 19) for x in range(0, SIZE, 28)], NEAR_WOOD)
    band.box(0, 354, SIZE, SIZE, NEAR_WOOD[0])


BANDS = (Band("Sky", sky, (0.95, 0.8)), Band("Peaks", peaks, (0.88, 0.7)),
         Band("Far_wood", far_wood, (0.72, 0.55)), Band("Near_wood", near_wood, (0.5, 0.35)))
