"""Reads the public headers with clang, into plain records.

Sizes and offsets are those of wasm32, for JavaScript. C code takes its own from the compiler.
"""
import re
import subprocess
from functools import cache
from pathlib import Path
from typing import Any, Iterator

from clang.cindex import (Cursor, CursorKind, Diagnostic, Index,  # type: ignore[import]
                          TranslationUnit, Type, TypeKind)

Record = dict[str, Any]

ROOT = Path(__file__).resolve().parents[2]
INCLUDE = ROOT / "include"

# Each library's header, in the order in which they build on each other.
LIBRARIES = ("surefoot", "formats", "reach")

WASM32 = ["--target=wasm32-wasi", "--sysroot=/usr"]

# Members that are no part of the API.
PRIVATE_FIELDS = ("internal", "reserved")


@cache
def clang_folder() -> str:
    """Where stddef.h and its like are, which the library does not know by itself."""
    return subprocess.check_output(["clang", "-print-resource-dir"], text=True).strip()


def parse(path: Path, flags: list[str]) -> TranslationUnit:
    flags = ["-xc", "-std=c17", f"-I{INCLUDE}", "-resource-dir", clang_folder(), *flags]
    unit = Index.create().parse(str(path), flags,
                                options=TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD)
    for problem in unit.diagnostics:
        if problem.severity >= Diagnostic.Error:
            raise SystemExit(str(problem))
    return unit


def comment_of(cursor: Cursor) -> str:
    """The /// or ///< comment as one line."""
    return " ".join(re.sub(r"///<?", "", cursor.raw_comment or "").split())


def lines_of(cursor: Cursor) -> list[str]:
    return Path(cursor.location.file.name).read_text(encoding="utf-8").splitlines()


def comment_above(cursor: Cursor) -> list[str]:
    """The lines of the /// comment that ends just before a declaration."""
    found: list[str] = []
    for line in reversed(lines_of(cursor)[:cursor.extent.start.line - 1]):
        if not line.startswith("///"):
            break
        found.insert(0, line[len("/// "):])
    return found


def is_unnamed(record: Cursor) -> bool:
    return not record.spelling or "(unnamed" in record.spelling


def describe_type(kind: Type) -> Record:
    """Gives `type`, a name; and where they apply `pointers`, `const`, `length` and `fields`."""
    if kind.kind in (TypeKind.CONSTANTARRAY, TypeKind.INCOMPLETEARRAY):
        item = describe_type(kind.element_type)
        return item | {"length": max(kind.get_array_size(), 0) * item.get("length", 1)}
    if kind.kind == TypeKind.POINTER:
        target = describe_type(kind.get_pointee())
        return target | {"pointers": target.get("pointers", 0) + 1}

    described: Record = {}
    declaration = kind.get_declaration()
    if kind.kind == TypeKind.FUNCTIONPROTO:
        described = {"type": "function"}
    elif declaration.kind == CursorKind.STRUCT_DECL and is_unnamed(declaration):
        described = {"type": "struct", "fields": describe_fields(declaration)}
    else:
        name = re.sub(r"\b(const|struct|enum) ", "", kind.spelling)
        described = {"type": name.replace("_Bool", "bool").replace("unsigned int", "unsigned")}
    if kind.is_const_qualified():
        described["const"] = True
    return described


def describe_fields(record: Cursor) -> list[Record]:
    return [{"name": field.spelling, **describe_type(field.type),
             "offset": field.get_field_offsetof() // 8, "size": field.type.get_size(),
             "comment": comment_of(field)}
            for field in record.type.get_fields() if field.spelling not in PRIVATE_FIELDS]


def describe_signature(cursor: Cursor, result: Type) -> Record:
    parameters = [child for child in cursor.get_children() if child.kind == CursorKind.PARM_DECL]
    return {"returns": describe_type(result),
            "parameters": [{"name": each.spelling, **describe_type(each.type)}
                           for each in parameters]}


def describe_enum(cursor: Cursor) -> Record:
    return {"kind": "enum",
            "values": [{"name": value.spelling, "value": value.enum_value,
                        "comment": comment_of(value)} for value in cursor.get_children()]}


