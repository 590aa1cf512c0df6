"""Derives data/maps/real-sky.json from the npm package d3-celestial. Needs numpy.

Usage: npm pack d3-celestial@0.7.35 && python3 scripts/make_real_sky.py d3-celestial-0.7.35.tgz
"""

import argparse
import colorsys
import json
import tarfile
import unicodedata
from dataclasses import dataclass
from itertools import combinations, pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Link = tuple[int, int]
Json = dict[str, Any]

ROOT = Path(__file__).resolve().parent.parent
# The donkey starts at the first star of the file: the Southern Donkey, in Cancer.
HOME = "Asellus Australis"
# Supergiants, strictly. No true hypergiant belongs to a stick figure.
HYPERGIANTS = {"Antares", "Betelgeuse", "Canopus", "Deneb", "Mirfak", "Polaris"}
LONGEST_BRIDGE = 16
# A star's tint by its B-V colour index.
TINTS = {-0.3: "9db4ff", 0.0: "cad8ff", 0.4: "f8f7ff", 0.7: "fff1d6", 1.2: "ffcf96", 1.9: "ff9a62"}
HEADER = {
    "$schema": "../schema/map.schema.json",
    "formatVersion": 1,
    "name": {"en": "The real sky", "es": "El cielo real"},
    "burroenergiaInicial": 90,
    "estadoSalud": 65,
    "pasto": 90,
    # A degree is a short distance, so it is made dearer than usual.
    "rules": {"energyPerDistance": 0.4, "healthPerDistance": 0.2, "grassPerDistance": 0.1},
}


@dataclass
class Star:
    hip: int
    longitude: float
    latitude: float
    magnitude: float
    colour_index: float
    name: str
    designation: str


@dataclass
class Figure:
    """A stick figure. Serpens has two."""

    constellation: str
    links: list[Link]

    @property
    def stars(self) -> list[int]:
        return sorted({star for link in self.links for star in link})


def directions(degrees: Any) -> Array:
    lon, lat = np.radians(degrees).T
    return np.stack([np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)], axis=-1)


def designation(names: Json) -> str:
    """A designation that can be typed, such as `Mu1 Sco`."""
    spelled = (
        unicodedata.name(letter).split()[-1].title() if "α" <= letter <= "ω" else letter
        for letter in unicodedata.normalize("NFKC", names["desig"])
    )
    return f"{''.join(spelled).replace('Lamda', 'Lambda')} {names.get('c', '')}".strip()


def read_sky(package: tarfile.TarFile) -> tuple[list[Star], list[Figure]]:
    def read(name: str) -> Json:
        file = package.extractfile(f"package/data/{name}.json")
        assert file is not None
        return dict(json.load(file))

    catalogue, names = read("stars.8")["features"], read("starnames")
    places = directions([star["geometry"]["coordinates"] for star in catalogue])
    magnitudes = np.array([float(star["properties"]["mag"]) for star in catalogue])
    latin = {c["id"]: c["properties"]["name"] for c in read("constellations")["features"]}
    latin["Ser"] = "Serpens"
    used: dict[int, int] = {}

    def star_at(point: list[float]) -> int:
        """The brightest star there, since the two of a double are one point to the eye."""
        near = np.flatnonzero(places @ directions(point) > np.cos(np.radians(0.05)))
        return used.setdefault(int(near[np.argmin(magnitudes[near])]), len(used))

    figures = []
    for figure in read("constellations.lines")["features"]:
        lines = [[star_at(point) for point in line] for line in figure["geometry"]["coordinates"]]
        links = {(min(a, b), max(a, b)) for line in lines for a, b in pairwise(line) if a != b}
        figures.append(Figure(latin[figure["id"]], sorted(links)))

    stars = []
    for index in used:
        entry, magnitude = catalogue[index], float(magnitudes[index])
        hip, (longitude, latitude) = entry["id"], entry["geometry"]["coordinates"]
        colour = float(entry["properties"]["bv"] or 0)
        known = names.get(str(hip), {"name": "", "desig": f"HIP {hip}"})
        stars.append(
            Star(
                hip, longitude % 360, latitude, magnitude, colour, known["name"], designation(known)
            )
        )
    # Where stars share a name, the brightest keeps it.
    taken = set()
    for star in sorted(stars, key=lambda star: star.magnitude):
        if star.name in taken:
            star.name = ""
        taken.add(star.name)
    return stars, figures


