"""A level as rows of letters, one for each 16 px cell."""

from typing import Iterable

from cells import TILE

Place = tuple[int, int]  # a column and a row


class Layout:
    def __init__(self, stretches: Iterable[str]) -> None:
        """Joins pictures of one height from left to right."""
        self.rows = ["".join(parts) for parts in
                     zip(*(stretch.split() for stretch in stretches), strict=True)]
        self.width = len(self.rows[0])
        self.height = len(self.rows)
        self.size = (self.width * TILE, self.height * TILE)
        if any(len(row) != self.width for row in self.rows):
            raise ValueError("the rows of a stretch differ in length")

    def letter_at(self, x: int, y: int) -> str | None:
        """None beyond the edges."""
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else None

    def cells(self) -> list[Place]:
        """Row by row, as LDtk stores them."""
        return [(x, y) for y in range(self.height) for x in range(self.width)]

    def places(self, letters: str) -> list[Place]:
        """The cells that hold any of the letters, from left to right."""
        return sorted((x, y) for x, y in self.cells() if self.rows[y][x] in letters)
