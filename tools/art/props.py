"""Things that someone built in the forest, and the back wall of its caves."""

from canvas import Canvas, noise, sketch
from cells import TILE
from palette import BLUE, CAVE, CREAM, GOLD, GRASS, INK, LEAF, STONE, WOOD

INKS = {"k": INK, "0": WOOD[0], "1": WOOD[1], "2": WOOD[2], "3": WOOD[3], "4": WOOD[4],
        "g": GRASS[1], "G": GRASS[2], "l": GRASS[3], "o": GOLD[0], "y": GOLD[1], "Y": GOLD[2],
        "w": CREAM[2], "c": CREAM[1], "b": BLUE[1], "B": BLUE[0], "s": STONE[1], "S": STONE[2],
        "t": STONE[3]}

PLANK = """
    4444444444444442
    3033333223333031
    3333223333333331
    2222222222112221
    0000000000000000
"""
PLANK_END = """
    .04444
    043c13
    033c13
    022c12
    .00c10
    ...1..
    ...c..
"""
LADDER_RUNG = """
    .0320......0320.
    .03444444444320.
    .03222222222220.
    .03200000000320.
    .0320......0320.
    .0320......0310.
    .0220......0320.
    .0320......0320.
"""
SIGN = """
    .......00.......
    .00000032000000.
    0444444444444430
    0433333333333320
    0431113111131320
    0433333333333320
    0431131111311320
    0433333333333320
    0322222222222220
    .00000000000000.
    ......0110......
    ......0320......
    ......0320......
    ....l.0320......
    ....G.0320.l....
    .....G0320G.....
"""
LANTERN = """
    ...k...
    ..kkk..
    .koook.
    kkkkkkk
    kyYwYyk
    kYwwwYk
    kYwwwYk
    kyYYYyk
    kkkkkkk
    ..kok..
"""


def plank(left_end: bool, right_end: bool) -> Canvas:
    tile = Canvas(TILE, TILE)
    tile.paste(sketch(PLANK, INKS))
    for wanted in (right_end, left_end):
        tile = tile.flipped(across=True)
        if wanted:
            tile.paste(sketch(PLANK_END, INKS))
    return tile


def ladder() -> Canvas:
    tile = Canvas(TILE, TILE)
    for top in (0, 8):
        tile.paste(sketch(LADDER_RUNG, INKS), 0, top)
    return tile


def sign() -> Canvas:
    return sketch(SIGN, INKS)


def checkpoint() -> Canvas:
    """A lantern on a post."""
    post = Canvas(TILE, 2 * TILE)
    post.box(2, 2, 2, 30, WOOD[2])
    post.box(2, 2, 1, 30, WOOD[3])
    post.box(1, 3, 12, 1, WOOD[3])
    post.stroke([(4, 7), (7, 4)], WOOD[2])
    post = post.outlined(WOOD[0])
    post.paste(sketch(LANTERN, INKS), 8, 5)
    post.paste(sketch(".tSS... tSSss.. SSsssSs", INKS), 0, 29)
    return post


def goal() -> Canvas:
    """A pennant with a star, on a cairn."""
    flag = Canvas(2 * TILE, 3 * TILE)
    flag.box(10, 4, 2, 38, CREAM[1])
    flag.box(10, 4, 1, 38, CREAM[2])
    flag.oval(11, 3, 2, 2, GOLD[1])
    for dx in range(18):
        wave, notch = (0, 0, 1, 1, 0, -1)[dx // 3], max(dx - 12, 0)
        for dy in range(13):
            if abs(dy - 6) >= notch:
                flag.dot(12 + dx, 6 + dy + wave, GOLD[1] if dy in (0, 12) else BLUE[wave < 1])
    flag.paste(sketch("...Y... ..YwY.. YYwwwYY .YYwYY. ..YYY.. .Yy.yY.", INKS), 15, 10)
    for x, y, rx in ((11, 39, 5), (6, 45, 5), (17, 45, 6)):
        flag.oval(x, y, rx, 4, STONE[1])
        flag.oval(x - 0.5, y - 1, rx - 1, 3, STONE[2])
        flag.oval(x - 1.5, y - 2, rx - 3, 1, STONE[3])
    return flag.outlined(INK)


def raft() -> Canvas:
    """The moving platform: planks on a bundle of logs, with moss trailing from it."""
    boat = Canvas(3 * TILE, TILE)
    for x in range(6, 3 * TILE, 9):
        boat.oval(x, 7, 4.5, 4.5, WOOD[0])
        boat.oval(x, 7, 3.5, 3.5, WOOD[2])
        boat.oval(x, 7, 2.2, 2.2, WOOD[4])
        boat.oval(x, 7, 1, 1, WOOD[2])
    for i in range(3):
        boat.paste(plank(i == 0, i == 2), i * TILE, 0)
    for x in (9, 27, 36):
        boat.paste(sketch("lGG gG. .g. .gG .g. Gg. .l.", INKS), x, 3 + x % 4)
    return boat


def cave_wall(variant: int) -> Canvas:
    """Cool and dim, so that it is never taken for ground."""
    tile = Canvas(TILE, TILE, wraps=True)
    tile.box(0, 0, TILE, TILE, CAVE[0])
    for x, y, rx in ((4, 4, 4.5), (12.5, 4, 3.5), (0, 12, 4), (8, 12, 3.5)):
        if noise(variant, int(x)) < 0.8 or x in (0, 4):
            tile.oval(x, y, rx, 3.5, CAVE[1])
    if variant:
        tile.box(2 + variant * 2, 1 + variant % 2 * 8, 3, 1, CAVE[2])
    return tile


def cave_rim() -> Canvas:
    """The broken, mossy top of the cave wall, where it meets the sky."""
    tile = Canvas(TILE, TILE)
    tops = (5, 4, 3, 3, 3, 3, 4, 5, 7, 6, 5, 5, 5, 5, 6, 7)
    for (x, y), colour in cave_wall(0).pixels.items():
        if y >= tops[x]:
            tile.dot(x, y, LEAF[2 - (y - tops[x])] if y - tops[x] < 3 else colour)
    return tile
