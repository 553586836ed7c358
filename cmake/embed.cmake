# Writes a file's bytes as the items of an array, into the current build folder.
function(hazumi_embed file output)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  file(CONFIGURE OUTPUT ${output} CONTENT "${bytes}\n")
endfunction()

# Compiles all the files of a folder into a target, as `const embedded_file NAME[]`.
function(hazumi_embed_folder target name folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
  set(writer ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_folder.cmake)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.c)
  file(CONFIGURE OUTPUT ${output}.list CONTENT "${files}\n") # changes when a file is removed
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -Dname=${name} -Dfolder=${folder} -Doutput=${output} -P ${writer}
    DEPENDS ${files} ${writer} ${output}.list
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()
