#!/bin/sh
# obaq-replay's messages and exit statuses.
# shellcheck source=../runner/testing.sh
. "$(dirname "$0")/../runner/testing.sh"

# usage: says PATTERN LINE...    The lines follow a first one, "qreset".
says() {
    pattern=$1
    shift
    printf '%s\n' qreset "$@" >a.case
    check "$*" ends_with 1 "$pattern" a.case
}

says 'a.case:2: output 2 of qgetpos is 60, not 61.0 within 0.5' \
    'expect qgetpos 0 = 80.0 61.0 * tol 0 0.5 0'
says 'a.case:2: *not 1 *a.case:4: *not 2 *' 'expect qnext = 1' '# fine' 'expect qnext = 2'
says 'a.case:2: output 1 of qgetpos is a double, and 80 is not' 'expect qgetpos 0 = 80 * *'
says 'a.case:2: qgetpos wrote its outputs*' 'expect qgetpos 0 = fail'
says 'a.case:2: qgettype wrote no output 1*' 'expect qgettype 5 = 0'
says 'a.case:3: output 1 of stat is 1, not 0*' 'qdel 5' 'expect stat = 0'
says 'a.case:2: qgetpos has 3 outputs' 'expect qgetpos 0 = 80.0'
says 'a.case:2: there is no command "%s%n"' '%s%n 1'
says 'a.case:2: no body is named "b"' 'qdel b'
says 'a.case:2: "1x" is not a number*' 'qdel 1x'
says 'a.case:2: too many inputs for qdel' 'qdel 1 2'
says 'a.case:2: qaddpoly first needs a name*' 'qaddpoly 4 80 60'
says 'a.case:2: write: expect *' 'expect'
says 'a.case:2: write: qexec FRAMES' 'qexec -1'
says 'a.case:2: qdel has 0 outputs' 'expect qdel 0 = fail'
says 'a.case:4: output 2 of qgetpos is 20.049*' 'qaddpoly a 4 80 20' 'qexec _' 'expect qgetpos a = * 0.0 *'

for ending in '\r\n' '\r'; do
    printf '\357\273\277' >marked.case
    printf "%s%b" '# first' "$ending" qreset "$ending" 'expect qnext = 1' "$ending" >>marked.case
    check "a byte order mark and $ending" ends_with 1 'marked.case:3: output 1 of qnext *' marked.case
done
printf '\377\376q\0' >wide.case
check "UTF-16" ends_with 1 'wide.case: cannot read it: it is not ASCII or UTF-8 text' wide.case

printf 'qsetreq REQ_PHYSICS_RATE 9\r\nqreset' >first.case
printf 'expect qgetreq REQ_PHYSICS_RATE = 4.0\nexpect qgetpos 0 = fail\n' >second.case
check "each case starts afresh" ends_with 0 'PASS first.case*PASS second.case*' first.case second.case
check "one bad case fails the run" ends_with 1 'a.case:4:*' a.case second.case
check "a missing file" ends_with 1 'none.case: cannot read it: No such file*' none.case
check "no case" ends_with 2 'usage: obaq-replay CASE...'
finish
