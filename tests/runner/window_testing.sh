# shellcheck shell=sh
# testing.sh for scripts that drive a window: it starts them again on a display of their own.
if [ "${2-}" != inside ]; then
    for tool in xvfb-run xauth xdotool; do
        command -v $tool >/dev/null || { echo "skipped: there is no $tool" && exit 77; }
    done
    exec xvfb-run --auto-servernum --server-args='-screen 0 1024x768x24 -noreset' sh "$0" "$1" inside
fi

display=$DISPLAY
# shellcheck source=testing.sh
. "$(dirname "$0")/testing.sh"
export DISPLAY="$display" SDL_VIDEODRIVER=x11
export ASAN_OPTIONS=detect_leaks=0 # the X and OpenGL libraries keep memory until the end
