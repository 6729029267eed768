# shellcheck shell=bash
# Shared by the packaging scripts of both systems.

# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/lib/common.sh"

dist=$root/dist
version=$(sed -n 's/^project(Facewire VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")
export dist version

step() {
    echo "==> $*" >&2
}

fail() {
    echo "Failed: $*" >&2
    exit 1
}
