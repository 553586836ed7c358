# The script of `make uninstall`: removes the files named in `list`, and then those of Hazumi's own
# folders that are empty. A file that someone has added stays.

if(NOT EXISTS ${list})
  message(FATAL_ERROR "There is no ${list}, so `make install` has installed nothing from here.")
endif()

file(STRINGS ${list} files ENCODING UTF-8)
foreach(file IN LISTS files)
  file(REMOVE "${file}")
  if(EXISTS "${file}")
    message(FATAL_ERROR "Cannot remove ${file}. Was it installed by root?")
  endif()
  cmake_path(GET file PARENT_PATH folder)
  while(folder MATCHES "/(include|cmake|share|doc)/hazumi(/|$)")
    execute_process(COMMAND rmdir "${folder}" ERROR_QUIET) # which spares one that is not empty
    cmake_path(GET folder PARENT_PATH folder)
  endwhile()
endforeach()
file(REMOVE ${list})
