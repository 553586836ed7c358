# Run by cpack. dpkg-shlibdeps sees only the libraries that are linked, so this adds the packages
# of those that the program loads while it runs.

if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

foreach(library IN LISTS CPACK_HAZUMI_LATE_LIBRARIES)
  execute_process(COMMAND dpkg-query --search ${library} OUTPUT_VARIABLE owner ERROR_QUIET)
  if(NOT owner MATCHES "^([a-z0-9.+-]+):")
    message(FATAL_ERROR "The program loads ${library}, which is from no Debian package, so a .deb "
      "cannot depend on it. Build with Debian's library, or make the archive alone: cpack -G TGZ")
  endif()
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", ${CMAKE_MATCH_1}")
endforeach()
