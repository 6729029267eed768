# shellcheck shell=bash
# Shared by the Windows scripts: where things are, and how CMake is pointed at MinGW.

# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../scripts/lib/common.sh"

here=$root/installer/windows
cross=$cache/windows
prefix=$cross/prefix
export here cross prefix

step() {
    echo "==> $*" >&2
}

fail() {
    echo "$*" >&2
    exit 1
}

# cross_configure SOURCE BUILD [OPTION...]
cross_configure() {
    local source=$1 build=$2
    shift 2
    cmake -S "$source" -B "$build" -G Ninja --log-level=WARNING -Wno-dev --no-warn-unused-cli \
        --toolchain "$here/mingw.cmake" -DCMAKE_FIND_ROOT_PATH="$prefix" \
        -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_INSTALL_PREFIX="$prefix" "$@"
}
