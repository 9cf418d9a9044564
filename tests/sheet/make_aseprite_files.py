"""Writes the .aseprite files that the tests read and the fuzzer starts from."""
import zlib
from pathlib import Path
from struct import pack

FOLDER = Path(__file__).resolve().parents[2] / "fuzz/seeds/aseprite"
COLORS = {".": (0, 0, 0, 0), "r": (255, 0, 0, 255), "g": (0, 255, 0, 255),
          "b": (0, 0, 255, 255), "w": (255, 255, 255, 255), "y": (255, 255, 0, 255)}
HIDDEN, VISIBLE, BACKGROUND, REFERENCE = 0, 1, 9, 65
IMAGE, GROUP, TILEMAP = 0, 1, 2
MULTIPLY = 1
FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29


def rgba(letters: str) -> bytes:
    return b"".join(bytes(COLORS[letter]) for letter in letters)


def string(text: str) -> bytes:
    return pack("<H", len(text)) + text.encode()


def chunk(kind: int, body: bytes) -> bytes:
    return pack("<IH", len(body) + 6, kind) + body


def layer(name: str, flags: int = VISIBLE, kind: int = IMAGE, depth: int = 0, blend: int = 0,
          opacity: int = 255) -> bytes:
    body = pack("<HHH4xHB3x", flags, kind, depth, blend, opacity) + string(name)
    return chunk(0x2004, body + (bytes(4) if kind == TILEMAP else b""))


def cel(index: int, kind: int, body: bytes, x: int = 0, opacity: int = 255, z: int = 0) -> bytes:
    return chunk(0x2005, pack("<HhhBHh5x", index, x, 0, opacity, kind, z) + body)


def row(index: int, letters: str, x: int = 0, opacity: int = 255, z: int = 0) -> bytes:
    body = pack("<HH", len(letters), 1) + zlib.compress(rgba(letters))
    return cel(index, 2, body, x, opacity, z)


def raw(index: int, width: int, pixels: bytes) -> bytes:
    return cel(index, 0, pack("<HH", width, 1) + pixels)


def link(index: int, frame: int, x: int = 0, z: int = 0) -> bytes:
    return cel(index, 1, pack("<H", frame), x, z=z)


def palette(first: int, letters: str) -> bytes:
    entries = b"".join(pack("<H", 1) + rgba(letter) + string(letter) for letter in letters)
    return chunk(0x2019, pack("<III8x", 4, first, first + len(letters) - 1) + entries)


def tags(*items: tuple[str, int, int, int, int]) -> bytes:
    """Each is a name, the first and last frames, the direction and the repeat."""
    body = b"".join(pack("<HHBH10x", *item[1:]) + string(item[0]) for item in items)
    return chunk(0x2018, pack("<H8x", len(items)) + body)


def write(name: str, size: tuple[int, int], frames: list[list[bytes]], bits: int = 32,
          flags: int = 1, transparent: int = 0) -> None:
    body = b""
    for number, chunks in enumerate(frames):
        data = b"".join(chunks)
        body += pack("<IHHH6x", len(data) + 16, 0xF1FA, len(chunks), 50 * number) + data
    header = pack("<IHHHHHIH8xB99x", len(body) + 128, 0xA5E0, len(frames), *size, bits, flags,
                  100, transparent)
    (FOLDER / f"{name}.aseprite").write_bytes(header + body)


def main() -> None:
    write("layers", (6, 1), [
        [layer("low"), layer("high"), layer("off", HIDDEN, GROUP), layer("in off", depth=1),
         layer("sketch", REFERENCE), layer("on", kind=GROUP, opacity=0),
         layer("faint", depth=1, opacity=128), layer("tint", blend=MULTIPLY),
         row(0, "brrr.w", x=-1), row(1, "g"), row(3, "wwwwww"), row(4, "wwwwww"),
         row(6, "b", x=2), row(7, "yyyy", x=4)],
        [link(0, 0, x=-1, z=1), link(1, 0), row(7, "b", x=2, opacity=0)]])
    write("groups", (2, 1), [
        [layer("low"), layer("half", kind=GROUP, opacity=128), layer("a", depth=1),
         layer("b", depth=1), row(0, "rr"), row(2, "g"), row(3, "b")]], flags=3)
    modes = range(19)
    write("blend", (len(modes), 1), [
        [layer("low"), *(layer("", blend=mode) for mode in modes),
         raw(0, len(modes), bytes([204, 102, 51, 255]) * len(modes)),
         *(cel(1 + mode, 0, pack("<HH4B", 1, 1, 51, 153, 255, 255), mode) for mode in modes)]])
    write("grey", (2, 1), [[layer("a", opacity=0), raw(0, 2, bytes([255, 255, 9, 0]))]],
          bits=16, flags=0)
    write("indexed", (3, 1), [
        [palette(0, "rgb"), layer("back", BACKGROUND), layer("front"),
         raw(0, 3, bytes([1, 2, 2])), raw(1, 3, bytes([1, 1, 0]))],
        [palette(2, "y"), link(0, 0)]], bits=8, transparent=1)
    write("old_palette", (2, 1), [
        [chunk(0x0011, pack("<HBB3B", 1, 1, 1, 63, 63, 0)), layer("a"), raw(0, 2, bytes([0, 1]))]],
        bits=8)
    tiles = zlib.compress(rgba("wwww" "rgby"))
    cells = pack("<6I", 0, 1, 1 | FLIP_X, 1 | FLIP_Y, 1 | FLIP_DIAGONAL, 1 | FLIP_DIAGONAL | FLIP_X)
    masks = pack("<4I10x", FLIP_DIAGONAL - 1, FLIP_X, FLIP_Y, FLIP_DIAGONAL)
    write("tilemap", (12, 2), [
        [chunk(0x2023, pack("<IIIHH16x", 0, 6, 2, 2, 2) + string("") + pack("<I", len(tiles))
               + tiles),
         layer("map", kind=TILEMAP), cel(0, 3, pack("<HHH", 6, 1, 32) + masks
                                         + zlib.compress(cells))]])
    feet = pack("<III", 1, 3, 0) + string("Feet") + pack("<IiiII16xii", 0, 1, 2, 4, 4, 2, 6)
    hitbox = pack("<III", 1, 0, 0) + string("hitbox") + pack("<IiiII", 0, 0, 0, 2, 2)
    hero = [[cel(0, 2, pack("<HH", 8, 8) + zlib.compress(rgba(letter * 64)))] for letter in "rgb"]
    hero[0][:0] = [layer("body"), chunk(0x2022, feet), chunk(0x2022, hitbox),
                   tags(("run", 0, 1, 3, 2), ("idle", 2, 5, 0, 0), ("gone", 4, 5, 0, 0))]
    write("hero", (8, 8), hero)


if __name__ == "__main__":
    main()
