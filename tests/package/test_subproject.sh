#!/usr/bin/env bash
# Hazumi within another project, by add_subdirectory.
source "$(dirname "$0")/testing.sh"

# usage: command_of FILE    how build/ compiles it
command_of() {
    grep -m 1 "\"command\".*/$1\"" build/compile_commands.json >compiling
}

# One build serves both kinds, at -O0, which is the quickest.
test_it_builds_and_installs_as_the_parent_asks() {
    build_consumer -DSOURCE="$root" -DCMAKE_C_FLAGS=-O0 -DBUILD_SHARED_LIBS=ON
    expect_linked shared build/fall_c build/fall_cxx
    expect_falls build/fall_c build/fall_cxx
    [[ -z $(find build -name '*.a') ]]
    succeed cmake --install build --prefix alone
    [[ $(find alone ! -type d) == alone/bin/fall_c ]]

    build_consumer -DHAZUMI_INSTALL=ON
    succeed cmake --install build --prefix both
    rm -r build
    build_consumer -DSOURCE=find_package -DCMAKE_PREFIX_PATH="$PWD/both"
    expect_linked static build/fall_c
    expect_falls build/fall_c
    [[ ! -e both/include/hazumi/bulletml.h && ! -e both/share/hazumi ]]
}

test_it_is_the_optimised_archive_alone_and_leaves_the_parent_as_it_was() {
    configure -DSOURCE="$root" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DCMAKE_C_FLAGS=-ffast-math
    expect_status 0
    expect_empty .stderr
    [[ $(<build/settings.txt) == "type= version= shared= flags=-ffast-math output=" ]]
    [[ ! -e build/CPackConfig.cmake && ! -e build/hazumi/CTestTestfile.cmake ]]
    expect_in build/CMakeFiles/fall_c.dir/link.txt libhazumi.a

    run grep -E '^\w*(SDL|LUA|EXPAT|Iconv|CMOCKA|PNG|PKG_CONFIG|CPACK_PACKAGE|INSTALL_LIBDIR)' \
        build/CMakeCache.txt
    expect_empty .stdout
    run grep -P '"file": (?!.*/(consumer/fall\.c(pp)?|src/(?!bulletml|obaq).*\.c)")' \
        build/compile_commands.json
    expect_empty .stdout

    command_of fall.c
    [[ $(<compiling) =~ \ -I"$root"/include\ +-ffast-math\ +-o\  ]] || fail "$(<compiling)"
    [[ $(<compiling) != *\ -D* ]]
    command_of world/world.c
    [[ $(<compiling) == *-ffast-math*-fno-fast-math*-O3* ]]

    configure -DCMAKE_BUILD_TYPE=Debug
    command_of world/world.c
    expect_not_in compiling " -O"
}

test_it_needs_no_cxx_compiler() {
    printf '%s\n' 'cmake_minimum_required(VERSION 3.21)' 'project(parent C)' \
        "add_subdirectory(\"$root\" hazumi)" >CMakeLists.txt
    succeed cmake -S . -B build
    expect_not_in build/CMakeCache.txt CXX
}

run_tests
