"""How the library's structs look in Lua: each is a flat list of named fields.

A struct's every field is there unless bindings/lua/left-out.txt or its entry here says otherwise,
so a new one needs no change to this file. A vector `normal` becomes `normal_x` and `normal_y`, a
rectangle becomes four fields, a word of bits becomes a boolean for each, and a struct within a
struct gives its own fields.
"""
import os
from dataclasses import dataclass, field, replace
from typing import Iterator

from headers import Record

# Each list of names: its alias, the prefix of its values in C, and the library's function for it.
# With no function, a name is the rest of the value's.
NAME_LISTS = {
    "BodyShape": ("SURE_BODY_", ""),
    "Button": ("SURE_BUTTON_", "sure_button_name"),
    "ClipOrder": ("SURE_CLIP_", ""),
    "GeometryType": ("SURE_GEOMETRY_", ""),
    "Gravity": ("SURE_GRAVITY_", "sure_gravity_name"),
    "Meaning": ("SURE_MEANS_", "sure_meaning_name"),
    "Role": ("SURE_ROLE_", "sure_role_name"),
    "Side": ("SURE_SIDE_", "sure_side_name"),
    "State": ("SURE_STATE_", "sure_state_name"),
    "ThingEvent": ("SURE_THING_EVENT_", "sure_thing_event_name"),
    "ThingKind": ("SURE_THING_", "sure_thing_kind_name"),
    "ThingSettingType": ("SURE_SETTING_", ""),
    "Tile": ("SURE_TILE_", ""),
    "TunableType": ("SURE_TUNABLE_", ""),
}

# The Lua name of a field, or what comes before the `x` and `y` of a vector or a rectangle.
RENAMED = {
    "position": "", "bounds": "", "destination": "", "size": "", "velocity": "v",
    "SureEntity.position": "position_", "SureLevel.tile_size": "tile_",
    "SureHappening.thing": "id", "SureClip.repeat": "repeats",
}

# What comes before the name of each bit in a word of them.
BIT_PREFIXES = {
    "SureMover.flags": "", "SureCharacter.flags": "", "SureCharacter.doing": "doing_",
    "SureMoveResult.flags": "moved_", "SureStepResult.helped": "helped_",
}

# Vectors that are a width and a height.
SIZES = {"SureLevel.tile_size", "SureCamera.size", "SureCameraDef.dead_zone", "SureCameraDef.body"}

# Vectors and rectangles that are no place in the world, and so are the same under y-up.
UNFLIPPED = {"source", "SureFrame.offset", "SureLayer.parallax", "SureLayer.repeat"}

# Fields that mean more than their C type says: their FieldType in records.h, and their Lua type.
COLOR = ("color", "surefoot.Color")
STATE = ("state", "surefoot.State|string")
SPECIAL = {
    "color": COLOR, "tint": COLOR, "background": COLOR, "SureImage.key": COLOR,
    "state": STATE, "previous_state": STATE,
    "entity": ("index", "integer?"), "SureSprite.image": ("index", "integer?"),
    "SureSpriteFrame.image": ("index", "integer"), "SureClip.first": ("index", "integer"),
    "SureAnimator.clip": ("index", "integer"),
    "SureMover.floor_tile": ("tile", "surefoot.Cell"),
    "SureTunable.needs": ("text", "string?"), "SureTunable.rival": ("text", "string?"),
    "properties": ("properties", "table<string, any>"),
}

# In place of comments that are true only in C.
COMMENTS = {
    "SureMover.velocity": "px/s. On a floor it is relative to that floor.",
    "SureMover.floor_normal": "0,0 off the floor.",
    "SureMover.floor_tag": "Nil off the floor.",
    "SureCharacter.state": "Or one of a move's own, from user1 to user128.",
    "SureStep.state": "The state to end in: a built-in one, user1 to user128, or nil to leave it.",
    "SureStep.run_speed": "The top speed of a run, in px/s.",
    "SureStep.gravity_scale": "1, or a gravity zone's.",
    "SureStep.max_fall_speed": "In px/s.",
    "SureThing.entity": "Its index in the level's entities.",
    "SureLevel.background": "All 0 when the file gives none.",
    "SureLevel.options": "How that file was read, as a replay records it.",
    "SureImage.key": "A colour to treat as transparent; all 0 for none.",
    "SureImage.path": "From the pack's `path`, if one was given.",
}

