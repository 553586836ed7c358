#!/usr/bin/env bash
# The man page keeps up with the program. usage: test_man_page.sh PROGRAM MAN_PAGE
source "$(dirname "$0")/testing.sh"
hazumi=$1 page=$2

# The headings of a section's entries, as plain text.
entries_of() {
    awk -v title=".SH $1" '/^\.SH/ { inside = $0 == title } inside && tag { print }
                           { tag = $0 == ".TP" }' "$page" |
        sed -E 's/^\.[BIR]+ //; s/\\-/-/g; s/"//g; s/  +/ /g' | sort
}

test_it_has_the_options_of_the_help_with_their_arguments() {
    succeed "$hazumi" --help
    grep -oE -- '(^  |\[| \| |hazumi )--[a-z-]+( [A-Z][^] ]*)?' .stdout | sed 's/^[^-]*//' |
        sort -u >options
    expect_in options "--frames N"
    expect_same options <(entries_of OPTIONS)
}

test_it_has_the_commands_of_the_help() {
    succeed "$hazumi" --help
    sed -nE 's/^(usage:| {6}) hazumi ([a-z]+).*/\2/p' .stdout | sort >commands
    expect_in commands run
    expect_same commands <(entries_of COMMANDS)
    expect_same commands <(sed -nE 's/^\.B hazumi ([a-z]+)$/\1/p' "$page" | sort)
}

test_it_has_the_variables_that_the_program_reads() {
    grep -rhoP 'getenv\("\KHAZUMI_\w+' "$root/src" "$root/runner" | sort -u >variables
    expect_in variables HAZUMI_SIMD
    expect_same variables <(entries_of ENVIRONMENT | grep ^HAZUMI_)
}

run_tests
