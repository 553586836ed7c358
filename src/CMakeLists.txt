# libhazumi. Files in a `kernels` folder are compiled once for each instruction set.

file(GLOB sources CONFIGURE_DEPENDS base/*.c geometry/*.c motion/*.c physics/*.c
  physics/joints/*.c motion/script/*.c swarm/*.c world/*.c world/snapshot/*.c)
file(GLOB kernels CONFIGURE_DEPENDS */kernels/*.c)

function(hazumi_library_flags target)
  hazumi_strict_flags(${target})
  target_include_directories(${target}
    PUBLIC ${PROJECT_SOURCE_DIR}/include
    PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  if(NOT MSVC)
    # Lets calls within a file be inlined although the code is position independent.
    target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  endif()
endfunction()

add_library(hazumi STATIC ${sources})
add_library(hazumi::hazumi ALIAS hazumi)
hazumi_library_flags(hazumi)
if(NOT MSVC)
  target_link_libraries(hazumi PUBLIC m)
endif()
if(NOT WIN32 AND NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(hazumi PUBLIC Threads::Threads)
endif()

set(instruction_sets SCALAR)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "86|AMD64|amd64" AND NOT EMSCRIPTEN)
  list(APPEND instruction_sets SSE2 AVX2)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64|ARM64")
  list(APPEND instruction_sets NEON)
endif()

foreach(set IN LISTS instruction_sets)
  string(TOLOWER hazumi_${set} target)
  add_library(${target} OBJECT ${kernels})
  hazumi_library_flags(${target})
  target_compile_definitions(${target} PRIVATE HZ_LANES_${set})
  if(set STREQUAL AVX2)
    target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/arch:AVX2,-mavx2>)
  endif()
  target_sources(hazumi PRIVATE $<TARGET_OBJECTS:${target}>)
endforeach()
