// Reads the text of a pattern. Both need the standard floating-point mode, and give NULL on
// failure.
#ifndef HZ_MOTION_PATTERN_PARSER_H
#define HZ_MOTION_PATTERN_PARSER_H

#include "motion/scanner.h"

#include <hazumi/pattern.h>

// Reads runs for as long as they come, and stops at whatever follows: for a pattern in other text.
hz_pattern *hz_scan_pattern(hz_scanner *scanner, const hz_allocator *allocator);

// Reads text that holds a pattern and nothing else.
hz_pattern *hz_read_pattern(const char *text, size_t size, const hz_allocator *allocator,
                            hz_error *error);

#endif
