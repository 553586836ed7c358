# libhazumi_bulletml: BulletML, compiled to scripts.

find_package(EXPAT 2.4 REQUIRED) # which limits how far entities expand
find_package(Iconv REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(hazumi_bulletml STATIC ${sources})
add_library(hazumi::bulletml ALIAS hazumi_bulletml)
hazumi_strict_flags(hazumi_bulletml)
set_target_properties(hazumi_bulletml PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(hazumi_bulletml PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(hazumi_bulletml PUBLIC hazumi PRIVATE EXPAT::EXPAT Iconv::Iconv)
