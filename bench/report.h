// Results as text.
#ifndef BENCH_REPORT_H
#define BENCH_REPORT_H

#include "trial.h"

#include <stdio.h>

// One line of key=value.
void print_line(FILE *stream, const bench_trial *trial);

void print_table_head(FILE *stream, int threads);

// A row for each trial of one scene. They get ratios if the first is Hazumi's.
void print_table_rows(FILE *stream, const bench_trial *trials, int count);

#endif
