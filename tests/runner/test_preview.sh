#!/bin/sh
# hazumi preview and hazumi check, and where the errors of scripts point.
# shellcheck source=testing.sh
. "$(dirname "$0")/testing.sh"

# usage: top FILE COMMANDS    which stand on line 3
top() {
    printf '<?xml version="1.0"?>\n<bulletml><action label="top">\n%s\n</action></bulletml>\n' "$2" >"$1"
}

# shellcheck disable=SC2016 # BulletML's dollars
top shot.xml '<fire><speed>$rank*10+$rand</speed><bullet/></fire>'
top empty.xml '<wait/>'
top label.xml '<actionRef label="%s%n"/>'
top open.xml '<wait>1'
top endless.xml '<actionRef label="top"/>'
printf 'velocity 1, 2\nfire ring 2, into far, speed 1e6\n' >far.hzs
printf 'wait 1\n  fier\n' >bad.hzs
echo 'print("it ran") return hz.game {}' >game.lua
printf 'return hz.game {\n  size = ,\n}' >broken.lua
mkdir folder && cp game.lua folder/main.lua && cp shot.xml shot.txt

header='frame?fired?live?mean_x?mean_y?rms?emitter_x?emitter_y'
check "--stats" ends_with 0 "$header?1?1?1?0.000000?0.000000?0.000000?0.000000?0.000000?2?1?1?-3.000000?4.000000?5.000000?*" \
    preview shot.xml --headless --stats --frames 2 --rank 0.25 --rand=2.5 --target -30,40
check "the defaults" ends_with 0 '*?2?1?1?0.000000?5.000000?*' preview shot.xml --headless --stats --frames 2 --rand 0
check "--stats drops nothing and plays once" ends_with 0 '*?200?2?2?*?200.000000?400.000000' \
    preview far.hzs --headless --stats --frames 200
check "--hash comes last" ends_with 0 "$header?hash=????????????????" preview shot.xml --headless --stats --frames 0 --hash
check "a screenshot" ends_with 0 '' preview "$root/examples/flower.hzs" --headless --frames 200 --screenshot a.png
check "an empty one" ends_with 0 '' preview "$root/examples/flower.hzs" --headless --frames 0 --screenshot b.png
check "the screenshot has bullets" test "$(wc -c <a.png)" -gt "$(($(wc -c <b.png) * 5))"

check "no file" ends_with 2 "*a file must follow 'preview'*" preview --stats
check "two files" ends_with 2 "*one file*'b'*" preview a b
check "--stats is not for run" ends_with 2 "*unknown option '--stats'*" run --stats
for value in '' high 0,5 nan inf; do
    check "--rank $value" ends_with 2 '*--rank needs a number*' preview shot.xml --rank "$value"
done
for value in 1 '1,' ,1 1,2,3 1e99,0; do
    check "--target $value" ends_with 2 '*--target needs two numbers*' preview shot.xml --target "$value"
done

for command in check preview; do
    check "$command: a missing file" ends_with 1 'none.xml: cannot read the file: No such*' $command none.xml
    check "$command: an empty expression" ends_with 1 'empty.xml:3: in <wait>: the expression is empty*' $command empty.xml
    check "$command: an unknown label" ends_with 1 'label.xml:3: unknown label*"%s%n"*' $command label.xml
    check "$command: an unclosed tag" ends_with 1 'open.xml:4: *<wait> of line 3 is not closed*' $command open.xml
    check "$command: a bad script" ends_with 1 "bad.hzs:2: there is no command 'fier'*(column 3)" $command bad.hzs
done
check "a budget" ends_with 1 'endless.xml:3: the script is over its budget*(in frame 1)' preview endless.xml --headless
check "preview of a game" ends_with 1 'game.lua: this is a game*hazumi run*' preview game.lua --headless

check "check runs nothing" ends_with 0 'endless.xml: ok?far.hzs: ok?game.lua: ok?folder/main.lua: ok?shot.txt: ok' \
    check endless.xml far.hzs game.lua folder shot.txt
check "check goes on after a fault" ends_with 1 'broken.lua:2: *?empty.xml:3: *' check broken.lua shot.xml empty.xml
check "check with no file" ends_with 2 "*a file must follow 'check'*" check

printf 'local a = 1\r\nlocal s = hz.script [[\r\nwait 1\r\n  fier\r\n]]' >inline.lua
check "a script's line in its game" ends_with 1 "inline.lua:4: there is no command 'fier'*(column 3)" run inline.lua --headless
printf 'return hz.game { on_start = function()\nhz.emitter { script = [[\nwait 1\nrepeat {}]] } end }' >loop.lua
check "a running script's line" ends_with 1 'loop.lua:4: the script is over its budget*(in frame 2)' run loop.lua --headless

finish
