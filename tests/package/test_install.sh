#!/usr/bin/env bash
# Installs a build, moves what it installed, and tries that. usage: test_install.sh BUILD_FOLDER
source "$(dirname "$0")/testing.sh"
build=$1

# DESTDIR keeps a build whose folders are absolute from reaching the system.
install_and_move() {
    succeed env DESTDIR="$PWD/staged" cmake --install "$build" --prefix /first
    mv staged/first moved
}

test_an_installation_works_wherever_it_is_moved() {
    install_and_move
    run grep -rIlF -e "$root/" -e "$build/" -e /first moved/lib*
    expect_empty .stdout
    "$here/try_prefix.sh" moved
}

test_uninstalling_leaves_only_what_someone_added() {
    install_and_move
    find "$PWD/moved" ! -type d >list
    touch moved/share/hazumi/games/mine.lua
    succeed cmake -Dlist=list -P "$root/cmake/package/uninstall.cmake"
    [[ $(find moved ! -type d) == moved/share/hazumi/games/mine.lua ]]
    [[ $(find moved -name '*hazumi*') == moved/share/hazumi ]]

    run cmake -Dlist=list -P "$root/cmake/package/uninstall.cmake"
    expect_status 1
    expect_in .stderr "There is no list"
}

run_tests
