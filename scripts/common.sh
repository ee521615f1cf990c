# Sourced by the other scripts.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build/release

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

# Builds the named targets, optimised.
build_targets() {
    install_missing "${build_packages[@]}"
    [[ -f $build/build.ninja ]] || (cd "$root" && cmake --preset release --log-level=WARNING)
    cmake --build "$build" --parallel "$(nproc)" --target "$@"
}
