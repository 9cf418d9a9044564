"""The hero, a mountain goat kid, and the fox cub that follows: drawn in a pose, and as sheets."""

import json
from pathlib import Path
from typing import NamedTuple

from canvas import Canvas, Point, sketch
from palette import BLUE, CREAM, FOX, GOLD, GRASS, INK, PINK, RED, WOOD, Colour
from poses import CLIPS, Pose

FRAME = 32
SHEET_COLUMNS = 8


class Figure(NamedTuple):
    face: str
    back_of_head: str
    tail: str
    fur: list[Colour]
    coat: list[Colour]
    scarf: list[Colour]
    stature: float  # of the body under the head, against the poses' own


GOAT = Figure(
    face="""
        ..yYY..yY.....
        .oo.yY..yY....
        ....2222222...
        ...222222222..
        11122222e22e..
        1pp12222E22E2.
        .111222222222n
        ...122pp222222
        ...1122222221.
        ....111111.2..
    """,
    back_of_head="""
        ...Yy....yY...
        ....Yy..yY....
        ....222222....
        ...22222222...
        11122222222111
        11122222222111
        ...22222222...
        ...12222221...
        ...11222211...
        ....111111....
    """,
    tail="2.. 22. .12", fur=CREAM, coat=BLUE, scarf=RED, stature=1)

FOX_CUB = Figure(
    face="""
        ...d.....d....
        ...1d...d1....
        ...1p1..11....
        ...11222221...
        ..1112222222..
        ..111111e11e..
        .w111111E11E1.
        ..www1111wwwwn
        ...cwwwwwwwww.
        ....cccccc....
    """,
    back_of_head="""
        ...d......d...
        ...dd....dd...
        ...111..111...
        ...11222211...
        ..1112222111..
        ..1111111111..
        .w1111111111w.
        ..w11111111w..
        ...00111100...
        ....000000....
    """,
    tail="ww..... www2... cw1221. .011111 ..00011", fur=FOX, coat=FOX, scarf=GRASS[1:4],
    stature=0.7)


def inks(figure: Figure, eyes_open: bool) -> dict[str, Colour]:
    return {"0": figure.fur[0], "1": figure.fur[1], "2": figure.fur[2], "o": GOLD[0], "y": GOLD[1],
            "Y": GOLD[2], "p": PINK, "n": WOOD[1], "d": WOOD[0], "w": CREAM[2], "c": CREAM[1],
            "E": INK, "e": INK if eyes_open else figure.fur[1]}


def limb(frame: Canvas, root: Point, end: Point, fur: Colour) -> None:
    """Two pixels thick, ending in a dark hoof or paw."""
    frame.stroke([(root[0] - 1, root[1] - 1), (end[0] - 1, end[1] - 1)], fur, 2)
    frame.box(end[0] - 1, end[1], 2, 1, WOOD[1])


def torso(frame: Canvas, hip: Point, neck: Point, coat: list[Colour]) -> None:
    for colour, shift, radius in ((coat[0], 0, 4), (coat[1], 0.6, 3.2)):
        for share in (0, 0.25, 0.5, 0.7):
            x, y = (a + (b - a) * share for a, b in zip(hip, neck))
            frame.oval(x + shift, y - shift, radius, radius - 1.4, colour)


def scarf_end(frame: Canvas, neck: Point, end: Point, shades: list[Colour]) -> None:
    x, y = neck
    middle = (x + round(end[0] * 0.6), y + round(end[1] * 0.25))
    frame.stroke([(x - 1, y), middle], shades[0], 2)
    frame.stroke([middle, (x + end[0], y + end[1])], shades[1], 2)


