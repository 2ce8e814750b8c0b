# shellcheck shell=bash disable=SC2154
# Builds Granary's libraries as static ones, from Debian's source packages, into a cache outside the checkout.
# Needs $root.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/granary
source_packages=(libsdl2 libsdl2-image libsdl2-ttf libsdl2-mixer freetype yaml-cpp fmtlib zlib libzip
    qr-code-generator)

# Asks apt through a list and a state of its own, so that the system's are left alone and root is not needed.
fetch_sources() {
    local sources=$cache/sources apt=$cache/apt list package version
    [[ -f $sources/complete && $(<"$sources/complete") == "${source_packages[*]}" ]] && return
    echo "Fetching the libraries' sources"
    rm -rf "$sources" "$apt"
    mkdir -p "$sources" "$apt"/{parts,lists/partial,cache}
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        [[ ! -f $list ]] || sed -E 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" >"$apt/parts/${list##*/}"
    done
    local options=(-qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$apt/parts"
        -o Dir::State::Lists="$apt/lists" -o Dir::Cache="$apt/cache" -o APT::Sandbox::User="$(id -un)")
    # One unreachable source fails the update, though the others may have all that is needed.
    apt-get "${options[@]}" update 2>/dev/null || true
    for package in "${source_packages[@]}"; do
        # The newest that the mirror has: it may list a version whose files it lacks.
        for version in $(apt-cache "${options[@]}" madison "$package" | awk '/Sources$/ {print $3}' | sort -rV); do
            (cd "$apt" && apt-get "${options[@]}" source --download-only --only-source "$package=$version" &>/dev/null) && break
        done
        compgen -G "$apt/${package}_*.dsc" >/dev/null || {
            echo "apt has no source package of $package. The ports are built on Debian 12."
            return 2
        }
        if [[ $package == qr-code-generator ]]; then
            # Its author's archive is all that is needed, and a mirror may lack Debian's additions to it.
            mkdir -p "$sources/$package/debian"
            tar -xf "$apt/${package}_"*.orig.tar.gz -C "$sources/$package" --strip-components=1
            sed -n '/^License$/,$p' "$sources/$package/Readme.markdown" >"$sources/$package/debian/copyright"
        else
            dpkg-source --no-check --no-copy -q -x "$apt/${package}_"*.dsc "$sources/$package"
        fi
    done
    rm -rf "$apt"
    echo "${source_packages[*]}" >"$sources/complete"
}

# build_library PACKAGE CMAKE_OPTION..., with the caller's $prefix and $toolchain. It is built again when either its
# options or the toolchain file change.
build_library() {
    local project=$root/ports/$1 work=$prefix/work stamp=$prefix/built/$1 recipe
    recipe="$* $(cat /dev/null ${toolchain:+"$toolchain"})"
    [[ -f $stamp && $(<"$stamp") == "$recipe" ]] && return
    fetch_sources
    echo "Building $1 in $prefix"
    [[ -d $project ]] || project=$cache/sources/$1
    rm -rf "$work"
    {
        cmake -S "$project" -B "$work" -G Ninja -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF \
            -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O2 -DNDEBUG -ffunction-sections -fdata-sections" -DCMAKE_INSTALL_LIBDIR=lib \
            -DCMAKE_{INSTALL_PREFIX,PREFIX_PATH}="$prefix" ${toolchain:+--toolchain "$toolchain"} "${@:2}" &&
            cmake --build "$work" --parallel "$(nproc)" --target install
    } >"$prefix/build.log" 2>&1 || {
        tail -n 30 "$prefix/build.log"
        return 1
    }
    rm -rf "$work"
    cp "$cache/sources/$1/debian/copyright" "$prefix/licences/$1.txt"
    echo "$recipe" >"$stamp"
}

# These are only headers. A cross compiler gets their folders, and never the rest of /usr/include.
link_header_libraries() {
    local entry
    for entry in boost:libboost-dev CLI:libcli11-dev nlohmann:nlohmann-json3-dev utf8cpp:libutfcpp-dev; do
        ln -sf "/usr/include/${entry%:*}" "$prefix/include/"
        cp "/usr/share/doc/${entry#*:}/copyright" "$prefix/licences/${entry#*:}.txt"
    done
}

# require_libraries SYSTEM [TOOLCHAIN_FILE] sets $prefix to the folder that holds them.
require_libraries() {
    prefix=$cache/libraries-$1
    local toolchain=${2-}
    mkdir -p "$prefix"/{built,licences}

    build_library libsdl2 -DSDL_{SHARED,TEST,VULKAN,KMSDRM,SNDIO,JACK,NAS,ESD,LIBSAMPLERATE,RENDER_METAL}=OFF
    build_library zlib -DSOURCE="$cache/sources/zlib"
    # FreeType's own copy of zlib would clash with that one.
    build_library freetype -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON -DFT_REQUIRE_ZLIB=ON
    build_library libsdl2-image -DSDL2IMAGE_{SAMPLES,VENDORED,AVIF,GIF,JXL,LBM,PCX,PNM,QOI,TGA,TIF,WEBP,XCF,XPM,XV}=OFF \
        -DSDL2IMAGE_BACKEND_STB=ON
    build_library libsdl2-ttf -DSDL2TTF_{SAMPLES,VENDORED,HARFBUZZ}=OFF
    # MP3 stays on, since the mixer doesn't link without it.
    build_library libsdl2-mixer -DSDL2MIXER_{SAMPLES,VENDORED,CMD,FLAC,MOD,MIDI,OPUS}=OFF -DSDL2MIXER_VORBIS=STB
    build_library yaml-cpp -DYAML_CPP_BUILD_{TESTS,TOOLS,CONTRIB}=OFF
    build_library fmtlib -DFMT_{TEST,DOC}=OFF
    # arc4random would tie the Linux archive to a newer C library.
    build_library libzip -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF -DHAVE_ARC4RANDOM=OFF \
        -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA,ZSTD}=OFF
    build_library qr-code-generator -DSOURCE="$cache/sources/qr-code-generator"
    link_header_libraries
} >&2
