"""The spelling and the layout of generated JavaScript."""
import re
import textwrap

WIDTH = 100


def camel(name: str) -> str:
    return re.sub(r"_(.)", lambda match: match[1].upper(), name)


def snake(name: str) -> str:
    return re.sub(r"(?<=.)([A-Z])", r"_\1", name).lower()


def wrapped(text: str, first: str = "", rest: str = "  ") -> str:
    """A no-break space keeps two words on one line."""
    lines = textwrap.wrap(text, WIDTH, initial_indent=first, subsequent_indent=rest,
                          break_long_words=False, break_on_hyphens=False)
    return "\n".join(lines).replace("\N{NO-BREAK SPACE}", " ")


def unbroken(text: str) -> str:
    return text.replace(" ", "\N{NO-BREAK SPACE}")


def doc(*paragraphs: str) -> str:
    """A JSDoc comment. An @ in prose would start a tag, so it is quoted."""
    lines = [wrapped(re.sub(r" @(?=\w)", " `@`", each), " * ", " *   " if each[0] == "@" else " * ")
             for each in paragraphs if each]
    return "/**\n" + "\n".join(lines) + "\n */"


def listed(opening: str, items: list[str], closing: str) -> str:
    """Items with commas between, on one line or filling several."""
    line = f"{opening} {', '.join(items)} {closing}"
    if len(line) <= WIDTH:
        return line
    return "\n".join([opening, wrapped(" ".join(unbroken(item) + "," for item in items), "  "),
                      closing])


def imports(code: str, names: list[str], path: str) -> list[str]:
    """An import of those `names` that the code uses."""
    bare = re.sub(r"/\*.*?\*/", "", code, flags=re.DOTALL)
    used = sorted({name for name in names if re.search(rf"(?<![\w.]){name}\b(?!:)", bare)})
    return [listed("import {", used, f'}} from "{path}";')] if used else []


def type_imports(code: str, names: list[str], path: str) -> list[str]:
    used = sorted({name for name in names if re.search(rf"{{{name}\b", code)})
    return [doc(f"@import {{ {', '.join(used)} }} " + unbroken(f'from "{path}"'))] if used else []


def module(about: str, parts: list[str]) -> str:
    heading = wrapped(f"{about} `make api` writes this file from the headers.", "// ", "// ")
    return heading + "\n\n" + "\n\n".join(parts) + "\n"
