#!/bin/sh
# Draws the first table of docs/performance.md as docs/images/ratios.svg. Run it when that changes.
set -eu
cd "$(dirname "$0")/.."

awk -F ' *[|] *' '
    /^[|] `/ { gsub(/`/, "", $2); rows++; scene[rows] = $2; ratio[rows] = $5; next }
    rows { exit }

    function label(x, y, anchor, words) {
        printf "<text x=\"%d\" y=\"%d\" text-anchor=\"%s\">%s</text>\n", x, y, anchor, words
    }

    END {
        width = 640; left = 90; top = 56; pitch = 24; bottom = top + rows * pitch
        for (i = 1; i <= rows; i++) most = ratio[i] > most ? ratio[i] : most
        unit = (width - left - 60) / most
        printf "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\"", width, bottom + 12
        print " font-family=\"sans-serif\" font-size=\"14\" fill=\"#222\">"
        print "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>"
        label(width / 2, 22, "middle", "How many times as fast as Box2D 3.2, on one thread")
        for (i = 1; i <= rows; i++) {
            y = top + (i - 1) * pitch
            label(left - 8, y + 14, "end", scene[i])
            printf "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"18\" fill=\"#4a8fd4\"/>\n",
                left, y, ratio[i] * unit
            label(left + ratio[i] * unit + 6, y + 14, "start", ratio[i])
        }
        printf "<path d=\"M%d %dV%d\" stroke=\"#222\" stroke-dasharray=\"4 3\"/>\n",
            left + unit, top - 6, bottom
        label(left + unit, top - 10, "middle", "Box2D")
        print "</svg>"
    }
' docs/performance.md >docs/images/ratios.svg
