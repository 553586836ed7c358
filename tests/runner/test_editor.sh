#!/bin/sh
# The Lua language server finds no fault in the games, with the settings that `hazumi new` writes.
# It is skipped where that server is not installed.
# shellcheck source=testing.sh
. "$(dirname "$0")/testing.sh"

command -v lua-language-server >/dev/null || exit 77

"$hazumi" new made >/dev/null

# usage: is_clean FOLDER
is_clean() {
    lua-language-server --check "$1" --checklevel Warning --logpath "$scratch/log" \
        --metapath "$scratch/meta" >report.txt
}

for game in "$root"/games/*/main.lua; do
    name=$(basename "$(dirname "$game")")
    cp -r "$root/games/$name" .
    cp -r made/.luarc.json made/.hazumi "$name"
    check "$name" is_clean "$name"
    grep -A2 Warning report.txt || true
done

echo 'hz.body { position = true }' >>made/wrong.lua
check "a wrong type is found" test "$(is_clean made || grep -c 'wrong.lua:1' report.txt)" = 1
finish
