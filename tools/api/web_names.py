"""The npm package's constants, lists of names, and the types that follow from the tables."""
import json
import os
from dataclasses import dataclass
from typing import Any

from headers import Record
from web_shapes import BIT_SETS, RESPELLED
from web_text import camel, doc, listed, module, snake, unbroken, wrapped

# What a thing's setting may be given as, by the name of its SureThingSettingType.
SETTING_TYPES = {"number": 'number | "auto"', "switch": "boolean", "flag": "string",
                 "direction": 'number | Gravity | "none"', "place": "Point | string"}

STATES_IN_A_BYTE = 256


@dataclass
class Names:
    """An enum, or a set of bits whose values are then the places of the bits."""
    type: str
    comment: str
    values: dict[str, int]
    carries: list[str]  # the constants of C that it stands for, and the function that names them


def list_name(type_name: str) -> str:
    return snake(type_name).upper() + "_NAMES"


def names_of(api: Record, enum: Record, prefix: str, function: str) -> dict[str, int]:
    """The library's own names if it has `function`, or else the constants' without the prefix."""
    pairs = [(each["name"], each["value"]) for each in api["names"].get(function, [])]
    if not pairs:
        pairs = [(each["name"].removeprefix(prefix).removeprefix("ERROR_").lower(), each["value"])
                 for each in enum["values"]]
    return {RESPELLED.get(name, name): value for name, value in pairs}


def describe(api: Record, enum: Record) -> Names | None:
    constants = [each["name"] for each in enum["values"]]
    prefix = os.path.commonprefix(constants).rpartition("_")[0] + "_"
    if enum["name"]:
        name = enum["name"].removeprefix("Sure")
        function = f"sure_{snake(name)}_name"
        values = names_of(api, enum, prefix, function)
        return Names(name, enum["comment"], values, [*constants, function])
    if prefix in BIT_SETS:
        function = f"{prefix.lower()}name"
        bits = names_of(api, enum, prefix, function)
        places = {name: bit.bit_length() - 1 for name, bit in bits.items() if bit.bit_count() == 1}
        return Names(BIT_SETS[prefix], enum["comment"], places, [*constants, function])
    return None


def all_names(api: Record, declarations: list[Record]) -> dict[str, Names]:
    described = (describe(api, each) for each in declarations if each["kind"] == "enum")
    return {names.type: names for names in described if names}


def union(words: list[str]) -> str:
    return " | ".join(json.dumps(word) for word in words)


def names_code(names: Names, constants: dict[str, Any]) -> str:
    values = {name: value for name, value in names.values.items() if name != "user"}
    entries = [f"{json.dumps(name)}: {value}" for name, value in values.items()]
    words = union(list(values))
    if names.type == "State":
        first = constants["SURE_STATE_USER"]
        entries.append(f'...numbered("user", {first}, {STATES_IN_A_BYTE - first})')
        words += " | `user${number}`"
    return "\n".join([doc(names.comment, f"@typedef {{{words}}} {names.type}"), "",
                      f"/** @type {{Names<{names.type}>}} */",
                      listed(f"export const {list_name(names.type)} = new Names({{", entries,
                             "});")])


def thing_type(api: Record, lists: dict[str, Names]) -> str:
    """One member for each kind, with the settings that it has."""
    setting_types = {value: name for name, value in lists["ThingSettingType"].values.items()}
    every_kind = sum(1 << kind for kind in lists["ThingKind"].values.values())
    shared = [row for row in api["thing_settings"] if row["kinds"] & every_kind == every_kind]

    def properties(rows: list[Record]) -> list[str]:
        return [f"@property {{{SETTING_TYPES.get(setting_types[row['type']], 'string')}}} "
                f"[{row['key']}] {row['help']} {row['unit']}" for row in rows]

    helps = {each["value"]: each["name"] for each in api["names"]["sure_thing_kind_help"]}
    entity = "@property {number} [entity] Your own number for it, which a step's `things` report."
    parts = [doc("@typedef {object} AnyThing", entity, *properties(shared))]
    members = []
    for kind, value in lists["ThingKind"].values.items():
        rows = [row for row in api["thing_settings"]
                if row["kinds"] >> value & 1 and row not in shared]
        members.append(kind.capitalize() + "Thing")
        parts.append(doc(helps[value], f"@typedef {{object}} {members[-1]}",
                         f'@property {{"{kind}"}} kind', *properties(rows)))
    parts.append(doc('A kind and its settings, as in a rule: `{kind: "door", until: "red"}`.',
                     f"@typedef {{AnyThing & ({' | '.join(members)})}} Thing"))
    return "\n\n".join(parts)


def tuning_type(api: Record) -> str:
    keys = [row["key"] for row in api["tunables"]]
    presets = [each["name"] for each in api["names"]["sure_preset_name"]]
    return "\n\n".join([doc(f"@typedef {{{union(keys)}}} TunableKey"),
                        doc(f"@typedef {{{union(presets)}}} Preset")])


def buttons_code(buttons: Names, constants: dict[str, Any]) -> str:
    """Each button by its name, which is much faster than a loop over the names."""
    bits = {name: 1 << place for name, place in buttons.values.items()}
    terms = " | ".join(unbroken(f"(buttons.{name} ? {bit} : 0)") for name, bit in bits.items())
    fields = ", ".join(unbroken(f"{name}: (held & {bit}) !== 0") for name, bit in bits.items()
                       if bit < constants["SURE_BUTTON_USER"])
    tests = " || ".join(unbroken(f'name === "{name}"') for name in bits)
    return "\n".join([
        "/** @param {string} name */",
        "export function isButton(name) {", wrapped(f"return {tests};", "  ", "    "), "}", "",
        "/** @param {{[Name in Button]?: boolean}} buttons */",
        "export function heldBits(buttons) {", wrapped(f"return {terms};", "  ", "    "), "}", "",
        "/** @param {number} held @param {number} x @param {number} user */",
        "export function buttonsFrom(held, x, user) {",
        wrapped(f"return {{ {fields}, x, user }};", "  ", "    "), "}"])


def read_constants(declarations: list[Record]) -> dict[str, Any]:
    """What macros and enums define."""
    values = [value for each in declarations for value in each.get("values", [each])]
    return {each["name"]: each["value"] for each in values if "value" in each}


def names_module(api: Record, lists: dict[str, Names], constants: dict[str, Any]) -> str:
    tiles = [f"{camel(name.removeprefix('SURE_TILE_').lower())}: {value}"
             for name, value in constants.items() if name.startswith("SURE_TILE_")]
    return module("The library's lists of names.", [
        'import { Names, numbered } from "../bridge/names.js";',
        doc("@import { Point } " + unbroken('from "../bridge/checks.js"')),
        *(names_code(names, constants) for names in lists.values()),
        "/** What a grid cell can hold. */\n" +
        listed("export const Tile = Object.freeze({", tiles, "});"),
        buttons_code(lists["Button"], constants), thing_type(api, lists), tuning_type(api)])


def constants_module(constants: dict[str, Any], used: set[str]) -> str:
    lines = [f"export const {name} = {json.dumps(value)};"
             for name, value in constants.items() if name in used]
    return module("The constants that the package uses.", ["\n".join(lines)])
