# Cuts the fenced blocks out of the manual. It runs when CMake does, so the linters see them too.
#
# The Nth block of a language on PAGE.md becomes a file of `folder`:
#
#   PAGE_N.c        C with a main function
#   PAGE_N.inc      any other C, to include in a function. It tells block_ran that it has run
#   PAGE_N_top.inc  that block's includes and static functions, if it has any
#   PAGE_N.lua, PAGE_N.script and so on
#
# fragments.inc lists the names of the .inc files as strings.

# Leaves a file that has not changed alone, so that nothing is built again.
function(write_block name text)
  set(old "")
  if(EXISTS ${folder}/${name})
    file(READ ${folder}/${name} old)
  endif()
  if(NOT old STREQUAL text)
    file(WRITE ${folder}/${name} "${text}")
  endif()
  set_property(GLOBAL APPEND PROPERTY hazumi_blocks ${folder}/${name})
endfunction()

function(count_lines result text)
  string(REGEX REPLACE "[^\n]" "" breaks "${text}")
  string(LENGTH "${breaks}" count)
  set(${result} ${count} PARENT_SCOPE)
endfunction()

# `line` is that of the code's start in `page`, which the compiler's messages then name.
function(write_c_block name code page line)
  if(code MATCHES "int main\\(")
    write_block(${name}.c "#line ${line} \"${page}\"\n${code}")
    return()
  endif()
  if(code MATCHES "^(static [^\n=]*\\) {\n.*\n}\n|#include[^\n]*\n)(.*)$")
    set(top "${CMAKE_MATCH_1}")
    set(code "${CMAKE_MATCH_2}")
    write_block(${name}_top.inc "#line ${line} \"${page}\"\n${top}")
    count_lines(lines "${top}")
    math(EXPR line "${line} + ${lines}")
  endif()
  write_block(${name}.inc "block_ran(\"${name}\");\n#line ${line} \"${page}\"\n${code}")
  set_property(GLOBAL APPEND_STRING PROPERTY hazumi_fragments "\"${name}\",\n")
endfunction()

function(write_blocks_of page)
  get_filename_component(stem ${page} NAME_WLE)
  file(READ ${page} rest)
  string(REPLACE "\r" "" rest "${rest}")
  set(line 1)
  while(TRUE)
    string(FIND "${rest}" "\n```" start)
    if(start EQUAL -1)
      return()
    endif()
    string(SUBSTRING "${rest}" 0 ${start} before)
    string(SUBSTRING "${rest}" ${start} -1 rest)
    string(REGEX MATCH "^\n```([a-z]*)[^\n]*\n(.*)$" rest "${rest}")
    set(language "${CMAKE_MATCH_1}")
    set(rest "${CMAKE_MATCH_2}")
    string(FIND "${rest}" "\n```" end)
    if(end EQUAL -1)
      message(FATAL_ERROR "${page}: a block of code is not closed")
    endif()
    math(EXPR end "${end} + 1")
    string(SUBSTRING "${rest}" 0 ${end} code)
    string(SUBSTRING "${rest}" ${end} -1 rest)

    count_lines(lines "${before}")
    math(EXPR line "${line} + ${lines} + 2")
    math(EXPR seen_${language} "0${seen_${language}} + 1")
    set(name ${stem}_${seen_${language}})
    if(language STREQUAL "c")
      write_c_block(${name} "${code}" ${page} ${line})
    else()
      write_block(${name}.${language} "${code}")
    endif()
    count_lines(lines "${code}")
    math(EXPR line "${line} + ${lines}")
  endwhile()
endfunction()

# usage: write_blocks(FOLDER PAGE...)
function(write_blocks folder)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  foreach(page IN LISTS ARGN)
    write_blocks_of(${page})
  endforeach()
  get_property(fragments GLOBAL PROPERTY hazumi_fragments)
  write_block(fragments.inc "${fragments}")

  get_property(written GLOBAL PROPERTY hazumi_blocks)
  file(GLOB stale ${folder}/*)
  list(REMOVE_ITEM stale ${written})
  if(stale)
    file(REMOVE ${stale})
  endif()
endfunction()