# Types in place of those that a struct gives a field.
RETYPED = {"SureCharacter.gravity": "SureGravity"}

PLAIN_TYPES = {
    "double": ("number", "number"), "bool": ("switch", "boolean"), "SureId": ("id", "surefoot.Id?"),
    **{name: ("signed", "integer") for name in ("int", "int8_t", "int32_t", "SureTick")},
    **{name: ("unsigned", "integer") for name in ("uint8_t", "uint16_t", "uint32_t")},
}
WHOLE_TYPES = ("signed", "unsigned", "index", "name", "state")


@dataclass(frozen=True)
class Table:
    """A struct as a Lua class, with a list of fields in tables.c."""
    name: str
    struct: str
    about: str = ""        # in place of the struct's comment
    skip: str = ""         # fields that Lua has in another way
    writable: str = ""     # those that a script sets, or "*" for all
    is_option: bool = False  # a script gives it as a table, and may leave any field out


TABLES = [
    Table("Rect", "SureRect", "A rectangle.", writable="*"),
    Table("Surface", "SureSurface", "What a shape or a tile is made of.", "", "*", True),
    Table("Path", "SurePath", "", "", "speed pause loop", True),
    Table("BodyDef", "SureBodyDef", "A body: a capsule of 12 x 24 px unless changed.", "", "*",
          True),
    Table("Item", "SureItem", "A shape or a grid, and the rectangle round it.", "shape grid"),
    Table("Piece", "SurePiece"),
    Table("Hit", "SureHit"),
    Table("Meeting", "SureHit", "Where the first of two bodies meets the second.", "piece"),
    Table("Area", "SureOverlap"),
    Table("Contact", "SureContact"),
    Table("Zone", "SureZoneTouch"),
    Table("Floor", "SureFloor", "What a body stands on."),
    Table("Motion", "SureMover", "Where a character or a mover is, and what it touches."),
    Table("MoveResult", "SureMoveResult", "What the last move met.",
          "contacts zones contact_count zone_count"),
    Table("GameState", "SureGame", "A character's state. Its timers count ticks.",
          "mover user own frame"),
    Table("StepResult", "SureStepResult", "What happened in the last step.",
          "events move_events move list count"),
    Table("Step", "SureStep", "A step under way. Assign to the fields that a move may change.",
          "hero world result held pressed released",
          "run_speed gravity_scale max_fall_speed steered state"),
    Table("Thing", "SureThing", "A thing as it was added.", "settings"),
    Table("Setting", "SureThingSetting", "One setting of a kind of thing.", "kinds"),
    Table("ThingState", "SureThingState"),
    Table("Happening", "SureHappening"),
    Table("Tunable", "SureTunable", "One tunable.", "words default_value"),
    Table("Level", "SureLevel", "A packed level.", "world tuning"),
    Table("Room", "SureRoom"),
    Table("Entity", "SureEntity"),
    Table("Image", "SureImage"),
    Table("Layer", "SureLayer"),
    Table("Decision", "SureDecision"),
    Table("Sprite", "SureSprite", "A piece of an image to draw: flip it, stretch it to its "
          "rectangle, then turn it.", "frames frame_count"),
    Table("PlacedSprite", "SureSprite", "A sprite as it was placed, with its animation."),
    Table("SpriteFrame", "SureSpriteFrame"),
    Table("Pose", "SurePose", "Where a picture goes: flip it, stretch it to the rectangle, then "
          "turn it.", "", "*", True),
    Table("Frame", "SureFrame", "", "", "*", True),
    Table("Clip", "SureClip", "", "", "*", True),
    Table("Playing", "SureAnimator", "What an animator is playing.", "", "time"),
    Table("CameraSettings", "SureCamera", "How a camera follows, and the size of its view.",
          "limits", "*", True),
    Table("Target", "SureCameraTarget", "", "", "*", True),
    Table("Clock", "SureClock", "Turns frames of any length into ticks of one length.", "",
          "paused speed max_frame"),
    Table("Bindings", "SureBindings", "How an input reads a stick.", "", "*"),
]


