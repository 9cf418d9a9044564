"""Asks the core itself for what its headers do not say: constants, lists of names and tables."""
import ctypes
import math
import subprocess
import tempfile
from itertools import count, takewhile
from pathlib import Path
from typing import Any

from headers import INCLUDE, ROOT, Record

SCALARS: dict[str, Any] = {"bool": ctypes.c_bool, "int": ctypes.c_int, "uint32_t": ctypes.c_uint32,
                           "double": ctypes.c_double}

# The tables of rows, by their names in the description.
ROW_FUNCTIONS = {"tunables": "sure_tunable_at", "thing_settings": "sure_thing_setting_at"}

BITS_IN_A_MASK = 32


def load_core(constants: list[Record]) -> ctypes.CDLL:
    """Compiles the core, with a variable `value_of_NAME` for each constant."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["cmake", f"-DOUTPUT={folder}", "-P", str(ROOT / "cmake/DropIn.cmake")],
                       check=True, stdout=subprocess.DEVNULL)
        lines = [f'#include "{INCLUDE}/surefoot/{each["header"]}"' for each in constants]
        for each in constants:
            kind = "char *" if each["is_text"] else "double "
            lines.append(f"const {kind}value_of_{each['name']} = {each['name']};")
        Path(folder, "values.c").write_text("\n".join(lines) + "\n", encoding="utf-8")
        subprocess.run(["cc", "-shared", "-fPIC", f"-I{INCLUDE}", "surefoot.c", "values.c", "-lm",
                        "-o", "core.so"], check=True, cwd=folder)
        return ctypes.CDLL(f"{folder}/core.so")


def plain(value: Any) -> Any:
    """A value as JSON can hold it. An infinity becomes the text "inf" or "-inf"."""
    if isinstance(value, bytes):
        return value.decode()
    if isinstance(value, float) and math.isinf(value):
        return str(value)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value


class Core:
    """The compiled core, called by way of the declarations."""

    def __init__(self, declarations: list[Record]) -> None:
        self.declarations = {each["name"]: each for each in declarations}
        self.library = load_core([each for each in declarations if each["kind"] == "constant"])

    def c_type(self, described: Record) -> Any:
        name = described["type"]
        if name == "char":
            return ctypes.c_char_p
        if name in SCALARS:
            return SCALARS[name]
        if self.declarations[name]["kind"] == "enum":
            return ctypes.c_int
        fields = [(field["name"], self.c_type(field))
                  for field in self.declarations[name]["fields"]]
        return ctypes.POINTER(type(name, (ctypes.Structure,), {"_fields_": fields}))

    def function(self, name: str) -> Any:
        function = getattr(self.library, name)
        function.restype = self.c_type(self.declarations[name]["returns"])
        return function

    def constant(self, declaration: Record) -> Any:
        kind: Any = ctypes.c_char_p if declaration["is_text"] else ctypes.c_double
        return plain(kind.in_dll(self.library, f"value_of_{declaration['name']}").value)

    def names(self, declaration: Record) -> list[Record]:
        """What a function such as sure_state_name gives. An unsigned argument is one bit."""
        name_of = self.function(declaration["name"])
        argument = declaration["parameters"][0]["type"]
        if argument == "int":
            for_no_value = name_of(-1)
            values = list(takewhile(lambda value: name_of(value) != for_no_value, count()))
        elif argument in self.declarations:
            values = [each["value"] for each in self.declarations[argument]["values"]]
        else:
            values = [1 << bit for bit in range(BITS_IN_A_MASK)]
        return [{"name": plain(name_of(value)), "value": value}
                for value in values if name_of(value)]

    def row(self, struct: Any) -> Record:
        """A pointer in a row is to a list, which ends at an item whose first field is NULL."""
        fields = {}
        for name, _ in struct._fields_:
            value = getattr(struct, name)
            if hasattr(value, "contents"):
                items = (self.row(value[index]) for index in count())
                value = list(takewhile(lambda item: next(iter(item.values())) is not None, items))
            fields[name] = plain(value)
        return fields

    def rows(self, function: str) -> list[Record]:
        row_at = self.function(function)
        return [self.row(row.contents) for row in takewhile(bool, map(row_at, count()))]


def is_list_of_names(declaration: Record) -> bool:
    return bool(declaration["kind"] == "function" and declaration["library"] == "surefoot" and
                declaration["name"].endswith(("_name", "_help")) and
                len(declaration["parameters"]) == 1 and
                "pointers" not in declaration["parameters"][0])


def read_tables(declarations: list[Record]) -> Record:
    """Returns the tables, and gives each constant among the declarations its `value`."""
    core = Core(declarations)
    for each in declarations:
        if each["kind"] == "constant":
            each["value"] = core.constant(each)
    names = {each["name"]: core.names(each) for each in declarations if is_list_of_names(each)}
    return {"names": names} | {key: core.rows(name) for key, name in ROW_FUNCTIONS.items()}
