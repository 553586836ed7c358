// The fuzzers' build includes this first in the files that spend scripts' budgets. Many of their
// scripts run away, and should come to the end of the budget in a millisecond, not in a second.
#include <hazumi/emitter.h>

#undef HZ_MAX_SCRIPT_STEPS
#undef HZ_SHARED_SCRIPT_STEPS
#undef HZ_SURE_SCRIPT_STEPS
#undef HZ_SCRIPT_STEPS_PER_TURN
#define HZ_MAX_SCRIPT_STEPS 4000
#define HZ_SHARED_SCRIPT_STEPS 3000
#define HZ_SURE_SCRIPT_STEPS 200
#define HZ_SCRIPT_STEPS_PER_TURN 20
