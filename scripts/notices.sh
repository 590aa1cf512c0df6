#!/usr/bin/env bash
# Puts every licence that a build must travel with in a folder.
# Usage: scripts/notices.sh TARGET FOLDER
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/cross.sh
source scripts/cross.sh
need_tool cargo-about 0.9.3 cargo-about 1 --features cli

mkdir -p "$2"
cp LICENSE-MIT LICENSE-APACHE LICENSES/* "$2"
for font in assets/fonts/*.LICENSE; do
    cp "$font" "$2/font-$(basename "$font" .LICENSE).txt"
done
# egui's fonts have their own copyright notices, which lie beside them.
fonts=$(cargo metadata --locked --format-version 1 | python3 -c '
import json, pathlib, sys
crates = {crate["name"]: crate for crate in json.load(sys.stdin.buffer)["packages"]}
print(pathlib.Path(crates["epaint_default_fonts"]["manifest_path"]).parent.as_posix(), end="")')/fonts
for font in Hack-Regular:hack OFL:noto-emoji UFL:ubuntu emoji-icon-font-mit-license:emoji-icon; do
    cp "$fonts/${font%:*}.txt" "$2/font-${font#*:}.txt"
done
cargo fetch --locked
cargo-about generate --frozen --fail --features sound --target "$1" --config scripts/notices.toml \
    --output-file "$2/crates.txt" scripts/notices.hbs
