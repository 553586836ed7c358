#!/usr/bin/env bash
# hazumi-bench as its user meets it. usage: test_command_line.sh PROGRAM
source "$(dirname "$0")/../scripts/testing.sh"
bench=$1

# usage: expect_bad_usage MESSAGE ARGUMENT...
expect_bad_usage() {
    run "$bench" "${@:2}"
    expect_status 2
    expect_in .stderr "$1"
    expect_in .stderr "usage: hazumi-bench"
    expect_empty .stdout
}

test_bad_usage_names_its_cause() {
    expect_bad_usage 'there is no scene "%s%n"' '%s%n'
    expect_bad_usage 'there is no scene ""' ''
    expect_bad_usage 'give one scene' pile gas
    expect_bad_usage 'there is no option "--fast"' pile --fast
    expect_bad_usage 'there is no engine "ode"' pile --engine ode
    expect_bad_usage 'the loop engine cannot run pile' --engine loop pile
    expect_bad_usage '--engine needs a value' pile --engine
    expect_bad_usage '--runs needs a value' pile --runs
    expect_bad_usage '--threads is "65"' pile --threads 65
    expect_bad_usage 'cannot run swarm on several threads' swarm --engine loop --threads 2
    for runs in 0 -1 1.5 3x '' 1001 99999999999999999999; do
        expect_bad_usage "--runs is \"$runs\"" pile --runs "$runs"
    done
}

test_help_lists_the_scenes() {
    run "$bench" --help
    expect_status 0
    for scene in pyramid pile tumbler gas small swarm swarm-1m; do
        expect_in .stdout "  $scene "
    done
}

test_a_scene_prints_one_line() {
    local n='[0-9]+\.[0-9]+'
    local line="^ms=$n rss_mb=$n pen_mean_mm=$n pen_max_mm=$n escaped=0 hash=[0-9a-f]{16}\$"
    run "$bench" small --runs 2
    expect_status 0
    [[ $(<.stdout) =~ $line ]] || fail "that is not the line of small"
}

test_a_rollback_prints_one_line() {
    local n='[0-9]+\.[0-9]+'
    local line="^ms=$n step_ms=$n steps=$n size_mb=$n\$"
    run "$bench" rollback --runs 1
    expect_status 0
    [[ $(<.stdout) =~ $line ]] || fail "that is not the line of rollback"
    expect_bad_usage 'the loop engine cannot run snapshot' snapshot --engine loop
}

test_threads_end_in_the_same_world() {
    run "$bench" small --runs 1
    local hash
    hash=$(grep -o 'hash=.*' .stdout)
    run "$bench" small --runs 1 --threads 2
    expect_status 0
    expect_in .stdout "$hash"
}

run_tests
