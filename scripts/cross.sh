# shellcheck shell=bash
# Sourced from the project's root by what builds for another platform. It installs into target/tools.

tools=$PWD/target/tools
PATH=$tools/bin:$PATH

# Builds a crate's program, unless that version of it is there.
need_tool() {
    local crate=$1 version=$2 program=$3 opt_level=$4
    "$program" --version 2>/dev/null | grep -qF " $version" && return 0
    CARGO_PROFILE_RELEASE_OPT_LEVEL=$opt_level CARGO_PROFILE_RELEASE_LTO=off \
        cargo install --locked --root "$tools" "$crate" --version "$version" --bin "$program" "${@:5}"
}

# Puts a Rust with this target's standard library on the PATH: rustup's, or else conda-forge's.
need_target() {
    local target=$1 conda=$tools/rust
    [ -d "$(rustc --print target-libdir --target "$target")" ] && return 0
    if [ ! -d "$conda" ] && command -v rustup >/dev/null; then
        # A rustup with no way to its server can wait for a long time.
        RUSTUP_DOWNLOAD_TIMEOUT=10 RUSTUP_MAX_RETRIES=0 rustup target add "$target" && return 0
    fi
    if [ ! -d "$conda/lib/rustlib/$target" ]; then
        if ! command -v micromamba >/dev/null; then
            echo "Starburro needs Rust's target $target, from rustup or through micromamba." >&2
            return 1
        fi
        micromamba "$([ -d "$conda" ] && echo install || echo create)" --quiet --yes --prefix "$conda" \
            --override-channels --channel conda-forge rust=1.96.0 "rust-std-$target=1.96.0" >&2 || return 1
    fi
    PATH=$conda/bin:$PATH
}
