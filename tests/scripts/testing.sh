# shellcheck shell=bash
# What the shell tests share. A test is a function whose name starts with test_; it runs in an
# empty folder of its own, and stops at the first command that fails.

# Runs a command, and keeps its exit status, output and errors for the checks below.
run() {
    status=0
    "$@" >.stdout 2>.stderr || status=$?
}

fail() {
    printf '%s\n--- output\n%s\n--- errors\n%s\n' "$1" "$(cat .stdout)" "$(cat .stderr)" >&2
    exit 1
}

expect_status() {
    [[ $status == "$1" ]] || fail "the exit status is $status, not $1"
}

expect_in() {
    grep -qF -- "$2" "$1" || fail "$1 lacks \"$2\""
}

expect_not_in() {
    [[ $(<"$1") != *"$2"* ]] || fail "$1 has \"$2\""
}

expect_empty() {
    [[ ! -s $1 ]] || fail "$1 is not empty"
}

run_tests() {
    local name folder passed=0 failed=0
    for name in $(compgen -A function test_); do
        folder=$(mktemp -d)
        # Not in a condition, where bash would ignore -e.
        (
            set -eu
            cd "$folder"
            "$name"
        )
        case $? in
        0) passed=$((passed + 1)) ;;
        *) failed=$((failed + 1)) && echo "FAILED: $name" >&2 ;;
        esac
        rm -rf "$folder"
    done
    echo "$passed passed, $failed failed"
    ((passed > 0 && failed == 0))
}
