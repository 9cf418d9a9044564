#!/usr/bin/python3
"""Makes the built-in levels, their art and the sounds in assets/. Needs Pillow and oggenc."""

from pathlib import Path

from cavern import write_cavern
from figures import FOX_CUB, GOAT, draw, write_sheet
from forest import write_forest
from poses import CLIPS
from sounds import write_sounds

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def write_pictures(folder: Path) -> None:
    write_sheet(folder, "hero", GOAT)
    write_sheet(folder, "companion", FOX_CUB)
    hero = draw(GOAT, CLIPS["idle"][0])
    write_forest(folder, hero)
    write_cavern(folder, hero)


if __name__ == "__main__":
    write_pictures(ASSETS)
    write_sounds(ASSETS / "sounds")
