"""Every colour of the built-in levels. Ramps run from dark to light."""

Colour = tuple[int, int, int, int]


def ramp(*codes: int) -> list[Colour]:
    """Opaque colours from 0xRRGGBB codes."""
    return [(code >> 16, code >> 8 & 255, code & 255, 255) for code in codes]


def mix(a: Colour, b: Colour, share: float) -> Colour:
    """The colour `share` of the way from a to b."""
    red, green, blue, alpha = (round(x + (y - x) * share) for x, y in zip(a, b))
    return red, green, blue, alpha


CLEAR: Colour = (0, 0, 0, 0)
INK = ramp(0x241A2B)[0]
EARTH = ramp(0x2E2130, 0x3B2935, 0x4F343A, 0x6E463F, 0x915F48, 0xB37F58)
CAVE = ramp(0x27363F, 0x2E4149, 0x364D52)
GRASS = ramp(0x1F4A43, 0x2E7247, 0x54A04A, 0x8CC755, 0xCDE674)
LEAF = ramp(0x1C4447, 0x26604F, 0x367F55, 0x559F5A, 0x86BF65)
WOOD = ramp(0x43292F, 0x6E4335, 0x9E663F, 0xCB9354, 0xEBC17C)
STONE = ramp(0x45405A, 0x67647C, 0x9293A3, 0xBFC3C4)
THORN = ramp(0x3A1638, 0x70204F, 0xB5345C, 0xF2707A, 0xFFE1D1)
CREAM = ramp(0xB89A8C, 0xE3CFB4, 0xFFF6E0)
RED = ramp(0x9E2B3F, 0xE0473F, 0xFF8560)
GOLD = ramp(0xB8742C, 0xF2B53D, 0xFFE98A)
BLUE = ramp(0x2B4478, 0x3C6FB0, 0x72AEE0)
FOX = ramp(0xAD4A2B, 0xE67E35, 0xFFAA55)
PINK = ramp(0xF29CA0)[0]
SKY = ramp(0x6DB5CC, 0x7EC0CF, 0x92CBD0, 0xA9D7CF, 0xC2E2CC, 0xDCECC8, 0xF1F1C6)
CLOUD = ramp(0xCBE6DC, 0xEFF6E4)
PEAK = ramp(0x8DB9C0, 0xA2C9C6, 0xD5E7DA, 0xF0F5E4)
FAR_WOOD = ramp(0x74ADA8, 0x82B8AD)
NEAR_WOOD = ramp(0x4A8583, 0x55928A, 0x64A091)
