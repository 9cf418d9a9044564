"""Turns the cavern's layout into its LDtk project and two tilesets."""

from pathlib import Path

import cavern_growth as growth
import ldtk
import machines
import props
import things
from atlas import Atlas
from canvas import Canvas
from cavern_backdrop import BANDS
from cavern_layout import LEGEND, SECTIONS
from layers import Layer, Project
from layout import Layout, Place
from ldtk import Record
from palette import BLUE, FOX, GOLD, GRASS, ICE, MIST, PINK, RED, VIOLET, WOOD, Colour
from plants import standing
from sections import instances, placements

ATLAS_ROWS = 29
LAYOUT = Layout(section.picture for section in SECTIONS)
GLOW_OPACITY = 0.13

FIELDS = {
    "text": ("String", "Shown while the hero is near"),
    "sets": ("String", "The flag that it sets"),
    "until": ("String", "The flag that opens it"),
    "by": ("String", "What breaks it: head, dash or dive"),
    "target": ("EntityRef", "Where it leads"),
    "height": ("Float", "How high it throws, in pixels"),
    "speed": ("Float", "Pixels a second"),
    "delay": ("Float", "Seconds for which it holds the hero"),
    "time": ("Float", "Seconds until it is as it was"),
    "on": ("Float", "Seconds for which it is there"),
    "off": ("Float", "Seconds for which it is gone"),
    "phase": ("Float", "Seconds into that round at which it starts"),
    "x": ("Float", "Pixels a second, to the right"),
    "y": ("Float", "Pixels a second, downward"),
    "scale": ("Float", "What it multiplies gravity by"),
    "direction": ("String", "The way that things fall: up, down, left or right"),
    "spin": ("Float", "Degrees a second, clockwise"),
}

# The entities that are not on the layer "Entities": water covers the hero, and air lies behind.
LAYER_OF = {"Water": "Pools", "Wind": "Zones", "Low_gravity": "Zones", "Gravity_up": "Zones",
            "Gravity_right": "Zones"}

FROM_CORNER: Record = {"pivotX": 0, "pivotY": 0}


def box(width: int, height: int) -> Record:
    """For an entity that is smaller than its picture."""
    return {"width": width, "height": height, "tileRenderMode": "FullSizeUncropped"}


def zone(mode: str, opacity: float) -> Record:
    return FROM_CORNER | {"resizableX": True, "resizableY": True, "tileRenderMode": mode,
                          "tileOpacity": opacity, "fillOpacity": 0.1,
                          "nineSliceBorders": [16] * 4 if mode == "NineSlice" else []}


def entity_definitions(project: Project, hero: Canvas) -> dict[str, Record]:
    def entity(name: str, kind: str, picture: Canvas, colour: Colour, fields: str = "") -> Record:
        """Its tag is the kind of thing that it is."""
        definitions = [ldtk.field(name, field, *FIELDS[field]) for field in fields.split()]
        return ldtk.entity(name, project.rect(picture), colour, definitions) | {
            "tags": kind.split()}

    outlined = things.outlined
    definitions = [
        entity("Player", "", hero, GRASS[3]) | {"maxCount": 1},
        entity("Checkpoint", "", props.checkpoint(), GOLD[1]),
        entity("Goal", "", things.way_out(), GRASS[3]) | box(16, 48),
        entity("Sign", "", props.sign(), WOOD[4], "text"),
        entity("Coin", "pickup", outlined(things.COIN), GOLD[1]),
        entity("Key", "key", outlined(things.KEY, 2), GOLD[1], "sets") | FROM_CORNER,
        entity("Door", "door", things.door(), GOLD[1], "until"),
        entity("Lever", "switch", things.lever(), GRASS[3], "sets"),
        entity("Gate", "door", things.gate(things.knob(5), GRASS[1:4]), GRASS[3], "until"),
        entity("Clock", "switch", things.clock(), FOX[1], "sets time"),
        entity("Clock_gate", "door", things.gate(things.dial(), FOX), FOX[1], "until"),
        entity("Crate", "crate", machines.crate(), WOOD[3])
        | box(machines.CRATE_SIZE, machines.CRATE_SIZE),
        entity("Plate", "switch", machines.plate(), BLUE[2], "sets time")
        | box(32, 4) | {"pivotX": 0},
        entity("Plate_gate", "door", things.gate(machines.crate_badge(), BLUE), BLUE[2], "until"),
        entity("Beam", "solid", machines.beam(), WOOD[3], "spin") | box(96, 10) | {"pivotY": 0.5},
        entity("Blade", "hazard", machines.blade(), RED[1], "spin") | box(96, 4) | {"pivotY": 0.5},
        entity("Spring", "spring", outlined(things.SPRING, stands=True), FOX[2], "height")
        | box(16, 8),
        entity("Crumble", "crumble", things.crumble(), WOOD[3], "delay time") | FROM_CORNER,
        entity("Cracked_ceiling", "breakable", things.cracked(2, 1), FOX[0], "by") | FROM_CORNER,
        entity("Cracked_floor", "breakable", things.cracked_floor(), FOX[0], "by") | FROM_CORNER,
        entity("Cracked_wall", "breakable", things.cracked(1, 3), FOX[0], "by"),
        entity("Timed_block", "solid", things.timed_block(), ICE[2], "on off phase")
        | {"pivotY": 0},
        entity("Refill", "refill", outlined(things.REFILL), GRASS[3], "time")
        | box(24, 32) | {"pivotY": 0.5},
        entity("Crab", "enemy", outlined(things.CRAB, 2, stands=True), RED[1], "speed")
        | box(16, 10),
        entity("Portal", "portal", things.portal(), VIOLET[2], "target") | box(16, 40),
        entity("Water", "water", things.water(), ICE[1]) | zone("NineSlice", 0.4),
        entity("Wind", "wind", things.wind(), ICE[3], "x y") | zone("Repeat", 0.55),
        entity("Low_gravity", "gravity", things.low_gravity(), VIOLET[2], "scale")
        | zone("Repeat", 0.42),
        entity("Gravity_up", "gravity", things.turned_gravity(0, -1), PINK, "direction")
        | zone("Repeat", 0.36),
        entity("Gravity_right", "gravity", things.turned_gravity(1, 0), PINK, "direction")
        | zone("Repeat", 0.36),
    ]
    return {definition["identifier"]: definition for definition in definitions}


