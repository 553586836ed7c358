# libhazumi_obaq, which exports OBAQ's commands and nothing else, and obaq-replay.

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(hazumi_obaq SHARED ${sources})
add_library(hazumi::obaq ALIAS hazumi_obaq)
hazumi_strict_flags(hazumi_obaq)
set_target_properties(hazumi_obaq PROPERTIES
  C_VISIBILITY_PRESET hidden DEFINE_SYMBOL OBAQ_EXPORTS OUTPUT_NAME hazumi_obaq EXPORT_NAME obaq
  VERSION ${HAZUMI_VERSION} SOVERSION ${HAZUMI_SOVERSION})
target_include_directories(hazumi_obaq PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(hazumi_obaq PRIVATE hazumi::hazumi_static)
if(TARGET hazumi_bulletml)
  target_link_libraries(hazumi_obaq PRIVATE hazumi::bulletml_static)
  target_compile_definitions(hazumi_obaq PRIVATE OBAQ_HAS_BULLETML)
endif()

# obaq.as asks for these names.
if(WIN32)
  set_target_properties(hazumi_obaq PROPERTIES PREFIX "")
  if(CMAKE_SIZEOF_VOID_P EQUAL 8)
    set_target_properties(hazumi_obaq PROPERTIES OUTPUT_NAME hazumi_obaq64)
  endif()
endif()
if(MINGW)
  target_link_options(hazumi_obaq PRIVATE -static LINKER:--add-stdcall-alias)
elseif(UNIX AND NOT APPLE)
  target_link_options(hazumi_obaq PRIVATE LINKER:--exclude-libs,ALL)
endif()

file(GLOB sources CONFIGURE_DEPENDS replay/*.c)
add_executable(obaq-replay ${sources})
hazumi_strict_flags(obaq-replay)
target_link_libraries(obaq-replay PRIVATE hazumi_obaq)
