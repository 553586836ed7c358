# A toolchain file for building Windows binaries with Debian's mingw-w64.
# Set MINGW_CPU to x86_64, the default, or to i686.

if(NOT MINGW_CPU)
  set(MINGW_CPU x86_64)
endif()
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES MINGW_CPU)

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR ${MINGW_CPU})
set(CMAKE_C_COMPILER ${MINGW_CPU}-w64-mingw32-gcc)
set(CMAKE_FIND_ROOT_PATH /usr/${MINGW_CPU}-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
