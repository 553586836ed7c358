# The compiler flags of the project's own targets.

# Gives a target C11 and arithmetic that is the same on every machine.
function(hazumi_common_flags target)
  set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
  # A parent project may have these on. Files here share static names, and code that is inlined
  # into the parent's would take on its arithmetic.
  if(NOT PROJECT_IS_TOP_LEVEL)
    set_target_properties(${target} PROPERTIES UNITY_BUILD OFF INTERPROCEDURAL_OPTIMIZATION OFF)
  endif()
  if(MSVC)
    target_compile_options(${target} PRIVATE
      /fp:precise $<$<C_COMPILER_ID:Clang>:/clang:-ffp-contract=off>)
    target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
    return()
  endif()
  target_compile_options(${target} PRIVATE -ffp-contract=off -fno-fast-math -fno-math-errno)
  if(NOT CMAKE_C_FLAGS MATCHES "(^| )-O")
    target_compile_options(${target} PRIVATE $<$<CONFIG:>:-O3>) # a parent with no build type
  endif()
  if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND CMAKE_SYSTEM_PROCESSOR MATCHES "86|AMD64|amd64" AND NOT EMSCRIPTEN)
    target_compile_options(${target} PRIVATE -msse2 -mfpmath=sse)
  endif()
  if(HAZUMI_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  elseif(HAZUMI_SANITIZE_THREADS)
    set(sanitizers -fsanitize=thread)
  endif()
  if(sanitizers)
    target_compile_options(${target} PRIVATE ${sanitizers} -fno-omit-frame-pointer)
    target_link_options(${target} PUBLIC ${sanitizers})
  endif()
endfunction()

# The same, with the warnings that all code but the tests must pass. A parent project is spared
# them, since it may have -Werror and a compiler that warns of more.
function(hazumi_strict_flags target)
  hazumi_common_flags(${target})
  if(NOT MSVC AND (PROJECT_IS_TOP_LEVEL OR HAZUMI_WERROR))
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wconversion -Wpedantic -Wshadow -Wvla
      $<$<COMPILE_LANGUAGE:C>:-Wmissing-prototypes>
      $<$<BOOL:${HAZUMI_WERROR}>:-Werror>)
    if(MINGW)
      target_compile_options(${target} PRIVATE -Wno-float-conversion) # which its isnan() sets off
    endif()
  endif()
endfunction()
