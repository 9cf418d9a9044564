"""The code through which the npm package reads and writes the library's structs."""
import re
from dataclasses import dataclass
from typing import Iterator

import web_shapes as shapes
from headers import Record
from web_names import Names, list_name
from web_text import camel, doc, imports, listed, module, snake, type_imports, wrapped

# For each scalar of wasm32: its accessor in lib/bridge/memory.js, and its size.
SCALARS = {"bool": ("bool", 1), "int8_t": ("i8", 1), "uint8_t": ("u8", 1), "int16_t": ("i16", 2),
           "uint16_t": ("u16", 2), "int": ("i32", 4), "int32_t": ("i32", 4),
           "unsigned": ("u32", 4), "uint32_t": ("u32", 4), "size_t": ("u32", 4),
           "int64_t": ("i64", 8), "uint64_t": ("i64", 8), "double": ("f64", 8)}
POINTER_SIZE = 4

# How an option of each scalar is checked and written, in lib/bridge/options.js.
SETTERS = {"bool": "flagOption", "i32": "integerOption", "u32": "unsignedOption",
           "f64": "numberOption"}

ONLY_IN_C = r"\b(sure_|Sure[A-Z]|SURE_|NULL|pointer|padding|clearing|owns it|lasts until)"


@dataclass
class Field:
    """A field of a struct, or of one that is flattened into it."""
    owner: Record
    record: Record
    base: int  # where the owner starts

    @property
    def key(self) -> str:
        return f"{self.owner['name']}.{self.record['name']}"

    @property
    def offset(self) -> int:
        return self.base + int(self.record["offset"])

    @property
    def name(self) -> str:
        return shapes.FIELD_NAMES.get(self.key, camel(self.record["name"]))

    def count(self) -> "Field | None":
        """The field that says how long this array is."""
        singular = re.sub("ie$", "y", self.record["name"].removesuffix("s"))
        name = shapes.COUNTS.get(self.key, f"{singular}_count")
        found = [each for each in self.owner["fields"] if each["name"] == name]
        if found and ("pointers" in self.record or "length" in self.record):
            return Field(self.owner, found[0], self.base)
        return None


def type_name(struct: str) -> str:
    return shapes.TYPE_NAMES.get(struct, struct.removeprefix("Sure"))


def address(offset: int) -> str:
    return f"at + {offset}" if offset else "at"


def layout(struct: Record) -> str:
    fields = struct["fields"]
    entries = [f"SIZE: {struct['size']}", *(f"{each['name']}: {each['offset']}" for each in fields),
               *(f"{each['name'].upper()}_LENGTH: {each['length']}"
                 for each in fields if "length" in each)]
    return listed(f"export const {struct['name']} = {{", entries, "};")


