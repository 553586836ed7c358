# The script of hazumi_export_only: lists the functions that `headers` mark HZ_API in `output`, in
# the linker's format that its extension names.

set(names "")
foreach(header IN LISTS headers)
  file(READ ${header} text)
  string(REGEX MATCHALL "\nHZ_API[^(;]+\\(" declarations "${text}")
  list(TRANSFORM declarations REPLACE "^.*[ *\n]([a-z0-9_]+)\\($" "\\1")
  list(APPEND names ${declarations})
endforeach()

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
