# A toolchain file for building Windows binaries with Debian's mingw-w64.
# Set MINGW_CPU to x86_64, the default, or to i686. CMAKE_C_COMPILER may be set to clang.

if(NOT MINGW_CPU)
  set(MINGW_CPU x86_64)
endif()
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES MINGW_CPU)

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR ${MINGW_CPU})
if(NOT CMAKE_C_COMPILER)
  set(CMAKE_C_COMPILER ${MINGW_CPU}-w64-mingw32-gcc)
endif()
set(CMAKE_C_COMPILER_TARGET ${MINGW_CPU}-w64-mingw32)
set(CMAKE_RC_COMPILER ${MINGW_CPU}-w64-mingw32-windres)

# clang does not find Debian's libgcc for MinGW by itself.
if(CMAKE_C_COMPILER MATCHES clang)
  execute_process(COMMAND ${MINGW_CPU}-w64-mingw32-gcc -print-libgcc-file-name OUTPUT_VARIABLE libgcc)
  get_filename_component(libgcc_folder "${libgcc}" DIRECTORY)
  set(CMAKE_EXE_LINKER_FLAGS_INIT -L${libgcc_folder})
  set(CMAKE_SHARED_LINKER_FLAGS_INIT -L${libgcc_folder})
endif()

list(APPEND CMAKE_FIND_ROOT_PATH /usr/${MINGW_CPU}-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} /usr/${MINGW_CPU}-w64-mingw32/lib/pkgconfig)
