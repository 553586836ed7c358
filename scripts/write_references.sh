#!/bin/sh
# Writes the two references from the public headers and the Lua annotations. Run it when those
# change.
#
# usage: write_references.sh [FOLDER]    by default docs/
set -eu
export LC_ALL=C

root=$(cd "$(dirname "$0")/.." && pwd)
folder=${1:-$root/docs}

# usage: write LANGUAGE SOURCE...
write() {
    language=$1
    shift
    page=$(awk -f "$root/scripts/references/markdown.awk" \
        -f "$root/scripts/references/$language.awk" "$@")
    printf '%s\n' "$page" >"$folder/reference-$language.md"
}

write c "$root"/include/hazumi/*.h
write lua "$root"/runner/annotations/*.lua
