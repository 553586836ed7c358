#include "built.h"

#include "geometry/sweep.h"

static const hz_sweep STILL = {{0, 0}, 0};

static hz_sweep by(float x, float y) {
    return (hz_sweep){{x, y}, 0};
}

// The fraction, or -1 for a miss.
static float ray(float x, float y, float dx, float dy, hz_shape shape) {
    hz_impact impact;
    return hz_ray_cast((hz_vec2){x, y}, (hz_vec2){dx, dy}, shape, &impact, NULL) ? impact.fraction
                                                                                 : -1;
}

static float impact_time(hz_shape a, hz_sweep sweep, hz_shape b) {
    hz_impact impact;
    return hz_time_of_impact(a, sweep, b, STILL, &impact, NULL) ? impact.fraction : -1;
}

TEST(a_ray_meets_a_circle_where_pythagoras_says) {
    hz_impact impact;
    assert_true(hz_ray_cast((hz_vec2){-12, 3}, (hz_vec2){16, 0}, hz_circle(5), &impact, NULL));
    assert_near(impact.fraction, 0.5, 0);
    assert_vec2_near(impact.point, -4, 3, 0);
    assert_vec2_near(impact.normal, -0.8, 0.6, 1e-7);
    assert_near(ray(-1e6f, 0, 2e6f, 0, hz_circle(1e-3f)), 0.5, 1e-7);
}

TEST(a_ray_counts_grazing_but_not_leaving) {
    assert_near(ray(-2, 1, 4, 0, hz_box(2, 2)), 0.25, 0);
    assert_near(ray(-2, 0, 1, 0, hz_box(2, 2)), 1, 0);
    assert_near(ray(1, 0, -1, 0, hz_box(2, 2)), 0, 0);
    assert_near(ray(1, 0, 1, 0, hz_box(2, 2)), -1, 0);
    assert_near(ray(0, 0, 0, 0, hz_box(2, 2)), 0, 0);
    assert_near(ray(2, 0, 0, 0, hz_box(2, 2)), -1, 0);
    assert_near(ray(0, 0, 4, 4, segment(2, 2, 3, 3)), 0.5, 0);
    assert_near(ray(0, 0, 4, 4, segment(1, 1, 3, 0)), 0.25, 0);
    assert_near(ray(0, 0, 4, 4, point(3, 3)), 0.75, 0);
    assert_near(ray(0, 0, 4, 0, hz_hollow(hz_box(2, 2))), 0.25, 0);
    assert_near(ray(-1, 0, 4, 0, hz_hollow(hz_circle(1))), 0.5, 0);
    assert_near(ray(3, 0, -4, 0, hz_hollow(hz_circle(1))), 0, 0);
}

TEST(no_ray_slips_through_the_joint_of_two_segments) {
    hz_random random = {1};
    for (int round = 0; round < 5000; round++) {
        hz_vec2 joint = random_vec2(&random, 1), from = random_vec2(&random, 1);
        from.y += 10;
        hz_vec2 reach = hz_vec2_scale(hz_vec2_sub(joint, from), 2);
        assert_true(hz_ray_cast(from, reach, hz_segment((hz_vec2){-9, 0}, joint), NULL, NULL) ||
                    hz_ray_cast(from, reach, hz_segment(joint, (hz_vec2){9, 0}), NULL, NULL));
    }
}

TEST(rays_agree_with_marching) {
    hz_random random = {2};
    int hits = 0;
    for (int round = 0; round < 10000; round++) {
        random_pair pair;
        make_pair(&pair, &random, round, 1);
        hz_vec2 origin = random_vec2(&random, 2), translation = random_vec2(&random, 6);
        twin shape = twin_of(pair.a);
        double time = 0, distance = twin_point_distance(&shape, spot_of(origin));
        while (distance > 1e-10 && time <= 1) { // nothing is nearer than the distance
            time += distance / apart(spot_of(translation), (spot){0, 0});
            distance =
                twin_point_distance(&shape, moved(spot_of(origin), spot_of(translation), time));
        }
        hz_impact impact;
        assert_int_equal(hz_ray_cast(origin, translation, pair.a, &impact, NULL), time <= 1);
        if (time <= 1) {
            spot place = moved(spot_of(origin), spot_of(translation), time);
            assert_near(impact.fraction, time, 1e-4);
            assert_vec2_near(impact.point, place.x, place.y, 1e-3);
            assert_near(twin_point_distance(&shape, moved(place, spot_of(impact.normal), 1e-5)),
                        distance + 1e-5, 1e-8);
            assert_true(time == 0 || hz_vec2_dot(impact.normal, translation) < 0);
            hits += time > 0;
        }
    }
    assert_true(hits > 1000);
}

