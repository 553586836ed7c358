# `cpack` makes an archive of what is installed and, where Debian's tools are, a .deb.

set(CPACK_PACKAGE_NAME hazumi)
set(CPACK_PACKAGE_VERSION ${HAZUMI_VERSION})
set(CPACK_PACKAGE_VENDOR "The Hazumi authors")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR} <no-reply@hazumi.invalid>"
  CACHE STRING "The maintainer that a package names")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY ${PROJECT_DESCRIPTION})
set(CPACK_PACKAGE_DESCRIPTION
"Hazumi keeps rigid bodies, up to a million bullets and the patterns that steer
them in one deterministic world. It is a C library, a reader of BulletML, a
replacement for the OBAQ module of the HSP language, and a program that plays
games written in Lua.")
string(TOLOWER hazumi-${HAZUMI_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}
  CPACK_PACKAGE_FILE_NAME)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_GENERATOR "") # `git archive` makes a better one
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

if(WIN32)
  set(CPACK_GENERATOR ZIP)
else()
  set(CPACK_GENERATOR TGZ)
endif()

find_program(HAZUMI_DPKG_SHLIBDEPS dpkg-shlibdeps)
mark_as_advanced(HAZUMI_DPKG_SHLIBDEPS)
if(HAZUMI_DPKG_SHLIBDEPS AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
  list(APPEND CPACK_GENERATOR DEB)
endif()

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_LIST_DIR}/debian/triggers)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gcc | c-compiler, pkg-config, cmake, libexpat1-dev")
if(TARGET hazumi_program)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-vlgothic, timgm6mb-soundfont")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-dejavu-core)
  get_target_property(CPACK_HAZUMI_LATE_LIBRARIES hazumi_runner HAZUMI_LATE_LIBRARIES)
endif()
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/debian/late_depends.cmake)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian/follow_policy.cmake)

include(CPack)
