"""A picture as a set of pixels, with the few brushes that pixel art needs."""

import math
from pathlib import Path
from typing import Mapping, Sequence

from PIL import Image  # type: ignore[import]

from palette import CLEAR, Colour

Point = tuple[int, int]
SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))


def noise(*keys: int) -> float:
    """A number from 0 up to 1 that depends on the keys alone."""
    state = 0x9E3779B9
    for key in keys:
        state = (state ^ key) * 0x85EBCA6B & 0xFFFFFFFF
        state = (state ^ state >> 15) * 0xC2B2AE35 & 0xFFFFFFFF
        state ^= state >> 13
    return state / 2**32


class Canvas:
    """Drawing past an edge is dropped, or with `wraps` comes back in at the other side."""

    def __init__(self, width: int, height: int, wraps: bool = False) -> None:
        self.width = width
        self.height = height
        self.wraps = wraps
        self.pixels: dict[Point, Colour] = {}

    def dot(self, x: int, y: int, colour: Colour) -> None:
        if self.wraps:
            x %= self.width
        if 0 <= x < self.width and 0 <= y < self.height:
            self.pixels[x, y] = colour

    def box(self, left: int, top: int, width: int, height: int, colour: Colour) -> None:
        for y in range(top, top + height):
            for x in range(left, left + width):
                self.dot(x, y, colour)

    def stroke(self, points: Sequence[Point], colour: Colour, width: int = 1) -> None:
        """A line through the points, drawn with the top left corner of a square pen."""
        for (x0, y0), (x1, y1) in zip(points, points[1:]):
            steps = max(abs(x1 - x0), abs(y1 - y0), 1)
            for i in range(steps + 1):
                self.box(math.floor(x0 + (x1 - x0) * i / steps + 0.5),
                         math.floor(y0 + (y1 - y0) * i / steps + 0.5), width, width, colour)

    def oval(self, x: float, y: float, rx: float, ry: float, colour: Colour) -> None:
        for row in range(math.floor(y - ry), math.ceil(y + ry)):
            for column in range(math.floor(x - rx), math.ceil(x + rx)):
                if ((column + 0.5 - x) / rx) ** 2 + ((row + 0.5 - y) / ry) ** 2 <= 1:
                    self.dot(column, row, colour)

    def paste(self, other: "Canvas", left: int = 0, top: int = 0) -> None:
        for (x, y), colour in other.pixels.items():
            self.dot(left + x, top + y, colour)

    def flipped(self, across: bool = False, down: bool = False) -> "Canvas":
        result = Canvas(self.width, self.height)
        for (x, y), colour in self.pixels.items():
            result.dot(self.width - 1 - x if across else x,
                       self.height - 1 - y if down else y, colour)
        return result

    def outlined(self, colour: Colour) -> "Canvas":
        result = Canvas(self.width, self.height, self.wraps)
        for x, y in self.pixels:
            for dx, dy in SIDES:
                result.dot(x + dx, y + dy, colour)
        result.paste(self)
        return result

    def save(self, path: Path) -> None:
        """Writes an indexed PNG whose first colour is transparent."""
        colours = [CLEAR] + sorted(set(self.pixels.values()))
        index = {colour: i for i, colour in enumerate(colours)}
        image = Image.new("P", (self.width, self.height))
        image.putpalette([channel for colour in colours for channel in colour[:3]])
        for point, colour in self.pixels.items():
            image.putpixel(point, index[colour])
        image.save(path, optimize=True, transparency=0)


def sketch(text: str, inks: Mapping[str, Colour]) -> Canvas:
    """A canvas from rows of letters, one a pixel; a full stop is transparent."""
    rows = text.split()
    canvas = Canvas(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != ".":
                canvas.dot(x, y, inks[letter])
    return canvas
