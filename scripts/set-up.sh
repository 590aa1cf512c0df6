# shellcheck shell=bash
# Sourced by ./play and ./test: finds the system packages that are missing.

# Installs Debian's packages of these names, saying so first. Elsewhere it names them.
need_packages() {
    [ "$(uname)" = Linux ] || return 0
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        echo "Starburro needs your system's equivalents of these Debian packages: $*" >&2
        return 0
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null |
            grep -qx installed || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing missing system packages with apt-get: ${missing[*]}" >&2
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}" >&2
}

need_packages gcc libc6-dev pkg-config libasound2-dev libvulkan1 mesa-vulkan-drivers \
    libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6
