// What a script's expressions can read and work out, beyond arithmetic.
#ifndef HZ_MOTION_SCRIPT_FUNCTIONS_H
#define HZ_MOTION_SCRIPT_FUNCTIONS_H

#include "motion/script/machine.h"

double hz_read_fact(hz_machine *machine, hz_fact fact);
double hz_apply(hz_machine *machine, hz_function function, const double *arguments);

#endif
