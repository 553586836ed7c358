// Vertices, circles, rays, joints, swarms and emitters.
#include "obaq_testing.h"

TEST(vertices_come_by_part_and_in_any_frame) {
    static const double two[] = {0, 0, 0, 2, 3, 0, 0, 0, 5, 5, 5, 6, 6, 6, 6, 5};
    double points[14] = {0}, radius;
    int count, parts;
    start();
    int id = add_model(two, LENGTH(two), 0, 0);
    obaq_pos(id, 10, 20, PI / 2);
    obaq_view(2, 3, 100, 0);
    obaq_getshape(id, &parts, &radius);
    assert_int_equal(parts, 2);
    assert_done(obaq_getvertices(id, points, 7, &count, OBAQ_AXIS_WORLD, -1));
    assert_int_equal(count, 7);
    assert_near(points[2], 8, 1e-5);
    assert_near(points[5], 23, 1e-5);
    obaq_getvertices(id, points, 1, &count, OBAQ_AXIS_SCREEN, 1);
    assert_int_equal(count, 4);
    assert_near(points[0], 100 + 2 * 5, 1e-4);
    assert_near(points[1], 3 * 25, 1e-4);
    assert_near(points[2], 8, 1e-5);
    assert_refused(obaq_getvertices(id, points, 7, &count, OBAQ_AXIS_LOCAL, 2), "part is 2");
}

TEST(a_disc_rolls_down_a_slope_at_two_thirds_of_a_smooth_ones_pace) {
    start_within(-1000, -100, 1000, 0);
    int id = undamped(add_circle(0, -5, 5));
    obaq_weight(id, 6, 6 * 5 * 5 / 2.0);
    obaq_gravity(0.001, 0.005);
    play(50);
    assert_near(speed_of(id).x, 2.0 / 3 * 0.001 * 200, 0.003);
    assert_near(speed_of(id).turn * 5, speed_of(id).x, 0.003);
}

TEST(a_ray_meets_the_nearest_body_that_it_does_not_exclude) {
    start();
    int box = add_box(50, 60, 10, 10), ball = add_circle(90, 57, 5), id;
    double x, y, normal_x, normal_y;
    obaq_group(ball, 2, 0, 0);
    obaq_ray(&id, 20, 60, 200, 60, 0, -1);
    assert_int_equal(id, box);
    obaq_ray(&id, 20, 60, 200, 60, 1, -1);
    obaq_getray(&x, &y, &normal_x, &normal_y);
    assert_int_equal(id, ball);
    assert_near(x, 86, 1e-4);
    assert_near(normal_y, 0.6, 1e-4);
    obaq_ray(&id, 50, 60, 200, 60, 2, box);
    obaq_getray(&x, &y, &normal_x, &normal_y);
    assert_int_equal(id, 0);
    assert_near(x, 152, 1e-4);
    obaq_ray(&id, 20, 20, 30, 20, 0, -1);
    assert_int_equal(id, -1);
}

static int add_joint(int kind, int id, int other, triple anchor, triple second) {
    int joint = -1;
    assert_done(obaq_addjoint(&joint, kind, id, other, anchor.x, anchor.y, second.x, second.y));
    return joint;
}

TEST(a_pendulum_has_its_period_and_pulls_with_its_weight) {
    start();
    int bob = undamped(add_circle(80 + 40 * sin(0.1), 10 + 40 * cos(0.1), 2));
    int rod = add_joint(HZ_JOINT_DISTANCE, bob, -1, place_of(bob), (triple){80, 10});
    double angle, length, force;
    play((int)lround(PI * sqrt(40 / 0.005) / 4));
    assert_near(place_of(bob).x, 80 - 40 * sin(0.1), 0.1);
    assert_done(obaq_getjoint(rod, &angle, &length, &force));
    assert_near(length, 40, 0.05);
    assert_near(force, 6 * 0.005, 0.001);
}

