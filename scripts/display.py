"""Runs the game in a virtual display, for the scripts beside this. Needs Xvfb, xdotool and ImageMagick."""

import json
import os
import subprocess
import tempfile
import threading
import time
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
# Screens are laid out for this size, and clicks are given in it.
DESIGN = (1280, 720)


def build() -> str:
    """The game as `scripts/play` runs it, unless FUSEFLOOD names another build."""
    if "FUSEFLOOD" in os.environ:
        return os.environ["FUSEFLOOD"]
    subprocess.run(["cargo", "build", "--locked"], cwd=ROOT, check=True)
    return str(Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "debug" / "fuseflood")


class Game:
    def __init__(
        self, program: str, arguments: str = "", size: tuple[int, int] = DESIGN, probe: str = "1", **files: str
    ) -> None:
        """`files` are stored files to start with, by name."""
        self.size = size
        self.home = tempfile.TemporaryDirectory()
        for name, text in files.items():
            Path(self.home.name, f"{name}.toml").write_text(text)
        server = ["Xvfb", "-displayfd", "1", "-screen", "0", "{}x{}x24".format(*size), "-nolisten", "tcp"]
        self.server = subprocess.Popen(server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        assert self.server.stdout
        self.environment = os.environ | {
            "DISPLAY": f":{self.server.stdout.readline().strip()}",
            "WAYLAND_DISPLAY": "",
            "FUSEFLOOD_HOME": self.home.name,
            "FUSEFLOOD_PROBE": probe,
        }
        # When each frame ended, and what it showed.
        self.frames: list[tuple[float, dict[str, Any]]] = []
        self.started = time.monotonic()
        self.process = subprocess.Popen(
            [program, *arguments.split()], env=self.environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        threading.Thread(target=self.listen, daemon=True).start()
        self.window = self.xdotool("search --sync --onlyvisible --name Flood").split()[0]
        self.xdotool(f"windowmove {self.window} 0 0 windowsize {self.window} {size[0]} {size[1]}")
        self.xdotool(f"windowfocus --sync {self.window} mousemove 1 1")

    def __enter__(self) -> "Game":
        return self

    def __exit__(self, *_: object) -> None:
        for process in (self.process, self.server):
            process.terminate()
            process.wait()
        self.home.cleanup()

    def listen(self) -> None:
        assert self.process.stdout
        for line in self.process.stdout:
            self.frames.append((time.monotonic(), json.loads(line)))

    def xdotool(self, command: str) -> str:
        return subprocess.check_output(["xdotool", *command.split()], env=self.environment, text=True, timeout=60)

    def settle(self, frames: int = 4) -> None:
        """Waits for a few frames, or for the window to come to rest."""
        wanted, deadline = len(self.frames) + frames, time.monotonic() + 3
        while len(self.frames) < wanted and time.monotonic() < deadline:
            if self.process.poll() is not None:
                raise RuntimeError("the game has ended")
            time.sleep(0.01)

    def press(self, keys: str) -> None:
        for key in keys.split():
            self.xdotool(f"key {key}")
            self.settle()

    def click(self, x: int, y: int) -> None:
        zoom = int(min(self.size[0] / DESIGN[0], self.size[1] / DESIGN[1]) * 20) / 20
        across, down = (round(side / 2 + (at - full / 2) * zoom) for at, side, full in zip((x, y), self.size, DESIGN))
        self.xdotool(f"mousemove {across} {down}")
        self.settle(2)
        self.xdotool("click 1")
        self.settle(6)

    def picture(self, path: Path) -> None:
        subprocess.run(["import", "-silent", "-window", "root", str(path)], env=self.environment, check=True)
