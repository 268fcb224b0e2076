# Shared by the scripts beside it: installs what a Debian or Ubuntu machine lacks, and builds.
# shellcheck shell=bash disable=SC2034

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build/release

build_packages=(
    g++ cmake ninja-build pkgconf
    qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-qpa-plugins libgl-dev
    libqcustomplot-dev libspdlog-dev libcli11-dev nlohmann-json3-dev libsqlite3-dev libzstd-dev librapidcheck-dev
    libmuparser-dev libboost-dev libpfm4-dev fontconfig fonts-dejavu-core pci.ids
    libdw-dev libiberty-dev libmicrohttpd-dev libprotozero-dev libuchardet-dev zlib1g-dev qt6-translations-l10n
    libcurl4-openssl-dev libquazip1-qt6-dev qt6-5compat-dev python3 dpkg-dev file desktop-file-utils
)
mingw_package=g++-mingw-w64-x86-64-posix
lint_packages=(
    ccache git clang-22 clang-format-22 clang-tidy-22 clang-tools-22 flake8 mypy shellcheck "$mingw_package"
)

is_installed() {
    [ "$(dpkg-query -W -f='${db:Status-Status}' "$1" 2>/dev/null)" = installed ]
}

# Arguments: a package and a version.
is_at_least() {
    is_installed "$1" && dpkg --compare-versions "$(dpkg-query -W -f='${Version}' "$1")" ge "$2"
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

apt_get() {
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -y -qq "$@" >&2
}

install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu, so nothing is installed. It needs the likes of: $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    if [ "$(id -u)" -ne 0 ] && ! command -v sudo >/dev/null; then
        echo "Packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
        exit 1
    fi
    echo "Installing ${missing[*]}" >&2
    # One unreachable source fails the update, though the others may hold all that is needed.
    apt_get update || true
    apt_get install --no-install-recommends "${missing[@]}"
}

# Installs what a build needs, and the given packages.
install_build_packages() {
    install_packages "${build_packages[@]}" "$@"
    # The plugins that draw the icons came with the SVG library itself until Qt 6.7.
    if is_at_least qt6-svg-dev 6.7; then
        install_packages qt6-svg-plugins
    fi
}

# Runs CMake with the arguments after the first, which is the build tree, unless that is configured with today's presets.
# Quiet on success.
configure_once() {
    local log
    if [ ! "$1/build.ninja" -nt "$root/CMakePresets.json" ] && ! log=$(cd "$root" && cmake "${@:2}" 2>&1); then
        echo "$log" >&2
        exit 1
    fi
}

# Builds a preset: the targets after it, or everything. Progress goes to standard error.
build_preset() {
    local tree=$root/build/$1
    configure_once "$tree" --preset "$1"
    shift
    cmake --build "$tree" --parallel "$(nproc)" --target "${@:-all}" >&2
}

# Puts a bare Debian of the release that the first argument names into the folder that the second does.
bootstrap_debian() {
    install_packages debootstrap debian-archive-keyring
    as_root debootstrap --variant=minbase --include=sudo "$1" "$2" >&2
    # Its services would share this machine's network.
    printf '#!/bin/sh\nexit 101\n' | as_root install -m 755 /dev/stdin "$2/usr/sbin/policy-rc.d"
    printf '127.0.0.1 localhost %s\n' "$(uname -n)" | as_root install -m 644 /dev/stdin "$2/etc/hosts"
}

# Arguments: such a folder, this machine's folders that it is to see (one a line), and a command to run there as root.
# The mounts and every process end with the command, so the folder is safe to remove afterwards.
run_in_debian() {
    as_root unshare --mount --pid --fork --kill-child bash -ec '
        printf "/dev\n/sys\n%s\n" "$1" | while read -r folder; do
            [ ! -d "$folder" ] || mount --rbind --mkdir "$folder" "$0$folder"
        done
        mount -t proc proc "$0/proc"
        chroot "$0" env -i HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin "${@:2}"
        exit' "$@"
}

report_time() {
    printf '== %s took %d min %02d s\n' "$1" $(($2 / 60)) $(($2 % 60)) >&2
}

# Runs the command after the first argument, which names it, and says how long it took.
phase() {
    local start=$SECONDS
    "${@:2}"
    report_time "$1" $((SECONDS - start))
}
