// Which bodies are where.
#ifndef OBAQ_SEARCHES_H
#define OBAQ_SEARCHES_H

#include "layer.h"

// The colliders that overlap a shape are layer.found, until the next search.
void find_overlaps(hz_shape shape, const hz_filter *filter);

// Is something too near a new body, by the rule that `colsw` names?
bool is_place_taken(const obaq_body *body, int colsw);

// Would a sleeper wake up inside an active body?
bool is_hemmed_in(const obaq_body *sleeper);

#endif
