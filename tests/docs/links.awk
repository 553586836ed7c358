# Prints what is wrong with the links and the blocks of the Markdown files that it is given.
# With `paths` set to a file's name, it writes there each link's place and the path that it needs.

function fault(place, text) {
    print place ": " text
}

# The path of a link in `page`, with no ".." in it.
function resolved(page, link,    path) {
    path = page
    sub(/[^\/]*$/, "", path)
    path = path link
    while (sub(/[^\/.][^\/]*\/\.\.\//, "", path)) {}
    return path
}

# A heading's anchor, as GitHub makes it.
function anchor_of(heading) {
    sub(/^#+ +/, "", heading)
    gsub(/\]\([^)]*\)/, "", heading)
    gsub(/[]!-,.\/:-@[\\^`{-~]/, "", heading)
    gsub(/ /, "-", heading)
    return tolower(heading)
}

function read_links(text,    link, parts, path) {
    gsub(/`[^`]*`/, "code", text)
    while (match(text, /\]\([^)]*\)/)) {
        link = substr(text, RSTART + 2, RLENGTH - 3)
        text = substr(text, RSTART + RLENGTH)
        if (link ~ /^https?:/) {
            continue
        }
        split(link, parts, "#")
        path = parts[1] == "" ? FILENAME : resolved(FILENAME, parts[1])
        print place, path >paths
        if (parts[2] != "") {
            wanted[++links] = path "#" parts[2]
            wanted_at[links] = place
        }
    }
}

# The source files that the text names in backquotes.
function read_paths(text) {
    while (match(text, /`(bench|bindings|cmake|docs|examples|games|include|runner|scripts|src|tests)\/[a-z0-9_.\/-]*`/)) {
        print place, substr(text, RSTART + 1, RLENGTH - 2) >paths
        text = substr(text, RSTART + RLENGTH)
    }
}

{ place = FILENAME ":" FNR }
FNR == 1 { is_fenced = is_indented = 0 }

# The tests run the first three. The others are no calls of Hazumi's, which the rule below sees to.
/^```/ {
    is_fenced = !is_fenced
    is_run = $0 ~ /^```(c|lua|script)$/
    if (is_fenced && !is_run && $0 !~ /^```(cmake|sh|text)$/) {
        fault(place, "no test runs a block that opens with " $0)
    }
    next
}
/^[ >]+```/ || /^ *~~~/ { fault(place, "no test runs a block that is fenced in this way") }

{ is_indented = /^    / && (is_indented || before == ""); before = $0 }
(is_fenced ? !is_run : is_indented) && /hz_[a-z0-9_]+\(|hz\.[a-z0-9_]+ *[({"]/ {
    fault(place, "no test runs this code; fence it as c or lua")
}
is_fenced || is_indented { next }

/^#+ / {
    anchor = FILENAME "#" anchor_of($0)
    anchors[anchor (repeats[anchor] ? "-" repeats[anchor] : "")] = 1
    repeats[anchor]++
}
{ read_links($0); read_paths($0) }

END {
    for (i = 1; i <= links; i++) {
        if (!(wanted[i] in anchors)) {
            fault(wanted_at[i], "there is no heading " wanted[i])
        }
    }
}