TEST(a_spring_has_its_period_in_steps) {
    start_in_space();
    int id = undamped(add_circle(0, 0, 2));
    int slider = add_joint(HZ_JOINT_SLIDER, id, -1, (triple){0}, (triple){0, 1});
    assert_done(obaq_jointspring(slider, 400, 0));
    obaq_speed(id, 0.1, 0.1, 0, SET);
    play(25);
    assert_near(place_of(id).y, 0.1 * 400 / (2 * PI), 0.2);
    assert_near(place_of(id).x, 0, 0.05);
}

TEST(a_joint_ends_when_it_breaks_or_loses_a_body_and_its_id_is_used_again) {
    start();
    int a = add_circle(50, 20, 2), b = add_circle(100, 20, 2), joint = 0;
    int weak = add_joint(HZ_JOINT_HINGE, a, -1, place_of(a), (triple){0});
    int other = add_joint(HZ_JOINT_WELD, b, 0, place_of(b), (triple){0});
    double unused;
    obaq_jointbreak(weak, 0.02, 0);
    play(5);
    assert_refused(obaq_getjoint(weak, &unused, &unused, &unused), "no joint 0");
    assert_near(place_of(b).y, 20, 0.02);
    obaq_del(b);
    assert_refused(obaq_deljoint(other), "no joint 1");
    assert_int_equal(add_joint(HZ_JOINT_DRAG, a, -1, place_of(a), (triple){0}), weak);
    assert_refused(obaq_addjoint(&joint, 9, a, -1, 0, 0, 0, 0), "no type 9");
    assert_refused(obaq_addjoint(&joint, HZ_JOINT_HINGE, a, 7, 0, 0, 0, 0), "no body 7");
}

static int add_swarm(int targets, double weight, int capacity) {
    int swarm = -1;
    assert_done(obaq_addswarm(&swarm, 1, targets, HZ_RESPONSE_VANISH, weight, capacity));
    return swarm;
}

typedef struct bullet {
    triple place, speed;
    int user;
} bullet;

static bullet bullet_of(int swarm, int index) {
    bullet b;
    assert_done(
        obaq_getbullet(swarm, index, &b.place.x, &b.place.y, &b.speed.x, &b.speed.y, &b.user));
    return b;
}

static int count_bullets(int swarm) {
    int bullets = -1;
    assert_done(obaq_getswarm(swarm, &bullets, &(int){0}));
    return bullets;
}

TEST(bullets_hit_and_push_bodies_in_any_beat_of_a_frame) {
    start_in_space();
    obaq_setreq(OBAQ_REQ_PHYSICS_RATE, 16);
    int target = undamped(add_box(50, 60, 10, 10)), swarm = add_swarm(1, 0.6, 10), hits, id, user;
    double x, y;
    obaq_shoot(swarm, 42, 60, 0, 1, 1, 0, 7);
    obaq_shoot(swarm, 30, 60, 0, 1, 1, 0, 8);
    obaq_shoot(swarm, 30, 90, PI / 2, 0.5, 3, PI / 2, 9);
    play(1);
    obaq_getswarm(swarm, &(int){0}, &hits);
    assert_int_equal(hits, 2);
    assert_done(obaq_gethit(swarm, 0, &id, &x, &y, &user));
    assert_true(id == target && user == 7);
    assert_near(x, 45, 0.01);
    assert_near(speed_of(target).x, 2 * 0.6 / 6, 0.03);
    assert_int_equal(count_bullets(swarm), 3);
    triple sum = {0};
    for (int i = 0; i < 3; i++) {
        triple place = bullet_of(swarm, i).place;
        assert_near(hypot(place.x - 30, place.y - 90), 8, 1e-4);
        sum = (triple){sum.x + place.x - 30, sum.y + place.y - 90};
    }
    assert_near(hypot(sum.x, sum.y - 8), 0, 1e-4);
    assert_refused(obaq_gethit(swarm, 2, &id, &x, &y, &user), "no hit 2");
}

