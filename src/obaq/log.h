// The collision log: for each pair that asked, the corners that touched in the last frame.
#ifndef OBAQ_LOG_H
#define OBAQ_LOG_H

#include "layer.h"

void clear_log(void);

// Was the pair logged in an earlier beat, or, if `beat` is -1, in any?
bool is_pair_logged(int id, int other, int beat);

// Logs a corner for both bodies. The entry is as `id` sees it.
void log_corner(int id, log_entry entry);

bool has_touched(int id, int groups); // an existing body in one of them

#endif