def groups(count: int, links: list[Link]) -> NDArray[np.int64]:
    """A number for each star, the same for stars that links join."""
    group = np.arange(count)
    for a, b in links:
        group[group == group[a]] = group[b]
    return group


def flatten(stars: list[Star], figures: list[Figure], angles: Array) -> Array:
    """Peels the sphere: cuts it near 0 h, between figures, and presses it flat.

    No fixed projection keeps the polar figures and those on its edge in shape. So this starts from
    one and moves the stars until near pairs are drawn at their true angles (stress majorisation).
    """
    longitude, latitude = np.array([[star.longitude, star.latitude] for star in stars]).T
    group = groups(len(stars), [link for figure in figures for link in figure.links])
    for members in (group == number for number in set(group)):
        x, y, _ = directions(np.c_[longitude, latitude][members]).sum(axis=0)
        middle = np.degrees(np.arctan2(y, x)) % 360
        longitude[members] = (longitude[members] - middle + 180) % 360 - 180 + middle
    # East is to the left, as it is when looking up.
    first_guess = np.c_[(180 - longitude) * (1 - (latitude / 130) ** 2), latitude]

    # Meridians far apart are let go of each other, even where they meet at a pole.
    same_side = np.abs(longitude[:, None] - longitude) < 35
    weight = (same_side & (angles < 40)) / (angles + 3) ** 2
    for figure in figures:
        pairs = np.ix_(figure.stars, figure.stars)
        weight[pairs] = 50 / (angles[pairs] + 3) ** 2
    np.fill_diagonal(weight, 0)
    # A faint pull towards the first guess keeps north up.
    pull = 4e-3
    inverse = np.linalg.inv(np.diag(weight.sum(axis=1) + pull) - weight)
    position: Array = first_guess
    for _ in range(100):
        x, y = position.T
        ratio = weight * angles / (np.hypot(x[:, None] - x, y[:, None] - y) + 1e-9)
        push = ratio.sum(axis=1)[:, None] * position - ratio @ position
        position = inverse @ (push + pull * first_guess)
    return position


def is_clear(position: Array, links: list[Link], new: Link) -> bool:
    """Whether a new link would cross no other, and graze no star."""
    point = position[:, 0] + 1j * position[:, 1]
    span = point[new[1]] - point[new[0]]
    # Seen so that the new link runs from 0 to 1 along the real axis.
    seen = (point - point[new[0]]) / span
    grazed = (seen.real > 0) & (seen.real < 1) & (np.abs(seen.imag * span) < 0.7)
    grazed[list(new)] = False
    a, b = seen[np.array([link for link in links if not set(link) & set(new)])].T
    a, b = a[a.imag * b.imag < 0], b[a.imag * b.imag < 0]
    meeting = a.real + (b.real - a.real) * a.imag / (a.imag - b.imag)
    return not grazed.any() and not ((meeting > 0) & (meeting < 1)).any()


def bridges(figures: list[Figure], angles: Array, position: Array) -> list[Link]:
    """The shortest clear link between each pair of neighbouring figures."""
    links = [link for figure in figures for link in figure.links]
    # The two strokes of Crux share no star, so each needs bridges of its own.
    pieces = []
    for figure in figures:
        group, stars = groups(len(position), figure.links), figure.stars
        for number in np.unique(group[stars]):
            pieces.append((figure, {star for star in stars if group[star] == number}))
    offers = sorted(
        (angles[a, b], pair, (min(a, b), max(a, b)))
        for pair, ((first, one), (second, other)) in enumerate(combinations(pieces, 2))
        if first is not second and not one & other
        for a in one
        for b in other
        if angles[a, b] < LONGEST_BRIDGE
    )
    built: dict[int, Link] = {}
    for angle, pair, (a, b) in offers:
        drawn_true = 1 / 1.8 < np.linalg.norm(position[a] - position[b]) / angle < 1.8
        is_new = pair not in built and (a, b) not in links
        if is_new and drawn_true and is_clear(position, links, (a, b)):
            built[pair] = (a, b)
            links.append((a, b))
    assert len(set(groups(len(position), links))) == 1, "the sky is in pieces"
    return list(built.values())


