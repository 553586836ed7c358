#!/usr/bin/env bash
# The layer check, on made-up trees. usage: test_check_layers.sh PROJECT_ROOT
source "$(dirname "$0")/testing.sh"
check=$1/scripts/check_layers.sh

layers=(base geometry motion physics swarm world bulletml obaq)

# usage: write FILE [LINE...]
write() {
    mkdir -p "$(dirname "$1")"
    printf '%s\n' "${@:2}" >"$1"
}

make_tree() {
    write include/hazumi/api.h '#include <stdint.h>'
    write include/hazumi/hazumi.h '#include "api.h"'
    for layer in "${layers[@]}"; do
        write "src/$layer/own.h" '#include <hazumi/api.h>'
    done
    write src/base/lanes/avx2.h '#include <immintrin.h>'
    write src/base/lanes.h '#include "base/lanes/avx2.h"'
    write src/base/lanes_vec2.h '#include "base/lanes.h"'
    write runner/window.h
    write tests/testing.h
}

# usage: expect_fault FILE LINE MESSAGE
expect_fault() {
    make_tree
    write "$1" '// A comment.' "$2"
    run "$check" .
    expect_status 1
    expect_in .stderr "$1:2: $3"
    rm "$1"
}

test_a_sound_tree_passes() {
    make_tree
    write src/world/step.c '#include "physics/own.h"' '#include "own.h"' '#include <math.h>' \
        '// #include "obaq/own.h"'
    write src/swarm/kernels/move.c '#include "base/lanes_vec2.h"' '#include "../own.h"'
    write runner/paint/sky.c '#include "window.h"' '#include "generated.inc"' '#include <SDL.h>'
    write examples/ball.c '#include <hazumi/hazumi.h>'
    write tests/base/test_lanes.c '#include "base/lanes.h"' '#include "world/own.h"'
    run "$check" .
    expect_status 0
    expect_empty .stderr
}

test_each_layer_includes_exactly_those_before_it() {
    local -A allowed=(
        [base]="base" [geometry]="base geometry" [motion]="base motion"
        [physics]="base geometry motion physics" [swarm]="base geometry motion swarm"
        [world]="base geometry motion physics swarm world"
        [bulletml]="base geometry motion physics swarm world bulletml" [obaq]="obaq"
    )
    make_tree
    for from in "${layers[@]}"; do
        for to in "${layers[@]}"; do
            write "src/$from/uses_$to.c" "#include \"$to/own.h\""
        done
    done
    run "$check" .
    expect_status 1
    for from in "${layers[@]}"; do
        for to in "${layers[@]}"; do
            if [[ " ${allowed[$from]} " == *" $to "* ]]; then
                expect_not_in .stderr "src/$from/uses_$to.c"
            else
                expect_in .stderr "src/$from/uses_$to.c:1: "
            fi
        done
    done
}

test_programs_and_public_headers_include_public_headers_only() {
    for folder in runner bench examples src/obaq include; do
        expect_fault $folder/a.h '#include "base/own.h"' "$folder may include public headers only"
    done
    expect_fault bench/a.c '#include "../runner/window.h"' "bench may include public headers only"
}

test_no_spelling_hides_a_header() {
    for line in '#include "../world/own.h"' '#include "base/../world/own.h"' \
        '#include <world/own.h>' '  #  include"world/own.h"' '#include "./world//own.h"' \
        '#include <hazumi/../../src/world/own.h>' "#include \"$PWD/src/world/own.h\""; do
        expect_fault src/base/a.c "$line" \
            "src/base may include only the layers before its own, not src/world/own.h"
    done
    expect_fault src/base/a.c '#include HEADER' "the header's name must be written out"
}

test_a_link_does_not_hide_a_header() {
    make_tree
    ln -s ../src/base/own.h runner/link.h
    expect_fault runner/a.c '#include "link.h"' "runner may include public headers only"
}

test_a_missing_header_is_judged_by_its_path() {
    expect_fault src/geometry/a.c '#include "motion/later.h"' "src/geometry may include only"
    expect_fault runner/a.c '#include "../src/base/later.h"' "runner may include public"
}

test_folders_outside_the_table_are_refused() {
    expect_fault src/world/a.c '#include "../../tests/testing.h"' "tests/testing.h is in no layer"
    write src/audio/a.c
    run "$check" .
    expect_status 1
    expect_in .stderr "src/audio/a.c: src/audio is not in the table of layers"
}

test_only_kernels_include_lanes() {
    for header in lanes.h lanes_vec2.h lanes/avx2.h; do
        expect_fault src/physics/a.c "#include \"base/$header\"" "only files in a kernels folder"
    done
    expect_fault src/base/a.h '#include "lanes.h"' "only files in a kernels folder"
}

test_a_kernel_header_does_not_carry_lanes_out() {
    write src/physics/kernels/inner.h '#include "base/lanes.h"'
    write src/physics/kernels/a_front.h '#include "inner.h"'
    expect_fault src/physics/a.c '#include "physics/kernels/a_front.h"' "only files in a kernels"
}

run_tests
