# libhazumi. Files in a `kernels` folder are compiled once for each instruction set.

file(GLOB sources CONFIGURE_DEPENDS base/*.c geometry/*.c motion/*.c physics/*.c
  physics/joints/*.c motion/script/*.c swarm/*.c world/*.c world/snapshot/*.c)
file(GLOB kernels CONFIGURE_DEPENDS */kernels/*.c)
file(GLOB headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/hazumi/*.h)
list(FILTER headers EXCLUDE REGEX "/(bulletml|obaq)\\.h$")

set(instruction_sets SCALAR)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "86|AMD64|amd64" AND NOT EMSCRIPTEN)
  list(APPEND instruction_sets SSE2 AVX2)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64|ARM64")
  list(APPEND instruction_sets NEON)
endif()

set(kernel_objects "")
foreach(set IN LISTS instruction_sets)
  string(TOLOWER hazumi_${set} target)
  add_library(${target} OBJECT ${kernels})
  hazumi_library_flags(${target})
  target_compile_definitions(${target} PRIVATE HZ_LANES_${set})
  if(set STREQUAL "AVX2")
    target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/arch:AVX2,-mavx2>)
    if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL "GNU" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
      # There gcc aligns the stack to 16 bytes and spills as if to 32 (its bug 54412).
      target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move)
    endif()
  endif()
  list(APPEND kernel_objects $<TARGET_OBJECTS:${target}>)
endforeach()

hazumi_add_library(hazumi hazumi SOURCES ${sources} OBJECTS ${kernel_objects} HEADERS ${headers})

set(system_libraries "")
if(NOT MSVC)
  list(APPEND system_libraries m)
endif()
if(NOT WIN32 AND NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  list(APPEND system_libraries Threads::Threads)
endif()
foreach(target IN ITEMS ${hazumi_static} ${hazumi_shared})
  target_link_libraries(${target} PUBLIC ${system_libraries})
endforeach()
