# Libraries that come both static and shared, from one set of objects.

get_property(HAZUMI_HAS_SHARED GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)

# Gives a target the flags for code that may end up in a shared library.
function(hazumi_library_flags target)
  hazumi_strict_flags(${target})
  target_include_directories(${target}
    PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
  set_target_properties(${target} PROPERTIES
    POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
  if(CMAKE_C_COMPILER_ID MATCHES "^(GNU|Clang)$" AND NOT WIN32 AND NOT EMSCRIPTEN)
    # Lets calls within a file be inlined although the code is position independent.
    target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  endif()
endfunction()

# Makes a shared library export the functions that the given headers mark HZ_API, and no others.
# Visibility alone would not do: Windows has none, and code taken from an archive brings its own.
function(hazumi_export_only target)
  set(writer ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_exports.cmake)
  set(list ${CMAKE_CURRENT_BINARY_DIR}/${target})
  if(WIN32)
    string(APPEND list .def)
  elseif(APPLE)
    string(APPEND list .exports)
    target_link_options(${target} PRIVATE LINKER:-exported_symbols_list,${list})
  else()
    string(APPEND list .map)
    target_link_options(${target} PRIVATE LINKER:--version-script=${list} LINKER:-Bsymbolic)
  endif()
  add_custom_command(OUTPUT ${list}
    COMMAND ${CMAKE_COMMAND} "-Dheaders=${ARGN}" -Doutput=${list} -P ${writer}
    DEPENDS ${ARGN} ${writer} ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/public_functions.cmake
    VERBATIM)
  target_sources(${target} PRIVATE ${list})
  set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${list})
endfunction()

# hazumi_add_library(NAME ALIAS SOURCES file... HEADERS file... [OBJECTS file...])
#
# The target NAME, also called hazumi::ALIAS, is of the kind that BUILD_SHARED_LIBS asks for, and
# compiles the sources. A twin of the other kind is made of the same objects, if it is installed
# or linked. The two are hazumi::ALIAS_static and hazumi::ALIAS_shared. The variables NAME_static
# and NAME_shared are set to their real names, the latter only where there are shared libraries.
function(hazumi_add_library name alias)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "SOURCES;HEADERS;OBJECTS")
  set(kinds static)
  if(HAZUMI_HAS_SHARED)
    list(APPEND kinds shared)
    if(BUILD_SHARED_LIBS)
      list(REVERSE kinds)
    endif()
  endif()

  foreach(kind IN LISTS kinds)
    string(TOUPPER ${kind} type)
    if(NOT TARGET ${name})
      set(target ${name})
      add_library(${target} ${type} ${arg_SOURCES} ${arg_OBJECTS})
      add_library(hazumi::${alias} ALIAS ${target})
    else()
      set(target ${name}_${kind})
      add_library(${target} ${type} $<TARGET_OBJECTS:${name}> ${arg_OBJECTS})
      add_dependencies(${target} ${name})
      if(NOT HAZUMI_INSTALL)
        set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
      endif()
    endif()
    add_library(hazumi::${alias}_${kind} ALIAS ${target})
    hazumi_library_flags(${target})
    target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    set_target_properties(${target} PROPERTIES
      OUTPUT_NAME ${name} EXPORT_NAME ${alias}_${kind} LINKER_LANGUAGE C)
    set(${name}_${kind} ${target} PARENT_SCOPE)

    if(kind STREQUAL "shared")
      hazumi_export_only(${target} ${arg_HEADERS})
      set_target_properties(${target} PROPERTIES
        VERSION ${HAZUMI_VERSION} SOVERSION ${HAZUMI_SOVERSION})
      if(MINGW)
        target_link_options(${target} PRIVATE -static-libgcc)
      endif()
    elseif(MSVC)
      # NAME.lib is the DLL's import library.
      set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name}_static)
    endif()
  endforeach()
endfunction()
