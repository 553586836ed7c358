// Colours: "#rgb", "#rgba", "#rrggbb", "#rrggbbaa", or {red, green, blue, alpha} from 0 to 1.
#ifndef RUNNER_BIND_COLOR_H
#define RUNNER_BIND_COLOR_H

#include "script/values.h"

extern const value_type COLOR;   // color
extern const value_type OUTLINE; // the same; nil is a clear one

#endif
