#!/bin/sh
# The patterns of rRootage and Noiz2sa, through `hazumi preview --stats`, against the figures that
# libbulletml 0.0.6 gives for them in bulletml/reference.tsv. Counts must be equal, and positions
# within 0.01 + 0.0001 * S, where S is the largest of the row's rms and the emitter's coordinates.
# shellcheck source=testing.sh
. "$(dirname "$0")/testing.sh"

reference=$here/../bulletml/reference.tsv
tab=$(printf '\t')

if [ ! -d /usr/share/games/rrootage ] || [ ! -d /usr/share/games/noiz2sa ]; then
    echo "skipped: this needs Debian's rrootage-data and noiz2sa-data"
    exit 77
fi

# usage: matches PATH RANK X Y
matches() {
    "$hazumi" preview "/$1" --headless --stats --frames 600 --rand 0.5 --rank "$2" \
        --target "$3,$4" >stats.tsv || return 1
    awk -F "$tab" -v path="$1" '
        function size(x) { return x < 0 ? -x : x }
        function larger(a, b) { return a > b ? a : b }
        NR == FNR { stats[$1] = $0; next }
        $2 == path {
            rows++
            wrong = split(stats[$6], got) != 8 || got[2] != $7 || got[3] != $8
            tolerance = 0.01 + 0.0001 * larger($11, larger(size($12), size($13)))
            for (i = 4; i <= 8 && $14; i++) wrong = wrong || !(size(got[i] - $(i + 5)) <= tolerance)
            if (wrong) { print "wanted: " $0 "\ngot: " stats[$6]; faults++ }
        }
        END { exit faults || rows != 5 }' stats.tsv "$reference"
}

tail -n +2 "$reference" | cut -f 2-5 | uniq >runs.tsv
while IFS=$tab read -r path rank x y; do
    check "$path" matches "$path" "$rank" "$x" "$y"
done <runs.tsv
check "there are 141 runs" test "$(wc -l <runs.tsv)" -eq 141

finish
