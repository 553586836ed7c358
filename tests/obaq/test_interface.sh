#!/bin/sh
# The library exports only what its headers declare; obaq.as and the manuals keep up with it.
# shellcheck source=../runner/testing.sh
. "$(dirname "$0")/../runner/testing.sh"

module=$root/bindings/hsp/obaq.as
sed -n 's/^OBAQ_COMMAND \(obaq_[a-z0-9]*\)(.*/\1/p' "$root/include/hazumi/obaq.h" \
    "$root/src/obaq/hsp_host.h" | sort >declared
nm -D --defined-only "$hazumi" | awk '{ print $3 }' | sort >exported
sed -n 's/^#func .*"\(obaq_[a-z0-9]*\)".*/\1/p' "$module" | sort >imported
printf '%s\n' obaq_draw obaq_restart | sort - imported >used

check "the exports are those of the headers" diff declared exported
check "obaq.as binds them" diff declared used
check "obaq.as is ASCII" test "$(LC_ALL=C tr -d '\t\n -~' <"$module" | wc -c)" -eq 0

# A script's own commands would collide with any other.
grep '^#deffunc \|^\*' "$module" | grep -oE '(\b(var|int|double|str|array) |^\*)\w+' >inner_names
check "parameters and labels start with q_" test -z "$(grep -v '[ *]q_' inner_names)"

sed -n 's/^#\(func global\|define global\|deffunc\|enum global\) \(q[a-z0-9_]*\).*/\2/p' "$module" >names
while read -r name; do
    for manual in hsp.md hsp.ja.md; do
        check "$manual has $name" grep -qw "$name" "$root/docs/$manual"
    done
done <names
finish
