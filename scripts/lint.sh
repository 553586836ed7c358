#!/usr/bin/env bash
# Runs every linter on all the code that git does not ignore, and fails if any objects.
#
# usage: lint.sh BUILD_FOLDER [JOBS]    from the root, with BUILD_FOLDER configured by CMake
set -euo pipefail

build=${1:?usage: lint.sh BUILD_FOLDER [JOBS]}
jobs=${2:-1}
failed=()

# Prints the files that match the patterns, each followed by a NUL.
files_matching() {
    local file
    git ls-files -z --cached --others --exclude-standard -- "$@" | while IFS= read -rd '' file; do
        [[ ! -f $file ]] || printf '%s\0' "$file"
    done
}

# clang-tidy would check a kernel once for each instruction set. This keeps a file's last command,
# which is that of the widest set.
one_command_a_file() {
    awk '
        /^\{/ { entry = "" }
        /^ / { entry = entry $0 "\n" }
        /^ *"file":/ { file = $0 }
        /^\}/ { last[file] = entry }
        END {
            print "["
            for (file in last) { printf "%s{\n%s}", comma, last[file]; comma = ",\n" }
            print "\n]"
        }'
}

# Passes on the files that the build compiles, and names the others.
only_compiled() {
    local file
    while IFS= read -rd '' file; do
        if grep -qF -- "/$file\"" "$1"; then
            printf '%s\0' "$file"
        else
            echo "$file is not in this build, so clang-tidy skips it" >&2
        fi
    done
}

run_clang_format() {
    files_matching '*.c' '*.h' '*.cpp' | xargs -0r clang-format --dry-run --Werror
}

# A file's findings are held until it is done, so that parallel jobs do not mix their lines.
run_clang_tidy() {
    local database=$build/lint/compile_commands.json
    mkdir -p "$build/lint"
    one_command_a_file <"$build/compile_commands.json" >"$database" || return
    # shellcheck disable=SC2016 # the inner shell expands them
    files_matching '*.c' '*.cpp' | only_compiled "$database" | xargs -0r -n 1 -P "$jobs" sh -c \
        'found=$(clang-tidy --quiet -p "$0" "$1" 2>&1) || { printf "%s\n" "$found"; exit 1; }' \
        "$build/lint"
}

run_luacheck() {
    files_matching '*.lua' | xargs -0r luacheck --quiet --no-color --codes
}

run_shellcheck() {
    files_matching '*.sh' .ci/run | xargs -0r shellcheck --external-sources --source-path=SCRIPTDIR
}

run_flake8() {
    files_matching '*.py' | xargs -0r flake8 --max-line-length=100
}

for linter in clang-format luacheck shellcheck flake8 clang-tidy; do
    echo "-- $linter"
    "run_${linter//-/_}" || failed+=("$linter")
done
if ((${#failed[@]} > 0)); then
    echo "These linters found faults: ${failed[*]}" >&2
    exit 1
fi
