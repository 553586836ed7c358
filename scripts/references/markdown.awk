# What the writers of the two references share.

function give_up(cause) {
    print FILENAME ":" FNR ": " cause >"/dev/stderr"
    has_failed = 1
    exit 1
}

function trimmed(text) {
    gsub(/^ +| +$/, "", text)
    return text
}

function joined(first, glue, second) {
    return first == "" ? second : second == "" ? first : first glue second
}

function code(text) {
    return "`" text "`"
}

# A comment, with its names as code and nothing else that Markdown would take for its own.
function prose(text,    parts, count, i, result) {
    count = split(text, parts, "`")
    for (i = 1; i <= count; i++) {
        if (i % 2 == 1) {
            gsub(/[*<[]/, "\\\\&", parts[i])
            gsub(/(hz|HZ|obaq|OBAQ)_[A-Za-z0-9_]+/, "`&`", parts[i])
        }
        result = result (i > 1 ? "`" : "") parts[i]
    }
    return result
}

function paragraph(text) {
    return text == "" ? "" : text "\n\n"
}

function cell(text) {
    gsub(/\|/, "\\|", text)
    return text == "" ? " |" : " " text " |"
}

function link(name, anchor) {
    gsub(/[^A-Za-z0-9_-]/, "", anchor)
    return "[" code(name) "](#" tolower(anchor) ")"
}

# Fills `guides` from a list of "page:topic,topic": the page of the manual that explains each topic.
function set_guides(list,    entries, words, i, k) {
    for (i = split(list, entries, " "); i > 0; i--) {
        for (k = split(entries[i], words, /[:,]/); k > 1; k--) {
            guides[words[k]] = words[1] ".md"
        }
    }
}

function guide_to(topic) {
    return topic in guides ? "Explained in [" guides[topic] "](" guides[topic] ").\n\n" : ""
}
