#!/usr/bin/env bash
# Makes a release archive for this machine: the game with sound, licences, docs and completions.
# Usage: scripts/release.sh [PROFILE]. The profile is `release` unless given.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/set-up.sh
source scripts/set-up.sh

profile=${1:-release}
cargo build --locked --features sound --profile "$profile"

target=${CARGO_TARGET_DIR:-target}
platform=$(rustc --print host-tuple)
program=starburro
[[ $platform != *windows* ]] || program=starburro.exe
built=$target/$([ "$profile" = dev ] && echo debug || echo "$profile")/$program
name=$("$built" --version | tr ' ' -)-$platform
folder=$target/dist/$name

rm -rf "$folder"
mkdir -p "$folder/completions" "$folder/assets"
cp -R "$built" README.md CHANGELOG.md LICENSE-MIT LICENSE-APACHE docs "$folder"
# The game holds these itself. They are for modders to copy.
cp -R data "$folder"
cp -R assets/text assets/theme.json "$folder/assets"
scripts/notices.sh "$platform" "$folder/LICENSES"
for shell in bash:starburro.bash zsh:_starburro fish:starburro.fish powershell:_starburro.ps1; do
    "$built" completions "${shell%:*}" >"$folder/completions/${shell#*:}"
done

cd "$target/dist"
if [[ $platform = *windows* ]]; then
    archive=$name.zip
    python3 -m zipfile --create "$archive" "$name"
else
    archive=$name.tar.gz
    tar --create --gzip --file "$archive" "$name"
fi
rm -r "$name"
echo "$PWD/$archive"
