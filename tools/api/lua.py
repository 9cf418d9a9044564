"""Writes the Lua module's tables of fields, names and constants, and their half of its types."""
import re
import subprocess
import textwrap
from typing import Iterator

import gaps
from headers import ROOT, Record
from lua_records import NAME_LISTS, TABLES, Field, Flattener, Table, short_names, snake

FOLDER = "bindings/lua"
TYPES = f"{FOLDER}/types/surefoot.lua"
NOTICE = "`make api` writes {} from the headers, by tools/api/lua.py."
TYPES_MARK = "-- " + NOTICE.format("the rest of this file") + "\n"
WIDTH = 100

# The lists in `surefoot.names`.
PUBLIC_LISTS = {"buttons": "Button", "events": "Event", "gravities": "Gravity", "roles": "Role",
                "meanings": "Meaning", "states": "State", "thing_events": "ThingEvent",
                "tiles": "Tile"}

# A comment's words for what is absent in C, and in Lua.
REWORDED = {"the null id": "nil", "NULL": "nil", "-1": "nil", "`destination`": "the rectangle",
            ", those above included": ""}

TUNABLE_TYPES = {"number": "number", "integer": "integer", "switch": "boolean", "choice": ""}
SETTING_TYPES = {"number": "number|string", "switch": "boolean", "direction": "number|string",
                 "place": "number[]|string"}


class Module:
    """All that is generated, before it is put into C or Lua."""

    def __init__(self, api: Record) -> None:
        self.api = api
        place = f"{FOLDER}/left-out.txt"
        left_out = gaps.read_left_out((ROOT / place).read_text(encoding="utf-8"), place)
        self.flattener = Flattener(api, left_out)
        self.carried = self.flattener.carried
        self.tables = {table: self.flattener.fields(table) for table in TABLES}
        self.names = {alias: self.list_names(alias) for alias in NAME_LISTS}
        self.names["Preset"] = self.from_library("sure_preset_name")
        # A move's events stand in for the one event that says that there are some.
        events = self.from_library("sure_event_name") + self.from_library("sure_move_event_name")
        self.names["Event"] = [name for name in events if name != "move"]
        self.carry_values("SURE_EVENT_", "")
        self.carry_values("SURE_MOVE_EVENT_", "")
        # The module sets and reads these by key, through the library's own tables.
        self.carried.update(f"SureTuning.{row[part]}" for row in api["tunables"]
                            for part in ("section", "name"))
        for each in gaps.leaves(self.flattener.structs["SureTuning"]["fields"]):
            for enum in self.flattener.enums:
                if enum["name"] == each["type"]:
                    self.carried.update(value["name"] for value in enum["values"])
        self.carried.update(f"SureThing.{row['key']}{ending}" for row in api["thing_settings"]
                            for ending in ("", "_set"))

    def from_library(self, function: str) -> list[str]:
        self.carried.add(function)
        return [each["name"] for each in self.api["names"][function]]

    def carry_values(self, prefix: str, alias: str) -> Record:
        """Finds an enum by its name, or else by the start of its values' names."""
        enums: list[Record] = self.flattener.enums
        enum = next((each for each in enums if each["name"] == "Sure" + alias), None) or next(
            each for each in enums if each["values"][0]["name"].startswith(prefix))
        self.carried.update(value["name"] for value in enum["values"])
        return enum

    def list_names(self, alias: str) -> list[str]:
        """C looks a name up by its place in the list, which has to be its value or its bit."""
        prefix, function = NAME_LISTS[alias]
        enum = self.carry_values(prefix, alias)
        if function:
            self.carried.add(function)
            values = {each["name"]: each["value"] for each in self.api["names"][function]}
        else:
            values = {name: value["value"] for name, value in short_names(enum).items()}
        if alias == "State":
            values.pop("user", None)  # state.c numbers those
        places = [1 << i if alias == "Button" else i for i in range(len(values))]
        assert list(values.values()) == places, f"the values of {alias} have a gap"
        return list(values)

    def constants(self) -> Iterator[Record]:
        for each in self.api["declarations"]:
            values = [each] if each["kind"] == "constant" else each.get("values", [])
            for value in values if each["library"] == "surefoot" else []:
                if re.match("SURE_(MAX|OWN)_", value["name"]):
                    yield value


