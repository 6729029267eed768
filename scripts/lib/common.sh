# shellcheck shell=bash
# Shared by the scripts: where things are, and how Debian packages get installed.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/facewire
export root cache

# Installs those of the named packages that are missing.
install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian: install the equivalents of these yourself: $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        if [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) != installed ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]})) || return 0

    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300)
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    echo "Installing ${missing[*]}" >&2
    "${apt[@]}" update >&2
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2
}

# Installs the packages listed in scripts/packages/NAME.txt, for each NAME.
install_package_lists() {
    local name packages=()
    for name in "$@"; do
        mapfile -t -O "${#packages[@]}" packages < <(grep -v '^\(#\|$\)' "$root/scripts/packages/$name.txt")
    done
    install_packages "${packages[@]}"
}

# build_preset PRESET ON|OFF [TARGET...]: builds with or without the tests, talking on standard error.
build_preset() {
    local preset=$1 with_tests=$2
    shift 2
    (cd "$root" && cmake --preset "$preset" --log-level=WARNING -DFACEWIRE_TESTS="$with_tests" &&
        cmake --build --preset "$preset" --parallel "$(nproc)" ${1:+--target "$@"}) >&2
}
