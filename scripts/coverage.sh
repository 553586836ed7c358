#!/bin/sh
# Runs the library's tests with gcov, and prints the share of the lines in src/ that they ran. It
# fails below 90%. The lines that were missed are listed in FOLDER/missed.txt.
#
# usage: coverage.sh FOLDER JOBS
set -eu
cd "$(dirname "$0")/.."
folder=$1
jobs=$2

cmake -S . -B "$folder" -DCMAKE_BUILD_TYPE=Debug \
    -DCMAKE_C_FLAGS_DEBUG="-Og --coverage -fprofile-abs-path -DCOUNTS_LINES" \
    -DCMAKE_EXE_LINKER_FLAGS=--coverage \
    -DHAZUMI_RUNNER=OFF -DHAZUMI_BENCH=OFF -DHAZUMI_EXAMPLES=OFF -DHAZUMI_INSTALL=OFF
cmake --build "$folder" --parallel "$jobs"
find "$folder" -name '*.gcda' -delete

# Tests of the build and the manual run no line that counts.
folders='abuse|base|bulletml|characters|fuzz|geometry|joints|motion|obaq|physics|queries|snapshot'
ctest --test-dir "$folder" --parallel "$jobs" --output-on-failure --no-tests=error \
    --tests-regex "^($folders|swarm|threads|world)\."

# A line counts once, however many instruction sets and files it was compiled for. Each library is
# read from its own folder, which the names of its sources may be relative to.
for library in src src/bulletml src/obaq; do
    (cd "$folder/$library" && find CMakeFiles -name '*.gcno' -exec gcov --stdout {} +)
done | awk -F: -v report="$folder/missed.txt" '
    $3 == "Source" && $2 == 0 {
        file = $4
        is_ours = file !~ /\/include\// && sub(/.*\/src\//, "src/", file)
    }
    is_ours && $1 ~ /[0-9#]\*?$/ && $2 > 0 {
        place = file ":" ($2 + 0)
        text[place] = substr($0, length($1 $2) + 3)
        ran[place] += $1 !~ /#/
    }
    END {
        sorter = "sort -t: -k1,1 -k2,2n >" report
        for (place in text) {
            lines++
            if (ran[place]) covered++
            else print place ":" text[place] | sorter
        }
        close(sorter)
        share = lines ? 100 * covered / lines : 0
        printf "The tests ran %d of %d lines: %.1f%%. The rest are in %s\n", covered, lines, share, report
        exit share < 90
    }'
