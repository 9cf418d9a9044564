#!/usr/bin/python3
"""Plays the cavern room by room with build/surefoot, and writes assets/cavern-tour.txt.

Each move waits for a place or an event, so a small change to the hero needs only another run.
"""

import sys
from typing import Callable

import cavern_layout as rooms
from build import ASSETS
from layout import Layout
from pilot import (Cue, Lost, Pilot, above, at_rest, at_top, beat, below, event, left_of,
                   right_of, state)

LAND = event("land")


def leap(hero: Pilot, buttons: str, until: Cue = LAND) -> None:
    """A full jump, with no glide."""
    hero.hold(f"{buttons} jump", at_top)
    hero.hold(buttons, until)


def climb_ledge(hero: Pilot) -> None:
    hero.hold("right jump", state("hang"))
    hero.hold("right", 20)
    hero.hold("right up", LAND)


def grotto(hero: Pilot) -> None:
    """A crab and a spring"""
    hero.hold("", 20)
    hero.hold("right", 14)
    hero.hold("right jump", 8)
    hero.hold("right", 27)
    hero.hold("", 112)
    hero.hold("right", 3)
    leap(hero, "right", right_of(21))
    hero.hold("", event("stomp"))
    hero.hold("right", LAND)
    hero.hold("right jump", 12)
    hero.hold("right", event("spring"))
    hero.hold("", above(14))
    hero.hold("right", LAND)


def crag(hero: Pilot) -> None:
    """Up a ledge, and down on the scarf"""
    hero.hold("right", right_of(4.5))
    climb_ledge(hero)
    hero.hold("right", right_of(13.5))
    hero.hold("right jump", right_of(29))
    hero.hold("right", LAND)


def bridge(hero: Pilot) -> None:
    """Over the loose slabs, and through the wall"""
    hero.hold("right", right_of(3))
    hero.hold("right jump", 8)
    hero.hold("right", LAND)
    for edge in (9.5, 16.5, 22.5):
        hero.hold("right", right_of(edge))
        hero.hold("right jump", at_top)
        hero.hold("right", right_of(edge + 5.5))
        hero.hold("", LAND)
    hero.hold("right", right_of(35))
    hero.hold("right dash", event("break"))
    hero.hold("right", right_of(41))


def vault(hero: Pilot) -> None:
    """Up through the bricks, and a dive for the key"""
    hero.hold("right", right_of(31))
    leap(hero, "right", right_of(35))
    hero.hold("", at_rest)
    leap(hero, "right", right_of(38.3))
    hero.hold("", at_rest)
    hero.hold("jump", event("break"))
    hero.hold("", at_rest)
    hero.hold("jump", above(12.5))
    hero.hold("left jump", at_top)
    hero.hold("left", LAND)
    leap(hero, "left")
    leap(hero, "left")
    hero.hold("left", left_of(20.5))
    hero.hold("", at_rest)
    hero.hold("jump", at_top)
    hero.hold("down", LAND)
    hero.hold("right", right_of(47))


def pool(hero: Pilot) -> None:
    """Under the rock to the lever"""
    hero.hold("right", state("swim"))
    hero.hold("right", right_of(13))
    hero.hold("", below(26))
    hero.hold("right", event("switch"))
    hero.hold("left", left_of(22.7))
    for row in (25.2, 23.5):
        hero.hold("jump", 6)
        hero.hold("", above(row))
    leap(hero, "right")


def race(hero: Pilot) -> None:
    """A sprint against the clock"""
    hero.hold("right", event("switch"))
    hero.hold("right sprint", right_of(19))
    leap(hero, "right sprint")
    hero.hold("right sprint", right_of(40))


def stones(hero: Pilot) -> None:
    """The timed stones"""
    hero.hold("right", right_of(2))
    hero.hold("", beat(180, 0))
    for edge, stone in ((3.5, 8.5), (9.5, 15.5), (16.5, 22.5)):
        hero.hold("right", right_of(edge))
        leap(hero, "right", right_of(stone - 0.5))
        hero.hold("", at_rest)
    hero.hold("right", right_of(23.5))
    leap(hero, "right")


def chasm(hero: Pilot) -> None:
    """Two dashes with a refill between, and a glide on the wind"""
    hero.hold("right", right_of(5))
    hero.hold("right jump", 20)
    hero.hold("right dash", 2)
    hero.hold("right", 22)
    hero.hold("right dash", 2)
    hero.hold("right", LAND)
    hero.hold("right", right_of(30.5))
    hero.hold("right jump", right_of(55))
    hero.hold("right", LAND)


def well(hero: Pilot) -> None:
    """Light on the feet, then through the portal"""
    hero.hold("right", right_of(10))
    hero.hold("", at_rest)
    leap(hero, "")
    hero.hold("jump", above(10))
    hero.hold("right jump", at_top)
    hero.hold("right", event("portal"))


def store(hero: Pilot) -> None:
    """A crate onto its plate, and up from its top"""
    hero.hold("right", right_of(20.3))
    hero.hold("jump", above(19.5))
    hero.hold("right", LAND)
    climb_ledge(hero)


def topsy(hero: Pilot) -> None:
    """Along the ceiling, and up the wall"""
    hero.hold("right", right_of(6))
    hero.hold("", at_rest)
    hero.hold("right", right_of(11.5))
    hero.hold("right jump", 10)
    hero.hold("right", right_of(17.5))
    hero.hold("right jump", 6)
    hero.hold("right", right_of(22))
    hero.hold("right jump", 8)
    hero.hold("right", right_of(45))


def mill(hero: Pilot) -> None:
    """Over the beam, and under the blade"""
    hero.hold("right", right_of(3.5))
    hero.hold("", beat(360, 300))
    hero.hold("right", right_of(5.5))
    leap(hero, "right", right_of(11))
    hero.hold("", at_rest)
    leap(hero, "")
    hero.hold("right", right_of(14.5))
    leap(hero, "right")
    hero.hold("right", right_of(30))
    hero.hold("", beat(120, 90))
    hero.hold("right", right_of(42))


def daylight(hero: Pilot) -> None:
    """A dash up to daylight"""
    hero.hold("right", right_of(6))
    hero.hold("right jump", 18)
    hero.hold("right up dash", event("dash_end"))
    hero.hold("right", event("goal"))
    hero.hold("", 90)


PLAN: list[Callable[[Pilot], None]] = [grotto, crag, bridge, vault, pool, race, stones, chasm, well,
                                       store, topsy, mill, daylight]


def play(hero: Pilot) -> None:
    for section, cross in zip(rooms.SECTIONS, PLAN, strict=True):
        room = Layout([section.picture])
        hero.note(str(cross.__doc__))
        start = len(hero.past)
        cross(hero)
        taken = sum(now.events.count("pickup") for now in hero.past[start:])
        if taken != len(room.places("ok")):
            raise Lost(f"the hero leaves a coin or the key in the {cross.__name__}")
        hero.room_left += room.width


def main() -> int:
    hero = Pilot([ASSETS.parent / "build/surefoot", "sim", ASSETS / "cavern.ldtk",
                  "--preset", "acrobat", "--input", "-"])
    hero.note("The cavern from start to goal, with the preset acrobat.")
    try:
        play(hero)
    except Lost as fault:
        print(fault, file=sys.stderr)
        return 1
    (ASSETS / "cavern-tour.txt").write_text(hero.script(), encoding="utf-8")
    return 0


if __name__ == "__main__":
    sys.exit(main())
