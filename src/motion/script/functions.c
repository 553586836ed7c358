#include "motion/script/functions.h"

#include <hazumi/steering.h>

#include <math.h>

// From 0 up to 1.
static double draw(hz_machine *machine) {
    double fixed = machine->situation->fixed_random;
    return isnan(fixed) ? (double)(hz_random_bits(&machine->random) >> 11) * 0x1p-53 : fixed;
}

double hz_read_fact(hz_machine *machine, hz_fact fact) {
    hz_actor *actor = machine->actor;
    hz_vec2 target = machine->situation->target;
    double x = (double)target.x - actor->position.x, y = (double)target.y - actor->position.y;
    switch (fact) {
    case HZ_FACT_RANK:
        return machine->situation->rank;
    case HZ_FACT_RANDOM:
        return draw(machine);
    case HZ_FACT_X:
        return actor->position.x;
    case HZ_FACT_Y:
        return actor->position.y;
    case HZ_FACT_ANGLE:
        return actor->angle;
    case HZ_FACT_TARGET_X:
        return target.x;
    case HZ_FACT_TARGET_Y:
        return target.y;
    case HZ_FACT_AIM:
        return hz_degrees_of(x, y, hz_course_read(&actor->course, HZ_DIRECTION));
    case HZ_FACT_DISTANCE:
        return sqrt(x * x + y * y);
    case HZ_FACT_AGE:
        return machine->age;
    case HZ_FACT_USER_DATA:
        return actor->user_data;
    case HZ_FACT_FRAME_TIME:
        break;
    }
    return machine->frame_time;
}

// With the sign of the period.
static double modulo(double value, double period) {
    double rest = fabs(value) < fabs(period) ? value : fmod(value, period);
    return rest != 0 && (rest < 0) != (period < 0) ? rest + period : rest;
}

static double lead(hz_machine *machine, double speed) {
    const hz_situation *situation = machine->situation;
    hz_aim aim = {0};
    if (speed > 0 && speed <= HZ_MAX_MAGNITUDE) {
        aim = hz_aim_ahead(machine->actor->position, (float)speed, situation->target,
                           situation->target_velocity, NULL);
    }
    return aim.can_hit ? aim.angle : hz_read_fact(machine, HZ_FACT_AIM) / HZ_DEGREES_A_RADIAN;
}

double hz_apply(hz_machine *machine, hz_function function, const double *arguments) {
    double first = arguments[0];
    switch (function) {
    case HZ_FUNCTION_ABS:
        return fabs(first);
    case HZ_FUNCTION_FLOOR:
        return floor(first);
    case HZ_FUNCTION_TRUNCATE:
        return trunc(first);
    case HZ_FUNCTION_SQRT:
        return sqrt(first);
    case HZ_FUNCTION_SIN:
        return hz_sin(first);
    case HZ_FUNCTION_COS:
        return hz_cos(first);
    case HZ_FUNCTION_ATAN2:
        return hz_atan2(first, arguments[1]);
    case HZ_FUNCTION_POW:
        return hz_pow(first, arguments[1]);
    case HZ_FUNCTION_MIN:
        return first < arguments[1] ? first : arguments[1];
    case HZ_FUNCTION_MAX:
        return first > arguments[1] ? first : arguments[1];
    case HZ_FUNCTION_MODULO:
        return modulo(first, arguments[1]);
    case HZ_FUNCTION_AND:
        return first != 0 && arguments[1] != 0;
    case HZ_FUNCTION_OR:
        return first != 0 || arguments[1] != 0;
    case HZ_FUNCTION_WRAP:
        return arguments[1] < arguments[2] ? hz_wrap(first, arguments[1], arguments[2])
                                           : arguments[1];
    case HZ_FUNCTION_RANDOM:
        return first + (arguments[1] - first) * draw(machine);
    case HZ_FUNCTION_LEAD:
        break;
    }
    return lead(machine, first);
}
