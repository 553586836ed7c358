# shellcheck shell=sh
# What the runner's test scripts share. Their first argument is the program. They work in a folder
# of their own, with no display.
set -eu

hazumi=$1
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck disable=SC2034 # for the scripts
root=$here/../..
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_DATA_HOME="$scratch/.data" # where save stores go
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER

passed=0
failed=0

# usage: check WHAT COMMAND...
check() {
    what=$1
    shift
    if "$@"; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        echo "FAILED: $what"
    fi
}

# usage: ends_with STATUS PATTERN ARGUMENT...
# Runs the program. The shell pattern must match all it prints: to standard output after a success,
# and otherwise to standard error.
ends_with() {
    wanted=$1 pattern=$2 status=0
    shift 2
    "$hazumi" "$@" >out.txt 2>err.txt || status=$?
    if [ "$wanted" = 0 ]; then said=$(cat out.txt); else said=$(cat err.txt); fi
    # shellcheck disable=SC2254 # it is meant as a pattern
    case $status:$said in
    "$wanted":$pattern) return 0 ;;
    esac
    echo "hazumi $*: wanted status $wanted and: $pattern"
    echo "got status $status and: $(cat out.txt err.txt)"
    return 1
}

finish() {
    echo "$passed passed, $failed failed"
    [ "$failed" = 0 ] && [ "$passed" -gt 0 ]
}
