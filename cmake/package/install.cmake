# What `cmake --install` installs; docs/install.md has the layout. No installed file holds the
# prefix, so the tree can be moved. The target hazumi_installed builds all that is needed.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(HAZUMI_PACKAGE_SOURCE ${CMAKE_CURRENT_LIST_DIR})
set(generated ${PROJECT_BINARY_DIR}/package)
set(data ${CMAKE_INSTALL_DATADIR}/hazumi)
set(manual ${CMAKE_INSTALL_DATAROOTDIR}/doc/hazumi) # CMAKE_INSTALL_DOCDIR may be a parent's
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/hazumi)

add_custom_target(hazumi_installed)

# Sets `result` to the way from one folder of the installation to another.
function(hazumi_way_between result from to)
  cmake_path(ABSOLUTE_PATH from BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})
  cmake_path(ABSOLUTE_PATH to BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})
  cmake_path(RELATIVE_PATH to BASE_DIRECTORY ${from} OUTPUT_VARIABLE way)
  set(${result} ${way} PARENT_SCOPE)
endfunction()

# Installs those of the given library targets that exist.
function(hazumi_install_libraries)
  foreach(target IN LISTS ARGN)
    if(TARGET ${target})
      add_dependencies(hazumi_installed ${target})
      install(TARGETS ${target} EXPORT hazumi-targets
        RUNTIME COMPONENT hazumi_runtime
        LIBRARY COMPONENT hazumi_runtime NAMELINK_COMPONENT hazumi_development
        ARCHIVE COMPONENT hazumi_development
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    endif()
  endforeach()
endfunction()

# hazumi_install_pkg_config(TARGET DESCRIPTION text [REQUIRES module] [STATIC_LIBS flag...])
function(hazumi_install_pkg_config target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "DESCRIPTION;REQUIRES" "STATIC_LIBS")
  list(JOIN arg_STATIC_LIBS " " arg_STATIC_LIBS)
  string(REPLACE _ - module ${target})
  get_target_property(library ${target} OUTPUT_NAME)
  set(folder ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
  hazumi_way_between(to_prefix ${folder} ${CMAKE_INSTALL_PREFIX})
  hazumi_way_between(to_headers ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_INCLUDEDIR})
  hazumi_way_between(to_libraries ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_LIBDIR})
  configure_file(${HAZUMI_PACKAGE_SOURCE}/module.pc.in ${generated}/${module}.pc @ONLY)
  install(FILES ${generated}/${module}.pc DESTINATION ${folder} COMPONENT hazumi_development)
endfunction()

# The libraries

file(GLOB headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/hazumi/*.h)

set(system_flags -lm)
if(NOT WIN32 AND NOT EMSCRIPTEN)
  list(APPEND system_flags -pthread)
endif()
hazumi_install_libraries(hazumi hazumi_static hazumi_shared)
hazumi_install_pkg_config(hazumi DESCRIPTION "${PROJECT_DESCRIPTION}" STATIC_LIBS ${system_flags})

if(TARGET hazumi_bulletml)
  set(xml_flags -lexpat)
  if(Iconv_LIBRARY MATCHES "iconv") # rather than the C library
    list(APPEND xml_flags -liconv)
  endif()
  hazumi_install_libraries(hazumi_bulletml hazumi_bulletml_static hazumi_bulletml_shared)
  hazumi_install_pkg_config(hazumi_bulletml DESCRIPTION "BulletML for Hazumi"
    REQUIRES "hazumi = ${HAZUMI_VERSION}" STATIC_LIBS ${xml_flags})
else()
  list(FILTER headers EXCLUDE REGEX "/bulletml\\.h$")
endif()

if(TARGET hazumi_obaq)
  hazumi_install_libraries(hazumi_obaq)
  hazumi_install_pkg_config(hazumi_obaq DESCRIPTION "The commands of HSP's OBAQ, on Hazumi")
  install(FILES bindings/hsp/obaq.as DESTINATION ${data}/hsp COMPONENT hazumi_development)
else()
  list(FILTER headers EXCLUDE REGEX "/obaq\\.h$")
endif()

install(FILES ${headers} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/hazumi
  COMPONENT hazumi_development)

configure_file(${HAZUMI_PACKAGE_SOURCE}/hazumi-config.cmake.in ${generated}/hazumi-config.cmake @ONLY)
write_basic_package_version_file(${generated}/hazumi-config-version.cmake
  VERSION ${HAZUMI_VERSION} COMPATIBILITY SameMajorVersion)
install(FILES ${generated}/hazumi-config.cmake ${generated}/hazumi-config-version.cmake
  DESTINATION ${package} COMPONENT hazumi_development)
install(EXPORT hazumi-targets NAMESPACE hazumi:: DESTINATION ${package}
  COMPONENT hazumi_development)

install(FILES LICENSE DESTINATION ${manual} COMPONENT hazumi_runtime)

# The program

if(TARGET hazumi_program)
  add_dependencies(hazumi_installed hazumi_program)
  install(TARGETS hazumi_program COMPONENT hazumi_program)
  install(DIRECTORY games runner/annotations DESTINATION ${data} COMPONENT hazumi_program
    REGEX "/games/art$" EXCLUDE PATTERN ".*" EXCLUDE)
  configure_file(runner/hazumi.1.in ${generated}/hazumi.1 @ONLY)
  install(FILES ${generated}/hazumi.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1
    COMPONENT hazumi_program)
endif()

# The manual, laid out as in the source so that its links hold

if(PROJECT_IS_TOP_LEVEL)
  install(FILES README.md CONTRIBUTING.md DESTINATION ${manual} COMPONENT hazumi_manual)
  install(DIRECTORY docs examples DESTINATION ${manual} COMPONENT hazumi_manual
    PATTERN CMakeLists.txt EXCLUDE PATTERN ".*" EXCLUDE)
  if(TARGET hazumi_program AND UNIX AND CMAKE_HOST_UNIX)
    hazumi_way_between(to_data ${manual} ${data})
    file(CREATE_LINK ${to_data}/games ${generated}/games SYMBOLIC)
    install(FILES ${generated}/games DESTINATION ${manual} COMPONENT hazumi_manual)
  endif()
endif()
