#!/bin/sh
# Each public header compiles by itself, with no warning, as C11 and as C++11.
#
# usage: test_alone.sh INCLUDE_FOLDER C_COMPILER CXX_COMPILER
set -eu

# usage: compile HEADER COMPILER OPTION...
compile() {
    source="#include <$1>
int the_unit_is_not_empty;"
    shift
    echo "$source" | "$@" -I. -fsyntax-only -Wall -Wextra -Wconversion -Wpedantic -Werror -
}

cd "$1"
for header in hazumi/*.h; do
    compile "$header" "$2" -x c -std=c11
    compile "$header" "$3" -x c++ -std=c++11
done
