#!/usr/bin/env bash
# What the Makefile would run. usage: test_makefile.sh PROJECT_ROOT
source "$(dirname "$0")/testing.sh"
root=$1

# usage: plan TARGET [VARIABLE=VALUE...]
plan() {
    run env -u DISPLAY -u WAYLAND_DISPLAY -u MAKEFLAGS "${@:2}" \
        make --dry-run --no-print-directory --file "$root/Makefile" "$1"
    expect_status 0
}

test_the_demo_opens_a_window_on_either_kind_of_display() {
    for display in DISPLAY=:0 WAYLAND_DISPLAY=wayland-0; do
        plan demo $display
        [[ $(tail -n 1 .stdout) == "build/hazumi run" ]]
    done
}

test_the_demo_takes_a_picture_with_no_display() {
    plan demo
    expect_in .stdout "build/hazumi run --headless --frames 600 --screenshot build/demo.png"
}

test_demo_and_test_install_first_and_plain_make_never_does() {
    for target in demo test; do
        plan $target
        [[ $(head -n 1 .stdout) == "scripts/install_packages.sh build"* ]]
    done
    plan all
    expect_not_in .stdout install_packages
}

test_a_staged_install_leaves_the_systems_loader_alone() {
    plan install DESTDIR=/staged PREFIX=/opt/hazumi
    expect_in .stdout 'cmake --install build --prefix "/opt/hazumi"'
    expect_not_in .stdout ldconfig
}

run_tests
