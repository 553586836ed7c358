# Writes, for call_as_hsp.c, the DLLs and the functions that obaq.as asks for. It fails if obaq.as
# passes a function other types than the headers declare.
#
# usage: awk -f list_bindings.awk HEADER... obaq.as

# A letter for each parameter of a list: i for an int, d for a double, h for HSP's services and p
# for any other pointer.
function letters_of(list,    count, parameters, letters, i) {
    count = split(list, parameters, ",")
    for (i = 1; i <= count; i++) {
        if (parameters[i] ~ /pexinfo|\*host/) {
            letters = letters "h"
        } else if (parameters[i] ~ /\*|^ *(var|str) *$/) {
            letters = letters "p"
        } else if (parameters[i] !~ /^ *(void)? *$/) {
            letters = letters (parameters[i] ~ /^ *double/ ? "d" : parameters[i] ~ /^ *int/ ? "i" : "?")
        }
    }
    return letters
}

/^OBAQ_COMMAND/ {
    declaration = $0
    while (declaration !~ /;/ && (getline line) > 0) {
        declaration = declaration line
    }
    split(declaration, parts, /[()]/)
    sub(/.* /, "", parts[1])
    declared[parts[1]] = "(" letters_of(parts[2]) ")"
}

/^#uselib .*\.dll"/ {
    print "#define DLL_" ($2 ~ /64/ ? 64 : 32), $2
}

/^#func / {
    split($0, parts, "\"")
    letters = letters_of(parts[3])
    if (declared[parts[2]] != "(" letters ")") {
        print "obaq.as has " parts[2] "(" letters "), and C " declared[parts[2]] >"/dev/stderr"
        exit 1
    }
    bindings = bindings " {\"" parts[2] "\", \"" letters "\"},"
}

END {
    print "#define BINDINGS" bindings
}
