"""Pictures of things. What belongs together shares a colour: gold for the key and its door, green
for the lever and its gate, orange for the clock and its gate."""

import math
from typing import Sequence

from canvas import Canvas, noise, sketch
from cells import TILE
from palette import (CREAM, FOX, GOLD, GRASS, ICE, INK, LEAF, PINK, RED, SKY, STONE, VIOLET,
                     WOOD, Colour, mix)

INKS = {"k": INK, "o": GOLD[0], "y": GOLD[1], "Y": GOLD[2], "w": CREAM[2], "c": CREAM[1],
        "R": RED[0], "r": RED[1], "h": RED[2], "0": STONE[0], "1": STONE[1], "2": STONE[2],
        "3": STONE[3], "g": GRASS[1], "G": GRASS[2], "l": GRASS[3], "L": GRASS[4], "F": FOX[0],
        "f": FOX[1], "e": FOX[2]}
SAND = [WOOD[0], mix(WOOD[1], STONE[1], 0.3), mix(WOOD[2], STONE[2], 0.35),
        mix(WOOD[3], STONE[3], 0.35), mix(WOOD[4], CREAM[1], 0.5)]

COIN = """
    ..YYYy..
    .YwYyyy.
    YwyooYyo
    YYyoyYyo
    YYyoyYyo
    YyyoyYyo
    YyyoyYyo
    yyyYYYoo
    .yyyyoo.
    ..oooo..
"""
KEY = """
    .YYYy.........
    YwyyYy........
    Yy..YywYYYYYYy
    Yy..Yyyyyyyyyo
    yyYYyo...yo.yo
    .yooo....yo.yo
    .........o...o
"""
SPRING = """
    eeweeeeeeeeeef
    fffffffffffffF
    .FFFFFFFFFFFF.
    ...33333322...
    ....00011.....
    ...33333322...
    ....00011.....
    .222222221111.
    11111111110000
"""
CRAB = """
    .hh.h..........h.hh.
    hrr.rr..ww.ww.rr.rrh
    hrrrrR..wk.kw.RrrrrR
    .rrRR...R...R..RRrR.
    ..rR..hhhhhhhr..rR..
    ..RrrhhwhhrrrrrrRR..
    ....hhhrrrrrrrrR....
    ....rrrrrkkrrrRR....
    ..rrRRRRRRRRRRRRrr..
    .r..r.cccccccc.r..r.
    .R..R..........R..R.
"""
REFILL = """
    .....L.....
    ....LwL....
    ...LwwlG...
    ..LwwLllG..
    .LwwLLlllG.
    LLLLLwGGGGg
    .lllLGGGgg.
    ..lllGGgg..
    ...llGgg...
    ....lGg....
    .....G.....
"""
PADLOCK = """
    ..3332.. .3....2. .3....2. YYYYYYYy Ywyyyyyo Yyykkyyo Yyykkyyo Yyyykyyo Yyyykyyo yooooooo
"""


