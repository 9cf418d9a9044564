"""Writes all that follows from the public headers and the library's tables: `make api`.

That is docs/api.md, the lists in tools/exports, bindings/api.json, and each binding's generated
files. With --check it writes nothing, and fails when one is out of date or a binding lacks a part
of the API.
"""
import argparse
import json
import sys
from types import ModuleType

import gaps
import lua
import reference
import web
from headers import ROOT, Record, read_headers
from tables import read_tables

# One module for each binding. It has `files(api)`, the text of each generated file by its path, and
# `binding(api)`, a gaps.Binding.
EMITTERS: list[ModuleType] = [lua, web]

FOR_THE_REFERENCE_ONLY = ("source", "above", "is_text")


def describe(declarations: list[Record]) -> Record:
    tables = read_tables(declarations)
    kept = [{key: value for key, value in each.items() if key not in FOR_THE_REFERENCE_ONLY}
            for each in declarations]
    return {"declarations": kept, **tables}


def to_json(api: Record) -> str:
    """One line for each declaration, row or list of names, so that a change reads well."""
    parts = []
    for key, value in api.items():
        if isinstance(value, dict):
            lines = [f"{json.dumps(name)}: {json.dumps(item)}" for name, item in value.items()]
            opening, closing = "{", "}"
        else:
            lines = [json.dumps(item) for item in value]
            opening, closing = "[", "]"
        parts.append(f'"{key}": {opening}\n  ' + ",\n  ".join(lines) + f"\n{closing}")
    return "{\n" + ",\n".join(parts) + "\n}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    checking = parser.parse_args().check

    declarations = read_headers()
    api = describe(declarations)
    files = reference.files(declarations) | {"bindings/api.json": to_json(api)}
    for emitter in EMITTERS:
        files |= emitter.files(api)

    problems = []
    for name, text in files.items():
        path = ROOT / name
        if path.exists() and path.read_text(encoding="utf-8") == text:
            continue
        if checking:
            problems.append(f"{name} does not match the headers: run `make api`")
        else:
            path.write_text(text, encoding="utf-8")
    if checking:
        for emitter in EMITTERS:
            problems += gaps.problems(api["declarations"], emitter.binding(api))
    if problems:
        sys.exit("\n".join(problems))


if __name__ == "__main__":
    main()