TEST(cancelled_bullets_are_not_numbered_and_a_full_swarm_says_so) {
    start_in_space();
    int swarm = add_swarm(0, 0, 10);
    for (int i = 0; i < 9; i++) {
        obaq_shoot(swarm, 10 * i, 50, 0, 0, 1, 0, i);
    }
    assert_refused(obaq_shoot(swarm, 90, 50, 0, 0, 3, 0, 9), "room for only 1 of the 3");
    obaq_cancel(swarm, 30, 50, 15);
    assert_int_equal(count_bullets(swarm), 7);
    for (int i = 0; i < 7; i++) {
        assert_int_equal(bullet_of(swarm, i).user, i < 2 ? i : i + 3);
    }
}

TEST(a_pattern_steers_the_latest_shot_in_its_own_direction) {
    start_in_space();
    int swarm = add_swarm(0, 0, 10);
    obaq_shoot(swarm, 50, 50, 0, 0.1, 1, 0, 0);
    obaq_shoot(swarm, 50, 50, PI / 2, 0.1, 1, 0, 0);
    assert_refused(obaq_pattern(swarm, "(1,\n%s", HZ_DRIVE_VELOCITY, 0), "line 2");
    assert_done(obaq_pattern(swarm, "(0.5,0,3),(0,0.25,2)", HZ_DRIVE_VELOCITY, HZ_END_STOP));
    play(10);
    assert_near(bullet_of(swarm, 0).place.x, 54, 1e-4);
    assert_near(bullet_of(swarm, 1).place.y, 50 + 0.5 * 3 * 4, 1e-4);
    assert_near(bullet_of(swarm, 1).place.x, 50 - 0.25 * 2 * 4, 1e-4);
    assert_refused(obaq_pattern(swarm, "(1,0,1)", HZ_DRIVE_VELOCITY, 0), "no bullets were shot");
}

TEST(bulletml_aims_from_a_body_at_a_body_in_pixels_a_frame) {
    const char *text = "<bulletml><action label='top'><fire><speed>2</speed><bullet/></fire>"
                       "</action></bulletml>";
    start_in_space();
    int gunner = bound(add_box(20, 20, 5, 5)), player = add_box(50, 60, 5, 5), emitter = -1;
    int swarm = add_swarm(0, 0, 10);
    assert_refused(obaq_addbulletml(&emitter, swarm, "<bulletml>\n<a", 0, 0, -1, 0), "line 2");
    assert_done(obaq_addbulletml(&emitter, swarm, text, 0, 0, gunner, 0.5));
    assert_done(obaq_aim(emitter, player, 0, 0));
    play(11);
    assert_near(bullet_of(swarm, 0).place.x, 20 + 0.6 * 10 * 2 / 4, 1e-3);
    assert_near(bullet_of(swarm, 0).place.y, 20 + 0.8 * 10 * 2 / 4, 1e-3);
    obaq_del(gunner);
    assert_refused(obaq_delemitter(emitter), "no emitter 0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vertices_come_by_part_and_in_any_frame),
        cmocka_unit_test(a_disc_rolls_down_a_slope_at_two_thirds_of_a_smooth_ones_pace),
        cmocka_unit_test(a_ray_meets_the_nearest_body_that_it_does_not_exclude),
        cmocka_unit_test(a_pendulum_has_its_period_and_pulls_with_its_weight),
        cmocka_unit_test(a_spring_has_its_period_in_steps),
        cmocka_unit_test(a_joint_ends_when_it_breaks_or_loses_a_body_and_its_id_is_used_again),
        cmocka_unit_test(bullets_hit_and_push_bodies_in_any_beat_of_a_frame),
        cmocka_unit_test(cancelled_bullets_are_not_numbered_and_a_full_swarm_says_so),
        cmocka_unit_test(a_pattern_steers_the_latest_shot_in_its_own_direction),
        cmocka_unit_test(bulletml_aims_from_a_body_at_a_body_in_pixels_a_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