def outlined(text: str, columns: int = 1, stands: bool = False) -> Canvas:
    """A sketch in the middle of a picture one tile high, or on its bottom edge."""
    art = sketch(text, INKS)
    picture = Canvas(columns * TILE, TILE)
    picture.paste(art, (picture.width - art.width) // 2, (TILE - art.height) // (2 - stands))
    return picture.outlined(INK)


def block(canvas: Canvas, left: int, top: int, width: int, height: int,
          shades: Sequence[Colour]) -> None:
    """A bevelled stone in five shades, the darkest for its outline."""
    canvas.box(left + 1, top, width - 2, height, shades[0])
    canvas.box(left, top + 1, width, height - 2, shades[0])
    canvas.box(left + 1, top + 1, width - 2, height - 2, shades[1])
    canvas.box(left + 1, top + 1, width - 3, height - 3, shades[3])
    canvas.box(left + 2, top + 2, width - 4, height - 4, shades[2])
    canvas.box(left + 2, top + 1, (width - 3) // 2, 1, shades[4])


def door() -> Canvas:
    leaf = Canvas(TILE, 3 * TILE)
    leaf.box(0, 0, TILE, leaf.height, INK)
    for x in (1, 6, 11):
        leaf.box(x, 0, 4, leaf.height, WOOD[2])
        leaf.box(x, 0, 1, leaf.height, WOOD[3])
        for y in range(0, leaf.height, 6):
            leaf.box(x + 1 + int(noise(x, y) * 3), y, 1, 3, WOOD[1])
    for y in (4, 39):
        block(leaf, 0, y, TILE, 6, [INK, *GOLD[:2], GOLD[2], CREAM[2]])
    leaf.paste(outlined(PADLOCK), 0, TILE)
    return leaf


def gate(badge: Canvas, shades: Sequence[Colour]) -> Canvas:
    """A portcullis with bands of three shades, and a badge of what opens it."""
    bars = Canvas(TILE, 3 * TILE)
    for x in (1, 7, 13):
        bars.box(x, 0, 2, bars.height, STONE[1])
        bars.box(x, 0, 1, bars.height, STONE[3])
    for y in (5, 39):
        for row, shade in enumerate(reversed(shades)):
            bars.box(0, y + row, TILE, 1, shade)
    bars = bars.outlined(INK)
    bars.paste(badge, 0, TILE)
    return bars


def knob(radius: float) -> Canvas:
    ball = Canvas(TILE, TILE)
    ball.oval(8, 8, radius, radius, GRASS[2])
    ball.oval(7.5, 7.5, radius - 1, radius - 1, GRASS[3])
    ball.oval(7, 6.5, radius / 3, radius / 3, CREAM[2])
    return ball.outlined(INK)


def lever() -> Canvas:
    handle = Canvas(TILE, 2 * TILE)
    handle.stroke([(7, 26), (4, 11)], STONE[2], 2)
    handle.stroke([(7, 26), (4, 11)], CREAM[2])
    handle.oval(8, 30, 6, 6, GOLD[0])
    handle.oval(7.5, 30, 4.5, 5, GOLD[1])
    handle.box(7, 27, 2, 2, INK)
    handle.box(1, 30, 14, 2, STONE[2])
    handle = handle.outlined(INK)
    handle.paste(knob(4), -3, 0)
    return handle


def dial() -> Canvas:
    face = Canvas(TILE, TILE)
    face.oval(8, 8, 7, 7, FOX[0])
    face.oval(7.7, 7.7, 6.4, 6.4, FOX[2])
    face.oval(8, 8, 5, 5, CREAM[2])
    face.stroke([(7, 4), (7, 8), (10, 8)], INK)
    return face.outlined(INK)


def clock() -> Canvas:
    post = Canvas(TILE, 2 * TILE)
    post.box(6, 16, 4, 13, STONE[1])
    post.box(6, 16, 1, 13, STONE[3])
    post.box(6, 1, 4, 2, FOX[1])
    post = post.outlined(INK)
    block(post, 2, 27, 12, 6, [INK, *FOX, GOLD[2]])
    post.paste(dial(), 0, 3)
    return post


def crumble() -> Canvas:
    """Loose pieces of sandstone, ragged underneath."""
    slab = Canvas(2 * TILE, TILE)
    for left, top, width, height in ((3, 7, 8, 7), (12, 8, 9, 8), (21, 6, 8, 7), (0, 0, 10, 9),
                                     (9, 0, 13, 10), (21, 0, 11, 8)):
        block(slab, left, top, width, height, SAND)
    slab.stroke([(15, 1), (14, 3), (16, 5)], SAND[0])
    slab.stroke([(27, 3), (26, 5)], SAND[1])
    return slab


def cracked(columns: int, rows: int) -> Canvas:
    """Courses of brick, with light showing through a crack along the longer side."""
    wall = Canvas(columns * TILE, rows * TILE)
    wall.box(0, 0, wall.width, wall.height, WOOD[0])
    for y in range(0, wall.height, 8):
        for x in range(-(y % TILE), wall.width, TILE):
            block(wall, x, y, TILE, 8, [WOOD[0], WOOD[1], FOX[0], WOOD[2], WOOD[3]])
    crack = [(along, 7 + (3 if along % 10 else -3) + round(noise(along) * 2 - 1))
             for along in range(0, max(wall.width, wall.height) + 5, 5)]
    crack = crack if columns > rows else [(across, along) for along, across in crack]
    wall.stroke(crack, INK, 2)
    wall.stroke(crack, GOLD[2])
    return wall


def cracked_floor() -> Canvas:
    """Bricks with an arrow on them that points down."""
    floor = cracked(2, 1)
    floor.paste(outlined("...ww... ...ww... ...ww... wwwwwwww .wwwwww. ..wwww.. ...ww..."), 8, 0)
    return floor


def timed_block() -> Canvas:
    stone = Canvas(3 * TILE, TILE)
    for x in range(0, stone.width, TILE):
        block(stone, x, 0, TILE, TILE, [INK, *ICE[:3], ICE[4]])
        stone.paste(sketch("iiiiii .i..i. ..ii.. ..ii.. .iiii. iiiiii", {"i": ICE[3]}), x + 5, 5)
    return stone


def dotted(picture: Canvas, colour: Colour) -> Canvas:
    """Dashes round a picture's box, to mark its place while it is gone."""
    marks = Canvas(picture.width, picture.height)
    for x, y in picture.pixels:
        if (y in (0, marks.height - 1) and x % 4 in (1, 2)) or (
                x in (0, marks.width - 1) and y % 4 in (1, 2)):
            marks.dot(x, y, colour)
    return marks


def portal() -> Canvas:
    """A whirl in a ring of stones."""
    ring = Canvas(3 * TILE, 3 * TILE)
    ring.oval(24, 27, 13, 19, VIOLET[0])
    for x, y in list(ring.pixels):
        dx, dy = (x - 23.5) / 13, (y - 26.5) / 19
        out = math.hypot(dx, dy)
        arm = math.sin(2 * math.atan2(dy, dx) + out * 9)
        ring.dot(x, y, VIOLET[min(max(round(3.6 - out * 2.6 + arm * 0.9), 0), 4)])
    for i in range(14):
        angle = math.tau * i / 14
        x, y = round(20 + 14.5 * math.sin(angle)), round(23 + 19.5 * math.cos(angle))
        block(ring, x, y, 8, 8, [INK, *STONE])
        if i % 2:
            ring.box(x + 3, y + 3, 2, 2, VIOLET[4])
    return ring


def water() -> Canvas:
    """Nine slices, with the surface along the top three."""
    pool = Canvas(3 * TILE, 3 * TILE)
    for x in range(pool.width):
        top = 1 + (x % TILE in range(4, 11))
        pool.box(x, top, 1, pool.height, ICE[1])
        pool.box(x, top, 1, 5 + x % 2, ICE[2])
        pool.box(x, top, 1, 2, ICE[4])
    for x in range(0, pool.width, TILE):
        for dx, y, length in ((2, 11, 5), (9, 20, 4), (3, 29, 2)):
            pool.box(x + dx, y, length, 1, ICE[2])
    return pool


def wind() -> Canvas:
    """Gusts to the right, that repeat."""
    air = Canvas(4 * TILE, 3 * TILE, wraps=True)
    for x, y, length in ((2, 9, 26), (34, 33, 22)):
        tip = x + length
        air.stroke([(x, y), (tip, y), (tip + 3, y - 2), (tip + 3, y - 4), (tip + 1, y - 6),
                    (tip - 2, y - 5), (tip - 2, y - 3)], ICE[4])
        air.box(x + 6, y + 3, length - 10, 1, ICE[3])
    for x, y in ((44, 16), (12, 26), (18, 42)):
        air.box(x - 8, y, 7, 1, ICE[3])
        air.stroke([(x, y - 2), (x + 2, y), (x, y + 2)], ICE[4])
    return air


def fan() -> Canvas:
    """What the wind comes from."""
    frame = Canvas(3 * TILE, 3 * TILE)
    for foot in (16, 29):
        frame.stroke([(23, 20), (foot, 47)], WOOD[1], 3)
        frame.stroke([(23, 20), (foot, 47)], WOOD[2])
    frame.box(18, 38, 12, 2, WOOD[2])
    frame = frame.outlined(INK)
    sails = Canvas(frame.width, frame.height)
    for y in range(32):
        for x in range(8, 40):
            turn = (math.atan2(y - 15.5, x - 23.5) / math.tau * 6) % 1
            if math.hypot(x - 23.5, y - 15.5) < 14 and turn < 0.6:
                sails.dot(x, y, STONE[3 if turn < 0.3 else 2])
    sails.oval(24, 16, 3, 3, GOLD[0])
    sails.oval(23.5, 15.5, 2, 2, GOLD[1])
    frame.paste(sails.outlined(INK))
    return frame


def low_gravity() -> Canvas:
    """A violet haze with motes that rise, that repeats."""
    haze = Canvas(3 * TILE, 3 * TILE)
    haze.box(0, 0, haze.width, haze.height, VIOLET[1])
    for x, y in ((8, 6), (33, 28)):
        haze.stroke([(x - 3, y + 3), (x, y), (x + 3, y + 3)], VIOLET[4])
        haze.stroke([(x - 3, y + 7), (x, y + 4), (x + 3, y + 7)], VIOLET[3])
    for x, y in ((24, 10), (42, 3), (15, 34), (4, 24), (44, 40)):
        haze.box(x, y, 1, 6, VIOLET[2])
        haze.box(x, y, 1, 2, VIOLET[4])
    return haze


def turned_gravity(dx: int, dy: int) -> Canvas:
    """A rose haze with arrows that point one way along an axis, that repeats."""
    haze = Canvas(3 * TILE, 3 * TILE)
    haze.box(0, 0, haze.width, haze.height, mix(VIOLET[2], PINK, 0.3))
    for x, y in ((12, 12), (36, 36)):
        for along in range(-6, 7):
            half = 6 - along if along > 0 else 1
            for across in range(-half, half + 1):
                haze.dot(x + along * dx + across * dy, y + along * dy + across * dx, VIOLET[4])
    return haze


def way_out() -> Canvas:
    """A timbered doorway, with the forest beyond it."""
    view = Canvas(3 * TILE, 4 * TILE)
    for y in range(14, view.height):
        view.box(6, y, 36, 1, SKY[min((y - 14) // 5, len(SKY) - 1)])
    view.oval(31, 29, 5, 5, CREAM[2])
    for x, y, radius, colour in ((33, 55, 11, LEAF[4]), (14, 53, 10, LEAF[3]),
                                 (24, 66, 22, GRASS[3])):
        view.oval(x, y, radius, min(radius, 9), colour)
    for x in (1, 40):
        block(view, x, 12, 7, 54, WOOD)
    view.stroke([(7, 23), (14, 16)], WOOD[1], 3)
    view.stroke([(38, 23), (31, 16)], WOOD[1], 3)
    block(view, 0, 9, 48, 8, WOOD)
    for x in (3, 20, 37):
        view.paste(sketch("lGGl.G gG.GgG .g...g .gG... ..g...", INKS), x, 9)
    return view
