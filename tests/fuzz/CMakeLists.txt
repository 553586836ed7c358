hazumi_add_test(fuzz.limits test_limits.c)
target_link_libraries(test_fuzz.limits PRIVATE hazumi::bulletml_static)

if(NOT TARGET hazumi_runner OR NOT TARGET hazumi_obaq)
  return()
endif()

hazumi_add_test(fuzz.inputs test_inputs.c)
target_link_libraries(test_fuzz.inputs PRIVATE hazumi_runner hazumi_obaq)
set_tests_properties(fuzz.inputs PROPERTIES
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} TIMEOUT 120)

# Other builds have the target only so that clang-tidy knows how to read its file.
add_executable(hazumi-fuzz EXCLUDE_FROM_ALL fuzzer.c)
hazumi_common_flags(hazumi-fuzz)
target_include_directories(hazumi-fuzz PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(hazumi-fuzz PRIVATE hazumi_runner hazumi_obaq PkgConfig::CMOCKA)
target_link_options(hazumi-fuzz PRIVATE -fsanitize=fuzzer)

if(NOT HAZUMI_FUZZ)
  return()
endif()
if(NOT HAZUMI_SANITIZE OR NOT CMAKE_C_COMPILER_ID MATCHES "Clang")
  message(FATAL_ERROR "HAZUMI_FUZZ needs clang and HAZUMI_SANITIZE; `make fuzz` sets them")
endif()

foreach(target hazumi hazumi_bulletml hazumi_obaq hazumi_runner)
  target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link
    -fsanitize-coverage-ignorelist=${CMAKE_CURRENT_SOURCE_DIR}/unguided.txt)
endforeach()

# Clang takes minutes to sanitize one vector kernel. The scalar ones are made of the same code.
foreach(target hazumi_sse2 hazumi_avx2 hazumi_neon)
  if(TARGET ${target})
    target_compile_options(${target} PRIVATE -fno-sanitize=all)
  endif()
endforeach()

file(GLOB spenders ${PROJECT_SOURCE_DIR}/src/world/*.c)
set_source_files_properties(${spenders} TARGET_DIRECTORY hazumi
  PROPERTIES COMPILE_OPTIONS "-include;${CMAKE_CURRENT_SOURCE_DIR}/small_budgets.h")