def describe_typedef(cursor: Cursor) -> Record | None:
    """None for one that only repeats the name of a struct or an enum that has a body."""
    target = cursor.underlying_typedef_type
    if target.kind == TypeKind.FUNCTIONPROTO:
        return {"kind": "callback", **describe_signature(cursor, target.get_result())}
    declaration = target.get_declaration()
    if declaration.spelling != cursor.spelling:
        return {"kind": "alias", **describe_type(target)}
    definition = declaration.get_definition()
    if definition is None:
        return {"kind": "handle"}
    return None


def describe_macro(cursor: Cursor) -> Record | None:
    """None for an include guard, and for SURE_API."""
    if cursor.spelling.endswith("_H") or cursor.spelling == "SURE_API":
        return None
    if f"#define {cursor.spelling}(" in lines_of(cursor)[cursor.extent.start.line - 1]:
        return {"kind": "macro"}
    return {"kind": "constant", "is_text": list(cursor.get_tokens())[1].spelling.startswith('"')}


def describe_function(cursor: Cursor) -> Record:
    kind = "inline" if cursor.is_definition() else "function"
    return {"kind": kind, **describe_signature(cursor, cursor.result_type)}


def describe_declaration(cursor: Cursor) -> Record | None:
    if cursor.kind == CursorKind.FUNCTION_DECL:
        return describe_function(cursor)
    if cursor.kind == CursorKind.STRUCT_DECL and cursor.is_definition():
        return {"kind": "struct", "size": cursor.type.get_size(), "fields": describe_fields(cursor)}
    if cursor.kind == CursorKind.ENUM_DECL:
        return describe_enum(cursor)
    if cursor.kind == CursorKind.TYPEDEF_DECL:
        return describe_typedef(cursor)
    if cursor.kind == CursorKind.MACRO_DEFINITION:
        return describe_macro(cursor)
    return None


def public_cursors(unit: TranslationUnit) -> Iterator[Cursor]:
    for cursor in unit.cursor.get_children():
        if cursor.location.file and Path(cursor.location.file.name).is_relative_to(INCLUDE):
            yield cursor


def headers_in_order(name: str, found: list[str]) -> None:
    """Adds a header to `found`, after those that it includes."""
    if name not in found:
        text = (INCLUDE / "surefoot" / name).read_text(encoding="utf-8")
        for included in re.findall(r'^#include "surefoot/(.+)"', text, re.MULTILINE):
            headers_in_order(included, found)
        found.append(name)


def library_headers() -> dict[str, list[str]]:
    """The headers of each library, each after those that it needs."""
    found: list[str] = []
    libraries = {}
    for library in LIBRARIES:
        earlier = len(found)
        headers_in_order(f"{library}.h", found)
        libraries[library] = found[earlier:]
    strays = {path.name for path in (INCLUDE / "surefoot").iterdir()} - set(found)
    if strays:
        raise SystemExit(f"No library's header includes {', '.join(sorted(strays))}")
    return libraries


def read_headers() -> list[Record]:
    """Every public declaration, in order. `source` and `above` are its text and its comment's."""
    libraries = library_headers()
    includes = [flag for library in LIBRARIES for flag in ("-include", f"surefoot/{library}.h")]
    in_header: dict[str, list[Record]] = {}
    cursors = public_cursors(parse(Path("/dev/null"), WASM32 + includes))
    for cursor in sorted(cursors, key=lambda each: int(each.extent.start.line)):
        details = describe_declaration(cursor)
        if details is not None:
            above = comment_above(cursor)
            source = lines_of(cursor)[cursor.extent.start.line - 1:cursor.extent.end.line]
            in_header.setdefault(Path(cursor.location.file.name).name, []).append(
                {"name": "" if is_unnamed(cursor) else cursor.spelling, "comment": " ".join(above),
                 **details, "source": source, "above": above})
    return [{"name": record["name"], "library": library, "header": header} | record
            for library, headers in libraries.items()
            for header in headers for record in in_header.get(header, [])]
