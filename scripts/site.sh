#!/usr/bin/env bash
# Builds the page into target/site, after installing what that needs into target/tools.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/cross.sh
source scripts/cross.sh

wasm="wasm32-unknown-unknown"
bindgen=$(cargo pkgid --quiet wasm-bindgen)
# It runs for seconds, so optimising it would cost more than it saves.
need_tool wasm-bindgen-cli "${bindgen##*@}" wasm-bindgen 0
need_target $wasm

bind() {
    local name=$1 profile=$2
    cargo build --locked --target $wasm --profile "$profile" --bin starburro "${@:3}"
    wasm-bindgen --target web --remove-name-section --remove-producers-section --out-name "$name" \
        --out-dir target/bound "target/$wasm/$profile/starburro.wasm"
}
bind game web --features sound
bind planners worker --no-default-features
cargo metadata --locked --format-version 1 | python3 scripts/make_site.py target/bound target/site
