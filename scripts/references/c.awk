# Makes docs/reference-c.md of the public headers: for each its functions, constants and types.
# Declarations that stand together, under one comment, stay together.

BEGIN {
    set_guides("bodies:allocator,body,collider,error,world bulletml:bulletml bullets:swarm " \
        "characters:character compatibility:api contacts:contact,event drawing:draw,view " \
        "geometry:geometry,shape hits:cancel,hit hsp:obaq joints:joint lasers:laser " \
        "patterns:pattern,playing,track queries:query scripts:emitter,homing,script " \
        "snapshots:snapshot steering:steering threads:tasks")
}

function comment_above(    text) {
    text = prose(comment)
    comment = ""
    return text
}

function end_group(    text) {
    if (group != "") {
        text = "- " group "\n\n" (group_comment == "" ? "" : "  " group_comment "\n\n")
        part[header, group_kind] = part[header, group_kind] text
    }
    group = ""
}

function add_to_group(kind, declaration) {
    if (comment != "" || kind != group_kind) {
        end_group()
    }
    if (group == "") {
        group_kind = kind
        group_comment = comment_above()
    }
    group = joined(group, "<br>\n  ", joined(code(declaration), ": ", prose(note)))
}

function add_type(name, text) {
    end_group()
    part[header, "types"] = part[header, "types"] "### " code(name) "\n\n" text
    types[header] = joined(types[header], ", ", link(name, name))
}

function add_member(declaration) {
    rows = rows "|" cell(code(declaration)) cell(joined(comment_above(), "<br>", prose(note))) "\n"
}

function last_word(text) {
    sub(/.*[ *]/, "", text)
    return text
}

function open_braces(text) {
    end_group()
    is_enum = text ~ /^(typedef )?enum/
    braces_comment = comment_above()
    is_in_braces = 1
    rows = ""
}

function close_braces(name,    text) {
    is_in_braces = 0
    text = paragraph(braces_comment) "| " (is_enum ? "Value" : "Field") " | |\n| --- | --- |\n" rows "\n"
    if (name == "") {
        part[header, "constants"] = part[header, "constants"] text
    } else {
        add_type(name, text)
    }
}

function read_declaration(text,    name) {
    sub(/;$/, "", text)
    if (sub(/^HZ_API /, "", text) || sub(/^OBAQ_COMMAND/, "int", text)) {
        add_to_group("functions", text)
    } else if (sub(/^enum \{ /, "", text) && sub(/ \}$/, "", text)) {
        add_to_group("constants", text)
    } else if (text ~ /^typedef struct [a-z0-9_]+ [a-z0-9_]+$/) {
        add_type(last_word(text), paragraph(joined("Opaque.", " ", comment_above())))
    } else if (text ~ /^typedef /) {
        name = text
        sub(/\(.*/, "", name)
        add_type(last_word(name), paragraph(code(text)) paragraph(joined(comment_above(), " ", prose(note))))
    } else {
        give_up("the writer of the reference does not know this kind of declaration")
    }
}

FNR == 1 {
    end_group()
    header = FILENAME
    sub(/.*\//, "", header)
    headers[++header_count] = header
    is_in_guard = depth = 0
}

# The opening comment. Its examples are left out, since the manual has them and runs them.
!is_in_guard {
    if (/^#define/) {
        is_in_guard = 1
        part[header, "about"] = part[header, "about"] paragraph(comment_above())
    } else if (/^\/\/$/) {
        sub(/:$/, ".", comment)
        part[header, "about"] = part[header, "about"] paragraph(comment_above())
    } else if (/^\/\/ [^ ]/) {
        comment = joined(comment, " ", substr($0, 4))
    }
    next
}

# What differs by platform is linkage, and no part of the API.
/^#if/ { depth++ }
depth > 0 { depth -= /^#endif/; comment = ""; next }
is_in_function { is_in_function = !/^\}/; next }

/^ *\/\// { sub(/^ *\/\/ ?/, ""); comment = joined(comment, " ", $0); next }
/^$/ { end_group(); next }

{
    if (match($0, / *\/\/ /)) {
        note = joined(note, " ", substr($0, RSTART + RLENGTH))
        $0 = substr($0, 1, RSTART - 1)
    }
    text = joined(pending, pending ~ /[(*]$/ ? "" : " ", trimmed($0))
    gsub(/  +/, " ", text)
    pending = ""

    if (sub(/^#define /, "", text)) {
        sub(/ /, " = ", text)
        add_to_group("constants", text)
    } else if (text ~ /^#/) {
        comment = ""
    } else if (sub(/^static inline /, "", text) && sub(/ \{$/, "", text)) {
        add_to_group("functions", text)
        is_in_function = 1
    } else if (text ~ /\{$/) {
        open_braces(text)
    } else if (is_in_braces && sub(/^\} ?/, "", text)) {
        sub(/;$/, "", text)
        close_braces(text)
    } else if (is_in_braces && (is_enum ? sub(/,$/, "", text) : sub(/;$/, "", text))) {
        add_member(text)
    } else if (text ~ /;$/) {
        read_declaration(text)
    } else {
        pending = text
        next
    }
    note = ""
}

END {
    if (has_failed) {
        exit 1
    }
    end_group()
    print "# C reference\n"
    print "Every public name, by header. `#include <hazumi/hazumi.h>` brings in all but `bulletml.h` and"
    print "`obaq.h`. Start with [worlds and bodies](bodies.md) and [the conventions](conventions.md)."
    print "`scripts/write_references.sh` writes this page from the headers, so edit those.\n"
    print "| Header | Types |\n| --- | --- |"
    for (i = 1; i <= header_count; i++) {
        print "|" cell(link(headers[i], headers[i])) cell(types[headers[i]])
    }
    print ""
    for (i = 1; i <= header_count; i++) {
        header = headers[i]
        printf "## %s\n\n%s", code(header), part[header, "about"]
        printf "%s", guide_to(substr(header, 1, length(header) - 2))
        printf "%s%s%s", part[header, "functions"], part[header, "constants"], part[header, "types"]
    }
}
