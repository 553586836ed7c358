#!/bin/sh
# --record and --replay, each run in a process of its own.
# shellcheck source=testing.sh
. "$(dirname "$0")/testing.sh"

says() {
    grep -q "$1" err.txt || { echo "it said: $(cat err.txt)" && return 1; }
}

cp "$here/steered_game.lua" game.lua
printf '20 left fire mouse=90,150\n1\n30 right fire wheel=-1\n1 bomb\n48\n' >play.txt
"$hazumi" run game.lua --headless --seed 5 --input play.txt --record a.hzr --hash >recorded.txt
check "a replay repeats the run" ends_with 0 "$(cat recorded.txt)" run game.lua --headless --replay a.hzr --hash
check "and says so" says '^a.hzr: played 100 frames as recorded$'
check "--frames ends it sooner" ends_with 0 '' run game.lua --headless --replay a.hzr --frames 10
check "a replay can be recorded" ends_with 0 '*' run game.lua --headless --replay a.hzr --record b.hzr
check "to the same bytes" cmp a.hzr b.hzr
check "but not over itself" ends_with 1 '*it is the one being played*' \
    run game.lua --headless --replay a.hzr --record ./a.hzr

# SDL's dummy driver has every picture drawn.
export SDL_VIDEODRIVER=dummy
check "drawing changes no hash" ends_with 0 "$(cat recorded.txt)" run game.lua --replay a.hzr --hash
check "in any frame" says 'played 100 frames as recorded$'
unset SDL_VIDEODRIVER

{ cat game.lua && echo '-- a comment'; } >renamed.lua
check "another game that plays alike" ends_with 0 '*' run renamed.lua --headless --replay a.hzr
check "is warned of" says '^a.hzr: recorded with another renamed.lua; play may differ$'
sed 's/    notches = n/    if game.frame == 37 then ship.angle = 1e-6 end &/' game.lua >changed.lua
check "the first frame that differs" ends_with 1 '*play differs from the recording at frame 37?a.hzr: played 100 frames' \
    run changed.lua --headless --replay a.hzr
sed 's/hz.box(30, 10)/hz.box(31, 10)/' game.lua >changed.lua
check "a start that differs" ends_with 1 '*at frame 0, as the game starts*' run changed.lua --headless --replay a.hzr
sed 's/hz.pressed "pause"/game.frame == 50/' game.lua >changed.lua
check "a game that quits sooner" ends_with 1 '*played 50 frames, and then the game quit*' \
    run changed.lua --headless --replay a.hzr

echo 'hz.state.home = hz.vec2(1, 2) return hz.game {}' >vector.lua
"$hazumi" run vector.lua --headless --frames 2 --record vector.hzr
sed -i 's/1, 2/2, 1/' vector.lua
check "a vector in hz.state is hashed" ends_with 1 '*play differs from the recording at frame 0*' \
    run vector.lua --headless --replay vector.hzr

cat >large.lua <<'LUA'
return hz.game { on_frame = function(game)
  if game.frame == 1 then hz.swarm { capacity = 5e5 }:ring { count = 5e5, position = { 9, 9 } } end
  if game.frame == 0 then hz.body { shape = hz.circle(1) } end
end }
LUA
"$hazumi" run large.lua --headless --frames 20 --record large.hzr
sed -i 's/== 0/== 20/' large.lua
check "a large world is hashed less often, and at its end" \
    ends_with 1 '*at frame 20 or before; it was the same up to frame 18*' run large.lua --headless --replay large.hzr

cat >scores.lua <<'LUA'
hz.save("runs", hz.saved("runs", 0) + 1)
return hz.game { on_frame = function() print(require "words" .. hz.saved "runs") hz.quit() end }
LUA
echo 'return "run "' >words.lua
check "a first run" ends_with 0 'run 1' run scores.lua --headless
check "a recorded run saves" ends_with 0 'run 2' run scores.lua --headless --record scores.hzr
check "a replay has the save store of its start" ends_with 0 'run 2' run scores.lua --headless --replay scores.hzr
check "written input has none" ends_with 0 'run 1' run scores.lua --headless --input play.txt
check "and neither of them saves" ends_with 0 'run 3' run scores.lua --headless
echo 'return "try "' >words.lua
check "a file that is read during play" ends_with 0 'try 2' run scores.lua --headless --replay scores.hzr
check "is compared too" says 'recorded with another words.lua'

