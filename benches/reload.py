"""Times hot reload in the real window: from saving a map until the window's title follows it.

    python3 benches/reload.py target/debug/starburro data/maps/real-sky.json

It needs xdotool and an X display, such as Xvfb's. The title changes in the frame that draws the
new map. The keyboard is taken from the window first, as a text editor would take it.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SAVES = 6
NAP_SECONDS = 2.2


def window_named(name: str) -> str:
    """Waits for a window with this title, and gives its id."""
    command = ["xdotool", "search", "--sync", "--name", name]
    return subprocess.check_output(command, text=True, timeout=60).split()[0]


def title_of(window: str) -> bytes:
    return subprocess.check_output(["xdotool", "getwindowname", window])


def take_keyboard_from(window: str) -> None:
    desktop = subprocess.check_output(
        ["xdotool", "search", "--maxdepth", "0", ""], text=True
    )
    for holder in [window, desktop.split()[0]]:
        subprocess.check_call(["xdotool", "windowfocus", holder])
        time.sleep(0.5)


def main(game: str, source: str) -> None:
    document = json.loads(Path(source).read_text(encoding="utf-8"))
    document.pop("mission", None)
    with tempfile.TemporaryDirectory() as home:
        file = Path(home, "map.json")

        def save(name: str, by_renaming: bool) -> float:
            text = json.dumps(document | {"name": name})
            started = time.perf_counter()
            written = file.with_suffix(".tmp") if by_renaming else file
            written.write_text(text, encoding="utf-8")
            if by_renaming:
                written.replace(file)
            return started

        save("before", by_renaming=False)
        environment = os.environ | {"STARBURRO_HOME": home}
        with subprocess.Popen([game, "play", file], env=environment) as process:
            try:
                window = window_named("^before")
                take_keyboard_from(window)
                for way in ["in place", "by renaming"]:
                    delays = []
                    for number in range(SAVES):
                        time.sleep(NAP_SECONDS)
                        name = f"{way} {number}"
                        started = save(name, by_renaming=way == "by renaming")
                        while name.encode() not in title_of(window):
                            assert time.perf_counter() - started < 10, (
                                "the map was not reloaded"
                            )
                            time.sleep(0.005)
                        delays.append(1000 * (time.perf_counter() - started))
                    print(
                        f"{way}: median {statistics.median(delays):.0f} ms, worst {max(delays):.0f} ms"
                    )
            finally:
                process.terminate()


if __name__ == "__main__":
    main(*sys.argv[1:])