class Structs:
    """Writes the modules, and notes in `carried` each field that they carry."""

    def __init__(self, declarations: list[Record], lists: dict[str, Names],
                 left_out: set[str]) -> None:
        self.types = {each["name"]: each for each in declarations if each["name"]}
        self.lists = lists
        self.left_out = left_out
        self.carried: set[str] = set()
        self.to_read = list(shapes.READ)

    def fields(self, struct: str, skipped: list[str], base: int = 0) -> Iterator[Field]:
        """All but those that are skipped or left out, and the counts of arrays."""
        fields = [Field(self.types[struct], each, base) for each in self.types[struct]["fields"]]
        counts = [field.count() for field in fields]
        for field in fields:
            if field.key in shapes.FLATTENED:
                self.carried.add(field.key)
                yield from self.fields(field.record["type"], skipped, field.offset)
            elif field.key not in [*skipped, *self.left_out] and field not in counts:
                yield field

    def scalar(self, name: str) -> tuple[str, int] | None:
        declaration = self.types.get(name, {})
        if declaration.get("kind") == "alias":
            return self.scalar(declaration["type"])
        if declaration.get("kind") == "enum":
            return SCALARS["int"]
        return SCALARS.get(name)

    def one_name(self, field: Field) -> str | None:
        """The list of names that a field holds one of."""
        if self.types.get(field.record["type"], {}).get("kind") == "enum":
            return str(field.record["type"].removeprefix("Sure"))
        return shapes.ONE_NAME.get(field.key)

    def item_reader(self, name: str) -> tuple[str, str, int]:
        """The type in JavaScript of one value, the function that reads it, and its size."""
        scalar = self.scalar(name)
        if name == "char":
            return "string", "readText", POINTER_SIZE
        if scalar:
            return "boolean" if name == "bool" else "number", *scalar
        if name in shapes.TYPES_BY_HAND:
            return *shapes.TYPES_BY_HAND[name], self.types[name]["size"]
        if name not in self.to_read:
            self.to_read.append(name)
        return type_name(name), f"read{type_name(name)}", self.types[name]["size"]

    def field_reader(self, field: Field) -> tuple[str, str]:
        """A field's type in JavaScript, and the expression that reads it."""
        record, at, count = field.record, address(field.offset), field.count()
        self.carried.add(field.key)
        if field.key in shapes.FIELDS_BY_HAND:
            kind, reader = shapes.FIELDS_BY_HAND[field.key]
            return kind, f"{reader}({address(field.base)})"
        if field.key in shapes.NULLABLE:
            return "string | null", f"u32({at}) ? readText({at}) : null"
        if record["name"].endswith("hash"):
            return "string", f"readHash({at})"
        if record["type"] not in [*SCALARS, *self.types, "char"]:
            raise SystemExit(f"{field.key} is of a type that tools/api/web_structs.py cannot read")
        kind, reader, size = self.item_reader(record["type"])
        if count or "length" in record:
            first = at if "length" in record else f"u32({at})"
            length = self.field_reader(count)[1] if count else record["length"]
            return f"{kind}[]", f"readList({first}, {length}, {size}, {reader})"
        if "pointers" in record and record["type"] != "char":
            raise SystemExit(f"{field.key} is a pointer with no count: see tools/api/web_shapes.py")
        if names := self.one_name(field):
            return names, f"{list_name(names)}.name({reader}({at}))"
        if names := shapes.SEVERAL_NAMES.get(field.key):
            return f"{names}[]", f"{list_name(names)}.list({reader}({at}))"
        return kind, f"{reader}({at})"

    def reader(self, struct: str) -> str:
        name = type_name(struct)
        fields = self.fields(struct, shapes.NOT_READ)
        read = [(field, *self.field_reader(field)) for field in fields]
        return "\n".join([
            doc(comment_of(self.types[struct]), f"@typedef {{object}} {name}",
                *(f"@property {{{kind}}} {field.name} {comment_of(field.record)}"
                  for field, kind, _ in read)),
            "", f"/** @param {{number}} at @returns {{{name}}} */",
            f"export function read{name}(at) {{", "  return {",
            *(f"    {field.name}: {code}," for field, _, code in read), "  };", "}"])

    def field_options(self, field: Field) -> list[tuple[str, str, int, str]]:
        """The options of a field, each as its name, type, offset and setter."""
        scalar = self.scalar(field.record["type"])
        if "pointers" in field.record:
            return []
        if field.key in shapes.SPLIT:
            size = SCALARS["double"][1]
            return [(name, "number", field.offset + index * size, SETTERS["f64"])
                    for index, name in enumerate(shapes.SPLIT[field.key])]
        if names := self.one_name(field):
            return [(field.name, names, field.offset, f"nameOption({list_name(names)})")]
        if names := shapes.SEVERAL_NAMES.get(field.key):
            return [(field.name, f"{names}[]", field.offset, f"namesOption({list_name(names)})")]
        if scalar:
            kind = "boolean" if scalar[0] == "bool" else "number"
            return [(field.name, kind, field.offset, SETTERS[scalar[0]])]
        return []

    def options(self, struct: str) -> str:
        name = struct.removeprefix("Sure").removesuffix("Def") + "Options"
        properties, entries = [], []
        for field in self.fields(struct, shapes.NOT_OPTIONS):
            for option, kind, offset, setter in self.field_options(field):
                self.carried.add(field.key)
                properties.append(f"@property {{{kind}}} [{option}] {comment_of(field.record)}")
                entries.append(f"  {option}: [{offset}, {setter}],")
        return "\n".join([doc(f"@typedef {{object}} {name}", *properties), "",
                          "/** @type {OptionTable} */",
                          f"export const {snake(name).upper()} = {{", *entries, "};"])

    def name_imports(self, code: str) -> list[str]:
        return (imports(code, [list_name(name) for name in self.lists], "./names.js") +
                type_imports(code, list(self.lists), "./names.js"))

    def readers_module(self) -> str:
        code = "\n\n".join(self.reader(struct) for struct in self.to_read)  # which grows meanwhile
        by_hand = [*shapes.TYPES_BY_HAND.values(), *shapes.FIELDS_BY_HAND.values()]
        accessors = [name for name, _ in SCALARS.values()] + ["readHash", "readList", "readText"]
        kinds = [kind.removesuffix("[]") for kind, _ in by_hand if kind[0].isupper()]
        heading = (imports(code, accessors, "../bridge/memory.js") +
                   imports(code, [reader for _, reader in by_hand], "../bridge/values.js") +
                   self.name_imports(code) + type_imports(code, kinds, "../bridge/values.js"))
        return module("Reads structs as plain objects.", ["\n".join(heading), code])

    def options_module(self) -> str:
        code = "\n\n".join(self.options(struct) for struct in shapes.OPTIONS)
        setters = [*SETTERS.values(), "nameOption", "namesOption"]
        heading = (imports(code, setters, "../bridge/options.js") + self.name_imports(code) +
                   type_imports(code, ["OptionTable"], "../bridge/options.js"))
        return module("The options that fill structs.", ["\n".join(heading), code])

    def layouts_module(self, used: set[str]) -> str:
        parts = [layout(struct) for name, struct in self.types.items()
                 if name in used and "fields" in struct]
        return module("The sizes of structs in WebAssembly, and their fields' offsets.", parts)

    def number_type(self, described: Record) -> str:
        """As WebAssembly passes it. A struct goes by its address."""
        if "pointers" in described or "length" in described:
            return "number"
        if described["type"] == "bool":
            return "number | boolean"
        return "bigint" if self.scalar(described["type"]) == SCALARS["int64_t"] else "number"

    def signature(self, function: Record) -> str:
        parameters = [f"{camel(each['name'])}: {self.number_type(each)}"
                      for each in function["parameters"]]
        returns = function["returns"]
        result = self.number_type(returns).removesuffix(" | boolean")
        if "pointers" not in returns and not self.scalar(returns["type"]):
            result = "void"
            if returns["type"] != "void":
                parameters.insert(0, "returned: number")
        return f"({', '.join(parameters)}) => {result}"

    def functions_module(self, used: set[str]) -> str:
        def typedef(name: str, library: str) -> str:
            return doc(f"@typedef {{object}} {name}", *(
                f"@property {{{self.signature(each)}}} {key}" for key, each in self.types.items()
                if each["kind"] == "function" and each["library"] == library and key in used))

        about = wrapped("A struct is passed by its address, and the function may write over it. "
                        "One that is returned goes to the address that is passed first.",
                        "// ", "// ")
        return module("The types of the functions that the package calls.", [
            about, typedef("CoreFunctions", "surefoot"), typedef("ReachFunctions", "reach"),
            "export {};"])


def comment_of(record: Record) -> str:
    """The header's comment, less any sentence about what only C has."""
    sentences = re.split(r"(?<=\.) ", record["comment"])
    kept = " ".join(each for each in sentences if not re.search(ONLY_IN_C, each))
    return re.sub(r"`(\w+)`", lambda match: f"`{camel(match[1])}`", kept)
