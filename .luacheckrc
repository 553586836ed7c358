std = "lua54"
max_line_length = 100
read_globals = { hz = { other_fields = true, read_only = false } }
not_globals = { "io", "os", "debug", "package", "dofile", "loadfile" }
exclude_files = { "build*/" }

-- Annotations declare functions with empty bodies.
files["runner/annotations"] = { globals = { "hz" }, ignore = { "212", "241" } }

-- tests/runner/harness.lua gives these to each suite.
files["tests/runner/api"] = { read_globals = { "test", "step", "near", "same", "fails" } }
files["tests/runner/harness.lua"] = { read_globals = { "suite" } }
