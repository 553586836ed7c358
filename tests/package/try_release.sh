#!/usr/bin/env bash
# The slow tests, for `make package-test`: the .deb and the tarball in a folder, and FetchContent
# of the last commit. Nothing is installed on the system.
#
# usage: try_release.sh FOLDER
source "$(dirname "$0")/testing.sh"

packages=$(cd "${1:?usage: try_release.sh FOLDER}" && pwd) || exit 2
deb=$(echo "$packages"/hazumi_"$version"_*.deb)

test_the_tarball_works_where_it_is_unpacked() {
    tar -xzf "$packages"/hazumi-"$version"-*.tar.gz
    "$here/try_prefix.sh" hazumi-*/
}

test_the_files_of_the_deb_work() {
    dpkg-deb --extract "$deb" system
    PKG_CONFIG_SYSROOT_DIR=$PWD/system "$here/try_prefix.sh" system/usr
}

# The loader tells which libraries the program really asks for, late ones too.
test_the_deb_depends_on_what_the_program_loads() {
    dpkg-deb --extract "$deb" system
    succeed env LD_DEBUG=files XDG_DATA_HOME="$PWD" SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy \
        system/usr/bin/hazumi run --frames 60
    grep -oP 'file=\K\S+(?= .*needed by system/usr/bin/hazumi)' .stderr >loaded
    grep -oP 'file=\Klib(SDL2_mixer|fluidsynth)\S+' .stderr >>loaded
    expect_in loaded mixer
    expect_in loaded fluidsynth

    architecture=$(dpkg-deb --field "$deb" Architecture)
    for package in $(dpkg-deb --field "$deb" Depends | tr , '\n' | awk '{ print $1 }'); do
        dpkg-query --listfiles "$package:$architecture" 2>/dev/null || dpkg-query --listfiles "$package"
    done >files
    while read -r library; do
        expect_in files "/$library"
    done <loaded
    expect_in files .ttf
    expect_in files .sf2
}

test_lintian_finds_no_error_or_warning() {
    succeed lintian --fail-on error,warning "$deb"
}

test_c_and_cxx_build_with_fetch_content() {
    build_consumer -DSOURCE="file://$root" -DTAG="$(git -C "$root" rev-parse HEAD)" \
        -DHAZUMI_BULLETML=ON -DCOMPONENTS=bulletml
    expect_linked static build/{fall_c,fall_cxx,fire}
    expect_falls build/fall_c build/fall_cxx
    expect_fires build/fire
}

run_tests
