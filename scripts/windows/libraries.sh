# Cross-builds the libraries of the Windows program from Debian's source packages, each once. For scripts/build-windows.
# shellcheck shell=bash disable=SC2154

triplet=x86_64-w64-mingw32
prefix=$cache/prefix
# In the order in which they need each other.
source_packages=(
    qt6-base qt6-svg qt6-5compat qcustomplot libquazip1-qt6 sqlite3 libzstd muparser fmtlib spdlog uchardet curl
    libiberty rapidcheck
)
cross_options=(
    --toolchain "$root/scripts/windows/toolchain.cmake" -DCMAKE_FIND_ROOT_PATH="$prefix"
    -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(uname -m)-linux-gnu/cmake"
)
export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig

# The first argument is the folder with the CMakeLists.txt.
with_cmake() {
    cmake -G Ninja -S "$1" -B cross "${cross_options[@]}" -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O2 -DNDEBUG' -DBUILD_SHARED_LIBS=OFF \
        -DBUILD_TESTING=OFF "${@:2}"
    cmake --build cross --parallel "$(nproc)"
    cmake --install cross
}

# The first argument is the target that installs.
with_make() {
    ./configure --host=$triplet --prefix="$prefix" CC=$triplet-gcc-posix CFLAGS=-O2 "${@:2}"
    make -j"$(nproc)" "$1"
}

with_qt() {
    with_cmake . -DBUILD_SHARED_LIBS=ON -DQT_UNITY_BUILD=ON -DQT_GENERATE_SBOM=OFF "$@"
}

# Builds and installs the source package that is unpacked in the current folder.
cross_build() {
    case $1 in
    # Debian leaves out the headers for tablets, which may not be changed.
    qt6-base) with_qt -DINPUT_opengl=no -DFEATURE_{tabletevent,dbus,sql,xml,concurrent,vulkan,pkg_config}=OFF \
        -DFEATURE_{system_zlib,zstd,direct2d1_1,gif,jpeg,schannel,openssl}=OFF ;;
    qt6-svg | qt6-5compat) with_qt ;;
    qcustomplot) with_cmake . -DUSE_QT_VERSION=6 ;;
    libquazip1-qt6) with_cmake . -DQUAZIP_QT_MAJOR_VERSION=6 -DQUAZIP_{BZIP2,FETCH_LIBS}=OFF -DQUAZIP_INSTALL=ON ;;
    sqlite3)
        with_make lib_install --disable-{shared,tcl,readline}
        install -m 644 sqlite3.h "$prefix/include"
        ;;
    libzstd) with_cmake build/cmake -DZSTD_BUILD_{SHARED,PROGRAMS,TESTS}=OFF ;;
    muparser) with_cmake . -DENABLE_{SAMPLES,OPENMP}=OFF ;;
    fmtlib) with_cmake . -DFMT_{TEST,DOC}=OFF ;;
    spdlog) with_cmake . -DSPDLOG_{FMT_EXTERNAL,NO_TLS}=ON -DSPDLOG_BUILD_EXAMPLE=OFF ;;
    uchardet) with_cmake . -DBUILD_BINARY=OFF ;;
    curl) with_cmake . -DHTTP_ONLY=ON -DCURL_USE_SCHANNEL=ON -DBUILD_{CURL_EXE,EXAMPLES,LIBCURL_DOCS,MISC_DOCS}=OFF \
        -DCURL_{USE_LIBPSL,USE_LIBSSH2,ZLIB,BROTLI,ZSTD}=OFF -DUSE_{NGHTTP2,LIBIDN2}=OFF -DENABLE_CURL_MANUAL=OFF ;;
    libiberty) (cd libiberty && with_make install --enable-install-libiberty) ;;
    rapidcheck) with_cmake . ;;
    esac
}

# APT, with lists of its own that hold this machine's Debian sources.
apt_sources() {
    apt-get -qq -o Dir::Etc::SourceList="$cache/apt/sources.list" -o Dir::Etc::SourceParts=- -o APT::Sandbox::User="$(id -un)" \
        -o Dir::State::Lists="$cache/apt/lists" -o Dir::Cache="$cache/apt" "$@"
}

list_sources() {
    mkdir -p "$cache/apt/lists/partial"
    apt_get update || true
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' 'Codename: trixie' |
        sort -u >"$cache/apt/sources.list"
    apt_sources update
}

# The package's own files stay in sources/NAME, since whoever passes on the program owes them to its users.
build_library() {
    local download=$cache/sources/$1 tree=$cache/tree log=$cache/$1.log
    rm -rf "$download" "$tree"
    mkdir -p "$download" "$prefix/licences"
    (cd "$download" && apt_sources source --download-only "$1")
    dpkg-source --no-copy -x "$download"/*.dsc "$tree" &>"$log"
    # In the background, since a shell whose status is tested goes on after a failure.
    (cd "$tree" && cross_build "$1") &>>"$log" &
    if ! wait $!; then
        tail -n 30 "$log" >&2
        echo "$1 did not build. All that it said is in $log." >&2
        exit 1
    fi
    cp "$tree/debian/copyright" "$prefix/licences/$1.txt"
    rm -rf "$tree" "$log"
}

build_libraries() {
    local package listed=
    for package in "${source_packages[@]}"; do
        # The licence is installed last.
        [ ! -e "$prefix/licences/$package.txt" ] || continue
        [ -n "$listed" ] || list_sources
        listed=yes
        phase "$package for Windows" build_library "$package"
    done
}
