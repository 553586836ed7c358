# public_functions.h names every function of the headers, so that one which is not played is missed.
file(GLOB headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/hazumi/*.h)
list(FILTER headers EXCLUDE REGEX "/obaq\\.h$")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
include(${PROJECT_SOURCE_DIR}/cmake/public_functions.cmake)
hazumi_public_functions(names ${headers})
list(JOIN names "\",\n\"" names)
file(CONFIGURE OUTPUT public_functions.h
  CONTENT "static const char *const PUBLIC_FUNCTIONS[] = {\n\"${names}\",\n};\n")

hazumi_add_test(abuse.calls test_calls.c)
target_include_directories(test_abuse.calls PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(test_abuse.calls PRIVATE hazumi::bulletml_static)
