#!/usr/bin/env bash
# The package installer, with stand-ins for the system's tools: it never reaches the real ones.
# usage: test_install_packages.sh PROJECT_ROOT
# shellcheck disable=SC2016 # the stand-ins expand their own variables
source "$(dirname "$0")/testing.sh"
installer=$1/scripts/install_packages.sh

# usage: stand_in NAME SCRIPT
stand_in() {
    printf '#!/bin/sh\n%s\n' "$2" >"bin/$1"
    chmod +x "bin/$1"
}

# usage: make_debian USER_ID MISSING_PACKAGE...
make_debian() {
    mkdir bin
    ln -s "$(command -v grep)" "$(command -v env)" bin
    printf '%s\n' "${@:2}" >missing
    : >calls
    stand_in id "echo $1"
    stand_in dpkg-query 'grep -qxF -- "$4" missing && echo config-files || echo installed'
    stand_in apt-get 'echo "$DEBIAN_FRONTEND apt-get $*" >>calls'
}

install() {
    run env PATH="$PWD/bin" "$installer" "$@"
}

test_nothing_happens_when_all_is_there() {
    make_debian 1000
    install build test lint
    expect_status 0
    expect_empty calls
    expect_empty .stdout
}

test_root_updates_and_installs_only_what_the_groups_lack() {
    make_debian 0 cmake xvfb shellcheck
    install build test
    expect_status 0
    [[ $(<calls) == "noninteractive "*" update"$'\n'"noninteractive "*" install -y "* ]]
    [[ $(<calls) == *" --no-install-recommends cmake xvfb" ]]
}

test_32_bit_wine_first_gets_its_architecture() {
    make_debian 0 wine32:i386
    stand_in dpkg 'echo "dpkg $*" >>calls'
    install cross
    expect_status 0
    [[ $(<calls) == "dpkg --add-architecture i386"$'\n'*" update"$'\n'*" wine32:i386" ]]
}

test_another_user_goes_through_sudo() {
    make_debian 1000 cmake
    stand_in sudo 'echo sudo >>calls; "$@"'
    install build
    expect_status 0
    [[ $(grep -cx sudo calls) == 2 ]]
    expect_in calls cmake
}

test_without_sudo_it_says_what_to_run() {
    make_debian 1000 cmake libsdl2-dev
    install build
    expect_status 1
    expect_in .stderr "there is no sudo"
    expect_in .stderr "apt-get install cmake libsdl2-dev"
    expect_empty calls
}

test_a_failed_update_does_not_stop_the_install() {
    make_debian 0 cmake
    stand_in apt-get 'case $* in *update) exit 100 ;; esac; echo "$*" >>calls'
    install build
    expect_status 0
    expect_in calls cmake
}

test_a_failed_install_is_reported() {
    make_debian 0 cmake
    stand_in apt-get 'exit 100'
    install build
    expect_status 1
    expect_in .stderr "apt-get failed"
}

test_another_system_gets_a_list() {
    mkdir bin
    install build
    expect_status 0
    expect_in .stdout liblua5.4-dev
    expect_not_in .stdout xvfb
}

test_an_unknown_group_is_bad_usage() {
    make_debian 0 cmake
    install build docs
    expect_status 2
    expect_empty calls
}

run_tests
