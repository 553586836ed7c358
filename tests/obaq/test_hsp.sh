#!/bin/sh
# Runs the cases and the scripts in hsp/ under a real HSP, whose folder HSP_DIR names.
#
# usage: test_hsp.sh LIBRARY hsp3cl|hsp3dish
if [ -z "${HSP_DIR-}" ]; then
    echo "skipped: set HSP_DIR to a folder with hspcmp, hsp3cl, hsp3dish and common/"
    exit 77
fi
runtime=$2
if [ "$runtime" = hsp3dish ] && [ -z "${HAS_XVFB-}" ]; then
    HAS_XVFB=1 exec xvfb-run -a -s '-screen 0 800x600x24' sh "$0" "$@"
fi
screen=${DISPLAY-}
hsp=$(cd "$HSP_DIR" && pwd) || exit 1
# shellcheck source=../runner/testing.sh
. "$(dirname "$0")/../runner/testing.sh"

cp "$root/bindings/hsp/obaq.as" "$root"/examples/hsp/* "$here"/hsp/* .

# usage: passes SCRIPT
passes() {
    "$hsp/hspcmp" -d -i -u --compath="$hsp/common/" -oscript.ax "$1" >said.txt 2>&1 &&
        DISPLAY=$screen SDL_AUDIODRIVER=dummy LD_LIBRARY_PATH=$(dirname "$hazumi") \
            timeout 60 "$hsp/$runtime" script.ax >said.txt 2>&1
    grep -q 'RESULT PASS' said.txt || { grep -v '^PASS' said.txt && false; }
}

[ "$runtime" = hsp3cl ] && flag=--cl || flag=
for case in "$here"/cases/*.case; do
    python3 "$here/case2hsp.py" ${flag:+"$flag"} "$case" >case.hsp
    check "$case" passes case.hsp
done

# usage: include_then SCRIPT HEADER...
include_then() {
    script=$1
    shift
    printf '#include "%s"\n' "$@" checks.as "$script" >main.hsp
    check "$script after $*" passes main.hsp
}

include_then calling.hsp "$runtime.as" obaq.as
include_then calling.hsp obaq.as "$runtime.as" obaq.as
include_then additions.hsp "$runtime.as" obaq.as
include_then own_names.hsp "$runtime.as" strict.as obaq.as
if [ "$runtime" = hsp3dish ]; then
    include_then drawing.hsp hsp3dish.as obaq.as
    sed 's/await 16/frames++ : if frames == 30 : logmes "RESULT PASS" : end/' toys.hsp >short.hsp
    check "the example plays" passes short.hsp
fi

# usage: windows_loads DLL MACRO    Compiles for Windows, where a runtime's header defines MACRO.
windows_loads() {
    printf '%s\n' '#undef _hsplinux' "#define global $2" '#include "obaq.as"' qreset >windows.hsp
    "$hsp/hspcmp" -i -u --compath="$hsp/common/" -owindows.ax windows.hsp >said.txt 2>&1 &&
        grep -qaF "$1" windows.ax
}

check "32-bit Windows" windows_loads hazumi_obaq.dll __hsp3utf__
check "64-bit Windows" windows_loads hazumi_obaq64.dll __hsp64__
finish
