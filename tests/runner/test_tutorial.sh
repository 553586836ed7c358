#!/bin/sh
# Follows docs/tutorial.md: from `hazumi new`, through each of its edits, to games/shooter.
# shellcheck source=testing.sh
. "$(dirname "$0")/testing.sh"

check "new makes a game" ends_with 0 'Made a game in shooter.*' new shooter
check "with the annotations" diff -r "$root/runner/annotations" shooter/.hazumi
check "which its settings name" grep -qF '".hazumi"' shooter/.luarc.json
printf '600\n' >still.txt
check "it plays" ends_with 0 '*state.score=[1-9]*' run shooter --headless --input still.txt --state
check "new overwrites nothing" ends_with 1 'shooter: cannot make the game: it is there already*' \
    new shooter
check "new needs a folder" ends_with 2 "*one new folder must follow 'new'*" new
mkdir empty
check "an empty folder will do" ends_with 0 '*' new empty
mkdir here
(cd here && "$hazumi" new . >../out.txt && "$hazumi" check . >../out.txt) || true
check "even the present one" grep -q ': ok' out.txt

awk '/^```lua/ { file = sprintf("edit_%02d.txt", ++n); next } /^```/ { file = "" }
     file { print >file }' "$root/docs/tutorial.md"

# A piece of an edit replaces the one that begins with the same two words, or goes above the enemy.
printf '100 left fire\n200 right fire\n' >play.txt
for edit in edit_*.txt; do
    awk -v RS= '
        NR == FNR { piece[$1 $2] = $0; order[++pieces] = $1 $2; next }
        { old[++olds] = $0; name[olds] = $1 $2; known[$1 $2] = 1 }
        END {
            for (i = 1; i <= olds; i++) {
                for (j = 1; name[i] == "localenemy" && j <= pieces; j++) {
                    if (!(order[j] in known)) { print piece[order[j]] "\n" }
                }
                print (name[i] in piece ? piece[name[i]] : old[i]) (i < olds ? "\n" : "")
            }
        }' "$edit" shooter/main.lua >edited.lua
    mv edited.lua shooter/main.lua
    check "after $edit it plays" ends_with 0 '*' run shooter --headless --input play.txt
done
check "the result passes check" ends_with 0 '*: ok' check shooter
check "and is games/shooter" diff -r -x '.*' "$root/games/shooter" shooter

finish
