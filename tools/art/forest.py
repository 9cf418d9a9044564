"""Turns the forest's layout into its LDtk project and two tilesets."""

from pathlib import Path

import ldtk
import plants
import props
from atlas import Atlas
from canvas import Canvas, noise
from earth import LOAM
from forest_backdrop import BANDS
from forest_layout import LAYOUT, PLATFORM_SPEEDS, SIGNS, is_cave
from layers import Layer, Project
from ldtk import Record
from palette import BLUE, GOLD, GRASS, SKY, WOOD
from rules import Dressing

ATLAS_ROWS = 12

DRESSING = Dressing(LOAM, spikes=[plants.thorns(0), plants.thorns(1)],
                    rare=[plants.standing(text) for text in plants.FLOWERS],
                    common=[plants.standing(text) for text in plants.TUFTS],
                    hanging=[plants.hanging(text) for text in plants.VINES])


def scenery_layer(project: Project) -> Layer:
    pictures = {"T": plants.oak(), "P": plants.pine(), "b": plants.bush(),
                "m": plants.standing(plants.MUSHROOMS), "o": plants.standing(plants.ROCK)}
    return project.tile_layer("Scenery", [
        tile for letter, picture in pictures.items()
        for tile in project.stamped(picture, LAYOUT.places(letter))])


def cave_layer(project: Project) -> Layer:
    walls = [project.atlas.add(props.cave_wall(variant)).tile for variant in range(4)]
    rim = project.atlas.add(props.cave_rim()).tile

    def tile_at(x: int, y: int) -> int:
        is_open = LAYOUT.letter_at(x, y - 1) == "."
        return rim if is_open else walls[int(noise(x, y) * len(walls))]

    return project.tile_layer("Caves", [(tile_at(x, y), x, y) for x, y in LAYOUT.cells()
                                        if is_cave(x, y)])


def entity_definitions(project: Project, hero: Canvas) -> dict[str, Record]:
    rect = project.rect
    text = ldtk.field("Sign", "text", "String", "Shown while the hero is near")
    path = ldtk.field("Platform", "path", "Point", "The cells that it visits before it turns back")
    speed = ldtk.field("Platform", "speed", "Float", "Pixels a second")
    definitions = [
        ldtk.entity("Player", rect(hero), GRASS[3]) | {"maxCount": 1},
        ldtk.entity("Checkpoint", rect(props.checkpoint()), GOLD[1]),
        ldtk.entity("Goal", rect(props.goal()), BLUE[2]),
        ldtk.entity("Platform", rect(props.raft()), WOOD[3], [path, speed]) | {"pivotY": 0},
        ldtk.entity("Sign", rect(props.sign()), WOOD[4], [text]),
    ]
    return {definition["identifier"]: definition for definition in definitions}


def entities(kinds: dict[str, Record]) -> list[Record]:
    placed = [ldtk.entity_instance(kinds[name], cell)
              for letter, name in (("@", "Player"), ("!", "Checkpoint"), ("*", "Goal"))
              for cell in LAYOUT.places(letter)]
    placed += [ldtk.entity_instance(kinds["Sign"], cell, text)
               for cell, text in zip(LAYOUT.places("?"), SIGNS, strict=True)]
    for letter, speed in PLATFORM_SPEEDS.items():
        path = [{"cx": x, "cy": y} for x, y in LAYOUT.places(letter.lower())]
        [start] = LAYOUT.places(letter)
        placed.append(ldtk.entity_instance(kinds["Platform"], start, path, speed))
    return placed


def write_forest(folder: Path, hero: Canvas) -> None:
    """`hero` is the picture that marks the spawn in the editor."""
    project = Project("forest", LAYOUT, BANDS, Atlas(ATLAS_ROWS))
    scenery = scenery_layer(project)  # first, since trees need the most room in the atlas
    kinds = entity_definitions(project, hero)
    layers = [project.entity_layer("Entities", entities(kinds)), project.terrain_layer(DRESSING),
              scenery, cave_layer(project)]
    project.write(folder, layers, kinds.values(), SKY[0])
