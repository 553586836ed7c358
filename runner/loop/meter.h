// Timings for the overlay, averaged over a while so that they can be read.
#ifndef RUNNER_LOOP_METER_H
#define RUNNER_LOOP_METER_H

typedef struct timings {
    double play, paint; // seconds a frame, and a picture
    double pictures;    // a second
} timings;

typedef struct time_sum {
    double seconds;
    int count;
} time_sum;

typedef struct meter {
    time_sum play, paint, pictures;
    timings mean; // of the last while
} meter;

void meter_add(time_sum *sum, double seconds);

// `seconds` have passed since the picture before.
void meter_end_picture(meter *spent, double seconds);

#endif
