"""Sets Expedition beside EA4OP and CP-SAT on OPLib's orienteering instances.

    python3 benches/orienteering.py STARBURRO FOLDER TABLE [--ea4op PROGRAM] [--cpsat]

FOLDER holds the instances. TABLE is a TSV file with the columns `file`, `stars` and `best_known`.
Every plan of ours is replayed by `starburro simulate`, and scored here from the instance itself.
"""

from __future__ import annotations

import argparse
import csv
import json
import math
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations, pairwise
from pathlib import Path

Point = tuple[float, float]

# A tour becomes a path from the depot to a copy of it. Nodes count from 1, which leaves this id free.
HOME = 0
METRICS: dict[str, Callable[[Point, Point], int]] = {
    "EUC_2D": lambda a, b: int(math.dist(a, b) + 0.5),
    "CEIL_2D": lambda a, b: math.ceil(math.dist(a, b)),
    "ATT": lambda a, b: math.ceil(math.sqrt(((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2) / 10)),
}


@dataclass
class Instance:
    """The most score on a tour from the depot that is no longer than the budget."""

    points: dict[int, Point]
    scores: dict[int, int]
    depot: int
    budget: int
    metric: str

    @staticmethod
    def read(file: Path) -> Instance:
        header: dict[str, str] = {}
        sections: dict[str, list[list[str]]] = {}
        rows: list[list[str]] = []
        for line in map(str.strip, file.read_text(encoding="utf-8").splitlines()):
            if line.endswith("_SECTION"):
                rows = sections.setdefault(line, [])
            elif ":" in line:
                key, value = line.split(":", 1)
                header[key.strip()] = value.strip()
            elif line not in ("", "EOF"):
                rows.append(line.split())
        return Instance(
            {int(n): (float(x), float(y)) for n, x, y in sections["NODE_COORD_SECTION"]},
            {int(n): int(score) for n, score in sections["NODE_SCORE_SECTION"]},
            int(sections["DEPOT_SECTION"][0][0]),
            int(header["COST_LIMIT"]),
            header["EDGE_WEIGHT_TYPE"],
        )

    def distance(self, a: int, b: int) -> int:
        return METRICS[self.metric](self.points[a or self.depot], self.points[b or self.depot])

    def as_map(self) -> dict[str, object]:
        """Scores are free research, and he dies of age just past the budget."""
        ids = [*self.points, HOME]
        stars = [
            {"id": n, "x": n, "y": 0, "researchTime": self.scores[n or self.depot]} for n in ids
        ]
        pairs = (pair for pair in combinations(ids, 2) if pair != (self.depot, HOME))
        return {
            "rules": {"preset": "lifespan"},
            "startAge": 0,
            "deathAge": self.budget + 1,
            "constellations": [{"stars": stars}],
            "links": [{"from": a, "to": b, "distance": self.distance(a, b)} for a, b in pairs],
        }


@dataclass
class Result:
    score: int
    seconds: float
    is_proven: bool = False


def output(*command: object, cwd: Path | None = None) -> str:
    words = [str(word) for word in command]
    return subprocess.run(words, capture_output=True, text=True, check=True, cwd=cwd).stdout


def expedition(program: Path, instance: Instance, scratch: Path, seconds: float) -> Result:
    sky, plan = scratch / "map.json", scratch / "plan.json"
    ends = ["--from", f"#{instance.depot}", "--to", f"#{HOME}"]
    question = [*ends, "--goal", "research", "--time-limit", seconds, "--json"]
    plan.write_text(output(program, "route", "expedition", sky, *question), encoding="utf-8")
    answer = json.loads(plan.read_text(encoding="utf-8"))
    flown = json.loads(output(program, "simulate", sky, "--plan", plan, "--json"))
    tour = [stop["id"] for stop in flown["stops"]]
    assert flown["death"] is None and len(set(tour)) == len(tour)
    assert sum(instance.distance(a, b) for a, b in pairwise(tour)) <= instance.budget
    assert sum(instance.scores[n] for n in tour[:-1]) == answer["value"]
    return Result(answer["value"], answer["seconds"], answer["status"] == "optimal")


def ea4op(program: Path, file: Path, scratch: Path) -> Result:
    began = time.perf_counter()
    printed = output(program, "opt", "--op-exact", 0, file, cwd=scratch)
    seconds = time.perf_counter() - began
    return Result(int(float(re.findall(r"Objetive value: *([\d.]+)", printed)[-1])), seconds)


def cpsat(instance: Instance, seconds: float) -> Result:
    from ortools.sat.python import cp_model

    model, nodes = cp_model.CpModel(), list(enumerate(instance.points))
    arcs = [(i, j, a, b, model.new_bool_var("")) for i, a in nodes for j, b in nodes]
    model.add_circuit([(i, j, used) for i, j, a, b, used in arcs if not a == b == instance.depot])
    length = sum(instance.distance(a, b) * used for _, _, a, b, used in arcs if a != b)
    model.add(length <= instance.budget)
    model.maximize(sum(instance.scores[a] * used for _, _, a, b, used in arcs if a != b))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers, solver.parameters.max_time_in_seconds = 2, seconds
    is_proven = solver.solve(model) == cp_model.OPTIMAL
    return Result(round(solver.objective_value), solver.wall_time, is_proven)


def main() -> None:
    parser = argparse.ArgumentParser(description="Expedition on OPLib's orienteering instances.")
    parser.add_argument("starburro", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("table", type=Path)
    parser.add_argument("--ea4op", type=Path, help="op-solver, half of whose time Expedition gets")
    parser.add_argument("--cpsat", action="store_true", help="give CP-SAT twice our time too")
    parser.add_argument("--seconds", type=float, default=1, help="Expedition's time otherwise")
    parser.add_argument("--stars", type=int, nargs=2, default=[0, 400], metavar=("LEAST", "MOST"))
    parser.add_argument("--only", default="", help="a pattern that the files' names must match")
    options = parser.parse_args()
    with options.table.open(encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    least, most = options.stars
    rows = [r for r in rows if least <= int(r["stars"]) <= most and re.search(options.only, r["file"])]
    results: dict[str, list[tuple[float, Result]]] = {}
    for row in rows:
        file, best = (options.folder / row["file"]).resolve(), int(row["best_known"])
        instance, found = Instance.read(file), {}
        with tempfile.TemporaryDirectory() as name:
            scratch, seconds = Path(name), options.seconds
            (scratch / "map.json").write_text(json.dumps(instance.as_map()), encoding="utf-8")
            if options.ea4op:
                found["EA4OP"] = ea4op(options.ea4op.resolve(), file, scratch)
                seconds = found["EA4OP"].seconds / 2
            found["Expedition"] = expedition(options.starburro, instance, scratch, seconds)
        if options.cpsat:
            found["CP-SAT"] = cpsat(instance, 2 * found["Expedition"].seconds)
        cells = []
        for solver, result in found.items():
            gap = 100 * (best - result.score) / best
            results.setdefault(solver, []).append((gap, result))
            cells.append(f"{solver} {gap:5.2f}% {result.seconds:5.2f} s{' proven' * result.is_proven}")
        print(f"{row['file']:24}", " | ".join(cells), flush=True)
    for solver, runs in results.items():
        gaps, times = [gap for gap, _ in runs], [result.seconds for _, result in runs]
        proven = sum(result.is_proven for _, result in runs)
        print(
            f"{solver}: mean gap {statistics.mean(gaps):.3f}%, worst {max(gaps):.2f}%,",
            f"{sum(times):.1f} s in all, {max(times):.2f} s at most, {proven} of {len(runs)} proven",
        )


if __name__ == "__main__":
    main()
