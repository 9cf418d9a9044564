"""The auto-layer rules that dress the IntGrid. They are stored in the project, so that cells
painted in LDtk get their art too.

A pattern is three rows of three letters: a cell's own letter, `E` for any earth, `.` for anything
but earth, `_` for an empty cell, `!` for anything unlike the middle cell and `?` for anything.
"""

from itertools import product
from typing import NamedTuple, Sequence

import props
from atlas import Atlas
from canvas import Canvas
from cells import SURFACES, value_of
from earth import Ground, deep_tiles, earth_tile

EARTH_GROUP = 1
# How LDtk's patterns name a group of values, and any value at all.
ANY_EARTH = (EARTH_GROUP + 1) * 1000
ANY_VALUE = 1000001

# Each slope among its usual neighbours, from the row above it to two rows below.
SLOPE_SCENES = {"/": "../ ./# /## ###", "\\": "\\.. #\\. ##\\ ###", "u": "... .uU U## ###",
                "U": "..u uU# ### ###", "D": "d.. #Dd ### ###", "d": "... Dd. ##D ###"}


class Dressing(NamedTuple):
    """The art that a level's rules choose from."""

    ground: Ground
    spikes: Sequence[Canvas]
    rare: Sequence[Canvas]  # what grows on a floor now and then
    common: Sequence[Canvas]  # what grows on most of it
    hanging: Sequence[Canvas]  # what grows under a ceiling


class Rule(NamedTuple):
    pattern: list[int]
    tiles: list[int]  # one is picked at random
    chance: float
    outside: int | None = value_of("#")  # what lies past the level's edges; None never matches

    def matches(self, letters: Sequence[str | None]) -> bool:
        """Whether the nine cells around a place fit the pattern. None is past an edge."""
        for wanted, letter in zip(self.pattern, letters):
            if wanted and letter is None and self.outside is None:
                return False
            letter = letter or "#"
            value = value_of(letter)
            found = {ANY_EARTH: letter in SURFACES, ANY_VALUE: value != 0}.get(
                abs(wanted), value == abs(wanted))
            if wanted and found != (wanted > 0):
                return False
        return True


def rule(atlas: Atlas, picture: str, art: Sequence[Canvas], chance: float = 1) -> Rule:
    letters = "".join(picture.split())
    codes = {"E": ANY_EARTH, ".": -ANY_EARTH, "_": -ANY_VALUE, "!": -value_of(letters[4]), "?": 0}
    return Rule([codes.get(letter, value_of(letter)) for letter in letters],
                [atlas.add(tile).tile for tile in art], chance)


def slope_rules(atlas: Atlas, ground: Ground) -> list[Rule]:
    rules = []
    for letter, scene in SLOPE_SCENES.items():
        rows = scene.split()
        rules.append(rule(atlas, f"??? ?{letter}? ???", [earth_tile(ground, " ".join(rows[:3]))]))
        rules.append(rule(atlas, f"?{letter}? ?#? ???", [earth_tile(ground, " ".join(rows[1:]))]))
    return rules


def edge_patterns() -> list[str]:
    """Every way for air to touch a cell. A corner counts only between two sides of earth."""
    patterns = []
    for north, west, east, south in product(".E", repeat=4):
        corners = ["E." if a == b == "E" else "?" for a in (north, south) for b in (west, east)]
        patterns += [f"{nw}{north}{ne} {west}#{east} {sw}{south}{se}"
                     for nw, ne, sw, se in product(*corners)]
    return [pattern for pattern in patterns if "." in pattern]


def ground_rules(atlas: Atlas, ground: Ground) -> list[Rule]:
    rules = []
    for pattern in edge_patterns():
        scene = pattern.replace("E", "#").replace("?", ".")
        variants = 3 if pattern == "?.? E#E EEE" else 1
        rules.append(rule(atlas, pattern, [earth_tile(ground, scene, i) for i in range(variants)]))
    plain, *buried = deep_tiles(ground)
    return rules + [rule(atlas, "??? ?#? ???", buried, 0.25), rule(atlas, "??? ?#? ???", [plain])]


def fitting_rules(atlas: Atlas, spikes: Sequence[Canvas]) -> list[Rule]:
    return [
        *(rule(atlas, f"??? {left}={right} ???", [props.plank(left == "!", right == "!")])
          for left, right in product("!=", repeat=2)),
        rule(atlas, "??? ?H? ???", [props.ladder()]),
        rule(atlas, "?E? ?^? ?.?", [tile.flipped(down=True) for tile in spikes]),
        rule(atlas, "??? ?^? ???", spikes),
    ]


def growth_rules(atlas: Atlas, dressing: Dressing) -> list[Rule]:
    rules = [
        rule(atlas, "??? ?_? ?#?", dressing.rare, 0.2),
        rule(atlas, "??? ?_? ?#?", dressing.common, 0.75),
        rule(atlas, "?#? ?_? ???", dressing.hanging, 0.6),
    ]
    return [growth._replace(outside=None) for growth in rules]


def rule_groups(atlas: Atlas, dressing: Dressing) -> dict[str, list[Rule]]:
    """In order of priority: a cell takes the first rule that matches."""
    return {"Slopes": slope_rules(atlas, dressing.ground),
            "Ground": ground_rules(atlas, dressing.ground),
            "Planks, ladders and thorns": fitting_rules(atlas, dressing.spikes),
            "Growth": growth_rules(atlas, dressing)}
