"""The generated files of the npm package: bindings/web/lib/generated.

The package calls the library's own functions, which the WebAssembly exports, and these files say
how to read and write what they take and give. web_shapes.py has the choices that headers cannot
make.
"""
import re
from pathlib import Path

from gaps import Binding, read_left_out
from headers import ROOT, Record
from web_names import all_names, constants_module, list_name, names_module, read_constants
from web_structs import Structs

FOLDER = "bindings/web"
GENERATED = f"{FOLDER}/lib/generated"


def written_by_hand() -> list[Path]:
    return sorted(path for path in (ROOT / FOLDER / "lib").rglob("*.js")
                  if path.parent != ROOT / GENERATED)


def generate(api: Record) -> tuple[dict[str, str], set[str]]:
    """The text of each file by its name, and all that the package has of the API by way of them."""
    declarations = [each for each in api["declarations"] if each["library"] != "formats"]
    place = f"{FOLDER}/left-out.txt"
    left_out = read_left_out((ROOT / place).read_text(encoding="utf-8"), place)
    code = "".join(path.read_text(encoding="utf-8") for path in written_by_hand())
    code = re.sub(r"/\*.*?\*/|//[^\n]*", "", code, flags=re.DOTALL)
    used = set(re.findall(r"\w+", code))

    lists = all_names(api, declarations)
    constants = read_constants(declarations)
    structs = Structs(declarations, lists, left_out)
    texts = {"constants.js": constants_module(constants, used),
             "readers.js": structs.readers_module(),
             "options.js": structs.options_module(),
             "layouts.js": structs.layouts_module(used),
             "functions.js": structs.functions_module(used)}
    used |= set(re.findall(r"\w+", texts["readers.js"] + texts["options.js"]))
    lists = {name: names for name, names in lists.items() if list_name(name) in used}
    texts["names.js"] = names_module(api, lists, constants)

    carried = structs.carried | set(re.findall(r"\bSure\w+\.\w+", code))
    carried |= {name for names in lists.values() for name in names.carries}
    carried |= {name for name in constants if name.startswith("SURE_TILE_")}
    return texts, carried


def files(api: Record) -> dict[str, str]:
    return {f"{GENERATED}/{name}": text for name, text in generate(api)[0].items()}


def binding(api: Record) -> Binding:
    return Binding(FOLDER, written_by_hand(), [], generate(api)[1])