def canopy(frame: Canvas, hands: list[Point], height: int, shades: list[Colour]) -> None:
    """The scarf as a striped parachute, on a cord from each hand."""
    middle, hem, reach = FRAME // 2, 8, 13
    for x, y in hands:
        frame.stroke([(x - 1, y), (middle + (reach - 2 if x > middle else 1 - reach), hem)],
                     shades[0])
    cloth = Canvas(FRAME, hem)
    cloth.oval(middle, hem, reach, height + 1, shades[1])
    for x, y in cloth.pixels:
        is_stripe = 2 < abs(x + 0.5 - middle) * 12 / (y + 5) < 7
        frame.dot(x, y, shades[0] if y == hem - 1 else CREAM[2] if is_stripe else shades[1])


def draw(figure: Figure, pose: Pose) -> Canvas:
    def place(point: Point) -> Point:
        return FRAME // 2 + point[0], FRAME - 1 + round(point[1] * figure.stature)

    frame = Canvas(FRAME, FRAME)
    colours = inks(figure, pose.face == "open")
    hip, neck = place(pose.hip), place(pose.neck)
    tail = sketch(figure.tail, colours)
    from_behind = pose.face == "away"
    near_fur = figure.fur[2 if figure is GOAT else 1]

    if pose.canopy:
        canopy(frame, [place(hand) for hand in pose.hands], pose.canopy, figure.scarf)
    if not from_behind:
        scarf_end(frame, neck, pose.scarf, figure.scarf)
        frame.paste(tail, hip[0] - 3 - tail.width, hip[1] + 2 - tail.height)
    limb(frame, (neck[0] + 1, neck[1] + 3), place(pose.hands[0]), figure.fur[from_behind])
    limb(frame, (hip[0] + 2, hip[1] + 2), place(pose.feet[0]), figure.fur[from_behind])
    limb(frame, (hip[0] - 2, hip[1] + 2), place(pose.feet[1]), near_fur)
    torso(frame, hip, neck, figure.coat)
    limb(frame, (neck[0] - 2, neck[1] + 3), place(pose.hands[1]), near_fur)
    frame.box(neck[0] - 4, neck[1], 8, 2, figure.scarf[1])
    frame.box(neck[0] - 4, neck[1] + 1, 3, 1, figure.scarf[0])
    if from_behind:
        scarf_end(frame, neck, pose.scarf, figure.scarf)
    head = sketch(figure.back_of_head if from_behind else figure.face, colours)
    frame.paste(head, neck[0] - 7 + pose.head[0], neck[1] - head.height + pose.head[1])
    return frame.outlined(INK)


def write_sheet(folder: Path, name: str, figure: Figure) -> None:
    """Writes NAME.png, and NAME.json in the form of Aseprite's array export."""
    poses = [pose for clip in CLIPS.values() for pose in clip]
    sheet = Canvas(SHEET_COLUMNS * FRAME, -(-len(poses) // SHEET_COLUMNS) * FRAME)
    size = {"w": FRAME, "h": FRAME}
    frames = []
    for i, pose in enumerate(poses):
        x, y = i % SHEET_COLUMNS * FRAME, i // SHEET_COLUMNS * FRAME
        sheet.paste(draw(figure, pose), x, y)
        frames.append({"filename": f"{name} {i}", "frame": {"x": x, "y": y, **size},
                       "rotated": False, "trimmed": False,
                       "spriteSourceSize": {"x": 0, "y": 0, **size}, "sourceSize": size,
                       "duration": pose.milliseconds})
    tags, first = [], 0
    for tag, clip in CLIPS.items():
        tags.append({"name": tag, "from": first, "to": first + len(clip) - 1,
                     "direction": "forward"})
        first += len(clip)
    meta = {"image": f"{name}.png", "format": "I8", "scale": "1",
            "size": {"w": sheet.width, "h": sheet.height}, "frameTags": tags}
    sheet.save(folder / f"{name}.png")
    lines = ",\n".join("  " + json.dumps(frame) for frame in frames)
    text = f'{{"frames": [\n{lines}\n],\n"meta": {json.dumps(meta, indent=1)}}}\n'
    (folder / f"{name}.json").write_text(text, encoding="utf-8")
