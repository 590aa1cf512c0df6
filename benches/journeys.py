"""How far Expedition's plans are from their bounds on large sparse maps, with meals.

    python3 benches/journeys.py STARBURRO [--seed N] [--seconds S]

Every plan is replayed by `starburro simulate`. It needs what `make_map.py` needs.
"""

import argparse
import json
import tempfile
from pathlib import Path

from make_map import FAMILIES, make
from orienteering import output

GOALS = ["distance", "stars", "research"]


def gap(program: Path, sky: Path, *question: object) -> str:
    plan = sky.with_name("plan.json")
    printed = output(program, "route", "expedition", sky, "--from", "S0", *question, "--json")
    plan.write_text(printed, encoding="utf-8")
    assert json.loads(output(program, "simulate", sky, "--plan", plan, "--json"))["death"] is None
    answer = json.loads(printed)
    return f"{100 * (1 - answer['value'] / answer['bound']):.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Expedition's gaps on large maps, in per cent.")
    parser.add_argument("starburro", type=Path)
    parser.add_argument("--seed", type=int, default=31)
    parser.add_argument("--seconds", type=float, default=1)
    options = parser.parse_args()
    print("| Map | 400 stars | without jumps | 2,000 stars | without jumps |\n|---|---|---|---|---|")
    for family in FAMILIES:
        cells = []
        for stars in (400, 2000):
            with tempfile.TemporaryDirectory() as folder:
                sky = Path(folder, "map.json")
                sky.write_text(json.dumps(make(family, stars, options.seed)), encoding="utf-8")
                for jumps in ([], ["--no-jumps"]):
                    limits = ["--time-limit", options.seconds, *jumps]
                    gaps = [gap(options.starburro, sky, "--goal", it, *limits) for it in GOALS]
                    cells.append(", ".join(gaps))
        print("|", " | ".join([family, *cells]), "|", flush=True)


if __name__ == "__main__":
    main()
