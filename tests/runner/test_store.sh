#!/bin/sh
# The save store: what is kept, for whom, and what becomes of a file that cannot be read.
# shellcheck source=testing.sh
. "$(dirname "$0")/testing.sh"

saves=$XDG_DATA_HOME/hazumi/saves

# usage: plays STATUS PATTERN CODE [FOLDER]    where CODE becomes the on_start of a game
plays() {
    folder=${4:-game}
    mkdir -p "$folder"
    printf 'return hz.game { on_start = function() %s end }' "$3" >"$folder/main.lua"
    ends_with "$1" "$2" run "$folder" --headless --frames 2
}

count='hz.save("runs", hz.saved("runs", 0) + 1) print(hz.saved "runs")'

check "reading alone" plays 0 'nil' 'print(hz.saved "runs")'
check "reading makes no file" test ! -e "$saves"
check "a first run" plays 0 1 "$count"
check "a second run" plays 0 2 "$count"
check "the same game by another path" ends_with 0 3 run "$scratch/game/../game/main.lua" --headless --frames 0
file=$(echo "$saves"/*)
check "one file, and no draft" test -f "$file"

ln "$file" before.save
check "an error loses nothing" plays 1 '*late' "$count error 'late'"
check "the old file is replaced, not written over" grep -qx '"runs" 3' before.save
check "the new file" grep -qx '"runs" 4' "$file"
check "nil removes" plays 0 'none' 'hz.save("runs", nil) print(hz.saved("runs", "none"))'

cp "$here/saves/version_1.save" "$file"
check "a file of version 1" plays 0 ok '
    local s = hz.saved "settings"
    assert(hz.saved "best" == (1 << 53) + 1 and hz.saved "name" == "弾み \"quoted\"\n\\")
    assert(s[2] == "x" and s[0.5] == -math.huge and s.at == hz.vec2(1.5, -2) and s.full == false)
    assert(next(s.none) == nil and s.volume == 0.1 and math.type(s[true]) == "float")
    for _, name in ipairs { "best", "name", "settings" } do
      local value = hz.saved(name)
      hz.save(name, nil)
      hz.save(name, value)
    end
    print "ok"'
check "is written back as it was" cmp "$here/saves/version_1.save" "$file"
sed 's/$/\r/' "$here/saves/version_1.save" >"$file"
check "an editor's CRLF" plays 0 9007199254740993 'print(hz.saved "best")'

check "a game of the same name elsewhere" plays 0 nil 'print(hz.saved "best")' other/game
cp game/main.lua game/second.lua
check "another game in the folder" ends_with 0 nil run game/second.lua --headless --frames 0
mv "$XDG_DATA_HOME" data
echo "hz.read 'data/hazumi/saves/$(basename "$file")'" >above.lua
XDG_DATA_HOME=$scratch/data
check "a game whose folder holds the saves" ends_with 1 '*cannot read save stores*' run above.lua --headless
XDG_DATA_HOME=$scratch/.data
mv data "$XDG_DATA_HOME"

for damaged in '' 'hazumi save 1\n"runs" 7\n' 'hazumi save 1\n"runs" {1=\nend\n' 'print("ran")' \
    'hazumi save 1\n"runs" print("ran")\nend\n' 'hazumi save 1\n"runs" 7\000\nend\n'; do
    printf '%b' "$damaged" | tee damaged.txt >"$file"
    check "damaged: $damaged" plays 0 1 "$count"
    check "is said" grep -q "cannot read the save store: .*; it is kept as $file.damaged-" err.txt
    check "is kept" cmp damaged.txt "$file".damaged-*
    rm "$file".damaged-*
done

printf 'hazumi save 2\nwho knows\n' | tee later.txt >"$file"
check "a later version" plays 0 1 "$count"
check "is said" grep -q 'a later version of Hazumi wrote it; it is left as it is' err.txt
check "is left alone" cmp later.txt "$file"
rm "$file"

check "a function" plays 1 '*:1: hz.save: what is saved must be *, not a function' 'hz.save("a", { print })'
check "a body" plays 1 '*, not a Body' 'hz.save("a", hz.body { shape = hz.circle(1) })'
check "a table as a key" plays 1 "*a saved table's key must be*" 'hz.save("a", { [{}] = 1 })'
check "a circle" plays 1 '*a table holds itself*' 'local t = {} t.t = t hz.save("a", t)'
check "NaN" plays 1 '*NaN cannot be saved' 'hz.save("a", 0 / 0)'
check "no value" plays 1 '*the value is missing*hz.saved' 'hz.save("a")'
check "a refusal writes nothing" test ! -e "$file"
check "too much" plays 1 '*larger than 1 MiB*' 'for i = 1, 3 do hz.save("a" .. i, ("x"):rep(400000)) end'
check "what fitted is kept" plays 0 '400000?nil' 'print(#hz.saved "a2", hz.saved "a3")'

rm -r "$XDG_DATA_HOME"
mkdir "$XDG_DATA_HOME"
ln -s nowhere "$XDG_DATA_HOME/hazumi"
check "no place to write" plays 0 1 "$count"
check "is said" grep -q 'cannot write the save store' err.txt

finish