TEST(a_translation_gives_the_exact_time) {
    hz_impact impact;
    assert_true(hz_time_of_impact(at(hz_circle(2), -10, 3), by(8, 0), hz_circle(3), by(-4, 0),
                                  &impact, NULL));
    assert_near(impact.fraction, 0.5, 0);
    assert_vec2_near(impact.normal, -0.8, 0.6, 1e-7);
    assert_vec2_near(impact.point, -4.4, 1.8, 1e-6);
    assert_near(impact_time(hz_box(50, 50), by(200, 0), at(hz_box(50, 50), 100, 49)), 0.25, 0);
    assert_near(impact_time(hz_circle(1), by(16, 0), hz_hollow(hz_box(10, 10))), 0.25, 0);
    assert_near(impact_time(point(0, 3), by(8, 0), hz_hollow(hz_circle(5))), 0.5, 0);
}

TEST(a_turning_rod_meets_a_wall_at_the_arcsine) {
    hz_sweep turn = {.rotation = 2};
    assert_near(impact_time(segment(0, 0, 2, 0), turn, segment(-9, 1, 9, 1)), asin(0.5) / 2, 1e-6);
    assert_near(impact_time(segment(0, 0, 2, 0), turn, hz_hollow(hz_box(9, 3))), asin(0.75) / 2,
                1e-6);
    turn.rotation = HZ_MAX_SWEEP_ROTATION;
    assert_near(impact_time(segment(0, 0, 2, 0), turn, segment(-9, 2.00001f, 9, 2.00001f)), -1, 0);
    assert_near(impact_time(hz_ngon(256, 2, 2), turn, segment(-9, 2.001f, 9, 2.001f)), -1, 0);
}

TEST(sliding_and_leaving_are_not_impacts) {
    hz_shape box = hz_box(50, 50);
    assert_near(impact_time(at(box, -100, 50), by(200, 0), box), -1, 0);
    assert_near(impact_time(at(box, 0, 50), by(0, 1), box), -1, 0);
    assert_near(impact_time(at(box, 0, 50), by(3, -1), box), 0, 0);
    assert_near(impact_time(at(box, 0, 49), by(0, 100), box), 0, 0);
    assert_near(impact_time(at(hz_circle(1), -5, 2), by(10, 0), hz_circle(1)), -1, 0);
    assert_near(impact_time(at(hz_circle(1), -5, 26), (hz_sweep){{10, 0}, -10}, box), -1, 0);
    assert_near(impact_time(at(hz_box(2, 2), 0, 24), by(48, 0), hz_hollow(box)), 0.5, 0);
}

TEST(the_slightest_graze_is_found) {
    double height = nextafterf(2, 0);
    assert_near(impact_time(at(hz_circle(1), -5, (float)height), by(10, 0), hz_circle(1)),
                (5 - sqrt(4 - height * height)) / 10, 1e-7);
}

TEST(nothing_passes_through_a_thin_wall) {
    hz_random random = {3};
    const hz_shape walls[] = {segment(0, -50, 0, 50), hz_box(1e-6f, 100), hz_box(0.02f, 100)};
    for (int round = 0; round < 3000; round++) {
        hz_vec2 points[MOST_POINTS], drift = random_vec2(&random, 10);
        hz_shape shot = at(random_shape(&random, round, 0.05f, points), -100, drift.x);
        hz_sweep flight = {{round % 5 ? 200 : 1e6f, drift.y}, round % 2 ? drift.x * 5 : 0};
        float time = impact_time(shot, flight, walls[round % 3]);
        assert_near(time * flight.translation.x, 100, 0.12);
    }
    assert_near(impact_time(segment(0, 0, 0, 1), by(4, 0), segment(1, 0, 1, 1)), 0.25, 0);
    assert_near(impact_time(point(0, 0), by(4, 0), point(1, 0)), 0.25, 0);
}

static hz_sweep random_sweep(hz_random *random) {
    float rotation = hz_random_int(random, 0, 1) ? hz_random_float(random, -8, 8) : 0;
    return (hz_sweep){random_vec2(random, 3), rotation};
}

static double distance_at(const random_pair *pair, const hz_sweep sweeps[2], double time) {
    twin a = twin_swept(pair->a, sweeps[0], time), b = twin_swept(pair->b, sweeps[1], time);
    return twin_distance(&a, &b);
}

