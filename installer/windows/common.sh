# shellcheck shell=bash
# Shared by the Windows scripts: where things are, and how CMake is pointed at MinGW.

# shellcheck source=installer/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

here=$root/installer/windows
cross=$cache/windows
prefix=$cross/prefix
setup=$dist/Facewire-$version-setup.exe
portable=$dist/Facewire-$version-portable.zip
export here cross prefix setup portable

# cross_configure SOURCE BUILD [OPTION...]
cross_configure() {
    local source=$1 build=$2
    shift 2
    cmake -S "$source" -B "$build" -G Ninja --log-level=WARNING -Wno-dev --no-warn-unused-cli \
        --toolchain "$here/mingw.cmake" -DCMAKE_FIND_ROOT_PATH="$prefix" \
        -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_INSTALL_PREFIX="$prefix" "$@"
}

# build_product ON|OFF [TARGET...]: cross-builds, with or without the tests, into build/windows.
build_product() {
    local with_tests=$1
    shift
    # Unoptimised tests have more sections than a plain COFF object can hold.
    cross_configure "$root" "$root/build/windows" -DFACEWIRE_TESTS="$with_tests" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG" \
        -DCMAKE_CXX_FLAGS="-DLIBARCHIVE_STATIC -Wa,-mbig-obj" -DZLIB_USE_STATIC_LIBS=ON >&2
    cmake --build "$root/build/windows" --parallel "${JOBS:-$(nproc)}" ${1:+--target "$@"} >&2
}

# Where the DLLs of Qt and of the compiler's runtime are.
dll_folders() {
    echo "$prefix/bin"
    dirname "$(x86_64-w64-mingw32-g++-posix -print-file-name=libstdc++-6.dll)"
    echo /usr/x86_64-w64-mingw32/lib
}
