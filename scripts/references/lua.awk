# Makes docs/reference-lua.md of the annotations: the table hz by topic, then every class with all
# that the files add to it, then the aliases.

BEGIN {
    set_guides("lua:Bodies,Game,Shapes,Swarms,Values lua-characters:Characters lua-input:Input " \
        "lua-joints:Joints lua-kinds:Kinds lua-lasers:Lasers lua-patterns:Patterns " \
        "lua-pictures:Pictures lua-safety:Storage lua-scripts:Scripts lua-sound:Sound " \
        "lua-stages:Stages lua-steering:Steering")
}

function comment_above(    text) {
    text = prose(comment)
    comment = ""
    return text
}

# Splits a line into `type` and `rest`. A type has spaces only in brackets, or after a colon.
function read_type(text,    i, letter, depth) {
    for (i = 1; i <= length(text); i++) {
        letter = substr(text, i, 1)
        depth += (index("([{<", letter) > 0) - (index(")]}>", letter) > 0)
        if (letter == " " && depth == 0 && substr(text, i - 1, 1) != ":") {
            break
        }
    }
    type = substr(text, 1, i - 1)
    rest = prose(substr(text, i + 1))
}

function after_words(count,    text) {
    text = $0
    while (count-- > 0) {
        sub(/^[^ ]+ */, "", text)
    }
    return text
}

# A type, in which each class and alias is a link.
function linked(type,    result, name) {
    while (match(type, /hz\.[A-Z][A-Za-z0-9]*/)) {
        name = substr(type, RSTART, RLENGTH)
        result = result plain(substr(type, 1, RSTART - 1))
        type = substr(type, RSTART + length(name))
        result = result "[" substr(name, 4) "](#hz" tolower(substr(name, 4)) ")"
    }
    return result plain(type)
}

function plain(text) {
    gsub(/[<[]/, "\\\\&", text)
    return text
}

function declare(name) {
    if (!(name in about)) {
        names[++name_count] = name
        about[name] = ""
    }
    about[name] = joined(about[name], " ", comment_above())
}

function add_detail(text) {
    details = details "  - " text "\n"
}

function table_of(rows) {
    return rows == "" ? "" : "| Field | Type | |\n| --- | --- | --- |\n" rows "\n"
}

function sort_names(    i, k, name) {
    for (i = 2; i <= name_count; i++) {
        name = names[i]
        for (k = i; k > 1 && names[k - 1] > name; k--) {
            names[k] = names[k - 1]
        }
        names[k] = name
    }
}

FNR == 1 {
    topic = FILENAME
    gsub(/.*\/|\.lua$/, "", topic)
    topic = toupper(substr(topic, 1, 1)) substr(topic, 2)
    topics[++topic_count] = topic
}

/^---@class / {
    sub(/\((exact|partial)\) /, "")
    class = $2
    sub(/:$/, "", class)
    if (class != "hz") {
        declare(class)
        parents[class] = joined(parents[class], ", ", after_words(2))
    }
    next
}
/^---@field / {
    read_type(after_words(2))
    name = (class == "hz" ? "hz." : "") $2
    fields[class] = fields[class] "|" cell(code(name)) cell(linked(type)) cell(joined(comment_above(), " ", rest)) "\n"
    next
}
/^---@operator / { operators[class] = joined(operators[class], ", ", linked(after_words(1))); next }
/^---@alias / { class = $2; declare(class); meaning[class] = after_words(2); next }
/^---\|/ { meaning[class] = meaning[class] substr($0, 4); next }
/^---@param / { read_type(after_words(2)); add_detail(code($2) ": " joined(linked(type), ". ", rest)); next }
/^---@return / {
    read_type(after_words(1))
    name = match(rest, /^[a-z_]+( |$)/) ? substr(rest, 1, RLENGTH) : ""
    rest = substr(rest, length(name) + 1)
    name = name == "" ? "" : code(trimmed(name))
    add_detail("Returns " joined(joined(name, ": ", linked(type)), ". ", rest))
    next
}
/^---@overload / { add_detail("Also " linked(after_words(1))); next }
/^---@(meta|generic)/ { next }
/^---@/ { give_up("the writer of the reference does not know this annotation") }
/^---/ { comment = joined(comment, " ", substr($0, 4)); next }
/^-- / { summary[topic] = joined(summary[topic], " ", prose(substr($0, 4))); next }

/^function / {
    signature = after_words(1)
    sub(/ end$/, "", signature)
    owner = signature
    sub(/[.:].*/, "", owner)
    owner = owner == "hz" ? topic : "hz." owner
    functions[owner] = functions[owner] "- " joined("**" code(signature) "**", " ", comment_above()) "\n" details
    details = ""
}

END {
    if (has_failed) {
        exit 1
    }
    sort_names()
    print "# Lua reference\n"
    print "Every function, class and field. [Games in Lua](lua.md) is the place to start. A `?` marks what"
    print "may be left out or nil, and a class whose name ends in `Def` is a plain table that you write."
    print "`scripts/write_references.sh` writes this page from `runner/annotations`, so edit those.\n"
    for (i = 1; i <= topic_count; i++) {
        if (functions[topics[i]] != "") {
            topic_links = joined(topic_links, ", ", "[" topics[i] "](#" tolower(topics[i]) ")")
        }
    }
    for (i = 1; i <= name_count; i++) {
        kind = names[i] in meaning ? "alias" : names[i] ~ /Def$/ ? "def" : "class"
        links[kind] = joined(links[kind], ", ", linked(names[i]))
    }
    print "| Index | |\n| --- | --- |"
    print "| Functions |" cell(topic_links)
    print "| Classes |" cell(links["class"])
    print "| Tables to give |" cell(links["def"])
    print "| Other types |" cell(links["alias"])

    printf "\n## The table `hz`\n\n%s", table_of(fields["hz"])
    for (i = 1; i <= topic_count; i++) {
        if (functions[topics[i]] != "") {
            printf "### %s\n\n%s", topics[i], paragraph(summary[topics[i]])
            printf "%s%s\n", guide_to(topics[i]), functions[topics[i]]
        }
    }
    print "## Types\n"
    for (i = 1; i <= name_count; i++) {
        name = names[i]
        printf "### %s\n\n%s", code(name), paragraph(about[name])
        if (name in meaning) {
            text = linked(meaning[name])
            gsub(/\|/, " | ", text)
            printf "%s", paragraph(text)
        }
        printf "%s", paragraph(parents[name] == "" ? "" : "It has all of " linked(parents[name]) ".")
        printf "%s", table_of(fields[name])
        printf "%s", paragraph(operators[name] == "" ? "" : "Operators: " operators[name] ".")
        printf "%s", functions[name] == "" ? "" : functions[name] "\n"
    }
}