def entity_layer(project: Project, kinds: dict[str, Record], name: str) -> Layer:
    return project.entity_layer(name, [
        entity for put, places in placements(SECTIONS, LEGEND)
        if LAYER_OF.get(put.entity, "Entities") == name
        for entity in instances(kinds[put.entity], put, places, LAYOUT, name)])


def places_of(entity: str, up: int = 0) -> list[Place]:
    return [(x, y - up) for put, places in placements(SECTIONS, LEGEND) if put.entity == entity
            for x, y in places]


def scenery_layer(project: Project) -> Layer:
    crystals = LAYOUT.places("C")
    return project.tile_layer("Scenery", [
        *project.stamped(growth.giant_mushroom(), LAYOUT.places("M")),
        *project.stamped(growth.boulders(), LAYOUT.places("A")),
        *project.stamped(growth.stalactite(), LAYOUT.places("V"), pivot_y=0),
        *project.stamped(things.fan(), LAYOUT.places("F")),
        *project.stamped(machines.trestle(7), places_of("Beam"), pivot_y=0),
        *project.stamped(machines.trestle(4), places_of("Blade"), pivot_y=0),
        *project.stamped(growth.crystals(ICE), crystals[::2]),
        *project.stamped(growth.crystals(VIOLET), crystals[1::2]),
        *project.stamped(standing(growth.MUSHROOMS, growth.INKS), LAYOUT.places("m")),
        *project.stamped(things.dotted(things.timed_block(), ICE[2]), places_of("Timed_block"))])


def glow_layer(project: Project) -> Layer:
    cool = LAYOUT.places("C") + [(x, y - 3) for x, y in LAYOUT.places("M")] + places_of("Portal", 1)
    warm = [*places_of("Checkpoint", 1), *places_of("Goal", 1), *places_of("Key"),
            *places_of("Lever")]
    definition, instance = project.tile_layer("Glow", [
        *project.stamped(growth.halo(5, ICE[3]), cool, pivot_y=0.5),
        *project.stamped(growth.halo(5, GOLD[2]), warm, pivot_y=0.5),
        *project.stamped(growth.halo(3, GRASS[4]), places_of("Refill"), pivot_y=0.5)])
    return definition | {"displayOpacity": GLOW_OPACITY}, instance | {"__opacity": GLOW_OPACITY}


def write_cavern(folder: Path, hero: Canvas) -> None:
    """`hero` is the picture that marks the spawn in the editor."""
    project = Project("cavern", LAYOUT, BANDS, Atlas(ATLAS_ROWS))
    glow, scenery = glow_layer(project), scenery_layer(project)  # first, as they need most room
    kinds = entity_definitions(project, hero)
    layers = [entity_layer(project, kinds, "Pools"), entity_layer(project, kinds, "Entities"),
              project.terrain_layer(growth.DRESSING), scenery, glow,
              entity_layer(project, kinds, "Zones")]
    project.write(folder, layers, kinds.values(), MIST[0])
