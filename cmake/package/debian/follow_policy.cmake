# Run by cpack on the staged files. It makes the changes that Debian's policy asks of a package.

if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

set(prefix ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})
set(manual ${prefix}/share/doc/hazumi)

file(RENAME ${manual}/LICENSE ${manual}/copyright)

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${manual}/changelog "hazumi (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Hazumi ${CPACK_PACKAGE_VERSION}.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
file(CHMOD ${manual}/changelog PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

file(GLOB man_pages ${prefix}/share/man/man1/*.1)
execute_process(COMMAND gzip -9n ${manual}/changelog ${man_pages} COMMAND_ERROR_IS_FATAL ANY)

set(overrides ${prefix}/share/lintian/overrides)
file(MAKE_DIRECTORY ${overrides})
file(CHMOD_RECURSE ${prefix}/share/lintian
  DIRECTORY_PERMISSIONS ${CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS})
configure_file(${CMAKE_CURRENT_LIST_DIR}/lintian-overrides ${overrides}/hazumi
  COPYONLY NO_SOURCE_PERMISSIONS)

# pkg-config leaves out the system's own folders only if they are spelt plainly.
file(GLOB modules ${prefix}/lib*/pkgconfig/*.pc ${prefix}/lib/*/pkgconfig/*.pc)
foreach(module IN LISTS modules)
  file(READ ${module} text)
  string(REGEX REPLACE "^prefix=[^\n]*" "prefix=${CPACK_PACKAGING_INSTALL_PREFIX}" text "${text}")
  file(WRITE ${module} "${text}")
endforeach()
