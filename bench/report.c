#include "report.h"

#include <inttypes.h>
#include <string.h>

static void print_quality(FILE *stream, const bench_trial *trial) {
    unsigned measures = trial->scene->measures;
    const quality *found = &trial->best.quality;
    if (measures & MEASURE_PENETRATION) {
        fprintf(stream, " pen_mean_mm=%.2f pen_max_mm=%.2f", found->penetration.mean * 1000,
                found->penetration.max * 1000);
    }
    if (measures & MEASURE_GAP) {
        fprintf(stream, " gap_mean_mm=%.2f gap_max_mm=%.2f", found->gap_mean * 1000,
                found->gap_max * 1000);
    }
    if (measures & MEASURE_ESCAPED) {
        fprintf(stream, " escaped=%d", found->escaped);
    }
    if (measures & MEASURE_DRIFT) {
        fprintf(stream, " drift_x=%.4f drift_y=%.4f", found->drift.x, found->drift.y);
    }
    if (measures & MEASURE_SPEED) {
        fprintf(stream, " speed_mean=%.4f speed_max=%.4f", found->speed_mean, found->speed_max);
    }
    if (measures & MEASURE_ENERGY) {
        fprintf(stream, " energy=%.4f", found->energy);
    }
    if (measures & MEASURE_CENSUS) {
        fprintf(stream, " bullets=%d bullet_bytes=%.0f rms=%.3f", trial->best.bullets.live,
                trial->best.bullet_bytes, census_rms(&trial->best.bullets));
    }
    if (measures & MEASURE_WORST) {
        fprintf(stream, " worst_ms=%.1f", trial_worst_ms(trial));
    }
    if (measures & MEASURE_HITS) {
        fprintf(stream, " hits=%" PRIu64, trial->best.hits);
    }
}

void print_line(FILE *stream, const bench_trial *trial) {
    fprintf(stream, "ms=%.4f rss_mb=%.1f", trial_ms(trial), trial->best.rss_mb);
    print_quality(stream, trial);
    if (trial->engine->hash) {
        fprintf(stream, " hash=%016" PRIx64, trial->best.hash);
    }
    fputc('\n', stream);
}

void print_table_head(FILE *stream, int threads) {
    fprintf(stream,
            "ms is the %s time of a step, and ratio is how many times faster hazumi is.\n\n",
            threads > 1 ? "wall" : "CPU");
    fprintf(stream, "%-11s %-11s %9s %7s %7s  %s\n", "scene", "engine", "ms", "ratio", "rss_mb",
            "quality");
}

void print_table_rows(FILE *stream, const bench_trial *trials, int count) {
    for (const bench_trial *row = trials; row < trials + count; row++) {
        fprintf(stream, "%-11s %-11s %9.4f ", row->scene->name, row->engine->name, trial_ms(row));
        if (row > trials && strcmp(trials->engine->name, hazumi_engine.name) == 0) {
            fprintf(stream, "%7.2f", trial_ms(row) / trial_ms(trials));
        } else {
            fprintf(stream, "%7s", "-");
        }
        fprintf(stream, " %7.1f ", row->best.rss_mb);
        print_quality(stream, row);
        fputc('\n', stream);
    }
}
