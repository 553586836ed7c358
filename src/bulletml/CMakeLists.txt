# libhazumi_bulletml: BulletML, compiled to scripts.

find_package(EXPAT 2.4 REQUIRED) # which limits how far entities expand
set(xml_libraries EXPAT::EXPAT)
if(NOT WIN32)
  find_package(Iconv REQUIRED)
  list(APPEND xml_libraries Iconv::Iconv)
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
hazumi_add_library(hazumi_bulletml bulletml
  SOURCES ${sources} HEADERS ${PROJECT_SOURCE_DIR}/include/hazumi/bulletml.h)
target_link_libraries(${hazumi_bulletml_static}
  PUBLIC hazumi::hazumi_static PRIVATE ${xml_libraries})

# The shared libhazumi does not export its script builder, so the shared library here takes a
# hidden copy from the archive. The builder has no global state, and all that passes between the
# two libraries is a finished script, which is flat data.
if(hazumi_bulletml_shared)
  target_link_libraries(${hazumi_bulletml_shared}
    INTERFACE hazumi::hazumi_shared PRIVATE hazumi::hazumi_static ${xml_libraries})
endif()
