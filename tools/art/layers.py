"""What every level's project is made of: layers from a layout, and the tilesets behind them."""

from pathlib import Path
from typing import Callable, Iterable, NamedTuple, Sequence

import ldtk
from atlas import COLUMNS, Atlas
from canvas import Canvas, noise
from cells import CELLS, SURFACES, TILE, value_of
from layout import Layout, Place
from ldtk import Record
from palette import Colour
from rules import EARTH_GROUP, Dressing, Rule, rule_groups

BAND_SIZE = 448

Layer = tuple[Record, Record]  # its definition, and its instance in the level
Tile = tuple[int, int, int]  # its id, column and row


class Band(NamedTuple):
    """A layer behind the level: a square as tall as the level, that repeats sideways."""

    name: str
    paint: Callable[[Canvas], None]
    parallax: tuple[float, float]  # LDtk's factors: 0 moves with the level, 1 with the camera


def band_sheet(bands: Sequence[Band]) -> Canvas:
    """The bands side by side, back to front, as a tileset of one tile each."""
    sheet = Canvas(BAND_SIZE * len(bands), BAND_SIZE)
    for i, layer in enumerate(bands):
        band = Canvas(BAND_SIZE, BAND_SIZE, wraps=True)
        layer.paint(band)
        sheet.paste(band, i * BAND_SIZE, 0)
    return sheet


class Project:
    """One level in the making. Write it before starting another, since ldtk.py counts its ids."""

    def __init__(self, name: str, layout: Layout, bands: Sequence[Band], atlas: Atlas) -> None:
        ldtk.start_project(name)
        self.name = name
        self.layout = layout
        self.bands = bands
        self.atlas = atlas
        self.backdrop = band_sheet(bands)
        self.tiles = ldtk.tileset(name.title(), f"{name}-tiles.png", atlas.image, TILE)
        self.distance = ldtk.tileset("Backdrop", f"{name}-backdrop.png", self.backdrop, BAND_SIZE)

    def rect(self, picture: Canvas) -> Record:
        """Adds an entity's picture to the tileset."""
        stamp = self.atlas.add(picture)
        return {"tilesetUid": self.tiles["uid"], **{key: n * TILE for key, n in zip("xywh", stamp)}}

    def stamped(self, picture: Canvas, places: Iterable[Place], pivot_y: float = 1) -> list[Tile]:
        """Adds a picture to the tileset, and stands it in each place; a pivot of 0 hangs it."""
        stamp = self.atlas.add(picture)
        cells = [cell for cell in sorted(stamp.cells()) if not self.atlas.is_blank(*cell)]
        left = stamp.column + stamp.width // 2
        top = stamp.row + int((stamp.height - 1) * pivot_y)
        return [(row * COLUMNS + column, x + column - left, y + row - top)
                for x, y in places for column, row in cells]

    def new_layer(self, name: str, kind: str, art: Record | None) -> Layer:
        definition = ldtk.layer(name, kind, art["tileGridSize"] if art else TILE, art)
        return definition, ldtk.layer_instance(definition, art, self.layout.size)

    def tile_layer(self, name: str, tiles: Iterable[Tile], art: Record | None = None) -> Layer:
        art = art or self.tiles
        definition, instance = self.new_layer(name, "Tiles", art)
        instance["gridTiles"] = [ldtk.tile(art, tile, x, y, [y * instance["__cWid"] + x])
                                 for tile, x, y in tiles]
        return definition, instance

    def entity_layer(self, name: str, entities: list[Record]) -> Layer:
        definition, instance = self.new_layer(name, "Entities", None)
        return definition, instance | {"entityInstances": entities}

    def dress(self, rules: dict[str, Rule], x: int, y: int) -> Record | None:
        """The tile that the first matching rule gives to a cell."""
        around = [self.layout.letter_at(x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
        for name, rule in rules.items():
            if rule.matches(around) and noise(x, y, ldtk.uid(name)) < rule.chance:
                tile = rule.tiles[int(noise(x, y) * len(rule.tiles))]
                return ldtk.tile(self.tiles, tile, x, y,
                                 [ldtk.uid(name), y * self.layout.width + x])
        return None

    def terrain_layer(self, dressing: Dressing) -> Layer:
        definition, instance = self.new_layer("Terrain", "IntGrid", self.tiles)
        groups = {group: {f"{group} {i}": rule for i, rule in enumerate(rules)}
                  for group, rules in rule_groups(self.atlas, dressing).items()}
        definition["intGridValuesGroups"] = [
            {"uid": EARTH_GROUP, "identifier": "earth", "color": None}]
        definition["intGridValues"] = [
            {"value": value_of(letter), "identifier": cell.name,
             "color": ldtk.hex_code(cell.colour), "tile": None,
             "groupUid": EARTH_GROUP if letter in SURFACES else 0}
            for letter, cell in CELLS.items()]
        definition["autoRuleGroups"] = [
            ldtk.rule_group(group, [ldtk.rule(name, *rule) for name, rule in rules.items()])
            for group, rules in groups.items()]
        in_order = {name: rule for rules in groups.values() for name, rule in rules.items()}
        instance["intGridCsv"] = [value_of(letter) for row in self.layout.rows for letter in row]
        instance["autoLayerTiles"] = [tile for x, y in self.layout.cells()
                                      if (tile := self.dress(in_order, x, y))]
        return definition, instance

    def backdrop_layers(self) -> list[Layer]:
        layers = []
        for tile, band in enumerate(self.bands):
            columns = range(-(-self.layout.size[0] // BAND_SIZE))
            definition, instance = self.tile_layer(band.name, [(tile, x, 0) for x in columns],
                                                   self.distance)
            definition["parallaxFactorX"], definition["parallaxFactorY"] = band.parallax
            layers.append((definition, instance))
        return layers[::-1]

    def write(self, folder: Path, layers: list[Layer], entities: Iterable[Record],
              background: Colour) -> None:
        """`layers` run from front to back, as LDtk lists them. The backdrop goes behind them."""
        layers = layers + self.backdrop_layers()
        project = ldtk.project(
            {"layers": [definition for definition, _ in layers], "entities": list(entities),
             "tilesets": [self.tiles, self.distance]},
            ldtk.level(self.name.title(), self.layout.size, background,
                       [instance for _, instance in layers]), TILE)
        self.atlas.image.save(folder / self.tiles["relPath"])
        self.backdrop.save(folder / self.distance["relPath"])
        (folder / f"{self.name}.ldtk").write_text(ldtk.to_text(project) + "\n", encoding="utf-8")
