// From runs to figures, and from figures to text.
#include "testing.h"

#include "puppet.h"
#include "report.h"

static bench_trial steady_trial(const bench_scene *scene, const bench_engine *engine, double ms) {
    bench_trial trial = {.scene = scene, .engine = engine, .runs = 1, .best.rss_mb = 7};
    for (int step = 0; step < STEPS; step++) {
        trial.best.step_ms[step] = ms;
    }
    return trial;
}

TEST(time_is_the_mean_of_each_steps_fastest) {
    bench_trial trial = {.scene = &small_scene, .engine = &puppet_engine};
    outcome first = {.rss_mb = 9}, second = {.rss_mb = 8};
    for (int step = 0; step < STEPS; step++) {
        first.step_ms[step] = step % 2 ? 1 : 50;
        second.step_ms[step] = step % 2 ? 40 : 3;
    }
    trial_add(&trial, &first);
    trial_add(&trial, &second);
    assert_near(trial_ms(&trial), 2, 1e-12);
    assert_near(trial.best.rss_mb, 9, 0);
}

TEST(the_curtain_is_timed_from_step_101) {
    bench_trial trial = {.scene = &curtain_scene, .engine = &puppet_engine};
    outcome run = {0};
    for (int step = 0; step < STEPS; step++) {
        run.step_ms[step] = step + 1;
    }
    trial_add(&trial, &run);
    assert_near(trial_ms(&trial), (101 + 600) / 2.0, 1e-9);
}

TEST(a_run_plays_every_step_and_has_its_own_peak_memory) {
    bench_trial large = {.scene = &swarm_1m_scene, .engine = &puppet_engine};
    bench_trial little = {.scene = &swarm_scene, .engine = &puppet_engine};
    trial_run(&large);
    trial_run(&little);
    assert_int_equal(little.best.hits, 600 * 601 / 2);
    double more_bullets_mb = 900000.0 * sizeof(bullet_spec) / (1 << 20);
    assert_near(large.best.rss_mb - little.best.rss_mb, more_bullets_mb, 4);
}

TEST(a_line_has_the_keys_that_apply) {
    bench_trial trial = steady_trial(&pyramid_scene, &hazumi_engine, 1.5);
    trial.best.quality = (quality){.penetration = {.mean = 0.0075, .max = 0.02},
                                   .drift = {0.25, -0.5},
                                   .speed_mean = 1,
                                   .speed_max = 2};
    trial.best.hash = 0xabc;
    char text[400] = "";
    FILE *stream = fmemopen(text, sizeof text, "w");
    print_line(stream, &trial);
    assert_int_equal(fclose(stream), 0);
    assert_string_equal(
        text, "ms=1.5000 rss_mb=7.0 pen_mean_mm=7.50 pen_max_mm=20.00 drift_x=0.2500 "
              "drift_y=-0.5000 speed_mean=1.0000 speed_max=2.0000 hash=0000000000000abc\n");
}

TEST(a_ratio_is_the_peers_time_over_hazumis) {
    bench_trial trials[] = {steady_trial(&swarm_scene, &hazumi_engine, 0.25),
                            steady_trial(&swarm_scene, &loop_engine, 10)};
    char text[400] = "";
    FILE *stream = fmemopen(text, sizeof text, "w");
    print_table_rows(stream, trials, 2);
    assert_int_equal(fclose(stream), 0);
    assert_string_equal(text, "swarm       hazumi         0.2500       -     7.0  hits=0\n"
                              "swarm       loop          10.0000   40.00     7.0  hits=0\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(time_is_the_mean_of_each_steps_fastest),
        cmocka_unit_test(the_curtain_is_timed_from_step_101),
        cmocka_unit_test(a_run_plays_every_step_and_has_its_own_peak_memory),
        cmocka_unit_test(a_line_has_the_keys_that_apply),
        cmocka_unit_test(a_ratio_is_the_peers_time_over_hazumis),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
