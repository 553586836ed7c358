# Reads HAZUMI_VERSION from api.h, the one place where it is written. It is not given to project(),
# which would make it the version of a parent project that has none.

set(header ${PROJECT_SOURCE_DIR}/include/hazumi/api.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(STRINGS ${header} definition REGEX "^#define HZ_VERSION ")
if(NOT definition MATCHES "\"(([0-9]+\\.[0-9]+)\\.[0-9]+)\"")
  message(FATAL_ERROR "${header} must define HZ_VERSION as \"MAJOR.MINOR.PATCH\"")
endif()
set(HAZUMI_VERSION ${CMAKE_MATCH_1})
set(HAZUMI_SOVERSION ${CMAKE_MATCH_2}) # a minor release may make a public struct longer
