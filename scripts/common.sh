# Sourced by the other scripts.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build/release
toolchain=$root/build/toolchain
PATH=$toolchain/bin:$toolchain/cmake/bin:$PATH

build_packages=(
    ccache fonts-dejavu-core fonts-inter g++ libbenchmark-dev libbullet-dev libdeflate-dev libfmt-dev
    libgl-dev libhwy-dev libnanoflann-dev libpugixml-dev libqcustomplot-dev libsamplerate0-dev libsimdjson-dev
    libsndfile1-dev libsoundtouch-dev libtcod-dev libtomlplusplus-dev libxxhash-dev libzstd-dev mold nettle-dev ninja-build
    nlohmann-json3-dev pkgconf python3 qt6-base-dev qt6-l10n-tools qt6-multimedia-dev qt6-qpa-plugins qt6-svg-dev
    qt6-tools-dev qt6-translations-l10n
)

# Installs those of the named Debian packages that are missing.
install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not a Debian system. Install its equivalents of: $*" >&2
        return
    fi
    local package missing=() sudo=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}"
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# is_at_least VERSION COMMAND...: whether the first version that the command prints is that one or later.
is_at_least() {
    local found
    found=$("${@:2}" 2>/dev/null | grep -m1 -oE '[0-9]+(\.[0-9]+)*') || return
    printf '%s\n' "$1" "$found" | sort --version-sort --check=quiet
}

# fetch NAME FOLDER PACKAGE...: puts a tool from conda-forge in a folder of the toolchain.
fetch() {
    if ! command -v micromamba >/dev/null; then
        echo "Bulkhead needs $1. Put it on the PATH, or install micromamba and this script will fetch it." >&2
        exit 1
    fi
    echo "Fetching $1 into $toolchain"
    micromamba create --quiet --yes --prefix "$toolchain/$2" --override-channels --channel conda-forge "${@:3}"
}

# Debian 12's own compiler and CMake are too old.
install_build_tools() {
    install_missing "${build_packages[@]}"
    is_at_least 4.4 cmake --version || fetch "CMake 4.4" cmake cmake=4.4
    is_at_least 16 "${CXX:-c++}" -dumpfullversion && return
    # With no more than the compiler, so that the libraries that it finds are Debian's.
    fetch "GCC 16" gcc --no-deps {gcc_impl,gxx_impl,libgcc-devel,libstdcxx-devel}_linux-64=16 \
        {binutils,ld}_impl_linux-64 {libgcc,libstdcxx,libsanitizer}=16
    mkdir -p "$toolchain/bin"
    printf '#!/bin/sh\nexec "$(dirname "$0")/../gcc/bin/x86_64-conda-linux-gnu-g++" --sysroot=/ "$@"\n' >"$toolchain/bin/c++"
    chmod +x "$toolchain/bin/c++"
    export CXX=$toolchain/bin/c++
}

# Builds the named targets, optimised.
build_targets() {
    install_build_tools
    [[ -f $build/build.ninja ]] || (cd "$root" && cmake --preset release --log-level=WARNING)
    cmake --build "$build" --parallel "$(nproc)" --target "$@"
}
