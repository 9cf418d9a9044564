"""Synthesises a sound for each event and each kind of thing, and encodes them with oggenc."""

import math
import struct
import subprocess
from itertools import zip_longest
from pathlib import Path

from canvas import noise

RATE = 22050

Wave = list[float]


def envelope(i: int, count: int, attack: float) -> float:
    """Rises over `attack` seconds, then dies away to nothing, so that no sound clicks."""
    return min(i / (attack * RATE), 1) * (1 - i / count) ** 2


def tone(seconds: float, start: float, end: float, gain: float, edge: float = 0.2) -> Wave:
    """A note that glides between two pitches in Hz; `edge` is the share of overtones."""
    count, phase, wave = round(seconds * RATE), 0.0, []
    for i in range(count):
        phase += math.tau * start * (end / start) ** (i / count) / RATE
        overtones = math.sin(2 * phase) * 0.6 + math.sin(3 * phase)
        wave.append((math.sin(phase) + edge * overtones) * gain * envelope(i, count, 0.004))
    return wave


def rustle(seconds: float, start: float, end: float, gain: float, attack: float = 0.004) -> Wave:
    """Noise through a band-pass filter whose centre glides between two pitches in Hz."""
    count, low, band, wave = round(seconds * RATE), 0.0, 0.0, []
    for i in range(count):
        step = 2 * math.sin(math.pi * start * (end / start) ** (i / count) / RATE)
        low += step * band
        band += step * (noise(i, count) * 2 - 1 - low - 0.9 * band)
        wave.append(band * gain * envelope(i, count, attack))
    return wave


def together(*waves: Wave) -> Wave:
    return [sum(samples) for samples in zip_longest(*waves, fillvalue=0.0)]


def after(seconds: float, wave: Wave) -> Wave:
    return [0.0] * round(seconds * RATE) + wave


def wobble(wave: Wave, rate: float) -> Wave:
    """Swells and sinks `rate` times a second."""
    return [sample * (0.7 + 0.3 * math.cos(math.tau * rate * i / RATE))
            for i, sample in enumerate(wave)]


def chime(semitones: list[int], gap: float, ring: float) -> Wave:
    """Bell notes in turn, counted from the C above middle C."""
    pitches = [523.25 * 2 ** (semitone / 12) for semitone in semitones]
    return together(*(after(i * gap, tone(ring, pitch, pitch, 0.2, 0.15))
                      for i, pitch in enumerate(pitches)))


def sounds() -> dict[str, Wave]:
    return {
        "jump": together(tone(0.15, 260, 620, 0.32), rustle(0.05, 900, 1500, 0.15)),
        "land": together(tone(0.1, 150, 55, 0.42, 0.1), rustle(0.09, 900, 300, 0.45)),
        "air_jump": together(tone(0.18, 390, 1040, 0.27), rustle(0.15, 1200, 2800, 0.14, 0.03)),
        "wall_jump": together(tone(0.14, 330, 780, 0.3, 0.3), rustle(0.05, 2000, 900, 0.35)),
        "wall_slide": rustle(0.28, 1900, 1100, 0.25, 0.03),
        "dash": together(rustle(0.24, 600, 3200, 0.75, 0.03), tone(0.14, 220, 110, 0.16)),
        "climb": together(tone(0.06, 420, 360, 0.25, 0.4), rustle(0.03, 1500, 1200, 0.2)),
        "crouch": together(tone(0.08, 280, 170, 0.16), rustle(0.08, 1100, 600, 0.18, 0.015)),
        "hazard": together(tone(0.34, 520, 90, 0.3, 0.55), rustle(0.16, 2600, 400, 0.45)),
        "checkpoint": chime([7, 12, 16], 0.07, 0.4),
        "goal": chime([0, 4, 7, 12, 9, 12, 16, 19, 24], 0.09, 0.55),
        "pickup": chime([16, 23], 0.05, 0.2),
        "key": chime([12, 19, 24, 28], 0.055, 0.35),
        "door": together(tone(0.4, 70, 115, 0.3, 0.6), rustle(0.36, 250, 600, 0.4, 0.08),
                         after(0.3, tone(0.14, 130, 60, 0.35))),
        "switch": together(tone(0.04, 900, 600, 0.25, 0.5), rustle(0.03, 3000, 2000, 0.3),
                           after(0.07, tone(0.08, 520, 440, 0.3, 0.5))),
        "spring": wobble(tone(0.36, 170, 700, 0.4, 0.35), 24),
        "crumble": together(*(after(0.06 * i, rustle(0.13, 800 - 130 * i, 220, 0.6 - 0.1 * i))
                              for i in range(4))),
        "break": together(tone(0.12, 200, 60, 0.22, 0.5), rustle(0.22, 2800, 500, 0.36)),
        "refill": together(tone(0.22, 700, 1570, 0.2, 0.1), after(0.08, chime([19], 0, 0.25))),
        "water": together(rustle(0.3, 1700, 500, 0.4, 0.02), tone(0.1, 260, 640, 0.2, 0),
                          after(0.11, tone(0.08, 420, 900, 0.14, 0))),
        "wind": rustle(0.7, 350, 1000, 0.9, 0.25),
        "gravity": together(tone(0.45, 220, 110, 0.18, 0.1), tone(0.45, 227, 116, 0.18, 0.1)),
        "portal": wobble(together(tone(0.4, 1200, 260, 0.2), tone(0.4, 260, 1200, 0.2)), 16),
        "stomp": together(tone(0.09, 320, 90, 0.36, 0.4), after(0.05, tone(0.13, 360, 760, 0.24))),
        "hang": together(tone(0.07, 240, 170, 0.26, 0.4), rustle(0.06, 1700, 900, 0.3),
                         after(0.05, tone(0.06, 300, 230, 0.18, 0.4))),
        "ledge_climb": together(rustle(0.18, 700, 1700, 0.26, 0.04), tone(0.08, 300, 360, 0.2),
                                after(0.09, tone(0.1, 400, 520, 0.22))),
        "glide": together(tone(0.09, 130, 210, 0.22, 0.1),
                          wobble(rustle(0.4, 1300, 600, 0.42, 0.02), 22)),
        "dive": together(tone(0.22, 990, 180, 0.24), rustle(0.22, 3000, 700, 0.36, 0.03)),
        "swim": together(*(after(0.06 * i, tone(0.07, pitch, pitch * 1.9, 0.22, 0))
                           for i, pitch in enumerate((300, 450, 370, 560)))),
        "stroke": together(rustle(0.2, 450, 1000, 0.42, 0.05),
                           after(0.04, tone(0.09, 230, 470, 0.2, 0))),
        "flip": together(tone(0.14, 620, 210, 0.24), after(0.09, tone(0.2, 210, 840, 0.26))),
        "push": wobble(together(rustle(0.3, 330, 260, 0.7, 0.03), tone(0.3, 85, 75, 0.14, 0.7)),
                       28),
    }


def write_sounds(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for name, wave in sounds().items():
        samples = struct.pack(f"<{len(wave)}h", *(round(sample * 32767) for sample in wave))
        # Without a fixed serial number, every run would write different bytes.
        subprocess.run(["oggenc", "--quiet", "--raw", "--raw-chan=1", f"--raw-rate={RATE}",
                        "--quality=3", "--serial=1", f"--output={folder / name}.ogg", "-"],
                       input=samples, check=True)
