#!/usr/bin/env bash
# Uses a whole installation of Hazumi as a stranger would. usage: try_prefix.sh PREFIX
source "$(dirname "$0")/testing.sh"

prefix=$(cd "${1:?usage: try_prefix.sh PREFIX}" && pwd) || exit 2
hazumi=$prefix/bin/hazumi
games=$prefix/share/hazumi/games
for module in "$prefix"/lib*/{,*/}pkgconfig/hazumi.pc; do
    [[ ! -f $module ]] || libraries=${module%/pkgconfig/*}
done
export PKG_CONFIG_LIBDIR=${libraries:?$prefix has no hazumi.pc}/pkgconfig

# The functions that a header declares, with those that it includes, as the compiler sees them.
declared_in() {
    "$CC" -E -P "$prefix/include/hazumi/$1" | tr '\n;' ' \n' |
        sed -nE 's/.*\<extern\>.*[ *]((hz|obaq)_[a-z0-9_]+)\(.*/\1/p' | sort
}

exported_by() {
    nm --dynamic --defined-only "$libraries/$1" | awk '{ print $3 }' | sort
}

test_the_shared_libraries_export_what_their_headers_declare_and_no_more() {
    declared_in hazumi.h >core
    expect_in core hz_world_step
    expect_same core <(exported_by libhazumi.so)
    expect_same <(declared_in bulletml.h | comm -23 - core) <(exported_by libhazumi_bulletml.so)
    # The calls that only obaq.as makes are in no installed header.
    expect_same <(declared_in obaq.h) <(exported_by libhazumi_obaq.so | grep -v ^obaq_hsp)
}

test_the_archives_take_no_name_that_a_program_might_have() {
    nm --extern-only --defined-only "$libraries"/libhazumi{,_bulletml}.a |
        awk 'NF == 3 { print $3 }' >names
    expect_in names hz_world_step
    run grep -viE '^(hz_|_)' names
    expect_empty .stdout
}

test_each_shared_library_has_its_soname_and_lacks_nothing() {
    for library in libhazumi{,_bulletml,_obaq}.so.$soversion; do
        succeed readelf --dynamic "$libraries/$library"
        expect_in .stdout "soname: [$library]"
        expect_not_in .stdout PATH
        succeed ldd -r "$libraries/$library"
        expect_not_in .stdout "undefined symbol"
        expect_not_in .stdout "not found"
    done
    succeed readelf --dynamic "$libraries/libhazumi.so"
    run grep -P 'NEEDED(?!.*\[lib(c|m|pthread)\.so)' .stdout
    expect_empty .stdout
}

# usage: compile COMPILER SOURCE PROGRAM PKG_CONFIG_ARGUMENT...
compile() {
    succeed pkg-config --cflags --libs "${@:4}"
    read -ra flags <.stdout
    succeed "$1" "$consumer/$2" -o "$3" "${flags[@]}"
}

test_c_and_cxx_build_with_pkg_config() {
    compile "$CC" fall.c fall_c hazumi
    compile "$CXX" fall.cpp fall_cxx hazumi
    compile "$CC" fire.c fire hazumi-bulletml
    expect_linked shared fall_c fall_cxx fire
    export LD_LIBRARY_PATH=$libraries
    expect_falls ./fall_c ./fall_cxx
    expect_fires ./fire
}

test_pkg_config_knows_what_the_archives_need() {
    succeed pkg-config --cflags --libs --static hazumi-bulletml
    read -ra flags <.stdout
    succeed "$CC" -static "$consumer/fire.c" -o fire "${flags[@]}"
    expect_fires ./fire
}

test_find_package_gives_the_kind_that_build_shared_libs_asks_for() {
    for choice in static=OFF shared=ON; do
        build_consumer -DSOURCE=find_package -DCMAKE_PREFIX_PATH="$prefix" -DCOMPONENTS=bulletml \
            -DWANTED_VERSION="$soversion" -DBUILD_SHARED_LIBS="${choice#*=}"
        expect_in build/CMakeCache.txt "hazumi_DIR:PATH=$libraries/cmake/hazumi"
        expect_linked "${choice%=*}" build/{fall_c,fall_cxx,fire}
        expect_falls build/fall_c build/fall_cxx
        expect_fires build/fire
    done
}

test_find_package_says_what_it_cannot_give() {
    configure -DSOURCE=find_package -DCMAKE_PREFIX_PATH="$prefix" -DCOMPONENTS=obaq \
        -DCMAKE_DISABLE_FIND_PACKAGE_EXPAT=ON
    expect_status 0
    configure -DCOMPONENTS=bulletml
    expect_status 1
    expect_in .stderr expat
    configure -DCOMPONENTS=sound
    expect_status 1
    expect_in .stderr "no component 'sound'"
    configure -DCOMPONENTS= -DWANTED_VERSION="$((${version%%.*} + 1)).0"
    expect_status 1
    expect_in .stderr "version: $version"
}

test_all_parts_have_one_version() {
    succeed "$hazumi" --version
    [[ $(<.stdout) == "hazumi $version" ]]
    for module in hazumi hazumi-bulletml hazumi-obaq; do
        succeed pkg-config --exact-version="$version" $module
    done
    [[ -f $libraries/libhazumi.so.$version ]]
    gzip -cdf "$prefix"/share/man/man1/hazumi.1* >page
    expect_in page "Hazumi $version"
}

test_every_game_is_installed_and_a_copy_plays_the_same() {
    export XDG_DATA_HOME=$PWD/saves
    for main in "$root"/games/*/main.lua; do
        game=$(basename "${main%/*}")
        expect_same -r -x '.*' "${main%/*}" "$games/$game"
        cp -r "$games/$game" .
        succeed "$hazumi" run "$games/$game" --headless --frames 10 --hash
        expect_in .stdout hash=
        cp .stdout original
        succeed "$hazumi" run "$game" --headless --frames 10 --hash
        [[ $(<.stdout) == "$(<original)" ]]
    done
    [[ ! -e $games/art ]]
}

test_the_default_game_has_its_font_and_its_sound() {
    export XDG_DATA_HOME=$PWD/saves
    succeed "$hazumi" run --headless --frames 30 --screenshot frame.png --wav sound.wav
    expect_empty .stderr
    [[ -s frame.png && $(tail -c +45 sound.wav | tr -d '\0' | wc -c) -gt 1000 ]]
}

test_the_licence_the_manual_and_the_bindings_are_there() {
    manual=$prefix/share/doc/hazumi
    cmp -s "$root/LICENSE" "$manual/LICENSE" || expect_same "$root/LICENSE" "$manual/copyright"
    expect_same "$root/README.md" "$manual/README.md"
    expect_same -r "$root/docs" "$manual/docs"
    [[ -f $manual/docs/../examples/first_world.c && -f $manual/docs/../games/shooter/main.lua ]]
    expect_same -r "$root/runner/annotations" "$prefix/share/hazumi/annotations"
    expect_same "$root/bindings/hsp/obaq.as" "$prefix/share/hazumi/hsp/obaq.as"
}

run_tests
