"""Draws the pictures of docs/tuning.md from real runs of the program.

    python3 tools/tuning_pictures.py build/surefoot

The plots need matplotlib. The picture of the inspector needs Xvfb, xdotool and ImageMagick.
"""
import csv
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure  # type: ignore[import]

ROOT = Path(__file__).resolve().parent.parent
IMAGES = ROOT / "docs" / "images"
COLOURS = ["#2a6fbb", "#d9730d", "#1f9d6b"]
TILE = 16
XVFB = "Xvfb -displayfd 1 -screen 0 960x540x24 -nolisten tcp -noreset"
FLAT = ".@\n" + "#" * 200 + "\n"
JUMP = "100 right jump\n"


@dataclass
class Run:
    """One line of a plot: a label, the options of `surefoot sim`, and its input."""

    label: str
    options: str
    script: str = JUMP


def trace(program: str, run: Run) -> list[dict[str, str]]:
    """The rows of a run on a flat floor, up to its first landing."""
    with tempfile.TemporaryDirectory() as folder:
        level = Path(folder) / "flat.txt"
        level.write_text(FLAT)
        command = [program, "sim", str(level), "--input", "-", *run.options.split()]
        output = subprocess.run(command, input=run.script, text=True, capture_output=True,
                                check=True, cwd=ROOT).stdout
    rows = list(csv.DictReader(output.splitlines()))
    landings = [i for i, row in enumerate(rows) if "land" in row["events"].split()]
    return rows[:landings[0] + 1] if landings else rows


def finish(axes: Any, title: str, x_label: str, y_label: str) -> None:
    axes.set_title(title, loc="left", fontsize=11, fontweight="bold")
    axes.set(xlabel=x_label, ylabel=y_label)
    axes.grid(color="#e4e6ec")
    axes.set_axisbelow(True)
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, fontsize=9, loc="upper right")


def plot_arcs(program: str, axes: Any, title: str, runs: list[Run]) -> None:
    for run, colour in zip(runs, COLOURS):
        rows = trace(program, run)
        across = [0.0] + [(float(row["x"]) - 1.5 * TILE) / TILE for row in rows]
        up = [0.0] + [(TILE - float(row["y"])) / TILE for row in rows]
        axes.plot(across, up, ".-", color=colour, linewidth=0.6, markersize=4,
                  label=f"{run.label}: {len(rows) / 60:.2f} s")
    axes.set(xlim=(0, 14), ylim=(0, 7.5), aspect="equal")
    finish(axes, title, "tiles", "tiles")


def plot_speeds(program: str, axes: Any, title: str, script: str) -> None:
    for preset, colour in zip(["snappy", "momentum", "agile"], COLOURS):
        rows = trace(program, Run(preset, f"--preset {preset}", script))
        axes.plot([int(row["tick"]) / 60 for row in rows], [float(row["vx"]) for row in rows],
                  color=colour, label=preset)
    finish(axes, title, "seconds", "px/s")


def draw_plots(program: str) -> None:
    exact = "--set fall.integration=exact --set jump.height=64 --set jump.time_to_apex="
    usual = exact + "0.4"
    hop = "6 right jump\n100 right\n"
    panels = {
        "One height, floaty or snappy": [
            Run(f"time_to_apex {seconds}", exact + seconds) for seconds in ["0.55", "0.4", "0.25"]],
        "A heavier fall": [
            Run(f"fall.multiplier {factor}", f"{usual} --set fall.multiplier={factor}")
            for factor in ["1", "2", "4"]],
        "A hang at the top": [
            Run(f"hang_speed {speed}", f"--set jump.speed=370 --set jump.hang_speed={speed}")
            for speed in ["none", "60", "120"]],
        "Jump held for 0.1 s": [
            Run(f"cut {cut}", f"{usual} --set jump.cut={cut}", hop) for cut in ["1", "0.45", "0"]],
    }
    figure = Figure(figsize=(9.6, 6), layout="constrained")
    for axes, (title, runs) in zip(figure.subplots(2, 2).flat, panels.items()):
        plot_arcs(program, axes, title, runs)
    figure.savefig(IMAGES / "tuning-jumps.png", dpi=100)

    figure = Figure(figsize=(9.6, 2.8), layout="constrained")
    left, right = figure.subplots(1, 2)
    plot_speeds(program, left, "Start, then let go", "3\n24 right\n36\n")
    plot_speeds(program, right, "Start, then turn", "3\n24 right\n36 left\n")
    figure.savefig(IMAGES / "tuning-runs.png", dpi=100)


