#!/bin/sh
# The two references are what scripts/write_references.sh makes of the API today, and lack nothing.
#
# usage: test_references.sh none
# shellcheck source=../runner/testing.sh
. "$(dirname "$0")/../runner/testing.sh"
export LC_ALL=C

"$root/scripts/write_references.sh" "$scratch"
for page in reference-c.md reference-lua.md; do
    check "docs/$page is up to date; if not, run scripts/write_references.sh" \
        diff "$root/docs/$page" "$page"
done

# usage: has_words_of PAGE    Every word of the standard input is in the page.
has_words_of() {
    tr -cs 'A-Za-z0-9_' '\n' | sort -u >wanted.txt
    tr -cs 'A-Za-z0-9_' '\n' <"$1" | sort -u >found.txt
    [ -s wanted.txt ] && ! comm -23 wanted.txt found.txt | grep .
}

# Apart from the generators' reading, and far cruder.
sed 's|//.*||; s/^#define \(HZ_[A-Z0-9_]*\).*/\1/; /^#/d; /^static inline/,/^}/{/^static/!d;}' \
    "$root"/include/hazumi/*.h | grep -v '^ *$' |
    sed -E 's/\b(HZ_API|HZ_EXTERN|OBAQ_COMMAND|typedef|struct|enum|static|inline)\b//g' >declared.txt
check "every name of C is there" has_words_of reference-c.md <declared.txt

sed -nE 's/^function //p; s/^---@(field|param|return|alias|class) (\((exact|partial)\) )?//p' \
    "$root"/runner/annotations/*.lua | sed 's/) end$//' >annotated.txt
check "every name of Lua is there" has_words_of reference-lua.md <annotated.txt

finish
