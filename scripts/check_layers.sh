#!/usr/bin/env bash
# Checks that every #include outside tests/ keeps to the layers of docs/architecture.md.
#
# usage: check_layers.sh [ROOT]
set -euo pipefail
cd "${1:-$(dirname "$0")/..}"

# A folder includes its own files, and those of folders in lower-numbered rows.
declare -A row=(
    [include]=0
    [src/base]=1
    [src/geometry]=2 [src/motion]=2
    [src/physics]=3 [src/swarm]=3
    [src/world]=4
    [src/bulletml]=5
    [src/obaq]=6 [runner]=6 [bench]=6 [examples]=6
)
public_only_row=6

faults=0
edges=() # "file<tab>line<tab>header" for each include of one of the project's files

fault() {
    echo "$1: $2" >&2
    faults=$((faults + 1))
}

# Sets `folder` to the layer that holds a path.
find_folder() {
    [[ $1 =~ ^(src/[^/]+|[^/]*) ]]
    folder=${BASH_REMATCH[1]}
}

# Sets `header` to the path, from the root and with no links or dots, that `#include NAME` in FILE
# leads to; or to nothing, for a header from outside the project.
find_header() {
    local file=$1 name=$2 place
    header=
    find_folder "$file"
    for place in "${file%/*}" "$folder" src include .; do
        if [[ -f $place/$name ]]; then
            header=$(realpath --relative-to=. -- "$place/$name")
            return
        fi
    done
    [[ $name != bulletml/bulletml?*.h ]] || return 0 # libbulletml's, a peer in the benchmark
    # A header that is not there is judged by where it would be.
    if [[ $name == /* || /$name == */../* ]]; then
        header=$(cd "${file%/*}" && realpath -m --relative-to="$OLDPWD" -- "$name")
    elif [[ -n ${row[src/${name%%/*}]-} ]]; then
        header=src/$name
    fi
}

check_include() {
    local file=$1 line=$2 text=$3 from to
    if ! [[ $text =~ ^[^\"\<]*[\"\<]([^\"\>]+)[\"\>] ]]; then
        fault "$file:$line" "the header's name must be written out, so that it can be checked"
        return
    fi
    find_header "$file" "${BASH_REMATCH[1]}"
    [[ -n $header ]] || return 0
    edges+=("$file"$'\t'"$line"$'\t'"$header")

    find_folder "$file" && from=$folder
    find_folder "$header" && to=$folder
    if [[ $to == "$from" || $to == include ]]; then
        return
    elif [[ $file == bench/engines/runner.c && $to == runner ]]; then
        return # the program is one of the engines that are measured
    elif [[ -z ${row[$to]-} ]]; then
        fault "$file:$line" "$header is in no layer"
    elif [[ $from == include ]] || ((row[$from] == public_only_row)); then
        fault "$file:$line" "$from may include public headers only, not $header"
    elif ((row[$to] >= row[$from])); then
        fault "$file:$line" "$from may include only the layers before its own, not $header"
    fi
}

check_file() {
    local file=$1 line text
    find_folder "$file"
    if [[ -z ${row[$folder]-} ]]; then
        fault "$file" "$folder is not in the table of layers"
        return
    fi
    while IFS=: read -r line text; do
        check_include "$file" "$line" "$text"
    done < <(grep -anE '^\s*#\s*(include|import)' -- "$file")
}

# The lane type differs between instruction sets, and only kernels are compiled once for each.
# A header that includes it brings it along, so it counts as the lane type too.
check_lanes() {
    local -A has_lanes=()
    local edge file line header known=-1
    while ((known < ${#has_lanes[@]})); do
        known=${#has_lanes[@]}
        for edge in "${edges[@]}"; do
            file=${edge%%$'\t'*} header=${edge##*$'\t'}
            if [[ $header == src/base/lanes* || -n ${has_lanes[$header]-} ]]; then
                has_lanes[$header]=yes
                [[ $file != src/*/kernels/* ]] || has_lanes[$file]=yes
            fi
        done
    done
    for edge in "${edges[@]}"; do
        file=${edge%%$'\t'*} header=${edge##*$'\t'}
        if [[ -n ${has_lanes[$header]-} && $file != src/*/kernels/* && $file != src/base/lanes*.h ]]; then
            IFS=$'\t' read -r _ line _ <<<"$edge"
            fault "$file:$line" "only files in a kernels folder may include $header"
        fi
    done
}

shopt -s globstar nullglob
files=({include,src,runner,bench,examples}/**/*.{c,h,inc,cpp,hpp})
for file in "${files[@]}"; do
    check_file "$file"
done
check_lanes

((faults == 0)) || exit 1
echo "The layers hold in ${#files[@]} files."