def plot_recipe(program: str, axes: Any, name: str, jumps: dict[str, str]) -> None:
    """Each jump comes after a run-up, and is drawn from where it takes off."""
    for (label, script), colour in zip(jumps.items(), COLOURS):
        rows = trace(program, Run(label, f"--character examples/characters/{name}.ini", script))
        start = next(i for i, row in enumerate(rows) if "jump" in row["events"].split()) - 1
        across = [float(row["x"]) - float(rows[start]["x"]) for row in rows[start:]]
        up = [TILE - float(row["y"]) for row in rows[start:]]
        axes.plot(across, up, ".-", color=colour, linewidth=0.6, markersize=3,
                  label=f"{label}: {max(up):.0f} px, {(len(up) - 1) / 60:.2f} s")
    axes.set(xlim=(0, 440), ylim=(0, 105), aspect="equal")
    finish(axes, name, "px", "px")


def draw_recipes(program: str) -> None:
    run_up = "180 right\n"
    usual = {"held": run_up + JUMP, "held for 0.1 s": run_up + "6 right jump\n100 right\n"}
    recipes = {
        "sprint-and-hop": {**usual, "sprinting": "180 right sprint\n100 right sprint jump\n"},
        "air-dash": {**usual, "with a dash": run_up + "20 right jump\n1 right up dash\n99 right\n"},
        "downhill-racer": usual,
    }
    figure = Figure(figsize=(8, 7.7), layout="constrained")
    for axes, (name, jumps) in zip(figure.subplots(3, 1), recipes.items()):
        plot_recipe(program, axes, name, jumps)
    figure.savefig(IMAGES / "tuning-recipes.png", dpi=100)


def photograph(game: "subprocess.Popen[str]", display: dict[str, str], last_tick: int) -> None:
    """Pauses after a tick, rewinds, lowers gravity, and takes the picture."""
    def run(command: str) -> None:
        subprocess.run(command.split(), env=display, check=True, timeout=60)

    def await_tick(tick: int) -> None:
        assert game.stdout
        next(row for row in game.stdout if row.startswith(f"{tick},"))

    await_tick(1)
    run("xdotool search --sync --onlyvisible --name ^Surefoot windowfocus --sync")
    run("xdotool key Tab key F5")
    await_tick(1)
    await_tick(last_tick)
    run("xdotool key p")
    for x, y in [(280, 493), (764, 81), (668, 153)]:
        run(f"xdotool mousemove {x} {y} click 1")
    time.sleep(2)
    subprocess.run(["import", "-window", "root", str(IMAGES / "inspector.png")], env=display,
                   check=True, timeout=60)


def draw_inspector(program: str) -> None:
    server = subprocess.Popen(XVFB.split(), stdout=subprocess.PIPE, text=True)
    assert server.stdout
    display = {**os.environ, "DISPLAY": ":" + server.stdout.readline().strip(),
               "SDL_AUDIODRIVER": "dummy"}
    with tempfile.NamedTemporaryFile("w", suffix=".txt") as script:
        script.write("30 right\n32 right jump\n600\n")
        script.flush()
        game = subprocess.Popen([program, "play", "--size", "960x540", "--trace", "--input",
                                 script.name], env=display, stdout=subprocess.PIPE, text=True)
        try:
            photograph(game, display, last_tick=85)
        finally:
            game.terminate()
            game.communicate()
            server.terminate()


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    surefoot = str(Path(sys.argv[1]).resolve())
    draw_plots(surefoot)
    draw_recipes(surefoot)
    draw_inspector(surefoot)
