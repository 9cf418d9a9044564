"""Finds what a binding lacks of the API, beyond what its left-out.txt lists.

A binding has a function, a field or an enum's value when its C refers to it, its JavaScript names
it, or its emitter says that generated code carries it. It needs every function of the core and of
the search; and then the fields and values of the types that those which it has take or give.

A line of left-out.txt is `NAME...: reason`. A name is a header, a function, a struct, an enum, a
`Struct.field` or an enum's value.
"""
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

from clang.cindex import Cursor, CursorKind  # type: ignore[import]

from headers import ROOT, Record, is_unnamed, parse

REFERENCES = (CursorKind.DECL_REF_EXPR, CursorKind.MEMBER_REF_EXPR, CursorKind.MEMBER_REF)


@dataclass
class Binding:
    folder: str
    sources: list[Path]  # C and JavaScript. Generated JavaScript is not among them.
    flags: list[str]     # for reading its C
    carried: set[str]


def qualified(cursor: Cursor) -> str:
    """`Struct.field` for a field, even of a struct within; for anything else its own name."""
    if cursor.kind != CursorKind.FIELD_DECL:
        return str(cursor.spelling)
    owner = cursor.semantic_parent
    while is_unnamed(owner) and owner.semantic_parent.kind == CursorKind.STRUCT_DECL:
        owner = owner.semantic_parent
    return f"{owner.spelling}.{cursor.spelling}"


def names_in(path: Path, flags: list[str]) -> set[str]:
    if path.suffix == ".js":
        code = re.sub(r"/\*.*?\*/|//[^\n]*", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
        return set(re.findall(r"\b(?:sure|SURE)_\w+", code))
    own = [cursor for cursor in parse(path, flags).cursor.get_children()
           if cursor.location.file and Path(cursor.location.file.name).parent == path.parent]
    return {qualified(cursor.referenced) for top in own for cursor in top.walk_preorder()
            if cursor.kind in REFERENCES and cursor.referenced is not None}


def read_left_out(text: str, place: str) -> set[str]:
    names: set[str] = set()
    for number, line in enumerate(text.splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            listed, _, reason = line.partition(":")
            if not reason.strip():
                raise SystemExit(f"{place}:{number}: give a reason after a colon")
            names.update(listed.split())
    return names


def leaves(fields: list[Record]) -> Iterator[Record]:
    for field in fields:
        if "fields" in field:
            yield from leaves(field["fields"])
        else:
            yield field


class Survey:
    """One walk from the functions through the types that they use."""

    def __init__(self, declarations: list[Record], has: set[str], left_out: set[str]) -> None:
        self.types = {each["name"]: each for each in declarations if each["name"]}
        self.has = has
        self.left_out = left_out
        self.lacking: list[str] = []
        self.excuses_used: set[str] = set()
        self.seen: set[str] = set()
        for each in declarations:
            if each["library"] == "formats":
                continue
            if each["kind"] == "function" and self.require(each["name"], each["header"]):
                self.visit_signature(each)
            elif each["kind"] == "enum" and not each["name"]:
                self.visit_bits(each)

    def require(self, name: str, *owners: str) -> bool:
        """Whether the binding has a name. If not, it is lacking unless it or an owner is listed."""
        if name in self.has:
            return True
        excuses = self.left_out & {name, *owners}
        self.excuses_used |= excuses
        if not excuses:
            self.lacking.append(name)
        return False

    def visit_bits(self, enum: Record) -> None:
        """An enum with no name is a set of bits, of kinds or of limits. Limits need no binding."""
        for value in enum["values"]:
            if not re.search(r"_MAX_|_SIZE$|_COUNT$", value["name"]):
                self.require(value["name"], enum["header"])

    def visit_signature(self, function: Record) -> None:
        for each in [function["returns"], *function["parameters"]]:
            self.visit_type(each["type"])

    def visit_type(self, name: str) -> None:
        if name in self.seen or name not in self.types:
            return
        self.seen.add(name)
        declaration = self.types[name]
        if declaration["kind"] == "callback":
            self.visit_signature(declaration)
        for field in leaves(declaration.get("fields", [])):
            if self.require(f"{name}.{field['name']}", name, declaration["header"]):
                self.visit_type(field["type"])
        for value in declaration.get("values", []):
            self.require(value["name"], name, declaration["header"])


def compare(declarations: list[Record], has: set[str], left_out: set[str]) -> list[str]:
    survey = Survey(declarations, has, left_out)
    return ([f"lacks {name}" for name in survey.lacking] +
            [f"need not list {name}" for name in sorted(left_out - survey.excuses_used)])


def problems(declarations: list[Record], binding: Binding) -> list[str]:
    has = binding.carried.union(*(names_in(path, binding.flags) for path in binding.sources))
    place = f"{binding.folder}/left-out.txt"
    left_out = read_left_out((ROOT / place).read_text(encoding="utf-8"), place)
    return [f"{binding.folder} {problem}" for problem in compare(declarations, has, left_out)]
