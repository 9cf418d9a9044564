"""Packs pictures into the tileset."""

from itertools import product
from typing import NamedTuple

from canvas import Canvas
from cells import TILE

COLUMNS = 16


class Stamp(NamedTuple):
    """A rectangle of the tileset, in tiles."""

    column: int
    row: int
    width: int
    height: int

    @property
    def tile(self) -> int:
        """The id of its top left tile."""
        return self.row * COLUMNS + self.column

    def cells(self) -> set[tuple[int, int]]:
        return set(product(range(self.column, self.column + self.width),
                           range(self.row, self.row + self.height)))


class Atlas:
    def __init__(self, rows: int) -> None:
        self.rows = rows
        self.image = Canvas(COLUMNS * TILE, rows * TILE)
        self.free = set(product(range(COLUMNS), range(rows)))

    def add(self, picture: Canvas) -> Stamp:
        """Puts a picture in the first place where it fits."""
        for row, column in product(range(self.rows), range(COLUMNS)):
            stamp = Stamp(column, row, picture.width // TILE, picture.height // TILE)
            if stamp.cells() <= self.free:
                self.free -= stamp.cells()
                self.image.paste(picture, column * TILE, row * TILE)
                return stamp
        raise ValueError("the tileset is full: raise the level's ATLAS_ROWS")

    def is_blank(self, column: int, row: int) -> bool:
        return not any((column * TILE + x, row * TILE + y) in self.image.pixels
                       for x, y in product(range(TILE), repeat=2))