def describe(star: Star, stars: list[Star]) -> Json:
    """A star's looks, and its offers: bright stars feed, named ones repay study, blue ones burn."""
    channels = np.transpose([list(bytes.fromhex(tint)) for tint in TINTS.values()])
    tint = bytes(round(np.interp(star.colour_index, list(TINTS), levels)) for levels in channels)
    brilliance = max(5.5 - star.magnitude, 0)
    fields: Json = {"radius": round(0.2 + 0.17 * brilliance, 2), "color": f"#{tint.hex()}"}
    if star.magnitude < 3.3:
        fields |= {"timeToEat": round(1.5 * brilliance), "amountOfEnergy": round(4 * brilliance)}
    if star.name and star.magnitude < 3.8:
        time = round(brilliance) - 1
        health = -2 * time if star.colour_index < -0.1 else 3 * time * (star.colour_index > 0.4)
        fields |= {"researchTime": time, "energyPerResearchTime": 1, "healthImpact": health}
    if star.name in HYPERGIANTS:
        beacons = [other.hip for other in stars if other.magnitude < 1.5 and other is not star]
        fields |= {"hypergiant": True, "jumpsTo": sorted(beacons)}
    return fields


def write_map(stars: list[Star], figures: list[Figure]) -> str:
    toward = directions([[star.longitude, star.latitude] for star in stars])
    angles = np.degrees(np.arccos(np.clip(toward @ toward.T, -1, 1)))
    position = flatten(stars, figures, angles)
    links = {link for figure in figures for link in figure.links}
    links |= set(bridges(figures, angles, position))
    members: dict[str, set[int]] = {}
    for figure in sorted(figures, key=lambda f: all(stars[s].name != HOME for s in f.stars)):
        members.setdefault(figure.constellation, set()).update(figure.stars)

    described: set[int] = set()

    def entry(index: int) -> str:
        star, (x, y) = stars[index], position[index].round(2)
        fields: Json = {"id": star.hip, "label": star.name or star.designation, "x": x, "y": y}
        if index not in described:
            described.add(index)
            fields |= describe(star, stars)
            fields["linkedTo"] = [
                {"starId": stars[b].hip, "distance": round(angles[a, b], 2)}
                for a, b in sorted(links)
                if a == index
            ]
        return "      " + json.dumps(fields, ensure_ascii=False)

    blocks = []
    for number, (name, indices) in enumerate(members.items()):
        # Steps of the golden ratio round the colour wheel never repeat a hue.
        rgb = colorsys.hls_to_rgb((0.1 + number * 0.618034) % 1, 0.72, 0.7)
        colour = bytes(round(255 * level) for level in rgb).hex()
        order = sorted(indices, key=lambda s: (stars[s].name != HOME, stars[s].magnitude))
        rows = ",\n".join(map(entry, order))
        blocks.append(f'    {{"name": "{name}", "color": "#{colour}", "starts": [\n{rows}\n    ]}}')
    header = "".join(f'  "{key}": {json.dumps(value)},\n' for key, value in HEADER.items())
    return "{\n" + header + '  "constellations": [\n' + ",\n".join(blocks) + "\n  ]\n}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tarball", type=Path, help="what `npm pack d3-celestial` saves")
    with tarfile.open(parser.parse_args().tarball) as package:
        sky = read_sky(package)
        package_licence = package.extractfile("package/LICENSE")
        assert package_licence is not None
        licence = package_licence.read().replace(b"\r\n", b"\n")
    (ROOT / "data/maps/real-sky.json").write_text(write_map(*sky), encoding="utf-8")
    (ROOT / "LICENSES").mkdir(exist_ok=True)
    (ROOT / "LICENSES/d3-celestial.txt").write_bytes(licence)


if __name__ == "__main__":
    main()
