# shellcheck shell=sh
# testing.sh for scripts that drive a window: it starts them again on a display of their own.
if [ "${2-}" != inside ]; then
    for tool in xvfb-run xauth xdotool; do
        command -v $tool >/dev/null || { echo "skipped: there is no $tool" && exit 77; }
    done
    frames=$(mktemp -d) # where the display keeps its pixels
    trap 'rm -rf "$frames"' EXIT
    xvfb-run --auto-servernum --server-args="-screen 0 1024x768x24 -noreset -fbdir $frames" \
        sh "$0" "$1" inside "$frames"
    exit
fi

display=$DISPLAY
pixels=$3/Xvfb_screen0
# shellcheck source=testing.sh
. "$(dirname "$0")/testing.sh"
export DISPLAY="$display" SDL_VIDEODRIVER=x11
export ASAN_OPTIONS=detect_leaks=0 # the X and OpenGL libraries keep memory until the end

# usage: eventually COMMAND...
# Tries until it succeeds, for longer than even a loaded machine needs.
eventually() {
    for _ in $(seq 1000); do
        "$@" && return 0
        sleep 0.03
    done
    echo "the title is: $(xdotool getwindowname "$window")"
    return 1
}

# usage: play TITLE ARGUMENT...
# Starts the program as $game, and waits for its $window, which it moves to the top left corner.
play() {
    title=$1
    shift
    timeout 200 "$hazumi" "$@" >said.txt 2>&1 &
    # shellcheck disable=SC2034 # for the scripts
    game=$!
    window=$(timeout 60 xdotool search --sync --onlyvisible --name "$title")
    xdotool windowmove "$window" 0 0 windowfocus --sync "$window"
}

has_title() {
    # shellcheck disable=SC2254 # it is meant as a pattern
    case $(xdotool getwindowname "$window") in $1) return 0 ;; esac
    return 1
}

# usage: title_becomes PATTERN
title_becomes() {
    eventually has_title "$1"
}

# usage: shows X Y RRGGBB
shows() {
    from_end=$((((768 - $2) * 1024 - $1) * 4))
    test "$(od -An -tx1 -N3 -j $(($(wc -c <"$pixels") - from_end)) "$pixels" |
        awk '{ print $3 $2 $1 }')" = "$3"
}

hides() {
    ! shows "$@"
}
