"""Pictures of what is pushed and what turns. The crate, its plate and their gate share blue."""

from canvas import Canvas
from cells import TILE
from palette import BLUE, GOLD, ICE, INK, STONE, THORN, WOOD
from things import block

CRATE_SIZE = 36
IRON = [INK, *BLUE, ICE[3]]


def crate() -> Canvas:
    """Braced boards, with iron at the corners."""
    size = CRATE_SIZE
    box = Canvas(size, size)
    block(box, 0, 0, size, size, [INK, *WOOD[1:]])
    box.box(5, 5, size - 10, size - 10, WOOD[0])
    for x in range(6, size - 6, 5):
        box.box(x, 6, 4, size - 12, WOOD[1])
    far = size - 8
    for brace in ([(5, 5), (far, far)], [(5, far), (far, 5)]):
        box.stroke(brace, WOOD[2], 3)
        box.stroke(brace, WOOD[3])
    for x in (0, far):
        for y in (0, far):
            block(box, x, y, 8, 8, IRON)
    picture = Canvas(3 * TILE, 3 * TILE)
    picture.paste(box, (picture.width - size) // 2, picture.height - size)
    return picture


def crate_badge() -> Canvas:
    badge = Canvas(TILE, TILE)
    block(badge, 1, 1, 14, 14, IRON)
    badge.box(4, 4, 8, 8, WOOD[1])
    badge.stroke([(4, 4), (11, 11)], WOOD[4])
    badge.stroke([(4, 11), (11, 4)], WOOD[4])
    return badge


def plate() -> Canvas:
    slab = Canvas(2 * TILE, TILE)
    block(slab, 2, 10, slab.width - 4, 7, IRON)
    block(slab, 0, 13, slab.width, 6, [INK, *STONE])
    return slab


def hub(picture: Canvas) -> Canvas:
    """Puts the end of an axle in the middle of a picture."""
    x, y = picture.width / 2, picture.height / 2
    for radius, colour in ((5, INK), (4, GOLD[0]), (3, GOLD[1]), (1, INK)):
        picture.oval(x, y, radius, radius, colour)
    return picture


def beam() -> Canvas:
    timber = Canvas(6 * TILE, TILE)
    block(timber, 0, 3, timber.width, 10, [INK, *WOOD[1:]])
    for x, y in ((12, 7), (26, 9), (58, 9), (72, 7)):
        timber.box(x, y, 11, 1, WOOD[1])
    for x in (0, timber.width - 7):
        block(timber, x, 3, 7, 10, [INK, *STONE])
    return hub(timber)


def blade() -> Canvas:
    """Steel with the red edges of all that hurts."""
    steel = Canvas(6 * TILE, TILE)
    for y, inset, colour in ((6, 4, THORN[3]), (7, 1, THORN[4]), (8, 1, STONE[3]),
                             (9, 4, THORN[2])):
        steel.box(inset, y, steel.width - 2 * inset, 1, colour)
    for x in range(6, steel.width // 2 - 6, 6):
        for tooth in (x, steel.width - 2 - x):
            steel.box(tooth, 5, 2, 1, THORN[3])
            steel.box(tooth, 10, 2, 1, THORN[2])
    return hub(steel.outlined(THORN[0]))


def trestle(rows: int) -> Canvas:
    """What holds an axle in the middle of its top tile. It is dark, as it is only scenery."""
    frame = Canvas(3 * TILE, rows * TILE)
    for y in range(2 * TILE, frame.height - 8, 24):
        half = 17 * (y - 8) // (frame.height - 8)
        frame.box(24 - half, y, 2 * half, 2, WOOD[0])
    for foot in (5, 40):
        frame.stroke([(22, 7), (foot, frame.height)], WOOD[0], 3)
        frame.stroke([(22, 7), (foot, frame.height)], WOOD[1])
    return frame
