"""Runs the game in a virtual display, for the scripts beside this. Needs Xvfb, xdotool and ImageMagick."""

import json
import os
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Self

ROOT = Path(__file__).resolve().parent.parent
# Screens are laid out for this size.
DESIGN = (1280, 720)


def build() -> str:
    """The game as `scripts/play` runs it, unless FUSEFLOOD names another build."""
    if "FUSEFLOOD" in os.environ:
        return os.environ["FUSEFLOOD"]
    subprocess.run(["cargo", "build", "--locked"], cwd=ROOT, check=True)
    return str(Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "debug" / "fuseflood")


class Game:
    def __init__(
        self,
        program: str,
        arguments: str = "",
        size: tuple[int, int] = DESIGN,
        probe: str = "1",
        buttons: Iterable[str] = (),
        **files: str,
    ) -> None:
        """`buttons` are those to be found by name, and `files` are stored files to start with."""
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
            "FUSEFLOOD_LOCAL": "1",
            "FUSEFLOOD_PROBE": probe,
        }
        if buttons:
            self.environment["FUSEFLOOD_PROBE_BUTTONS"] = ",".join(buttons)
        self.errors = tempfile.TemporaryFile("w+")  # noqa: SIM115 - `__exit__` closes it.
        # When each frame ended, and what it showed.
        self.frames: list[tuple[float, dict[str, Any]]] = []
        self.started = time.monotonic()
        self.process = subprocess.Popen(
            [program, *arguments.split()], env=self.environment, stdout=subprocess.PIPE, stderr=self.errors
        )
        threading.Thread(target=self.listen, daemon=True).start()
        self.window = self.xdotool("search --sync --onlyvisible --name Flood").split()[0]
        # In its first frame the game fits the window to the monitor.
        while len(self.frames) < 2:
            self.settle(1)
        self.xdotool(f"windowmove {self.window} 0 0 windowsize {self.window} {size[0]} {size[1]}")
        self.xdotool(f"windowfocus --sync {self.window} mousemove 1 1")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for process in (self.process, self.server):
            process.terminate()
            process.wait()
        self.errors.close()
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
                self.errors.seek(0)
                raise RuntimeError("the game has ended:\n" + self.errors.read()[-3000:])
            time.sleep(0.01)

    def press(self, keys: str) -> None:
        for key in keys.split():
            self.xdotool(f"key {key}")
            self.settle()

    def click_pixel(self, x: float, y: float, button: int = 1) -> None:
        self.xdotool(f"mousemove {round(x)} {round(y)}")
        self.settle(2)
        self.xdotool(f"click {button}")
        self.settle(6)

    @property
    def latest(self) -> dict[str, Any]:
        return self.frames[-1][1]

    def click_button(self, name: str) -> None:
        """Waits for it to appear."""
        deadline = time.monotonic() + 60
        while name not in self.latest["buttons"]:
            assert time.monotonic() < deadline, f"there is no {name} on {self.latest['screen']}"
            self.settle(1)
        self.click_pixel(*self.latest["buttons"][name])

    def click_cell(self, row: int, col: int) -> None:
        x, y, side = self.latest["stage"]
        self.click_pixel(x + col * side, y + row * side)

    def megabytes(self, kind: str = "VmRSS") -> float:
        return int(Path(f"/proc/{self.process.pid}/status").read_text().split(f"{kind}:")[1].split()[0]) / 1024

    def picture(self, path: Path) -> None:
        subprocess.run(["import", "-silent", "-window", "root", str(path)], env=self.environment, check=True)
