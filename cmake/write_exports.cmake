# The script of hazumi_export_only: lists the functions that `headers` mark HZ_API in `output`, in
# the linker's format that its extension names.

include(${CMAKE_CURRENT_LIST_DIR}/public_functions.cmake)
hazumi_public_functions(names ${headers})

if(output MATCHES "\\.def$")
  list(JOIN names "\n  " lines)
  file(WRITE ${output} "EXPORTS\n  ${lines}\n")
elseif(output MATCHES "\\.exports$")
  list(JOIN names "\n_" lines)
  file(WRITE ${output} "_${lines}\n")
else()
  list(JOIN names ";\n  " lines)
  file(WRITE ${output} "{\nglobal:\n  ${lines};\nlocal:\n  *;\n};\n")
endif()
