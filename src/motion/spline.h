// Turns a curve through points into runs of a pattern.
#ifndef HZ_MOTION_SPLINE_H
#define HZ_MOTION_SPLINE_H

#include "motion/pattern_builder.h"

// Checks the spline, and adds its frames. It needs the standard floating-point mode.
bool hz_add_spline(hz_pattern_builder *builder, const hz_spline *spline, int dimensions);

#endif
