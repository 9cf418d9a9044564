"""Writes an input script by playing: it holds buttons until something happens in `surefoot sim`."""

import csv
import subprocess
from pathlib import Path
from typing import Callable, NamedTuple

from cells import TILE

PATIENCE = 600  # ticks


class Moment(NamedTuple):
    """A row of the trace. The feet are in cells, from the room's left edge and the level's top."""

    tick: int
    column: float
    row: float
    vx: float
    vy: float
    on_floor: bool
    state: str
    events: list[str]


Cue = Callable[[Moment], bool]


def right_of(column: float) -> Cue:
    return lambda now: now.column >= column


def left_of(column: float) -> Cue:
    return lambda now: now.column <= column


def above(row: float) -> Cue:
    return lambda now: now.row <= row


def below(row: float) -> Cue:
    return lambda now: now.row >= row


def event(name: str) -> Cue:
    return lambda now: name in now.events


def state(name: str) -> Cue:
    return lambda now: now.state == name


def beat(period: int, phase: int) -> Cue:
    """For what goes by the clock. Both are in ticks."""
    return lambda now: now.tick % period == phase


def at_top(now: Moment) -> bool:
    """A little before the top of a jump, since holding on from there would start a glide."""
    return now.vy > -30 and not now.on_floor


def at_rest(now: Moment) -> bool:
    return now.on_floor and now.vx == now.vy == 0


class Lost(Exception):
    """The run did not go as planned."""


class Pilot:
    def __init__(self, command: list[str | Path]) -> None:
        """`command` prints the trace of the script that it is given on standard input."""
        self.command = command
        self.lines: list[str] = []
        self.past: list[Moment] = []
        self.room_left = 0  # in cells

    @property
    def now(self) -> Moment:
        return self.past[-1]

    def note(self, text: str) -> None:
        self.lines += ["", f"# {text}"]

    def script(self) -> str:
        return "\n".join(self.lines).lstrip() + "\n"

    def foresee(self, buttons: str) -> list[Moment]:
        trace = subprocess.run(self.command, input=f"{self.script()}{PATIENCE} {buttons}\n",
                               stdout=subprocess.PIPE, text=True, check=True).stdout.splitlines()
        return [Moment(int(row["tick"]), float(row["x"]) / TILE - self.room_left,
                       float(row["y"]) / TILE, float(row["vx"]), float(row["vy"]),
                       row["on_floor"] == "1", row["state"], row["events"].split())
                for row in csv.DictReader(trace[:1] + trace[-PATIENCE:])]

    def hold(self, buttons: str, until: Cue | int) -> None:
        """Holds the buttons until a cue, or for a number of ticks."""
        for ticks, now in enumerate(self.foresee(buttons), 1):
            self.past.append(now)
            if "respawn" in now.events:
                raise Lost(f"the hero dies holding '{buttons}', after {self.past[-2]}")
            if ticks == until if isinstance(until, int) else until(now):
                self.write(ticks, buttons)
                return
        raise Lost(f"the cue never comes while '{buttons}' is held; it ends at {self.now}")

    def write(self, ticks: int, buttons: str) -> None:
        buttons = buttons.strip()
        count, _, held = self.lines[-1].partition(" ")
        if count.isdigit() and held == buttons:
            ticks += int(count)
            self.lines.pop()
        self.lines.append(f"{ticks} {buttons}".strip())
