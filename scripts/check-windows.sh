#!/usr/bin/env bash
# Checks that the game compiles for Windows, if that target's standard library can be had.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/cross.sh
source scripts/cross.sh

windows="x86_64-pc-windows-msvc"
if ! need_target $windows; then
    echo "Windows is not checked." >&2
    exit 0
fi
# Nothing is linked, so the C within aws-lc-sys and blake3 needs no compiler for Windows.
version=$(cargo pkgid --quiet aws-lc-sys)
version=${version##*@}
library=target.$windows.aws_lc_${version//./_}
CARGO_FEATURE_PURE=1 cargo clippy --locked --target $windows --features sound \
    --config "$library.rustc-cfg=['universal', 'aws_lc_has_native_private_seed']" \
    --config "$library.include=''" -- -D warnings
