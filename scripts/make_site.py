#!/usr/bin/env python3
"""Lay out the page: `make_site.py BOUND SITE`, with `cargo metadata` on standard input.

BOUND holds what wasm-bindgen wrote. All but three files go in a folder that is named after their
hash, so that no cache can mix two versions.
"""

import hashlib
import io
import json
import re
import shutil
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TEMPLATES = ("index.html", "app.webmanifest", "offline.js")
# Those that the desktop's egui embeds, in the order in which it tries them.
SPARE_FONTS = ("Ubuntu-Light", "NotoEmoji-Regular", "emoji-icon-font")


def late_files(fonts: Path) -> bytes:
    """The sounds and the spare fonts, which the page fetches after the title."""
    files = {f"sounds/{path.name}": path for path in sorted(ROOT.glob("assets/sounds/*.wav"))}
    for place, name in enumerate(SPARE_FONTS):
        files[f"fonts/spare/{place}.ttf"] = fonts / f"{name}.ttf"
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, path in files.items():
            archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def main() -> None:
    bound, site = map(Path, sys.argv[1:])
    crates = {crate["name"]: crate for crate in json.load(sys.stdin.buffer)["packages"]}
    sources = [*bound.glob("*.js"), *bound.glob("*.wasm")]
    sources += [*ROOT.glob("web/*.js"), *ROOT.glob("web/*.png")]
    files = {path.name: path.read_bytes() for path in sorted(sources) if path.name not in TEMPLATES}
    fonts = Path(crates["epaint_default_fonts"]["manifest_path"]).parent / "fonts"
    files["late.zip"] = late_files(fonts)
    templates = {name: (ROOT / "web" / name).read_text(encoding="utf-8") for name in TEMPLATES}
    whole = b"".join(files.values()) + "".join(templates.values()).encode()
    version = hashlib.sha256(whole).hexdigest()[:12]

    shutil.rmtree(site, ignore_errors=True)
    (site / version).mkdir(parents=True)
    for name, content in files.items():
        (site / version / name).write_bytes(content)
    theme = json.loads((ROOT / "assets/theme.json").read_text(encoding="utf-8"))
    values = {name.upper(): theme[name] for name in ("sky", "text", "accent")} | {
        "VERSION": version,
        "BYTES": str(len(files["game_bg.wasm"])),
        "FILES": " ".join(["app.webmanifest", *(f"{version}/{name}" for name in files)]),
    }
    for name, text in templates.items():
        filled = re.sub(r"@([A-Z]+)@", lambda found: values[found[1]], text)
        (site / name).write_text(filled, encoding="utf-8")


if __name__ == "__main__":
    main()