def is_given(table: Table, fields: list[Field]) -> bool:
    return table.is_option and any(each.writable for each in fields)


def keys_macro(name: str, keys: list[str]) -> str:
    lines = textwrap.wrap(" ".join(keys), WIDTH - 10, drop_whitespace=False)
    return f"#define {name}_KEYS " + " \\\n    ".join(f'"{line}"' for line in lines)


def header_text(module: Module) -> str:
    lines = ["// " + NOTICE.format("this"), "#ifndef SUREFOOT_LUA_TABLES_H",
             "#define SUREFOOT_LUA_TABLES_H", "", '#include "records.h"', "",
             "// clang-format off", "// The keys of a table that a script gives."]
    lines.append(keys_macro("BUTTON", module.names["Button"]))
    lines += [keys_macro(snake(table.name).upper(), [f.name for f in fields if f.writable])
              for table, fields in module.tables.items() if is_given(table, fields)]
    lines += ["", *(f"extern const Field {snake(table.name)}_fields[];" for table in TABLES), "",
              "// Each list ends with NULL.",
              *(f"extern const char *const {snake(alias)}_names[];" for alias in module.names),
              "extern const NameList name_lists[];", "extern const Constant constants[];",
              "// clang-format on", "", "#endif"]
    return "\n".join(lines) + "\n"


def field_row(table: Table, field: Field) -> str:
    parts = [f'"{field.name}"', f"&{field.kind}_field"]
    parts.append(f"AT({table.struct}, {field.member})" if field.member else ".offset = 0")
    parts += [".writable = true"] if field.writable else []
    parts += [f".{key} = {value}" for key, value in field.extras.items()]
    return "    {" + ", ".join(parts) + "},"


def source_text(module: Module) -> str:
    lines = ["// " + NOTICE.format("this"), '#include "tables.h"', "",
             "// NOLINTBEGIN(bugprone-macro-parentheses,bugprone-sizeof-expression)",
             "// clang-format off",
             "#define AT(type, member) "
             ".offset = offsetof(type, member), .size = sizeof(((type *)0)->member)"]
    for table, fields in module.tables.items():
        in_order = sorted(fields, key=lambda each: each.kind == "rect_y")  # after their heights
        lines += ["", f"const Field {snake(table.name)}_fields[] = {{",
                  *(field_row(table, each) for each in in_order), "    {0},", "};"]
        lines += [f'_Static_assert({each.extras["item_size"]} <= MOST_ITEM_SIZE, "it is copied");'
                  for each in fields if "item_size" in each.extras]
    for alias, names in module.names.items():
        items = ", ".join([*(f'"{name}"' for name in names), "NULL"])
        lines += ["", f"const char *const {snake(alias)}_names[] = {{",
                  *textwrap.wrap(items, WIDTH, initial_indent="    ", subsequent_indent="    ",
                                 break_on_hyphens=False), "};"]
    lines += ["", "const NameList name_lists[] = {",
              *(f'    {{"{title}", {snake(alias)}_names}},'
                for title, alias in PUBLIC_LISTS.items()),
              "    {0},", "};", "", "const Constant constants[] = {",
              *(f'    {{"{each["name"].removeprefix("SURE_")}", {each["name"]}}},'
                for each in module.constants()),
              "    {0},", "};", "// clang-format on",
              "// NOLINTEND(bugprone-macro-parentheses,bugprone-sizeof-expression)"]
    return "\n".join(lines) + "\n"


def comment_lines(text: str) -> list[str]:
    return ["--- " + line for line in textwrap.wrap(text, WIDTH - 4)]


def field_lines(name: str, lua_type: str, comment: str = "",
                is_optional: bool = False) -> list[str]:
    mark = "?" if is_optional or lua_type.endswith("?") else ""
    line = f"---@field {name}{mark} {lua_type.rstrip('?')}"
    if comment and len(line) + len(comment) + 3 > WIDTH:
        return [*comment_lines(comment), line]
    return [f"{line} # {comment}" if comment else line]


def in_lua_words(field: Field) -> str:
    """A header's comment, without the sentences that send the reader to a part of the C API."""
    text = field.comment
    for c_words, lua_words in REWORDED.items():
        if c_words != "-1" or field.kind in ("index", "state"):
            text = text.replace(c_words, lua_words)
    sentences = re.split(r"(?<=\.) ", text)
    return " ".join(each for each in sentences if not re.search("sure_|SURE_|Sure[A-Z]", each))


