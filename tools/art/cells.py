"""The kinds of cell in the level's IntGrid, by the letter that stands for each in the layout."""

from typing import NamedTuple

from palette import EARTH, GRASS, THORN, WOOD, Colour

TILE = 16


class Cell(NamedTuple):
    name: str
    colour: Colour


CELLS = {
    "#": Cell("ground", EARTH[4]),
    "=": Cell("one_way", WOOD[4]),
    "H": Cell("ladder", WOOD[3]),
    "^": Cell("spikes", THORN[2]),
    "/": Cell("slope_up", GRASS[2]),
    "\\": Cell("slope_down", GRASS[2]),
    "u": Cell("slope_up_low", GRASS[3]),
    "U": Cell("slope_up_high", GRASS[1]),
    "D": Cell("slope_down_high", GRASS[1]),
    "d": Cell("slope_down_low", GRASS[3]),
}

# The cells made of earth: the depth of the surface below the cell's top, at its left and right.
SURFACES = {"#": (0, 0), "/": (16, 0), "\\": (0, 16), "u": (16, 8), "U": (8, 0), "D": (0, 8),
            "d": (8, 16)}


def value_of(letter: str) -> int:
    """The IntGrid value of a letter, 0 for anything that is not a cell."""
    return list(CELLS).index(letter) + 1 if letter in CELLS else 0
