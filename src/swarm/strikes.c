#include "swarm/strikes.h"

#include <string.h>

static uint64_t rank(const hz_strike *strike) {
    return (uint64_t)(uint32_t)strike->bullet << 32 | strike->order;
}

static hz_strike *end_of_run(hz_strike *start, hz_strike *end) {
    if (start == end) {
        return end;
    }
    do {
        start++;
    } while (start < end && rank(start - 1) <= rank(start));
    return start;
}

// From the back, so that only the second run, which tends to be the shorter, is set aside.
static void merge(const hz_strike *start, hz_strike *middle, hz_strike *end, hz_strike *spare) {
    memcpy(spare, middle, (size_t)(end - middle) * sizeof *spare);
    for (const hz_strike *second = spare + (end - middle); second > spare;) {
        second--;
        while (middle > start && rank(middle - 1) > rank(second)) {
            *--end = *--middle;
        }
        *--end = *second;
    }
}

void hz_strikes_sort(hz_strikes *strikes) {
    if (strikes->count < 2) {
        return;
    }
    hz_strike *start = strikes->items;
    hz_strike *end = strikes->items + strikes->count;
    for (int merges = 2; merges > 1;) {
        merges = 0;
        for (hz_strike *run = start; run < end; merges++) {
            hz_strike *middle = end_of_run(run, end);
            hz_strike *next = end_of_run(middle, end);
            merge(run, middle, next, end);
            run = next;
        }
    }
    hz_strike *last = start;
    for (const hz_strike *strike = start + 1; strike < end; strike++) {
        last += rank(strike) != rank(last);
        *last = *strike;
    }
    strikes->count = (int)(last + 1 - strikes->items);
}
