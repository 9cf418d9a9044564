"""Sections of a level that each carry their own entities and signs."""

from typing import Any, Iterator, Mapping, NamedTuple, Sequence

import ldtk
from cells import TILE
from layout import Layout, Place
from ldtk import Record


class Link(NamedTuple):
    """A field's reference to the entity whose letter is in the level just once."""

    letter: str


class Put:
    """What a letter places: an entity, with a value for each of its fields."""

    def __init__(self, entity: str, **fields: Any) -> None:
        self.entity = entity
        self.fields = fields


class Section(NamedTuple):
    picture: str
    signs: Sequence[str] = ()  # for each `?`, from left to right
    legend: Mapping[str, Put] = {}


def placements(sections: Sequence[Section],
               legend: Mapping[str, Put]) -> Iterator[tuple[Put, list[Place]]]:
    """Each letter of each section, and the level's cells in which that section has it."""
    left = 0
    for section in sections:
        part = Layout([section.picture])
        for letter, put in {**legend, **section.legend}.items():
            if places := part.places(letter):
                yield put, [(left + x, y) for x, y in places]
        for (x, y), text in zip(part.places("?"), section.signs, strict=True):
            yield Put("Sign", text=text), [(left + x, y)]
        left += part.width


def instances(definition: Record, put: Put, places: list[Place], layout: Layout,
              layer_name: str) -> list[Record]:
    """One entity in each place; or one over them all, if it can be resized."""
    def stored(value: Any) -> Any:
        if not isinstance(value, Link):
            return value
        [target] = layout.places(value.letter)
        return ldtk.reference(layer_name, target)

    names = [field["identifier"] for field in definition["fieldDefs"]]
    if set(names) != set(put.fields):
        raise ValueError(f"{put.entity} at {places[0]} has {list(put.fields)}, but needs {names}")
    values = [stored(put.fields[name]) for name in names]
    if not definition["resizableX"]:
        return [ldtk.entity_instance(definition, place, *values) for place in places]
    columns, rows = zip(*places)
    return [ldtk.entity_instance(definition, (min(columns), min(rows)), *values)
            | {"width": (max(columns) - min(columns) + 1) * TILE,
               "height": (max(rows) - min(rows) + 1) * TILE}]