# The files in replays/ never change. They were put together from the manual, and not by the program.
cp "$here"/replays/* .
cat >heard.txt <<'TEXT'
4200 true
2 left pressed
4 left released
4 fire pressed
4 fire released
6 mouse_right pressed
6 pad2_start pressed
8 left pressed
8 -2 (-30.0, 400.0) -0.2
11 mouse_right released
TEXT
heard=$(tr ' ' '?' <heard.txt)
check "format 1 gives its stage, seed, save store and input" ends_with 0 "$heard" \
    run format_1.lua --headless --replay format_1.hzr
check "another simulation version" \
    ends_with 1 '*simulation version 0, and this is *; play may differ*differs from the recording at frame 12*' \
    run format_1.lua --headless --replay simulation_0.hzr
check "still plays" test "$(tr '\t' ' ' <out.txt)" = "$(cat heard.txt)"

size=$(wc -c <a.hzr)
head -c $((size - 200)) a.hzr >cut.hzr
check "a replay that is cut off" ends_with 1 "cut.hzr: played 8? frames, and then the replay is cut off, at * of its $size bytes" \
    run game.lua --headless --replay cut.hzr
check "plays what it holds" test "$(cat out.txt)" = "$(head -n 1 recorded.txt)"
head -c 30 a.hzr >cut.hzr
check "one cut off at its start" ends_with 1 'cut.hzr: the replay is cut off*' run game.lua --replay cut.hzr
{ head -c 500 a.hzr && printf 'rot' && tail -c +504 a.hzr; } >damaged.hzr
check "a damaged one" ends_with 1 'damaged.hzr: played 2? frames, and then the replay is *damaged at byte [45]??' \
    run game.lua --headless --replay damaged.hzr
{ printf 'HZREPLAY\2' && tail -c +10 a.hzr; } >newer.hzr
check "a newer format" ends_with 1 'newer.hzr: the replay is in format 2*' run game.lua --replay newer.hzr
check "text is no replay" ends_with 1 'play.txt: this is not a replay*--input' run game.lua --replay play.txt
check "nor a replay text" ends_with 1 'a.hzr:1: this is a recording*--replay' run game.lua --input a.hzr
check "no such file" ends_with 1 'none: cannot read the replay: No such*' run game.lua --replay none
check "a second seed" ends_with 2 "*so leave out '--seed'*" run game.lua --replay a.hzr --seed 1

check "a game is not recorded over" ends_with 1 'game.lua: cannot write the replay: *not a replay' \
    run --headless --record game.lua
check "and is unharmed" cmp game.lua "$here/steered_game.lua"
check "no folder" ends_with 1 'no/a.hzr: cannot write the replay: No such*' run game.lua --headless --record no/a.hzr
if [ -w /dev/full ]; then
    check "a full disk" ends_with 1 '/dev/full: cannot write the replay: No space*' run game.lua --headless --record /dev/full
fi

sed 's/shot_count + 1/shot_count + (game.frame > 1 and {} or 1)/' game.lua >broken.lua
check "a game that fails" ends_with 1 'broken.lua:21: *arithmetic*' \
    run broken.lua --headless --input play.txt --record broken.hzr
check "fails again in its replay" ends_with 1 'broken.lua:21: *arithmetic*' run broken.lua --headless --replay broken.hzr

echo '1000000000 left' >endless.txt
sed 's/gravity = { 0, 0.1 },//; s/hz.axis("left", "right"), 0/0, 0/' game.lua >calm.lua
"$hazumi" run calm.lua --headless --input endless.txt --record killed.hzr &
recording=$!
while kill -0 $recording && [ "$({ wc -c <killed.hzr || echo 0; } 2>/dev/null)" -lt 5000 ]; do sleep 0.01; done
kill -KILL $recording
wait $recording || true
check "a recording that was killed" ends_with 0 '' run calm.lua --headless --replay killed.hzr
check "plays to where it stopped" says 'played [0-9]\{3,\} frames as recorded; there the recording was interrupted$'

finish