def class_lines(module: Module, table: Table) -> Iterator[str]:
    about = table.about or module.flattener.structs[table.struct]["comment"]
    yield from comment_lines(in_lua_words(Field("", "", "", "", about)))
    yield f"---@class surefoot.{table.name}"
    for each in module.tables[table]:
        yield from field_lines(each.name, each.lua_type, in_lua_words(each), table.is_option)


def alias_lines(alias: str, names: list[str]) -> list[str]:
    words = "|".join(f'"{name}"' for name in names)
    line = f"---@alias surefoot.{alias} {words}"
    if len(line) <= WIDTH:
        return [line]
    return [f"---@alias surefoot.{alias}", *(f'---| "{name}"' for name in names)]


def with_unit(row: Record) -> str:
    return f"{row['help']} In {row['unit']}." if row["unit"] else str(row["help"])


def tuning_lines(module: Module) -> Iterator[str]:
    sections = dict.fromkeys(row["section"] for row in module.api["tunables"])
    yield "---@class surefoot.TuningTable"
    for section in sections:
        yield from field_lines(section, f"surefoot.Tuning.{section}?")
    for section in sections:
        yield from ["", f"---@class surefoot.Tuning.{section}"]
        for row in module.api["tunables"]:
            if row["section"] == section:
                plain = TUNABLE_TYPES[module.names["TunableType"][row["type"]]]
                texts = [word["text"] for word in row["words"] if plain != "boolean"]
                words = [text if text.isdigit() else f'"{text}"' for text in texts]
                words += ['"auto"'] if row["rival"] and '"auto"' not in words else []
                lua_type = "|".join(filter(None, [plain, *words]))
                yield from field_lines(row["name"], lua_type, with_unit(row), True)


def setting_lines(module: Module) -> Iterator[str]:
    kinds = module.names["ThingKind"]
    yield "---@class surefoot.Settings"
    for row in module.api["thing_settings"]:
        having = [name for bit, name in enumerate(kinds) if row["kinds"] >> bit & 1]
        whose = "" if having == kinds else f" For: {', '.join(having)}."
        lua_type = SETTING_TYPES.get(module.names["ThingSettingType"][row["type"]], "string")
        yield from field_lines(row["key"], lua_type, with_unit(row) + whose, True)


def types_text(module: Module) -> str:
    blocks = [alias_lines(alias, names) for alias, names in module.names.items()]
    blocks += [["---@class surefoot.Buttons",
                *(f"---@field {name}? boolean" for name in module.names["Button"])],
               ["---@class surefoot.Events",
                *(f"---@field {name}? true" for name in module.names["Event"])],
               ["---@class surefoot.Names",
                *(f"---@field {title} surefoot.{alias}[]"
                  for title, alias in PUBLIC_LISTS.items())],
               ["---@class surefoot.Constants",
                *(line for each in module.constants() for line in field_lines(
                    each["name"].removeprefix("SURE_"), "integer",
                    in_lua_words(Field("", "", "", "", each["comment"]))))]]
    blocks += [list(class_lines(module, table)) for table in TABLES]
    blocks += [list(setting_lines(module)), list(tuning_lines(module)), ["return surefoot"]]
    written, mark, _ = (ROOT / TYPES).read_text(encoding="utf-8").partition(TYPES_MARK)
    assert mark, f"{TYPES} has lost the line: {TYPES_MARK}"
    return written + mark + "".join("\n" + "\n".join(block) + "\n" for block in blocks)


def files(api: Record) -> dict[str, str]:
    module = Module(api)
    return {f"{FOLDER}/src/tables.h": header_text(module),
            f"{FOLDER}/src/tables.c": source_text(module), TYPES: types_text(module)}


def binding(api: Record) -> gaps.Binding:
    flags = subprocess.run(["pkg-config", "--cflags", "lua5.4"], check=True, text=True,
                           capture_output=True).stdout.split()
    sources = sorted((ROOT / FOLDER / "src").glob("*.c"))
    return gaps.Binding(FOLDER, sources, flags, Module(api).carried)
