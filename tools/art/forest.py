"""Turns the layout into the LDtk project and its two tilesets."""

from pathlib import Path

import backdrop
import layout
import ldtk
import plants
import props
from atlas import COLUMNS, Atlas, Stamp
from canvas import Canvas, noise
from cells import CELLS, SURFACES, TILE, value_of
from ldtk import Record
from palette import BLUE, GOLD, GRASS, SKY, WOOD
from rules import EARTH_GROUP, Rule, rule_groups

SIZE = (layout.WIDTH * TILE, layout.HEIGHT * TILE)

Layer = tuple[Record, Record]  # its definition, and its instance in the level


def new_layer(name: str, kind: str, art: Record | None) -> Layer:
    definition = ldtk.layer(name, kind, art["tileGridSize"] if art else TILE, art)
    return definition, ldtk.layer_instance(definition, art, SIZE)


def tile_layer(name: str, art: Record, tiles: list[tuple[int, int, int]]) -> Layer:
    """A layer from (tile id, column, row) triples."""
    definition, instance = new_layer(name, "Tiles", art)
    instance["gridTiles"] = [ldtk.tile(art, tile, x, y, [y * instance["__cWid"] + x])
                             for tile, x, y in tiles]
    return definition, instance


def dress(rules: dict[str, Rule], art: Record, x: int, y: int) -> Record | None:
    """The tile that the first matching rule gives to a cell."""
    around = [layout.letter_at(x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
    for name, rule in rules.items():
        if rule.matches(around) and noise(x, y, ldtk.uid(name)) < rule.chance:
            tile = rule.tiles[int(noise(x, y) * len(rule.tiles))]
            return ldtk.tile(art, tile, x, y, [ldtk.uid(name), y * layout.WIDTH + x])
    return None


def terrain_layer(atlas: Atlas, art: Record) -> Layer:
    definition, instance = new_layer("Terrain", "IntGrid", art)
    groups = {group: {f"{group} {i}": rule for i, rule in enumerate(rules)}
              for group, rules in rule_groups(atlas).items()}
    definition["intGridValuesGroups"] = [{"uid": EARTH_GROUP, "identifier": "earth", "color": None}]
    definition["intGridValues"] = [
        {"value": value_of(letter), "identifier": cell.name, "color": ldtk.hex_code(cell.colour),
         "tile": None, "groupUid": EARTH_GROUP if letter in SURFACES else 0}
        for letter, cell in CELLS.items()]
    definition["autoRuleGroups"] = [
        ldtk.rule_group(group, [ldtk.rule(name, *rule) for name, rule in rules.items()])
        for group, rules in groups.items()]
    in_order = {name: rule for rules in groups.values() for name, rule in rules.items()}
    instance["intGridCsv"] = [value_of(letter) for row in layout.ROWS for letter in row]
    instance["autoLayerTiles"] = [tile for y in range(layout.HEIGHT) for x in range(layout.WIDTH)
                                  if (tile := dress(in_order, art, x, y))]
    return definition, instance


def scenery_layer(atlas: Atlas, art: Record) -> Layer:
    pictures = {"T": plants.oak(), "P": plants.pine(), "b": plants.bush(),
                "m": plants.standing(plants.MUSHROOMS), "o": plants.standing(plants.ROCK)}
    tiles = []
    for letter, picture in pictures.items():
        stamp = atlas.add(picture)
        for x, y in layout.places(letter):
            left, top = x - stamp.width // 2 - stamp.column, y + 1 - stamp.height - stamp.row
            tiles += [(row * COLUMNS + column, left + column, top + row)
                      for column, row in sorted(stamp.cells()) if not atlas.is_blank(column, row)]
    return tile_layer("Scenery", art, tiles)


def cave_layer(atlas: Atlas, art: Record) -> Layer:
    walls = [atlas.add(props.cave_wall(variant)).tile for variant in range(4)]
    rim = atlas.add(props.cave_rim()).tile

    def tile_at(x: int, y: int) -> int:
        is_open = layout.letter_at(x, y - 1) == "."
        return rim if is_open else walls[int(noise(x, y) * len(walls))]

    return tile_layer("Caves", art, [(tile_at(x, y), x, y) for y in range(layout.HEIGHT)
                                     for x in range(layout.WIDTH) if layout.is_cave(x, y)])


def backdrop_layers(art: Record) -> list[Layer]:
    """Front to back, as LDtk lists layers."""
    layers = []
    for tile, band in enumerate(backdrop.BANDS):
        columns = range(-(-SIZE[0] // backdrop.SIZE))
        definition, instance = tile_layer(band.name, art, [(tile, x, 0) for x in columns])
        definition["parallaxFactorX"], definition["parallaxFactorY"] = band.parallax
        layers.append((definition, instance))
    return layers[::-1]


def entity_definitions(atlas: Atlas, art: Record, hero: Canvas) -> dict[str, Record]:
    def rect(picture: Canvas) -> Record:
        stamp: Stamp = atlas.add(picture)
        return {"tilesetUid": art["uid"], **{key: n * TILE for key, n in zip("xywh", stamp)}}

    text = ldtk.field("text", "String", "Shown while the hero is near")
    path = ldtk.field("path", "Point", "The cells that it visits before it turns back")
    speed = ldtk.field("speed", "Float", "Pixels a second")
    definitions = [
        ldtk.entity("Player", rect(hero), GRASS[3]) | {"maxCount": 1},
        ldtk.entity("Checkpoint", rect(props.checkpoint()), GOLD[1]),
        ldtk.entity("Goal", rect(props.goal()), BLUE[2]),
        ldtk.entity("Platform", rect(props.raft()), WOOD[3], [path, speed]) | {"pivotY": 0},
        ldtk.entity("Sign", rect(props.sign()), WOOD[4], [text]),
    ]
    return {definition["identifier"]: definition for definition in definitions}


def entity_layer(kinds: dict[str, Record]) -> Layer:
    entities = [ldtk.entity_instance(kinds[name], cell, TILE)
                for letter, name in (("@", "Player"), ("!", "Checkpoint"), ("*", "Goal"))
                for cell in layout.places(letter)]
    entities += [ldtk.entity_instance(kinds["Sign"], cell, TILE, text)
                 for cell, text in zip(layout.places("?"), layout.SIGNS, strict=True)]
    for letter, speed in layout.PLATFORM_SPEEDS.items():
        path = [{"cx": x, "cy": y} for x, y in layout.places(letter.lower())]
        [start] = layout.places(letter)
        entities.append(ldtk.entity_instance(kinds["Platform"], start, TILE, path, speed))
    definition, instance = new_layer("Entities", "Entities", None)
    return definition, instance | {"entityInstances": entities}


def write_forest(folder: Path, hero: Canvas) -> None:
    """`hero` is the picture that marks the spawn in the editor."""
    atlas, bands = Atlas(), backdrop.backdrop()
    tiles = ldtk.tileset("Forest", "forest-tiles.png", atlas.image, TILE)
    distance = ldtk.tileset("Backdrop", "forest-backdrop.png", bands, backdrop.SIZE)
    scenery = scenery_layer(atlas, tiles)  # first, since trees need the most room in the atlas
    kinds = entity_definitions(atlas, tiles, hero)
    layers = [entity_layer(kinds), terrain_layer(atlas, tiles), scenery, cave_layer(atlas, tiles),
              *backdrop_layers(distance)]
    project = ldtk.project(
        {"layers": [definition for definition, _ in layers], "entities": list(kinds.values()),
         "tilesets": [tiles, distance]},
        ldtk.level("Forest", SIZE, SKY[0], [instance for _, instance in layers]), TILE)
    atlas.image.save(folder / tiles["relPath"])
    bands.save(folder / distance["relPath"])
    (folder / "forest.ldtk").write_text(ldtk.to_text(project) + "\n", encoding="utf-8")