@dataclass(frozen=True)
class Field:
    name: str
    member: str  # its path within the table's struct; "" for the whole struct
    kind: str    # its FieldType
    lua_type: str
    comment: str = ""
    writable: bool = False
    extras: dict[str, str] = field(default_factory=dict)  # more members of a Field in records.h


def snake(name: str) -> str:
    return "".join("_" + c.lower() if c.isupper() else c for c in name).lstrip("_")


def count_of(name: str) -> str:
    """The field that holds the length of a list."""
    return (name[:-3] + "y" if name.endswith("ies") else name[:-1]) + "_count"


def short_names(enum: Record) -> dict[str, Record]:
    """An enum's values by what is left of their names without the words that all start with."""
    prefix = os.path.commonprefix([value["name"] for value in enum["values"]])
    start = prefix.rfind("_") + 1
    return {value["name"][start:].lower(): value for value in enum["values"]}


class Flattener:
    """Lists the fields of tables, and notes in `carried` the parts of the API that they hold."""

    def __init__(self, api: Record, left_out: set[str]) -> None:
        self.enums = [each for each in api["declarations"] if each["kind"] == "enum"]
        self.structs = {each["name"]: each for each in api["declarations"]
                        if each["kind"] == "struct"}
        self.left_out = left_out
        self.carried: set[str] = set()

    def fields(self, table: Table) -> list[Field]:
        if table.struct == "SureRect":
            found = list(self.rect(Field("", "", "", "", writable=True), "", flips=True))
        else:
            found = list(self.members(table, table.struct, ""))
        names = [each.name for each in found]
        assert len(names) == len(set(names)), f"{table.name} has a name twice: {names}"
        return found

    def is_skipped(self, table: Table, struct: str, name: str) -> bool:
        # A thing's settings go through the library's table of them.
        is_setting = table.skip == "settings" and name not in ("kind", "entity")
        return is_setting or name in table.skip.split() or f"{struct}.{name}" in self.left_out

    def members(self, table: Table, struct: str, path: str) -> Iterator[Field]:
        members = self.structs[struct]["fields"]
        counts = {count_of(each["name"]) for each in members if each.get("pointers")}
        for member in members:
            name = member["name"]
            if name == "internal" or name in counts or self.is_skipped(table, struct, name):
                continue
            self.carried.add(f"{struct}.{name}")
            writable = table.writable == "*" or name in table.writable.split()
            comment = COMMENTS.get(f"{struct}.{name}", member["comment"])
            base = Field(name, path + name, "", "", comment, writable)
            for each in self.expand(table, struct, member, base):
                assert not (each.writable and each.kind in WHOLE_TYPES and member["size"] != 4
                            and member["type"] not in self.structs), f"{name} is not 32 bits wide"
                yield each

    def expand(self, table: Table, struct: str, member: Record, base: Field) -> Iterator[Field]:
        keys = (f"{struct}.{base.name}", base.name)
        c_type = RETYPED.get(keys[0], member["type"])
        renamed = next((RENAMED[key] for key in keys if key in RENAMED), None)
        prefix = base.name + "_" if renamed is None else renamed
        flips = not UNFLIPPED.intersection(keys)
        if member.get("pointers"):
            yield self.pointer(table, struct, member, base)
        elif keys[0] in BIT_PREFIXES:
            yield from self.bits(keys[0], base)
        elif c_type == "SureVec2":
            yield from self.vector(base, prefix, keys[0] in SIZES, flips)
        elif c_type == "SureRect":
            yield from self.rect(base, prefix, flips)
        elif struct == "SurePiece" and base.name in ("column", "row"):
            yield Field(base.name, base.member.rpartition(".")[0], base.name, "integer?",
                        "The cell, from 1; nil for a shape.")
        elif c_type in self.structs and c_type != "SureId":
            yield from self.members(table, c_type, base.member + ".")
        else:
            yield self.single(replace(base, name=renamed or base.name), c_type, keys)
        if keys[0] in ("SurePiece.id", "SureMover.floor"):
            name = "player" if base.name == "id" else base.name + "_player"
            yield Field(name, base.member, "player", "integer?", "Set for a crowd's player.")

    def single(self, base: Field, c_type: str, keys: tuple[str, str]) -> Field:
        alias = c_type.removeprefix("Sure")
        special = next((SPECIAL[key] for key in keys if key in SPECIAL), None)
        if not special and alias in NAME_LISTS:
            return replace(base, kind="name", lua_type=f"surefoot.{alias}",
                           extras={"names": f"{snake(alias)}_names"})
        if not special and c_type not in PLAIN_TYPES:
            raise SystemExit(f"Lua has no form for {keys[0]}: give it one in {__file__}, or list "
                             "it in bindings/lua/left-out.txt")
        kind, lua_type = special or PLAIN_TYPES[c_type]
        if keys[0] in ("SurePiece.id", "SureHappening.thing"):
            lua_type = "surefoot.Id"
        return replace(base, kind=kind, lua_type=lua_type)

    def pointer(self, table: Table, struct: str, member: Record, base: Field) -> Field:
        if member["type"] == "char" and member["pointers"] == 1:
            kind, lua_type = SPECIAL.get(f"{struct}.{base.name}", ("text", "string"))
            return replace(base, kind=kind, lua_type=lua_type)
        count = count_of(base.name)
        self.carried.add(f"{struct}.{count}")
        extras = {"count_offset": f"offsetof({table.struct}, {count})"}
        if base.name in SPECIAL:
            kind, lua_type = SPECIAL[base.name]
        elif member["type"] == "char":
            kind, lua_type = "texts", "string[]"
        elif member["type"] == "SureVec2":
            kind, lua_type = "points", "number[]"
        else:
            item = next(each for each in TABLES if each.struct == member["type"])
            kind, lua_type = "records", f"surefoot.{item.name}[]"
            extras |= {"item": f"{snake(item.name)}_fields", "item_size": f"sizeof({item.struct})"}
        return replace(base, kind=kind, lua_type=lua_type, extras=extras)

    def bits(self, word: str, base: Field) -> Iterator[Field]:
        enum = next(each for each in self.enums if f"bits of {word}" in each["comment"])
        for name, value in short_names(enum).items():
            if value["name"] not in self.left_out:
                self.carried.add(value["name"])
                yield Field(BIT_PREFIXES[word] + name, base.member, "bit", "boolean",
                            value["comment"], extras={"mask": value["name"]})

    def vector(self, base: Field, prefix: str, is_size: bool, flips: bool) -> Iterator[Field]:
        x, y = ("width", "height") if is_size else ("x", "y")
        y_kind = "y" if flips and not is_size else "number"
        yield Field(prefix + x, base.member + ".x", "number", "number", base.comment, base.writable)
        yield Field(prefix + y, base.member + ".y", y_kind, "number", "", base.writable)

    def rect(self, base: Field, prefix: str, flips: bool) -> Iterator[Field]:
        for part in ("x", "y", "width", "height"):
            is_flipped = part == "y" and flips
            member = base.member if is_flipped else f"{base.member}.{part}".lstrip(".")
            yield Field(prefix + part, member, "rect_y" if is_flipped else "number", "number",
                        base.comment if part == "x" else "", base.writable)
