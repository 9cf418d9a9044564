#!/usr/bin/python3
"""Checks that the built-in levels are what their source makes, and valid against LDtk's schema."""

import argparse
import json
import os
import sys
import tempfile
from pathlib import Path
from typing import Any, Iterator

import jsonschema  # type: ignore[import]
from PIL import Image  # type: ignore[import]

from build import ASSETS, write_pictures


def content(path: Path) -> object:
    """Pixels rather than bytes for a PNG, since zlib's output differs between versions."""
    if path.suffix != ".png":
        return path.read_text(encoding="utf-8")
    with Image.open(path) as image:
        return image.size, image.convert("RGBA").tobytes()


def stale_files() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        write_pictures(Path(folder))
        for fresh in sorted(Path(folder).iterdir()):
            if content(fresh) != content(ASSETS / fresh.name):
                yield f"{fresh.name} differs from its source: run tools/art/build.py"


def uids(value: Any) -> Iterator[int]:
    if isinstance(value, dict):
        yield from [value["uid"]] if "uid" in value else []
        # Groups of IntGrid values are numbered within their layer.
        value = [item for key, item in value.items() if key != "intGridValuesGroups"]
    if isinstance(value, list):
        for item in value:
            yield from uids(item)


def project_faults(path: Path, schema: Path) -> Iterator[str]:
    project = json.loads(path.read_text(encoding="utf-8"))
    found = list(uids(project))
    if len(found) != len(set(found)):
        yield f"{path.name}: two definitions share a uid"
    if not schema.is_file():
        print(f"skipped the schema check: there is no {schema}")
        return
    validator = jsonschema.Draft7Validator(json.loads(schema.read_text(encoding="utf-8")))
    for error in validator.iter_errors(project):
        yield f"{path.name}: {'/'.join(map(str, error.absolute_path))}: {error.message[:200]}"


def main() -> int:
    samples = Path(os.environ.get("SUREFOOT_SAMPLES_DIR", "samples"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("schema", nargs="?", type=Path,
                        default=samples / "ldtk/schema/JSON_SCHEMA.json",
                        help="LDtk's JSON_SCHEMA.json (default: under $SUREFOOT_SAMPLES_DIR)")
    schema = parser.parse_args().schema
    faults = [fault for path in sorted(ASSETS.glob("*.ldtk"))
              for fault in project_faults(path, schema)] + list(stale_files())
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
