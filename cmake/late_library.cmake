# Lets a target load a pkg-config module's library while it runs, instead of linking it. The macro
# becomes the name to load: the soname where there is one, so that the loader's search applies.
function(hazumi_late_library target macro module name)
  pkg_check_modules(${macro} REQUIRED ${module})
  find_library(${macro}_FILE ${name} HINTS ${${macro}_LIBRARY_DIRS} REQUIRED)
  file(REAL_PATH ${${macro}_FILE} file)
  set_property(TARGET ${target} APPEND PROPERTY HAZUMI_LATE_LIBRARIES ${file}) # for packages
  string(REGEX REPLACE ".*/([^/]+\\.so\\.[0-9]+).*" "\\1" file ${file})
  target_compile_definitions(${target} PRIVATE ${macro}="${file}")
  target_include_directories(${target} SYSTEM PRIVATE ${${macro}_INCLUDE_DIRS})
endfunction()
