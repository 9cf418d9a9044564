"""The animation clips, as poses of a small puppet.

Points are pixels from the spot between the feet, facing right, with y down.
"""

from typing import NamedTuple

from canvas import Point

Limbs = tuple[Point, Point]  # the far one, then the near one


class Pose(NamedTuple):
    milliseconds: int
    hip: Point
    neck: Point
    feet: Limbs
    hands: Limbs
    scarf: Point  # its loose end, from the neck
    face: str = "open"  # or "shut", or "away" for the back of the head
    head: Point = (0, 0)  # how far it is from its usual place on the neck
    canopy: int = 0  # how far the scarf billows over the hands, when it is held as a parachute


def idle(milliseconds: int, sink: int, scarf: Point, face: str = "open") -> Pose:
    return Pose(milliseconds, (0, -6), (0, -12 + sink), ((2, 0), (-2, 0)),
                ((4, -7 + sink), (-3, -7 + sink)), scarf, face)


def run() -> list[Pose]:
    stride = ((5, -1), (2, 0), (-2, 0), (-6, -2), (-6, -4), (-2, -3), (2, -3), (5, -3))
    swing = ((-4, -8), (-2, -7), (1, -7), (4, -9), (5, -10), (3, -8), (0, -7), (-4, -9))
    return [Pose(55, (0, -6 + bob), (1, -12 + bob), (stride[i - 4], stride[i]),
                 (swing[i - 4], swing[i]), (-11, (0, -2, -1, 1)[i % 4]))
            for i, bob in enumerate((0, 1, 0, -1) * 2)]


def climb() -> list[Pose]:
    return [Pose(110, (0, -6), (0, -12), ((2, -2 - reach), (-2, -2 + reach)),
                 ((6, -14 + reach), (-6, -14 - reach)), (reach // 2, 6), "away")
            for reach in (2, 0, -2, 0)]


def low(milliseconds: int, step: int, scarf: int, face: str = "open") -> Pose:
    """On all fours, to fit under a 16 px ceiling."""
    return Pose(milliseconds, (-5, -4), (0, -4), ((-5 - step, 0), (-6 + step, 0)),
                ((4 + step, -2), (1 - step, -2)), (-8, scarf), face, (3, 2))


def hang() -> list[Pose]:
    """The ledge is in front of the face, level with the top of the body."""
    return [Pose(260, (0, -9), (1, -15), ((2 + sway, -2), (-2 + sway * 2, -1)),
                 ((8, -24), (6, -22)), (-8 - sway, 7), head=(-5, 0))
            for sway in (0, 1, 0, -1)]


def glide() -> list[Pose]:
    return [Pose(130, (-1, -5), (0, -10), ((-1 - i, 0), (-5 - i, -1)), ((8, -15), (-8, -15)),
                 (-3, 1), canopy=5 + i) for i in (0, 1)]


def swim() -> list[Pose]:
    """A dog paddle, with the head up."""
    paddle = ((10, -11), (9, -8), (5, -6), (6, -9))
    return [Pose(130, (-5, -10), (1, -13), ((-10, -7 - kick), (-12, -7 + kick)),
                 (paddle[i - 2], paddle[i]), (-12, -3 + kick // 2), head=(2, 1))
            for i, kick in enumerate((2, 0, -2, 0))]


def push() -> list[Pose]:
    """The crate is in front of the face."""
    stride = ((-2, 0), (-6, 0), (-10, 0), (-6, -2))
    return [Pose(140, (-6, -6), (-2, -10 + i % 2), (stride[i - 2], stride[i]),
                 ((6, -9), (6, -6)), (-9, 1 + i % 2), "shut", (-1, 0))
            for i in range(4)]


CLIPS = {
    "idle": [idle(420, 0, (-7, 5)), idle(420, 1, (-8, 4)), idle(420, 0, (-7, 5)),
             idle(300, 1, (-8, 3)), idle(120, 1, (-8, 4), "shut")],
    "run": run(),
    "jump": [Pose(90, (0, -7), (1, -13), ((4, -4), (-3, 0)), ((7, -13), (-5, -8)), (x, 7))
             for x in (-7, -9)],
    "fall": [Pose(90, (0, -6), (0, -12), ((3, -i), (-4, -2 + i)), ((7, -12 + i), (-7, -11 - i)),
                  (-10 + i, -6 - i)) for i in (0, 1)],
    # The wall is in front of the face.
    "wall_slide": [Pose(90, (-1, -6), (-1, -12), ((4, -4), (3, 0)), ((5, -13), (4, -9)),
                        (-9 - i, -7 + i), head=(-1, 0)) for i in (0, 1)],
    "dash": [Pose(50, (-3, -7), (2, -10), ((-7, -3), (-10, -5)), ((-2, -9), (-4, -9)),
                  (-15, -2 - i), "shut", (2, 1)) for i in (0, 1)],
    "climb": climb(),
    "crouch": [low(900, 0, -3), low(120, 0, -3, "shut"), low(500, 0, -2)],
    "crawl": [low(100, step, -3 - abs(step) // 2) for step in (2, 0, -2, 0)],
    "hang": hang(),
    "glide": glide(),
    # Hooves first, with the scarf streaming straight up.
    "dive": [Pose(50, (0, -5), (0, -10), ((1, 0), (-1, 0)), ((9, -17 - i), (-9, -17 - i)),
                  (-4 - i, -19), "shut", (0, 1)) for i in (0, 1)],
    "swim": swim(),
    "push": push(),
}
