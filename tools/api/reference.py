"""Writes docs/api.md and the lists in tools/exports."""
from itertools import takewhile

from headers import INCLUDE, Record, library_headers

MARK = "SURE_API "


def check(declaration: Record) -> None:
    place = f"include/surefoot/{declaration['header']}: {declaration['name']}"
    if declaration["kind"] == "function" and not declaration["source"][0].startswith(MARK):
        raise SystemExit(f"{place} lacks SURE_API")
    if declaration["kind"] == "function" and not declaration["comment"]:
        raise SystemExit(f"{place} has no /// comment")


def paragraph(lines: list[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def entry(declaration: Record) -> str:
    title = declaration["name"] or f"{declaration['values'][0]['name']}, …"
    source = declaration["source"]
    if declaration["kind"] == "function":
        # Without the mark, the lines that follow the first move left with it.
        source = [line.removeprefix(MARK).removeprefix(" " * len(MARK)) for line in source]
    text = f"\n### `{title}`\n\n```c\n{paragraph(source)}```\n"
    if declaration["above"]:
        text += "\n" + paragraph(declaration["above"])
    return text


def section(header: str, declarations: list[Record]) -> str:
    lines = (INCLUDE / "surefoot" / header).read_text(encoding="utf-8").splitlines()
    opening = [line[len("/// "):] for line in takewhile(lambda line: line.startswith("///"), lines)]
    entries = [entry(each) for each in declarations if each["header"] == header]
    return f"\n## {header}\n\n{paragraph(opening)}{''.join(entries)}"


def files(declarations: list[Record]) -> dict[str, str]:
    for each in declarations:
        check(each)
    written = {}
    index = "| Include | Link | Headers |\n|---|---|---|\n"
    sections = ""
    for library, headers in library_headers().items():
        links = ", ".join(f"[{header}](#{header.replace('.', '')})" for header in headers)
        index += f"| `<surefoot/{library}.h>` | `surefoot::{library}` | {links} |\n"
        sections += "".join(section(header, declarations) for header in headers)
        written[f"tools/exports/{library}.txt"] = paragraph(sorted(
            each["name"] for each in declarations
            if each["kind"] == "function" and each["library"] == library))
    written["docs/api.md"] = ("<!-- generated from include/surefoot by `make api` -->\n"
                              f"# API reference\n\n{index}{sections}")
    return written
