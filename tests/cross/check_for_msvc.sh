#!/usr/bin/env bash
# Comes as near to compiling the libraries with MSVC as Debian can. clang reads them as strict C11,
# for MSVC's targets and in its guise, so that the _MSC_VER branches are taken. The C library's and
# Windows' headers are Wine's. No code is made or run.
set -euo pipefail
source "$(dirname "$0")/builds.sh"
cd "$root"
folder=$out/msvc
mkdir -p "$folder"

inputs=$(find src include tests/cross -type f -name '*.[chs]*' -print0 | sort -z | xargs -0 cat | cksum)
[[ ! -f $folder/passed || $(<"$folder/passed") != "$inputs" ]] || exit 0

wine=/usr/include/wine/wine
flags=(-std=c11 -U__clang__ -Iinclude -Isrc -idirafter "$wine/msvcrt" -idirafter "$wine/windows"
    -idirafter "$folder" -DOBAQ_EXPORTS -DOBAQ_HAS_BULLETML
    -Werror -Wall -Wextra -Wconversion -Wpedantic -Wgnu -Wvla -Wpointer-arith
    -Wno-language-extension-token -Wno-unused-function)

# clang folds a static initialiser that reads a constant or a compound literal, and MSVC does not.
folded='implicitCastExpr(hasCastKind("CK_LValueToRValue"),
    unless(hasAncestor(unaryExprOrTypeTraitExpr())))'
query="match varDecl(hasGlobalStorage(), unless(isExpansionInSystemHeader()),
    hasInitializer(expr(anyOf($folded, hasDescendant($folded)))))"

{
    cat tests/cross/not_in_msvc.h
    grep -rhoE '\b__(builtin|atomic|sync)_\w+' src include | sort -u | sed 's/^/#pragma GCC poison /'
} >"$folder/prelude.h"
echo '#include <hazumi/hazumi.h>
#include <hazumi/bulletml.h>
#include <hazumi/obaq.h>' >"$folder/public_headers.c"

# usage: check "CPU [FLAG...]" FILE...
check() {
    local words all said
    read -ra words <<<"$1"
    all=("--target=${words[0]}-pc-windows-msvc" "${words[@]:1}" "${flags[@]}")
    clang "${all[@]}" -x c-header "$folder/prelude.h" -o "$folder/prelude.pch"
    said=$(clang-query -c "${query//$'\n'/}" "${@:2}" -- "${all[@]}" -include-pch "$folder/prelude.pch" 2>&1) ||
        true
    [[ $said == "0 matches." ]] || fail "MSVC would reject this, for $1:"$'\n'"$said"
}

cp /usr/include/expat{,_external}.h "$folder"
with_windows_h=(src/base/threads.c src/bulletml/convert.c "$folder/public_headers.c")
mapfile -t plain < <(find src -name '*.c' ! -path '*/kernels/*' |
    grep -vxF "$(printf '%s\n' "${with_windows_h[@]}")")
kernels=(src/*/kernels/*.c)

! grep -rnE '#include <(unistd|dirent|stdatomic)\.h>|\[static ' src include ||
    fail "MSVC has none of these"
check x86_64 "${plain[@]}"
check "x86_64 -mavx2 -DHZ_LANES_AVX2" "${kernels[@]}"
for target in x86_64 aarch64; do # for i686, Wine's windows.h and clang define the same intrinsics
    check "$target -DWITH_WINDOWS_H" "${with_windows_h[@]}"
done
check "i686 -msse2 -DHZ_LANES_SSE2" src/base/{float_mode,simd,team}.c "${kernels[0]}"
check "aarch64 -DHZ_LANES_NEON" src/base/{float_mode,simd,team}.c "${kernels[0]}"
check "x86_64 -DHZ_LANES_SCALAR" "${kernels[0]}"
echo "$inputs" >"$folder/passed"
