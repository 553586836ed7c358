#include "loop/meter.h"

static const double A_WHILE = 0.5; // seconds

void meter_add(time_sum *sum, double seconds) {
    sum->seconds += seconds;
    sum->count++;
}

static double mean_or(time_sum sum, double otherwise) {
    return sum.count > 0 ? sum.seconds / sum.count : otherwise;
}

void meter_end_picture(meter *spent, double seconds) {
    meter_add(&spent->pictures, seconds);
    if (spent->pictures.seconds >= A_WHILE) {
        *spent = (meter){.mean = {mean_or(spent->play, spent->mean.play),
                                  mean_or(spent->paint, spent->mean.paint),
                                  spent->pictures.count / spent->pictures.seconds}};
    }
}
