# Takes the public headers and then docs/limits.md, and prints each limit that differs between them.

# Of "(1 << 20)", "1.0e9f", "±1,024", "10⁹" or "32 MiB".
function value_of(text,    parts) {
    gsub(/[(), ]|±/, "", text)
    sub(/^10⁹$/, "1e9", text)
    sub(/f$/, "", text)
    if (split(text, parts, "<<") == 2) {
        return parts[1] * 2 ^ parts[2]
    }
    return sub(/MiB$/, "", text) ? text * 2 ^ 20 : text + 0
}

/^#define HZ_/ {
    value = $0
    sub(/^#define [A-Z0-9_]*/, "", value)
    sub(/\/\/.*/, "", value)
    defined[$2] = value_of(value)
}

/^\|.*\| `HZ_[A-Z0-9_]*` \|$/ {
    count = split($0, cells, "|")
    name = cells[count - 1]
    gsub(/[ `]/, "", name)
    listed[name] = 1
    if (value_of(cells[count - 2]) != defined[name]) {
        print FILENAME ":" FNR ": " name " is " defined[name]
    }
}

END {
    for (name in defined) {
        if (name ~ /^HZ_MAX_/ && !(name in listed)) {
            print FILENAME ": " name " is missing"
        }
    }
}