// Marches in steps that no point can cover the distance in. Above 1 if they never come so near.
static double time_within(const random_pair *pair, const hz_sweep sweeps[2], double near) {
    double speed = hz_vec2_length(hz_vec2_sub(sweeps[0].translation, sweeps[1].translation)) +
                   fabsf(sweeps[0].rotation) * (pair->a.hollow ? 7.0 : 2.0) +
                   fabsf(sweeps[1].rotation) * (pair->b.hollow ? 7.0 : 2.0);
    double time = 0, distance = distance_at(pair, sweeps, 0);
    while (distance > near && time <= 1) {
        time += (distance - near + 1e-3) / speed;
        distance = distance_at(pair, sweeps, time);
    }
    return time;
}

TEST(times_of_impact_agree_with_marching) {
    hz_random random = {4};
    int hits = 0;
    for (int round = 0; round < 2500; round++) {
        random_pair pair;
        make_pair(&pair, &random, round, 1);
        pair.b = at(pair.b, round % 4 ? 1 : 0, 0);
        hz_sweep sweeps[2];
        sweeps[0] = random_sweep(&random);
        sweeps[1] = random_sweep(&random);
        hz_impact impact;
        bool hit = hz_time_of_impact(pair.a, sweeps[0], pair.b, sweeps[1], &impact, NULL);
        assert_true(time_within(&pair, sweeps, -1e-5) >= (hit ? impact.fraction : 1));
        if (hit && impact.fraction > 0) {
            twin a = twin_swept(pair.a, sweeps[0], impact.fraction),
                 b = twin_swept(pair.b, sweeps[1], impact.fraction);
            assert_near(twin_distance(&a, &b), 0, 1e-5);
            assert_near(twin_point_distance(&a, spot_of(impact.point)), 0, 1e-5);
            assert_near(twin_point_distance(&b, spot_of(impact.point)), 0, 1e-5);
            assert_true(twin_point_distance(
                            &b, moved(spot_of(impact.point), spot_of(impact.normal), 1e-3)) > 0);
            hits++;
        } else if (hit) {
            assert_true(distance_at(&pair, sweeps, 0) < 1e-5);
        }
    }
    assert_true(hits > 400);
}

// The same motion, but with the hull built away from its frame's origin.
static hz_swept_hull off_center(built *into, hz_shape shape, hz_sweep sweep) {
    hz_dtransform start = hz_dtransform_of(shape.pose);
    hz_dvec2 center = {2, -1};
    start.position = hz_dto_world(start, hz_dnegate(center));
    shape.pose = (hz_pose){hz_narrow(center), 0};
    return (hz_swept_hull){build(into, shape), start, center, hz_widen(sweep.translation),
                           sweep.rotation};
}

TEST(hulls_stop_at_the_target_distance) {
    const double target = 0.05, tolerance = 0.01;
    hz_random random = {5};
    int hits = 0;
    for (int round = 0; round < 2000; round++) {
        random_pair pair;
        make_pair(&pair, &random, round, 1);
        hz_sweep sweeps[2];
        sweeps[0] = random_sweep(&random);
        sweeps[1] = random_sweep(&random);
        built first, second;
        hz_swept_hull a = off_center(&first, pair.a, sweeps[0]),
                      b = off_center(&second, pair.b, sweeps[1]);
        hz_meeting meeting = {.time = 1};
        bool hit = hz_hulls_meet(&a, &b, target, tolerance, &meeting);
        assert_true(time_within(&pair, sweeps, target - tolerance - 1e-5) >= meeting.time);
        if (hit) {
            assert_near(distance_at(&pair, sweeps, meeting.time), meeting.distance, 1e-5);
            assert_true(meeting.distance < target - tolerance / 2);
            assert_true(meeting.time == 0 || meeting.distance > target - tolerance - 1e-9);
            hits += meeting.time > 0;
        }
    }
    assert_true(hits > 250);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ray_meets_a_circle_where_pythagoras_says),
        cmocka_unit_test(a_ray_counts_grazing_but_not_leaving),
        cmocka_unit_test(no_ray_slips_through_the_joint_of_two_segments),
        cmocka_unit_test(rays_agree_with_marching),
        cmocka_unit_test(a_translation_gives_the_exact_time),
        cmocka_unit_test(a_turning_rod_meets_a_wall_at_the_arcsine),
        cmocka_unit_test(sliding_and_leaving_are_not_impacts),
        cmocka_unit_test(the_slightest_graze_is_found),
        cmocka_unit_test(nothing_passes_through_a_thin_wall),
        cmocka_unit_test(times_of_impact_agree_with_marching),
        cmocka_unit_test(hulls_stop_at_the_target_distance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
