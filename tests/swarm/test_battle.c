// Every kind of bullet and laser among bodies under random calls, against the world's queries.
#include "../physics/player/game.h"

#include "base/simd.h"

enum { SWARMS = 8, SHOTS = 700, LASERS = 6, MOST_FOUND = 200, MOST_MET = 64 };

#define MARGIN 0.02f // by which a query must find two things overlapping, or apart

typedef struct shot {
    hz_bullet_handle handle;
    int grazes, met_count;
    uint64_t met[MOST_MET]; // the colliders that it has hit
} shot;

typedef struct battle {
    player self;
    hz_swarm swarms[SWARMS];
    hz_laser lasers[LASERS];
    shot shots[SHOTS]; // by user data
    int shot_count;
    int hits, grazes, clashes, burns, remnants;
    double digest; // of what was reported
} battle;

static void make_swarms(battle *game) {
    player *self = &game->self;
    for (int i = 0; i < SWARMS; i++) {
        hz_swarm_def def = {SHOTS,
                            i < 4 ? hz_circle(0.15f) : hz_box(0.6f, 0.2f),
                            one_in(self, 2),
                            {{-6, -6}, {6, 6}}};
        def.edge = pick(self, 3);
        def.response = i % 4;
        def.targets = 1 + pick(self, 7);
        def.mass = def.response == HZ_RESPONSE_OVERLAP ? 0 : 0.01f * pick(self, 2);
        def.speed_loss = 0.3f * pick(self, 2);
        def.graze_targets = pick(self, 8);
        def.graze_distance = 0.4f;
        def.member_of = 1u << pick(self, 3);
        def.clash_targets = one_in(self, 3);
        while (!(game->swarms[i] = hz_swarm_create(self->world, &def)).id) {
            assert_int_equal(hz_world_error(self->world)->status, HZ_OUT_OF_MEMORY);
        }
    }
}

static void shoot(battle *game) {
    player *self = &game->self;
    hz_swarm swarm = game->swarms[pick(self, SWARMS)];
    hz_bullet bullet = {some_vec2(self, 5.5f), .user_data = game->shot_count};
    bullet.velocity = some_vec2(self, one_in(self, 4) ? 200 : 9);
    bullet.lifetime = 5 + pick(self, 30);
    if (hz_swarm_spawn(self->world, swarm, &bullet, 1)) {
        int last = hz_swarm_columns(self->world, swarm).count - 1;
        game->shots[game->shot_count++].handle = hz_swarm_bullet_handle(self->world, swarm, last);
    }
}

static void light(battle *game, hz_laser *laser) {
    static const hz_vec2 BOW[] = {{0, 0}, {2, 1}, {2, 1}, {4, 0}, {9, -5}};
    player *self = &game->self;
    hz_laser_def def = {0.3f, .targets = 1 + pick(self, 7), .lifetime = 20};
    int form = pick(self, 3), carrier = pick(self, 3);
    def.length = form == 0 ? 12 : 0;
    def.points = form == 1 ? BOW : NULL;
    def.point_count = form == 1 ? COUNT_OF(BOW) : 0;
    def.trail = form == 2 ? 6 : 0;
    def.stopped_by = form == 2 ? 0 : pick(self, 4);
    def.position = some_vec2(self, carrier ? 1 : 5);
    def.angle = some_number(self, 4);
    def.speed = some_number(self, 5);
    def.angular_velocity = some_number(self, 3);
    def.graze_targets = pick(self, 8);
    def.graze_distance = 0.4f;
    def.clash_targets = one_in(self, 3);
    def.body = carrier == 1 ? self->bodies[pick(self, MOST_BODIES)].body : def.body;
    def.bullet = carrier == 2 ? game->shots[game->shot_count - 1].handle : def.bullet;
    *laser = hz_laser_create(self->world, &def);
}

typedef struct findings {
    hz_found items[MOST_FOUND];
    int count;
} findings;

static findings overlapped(hz_world *world, hz_shape shape, uint64_t groups) {
    findings found = {0};
    hz_filter filter = {groups, .sensors = true};
    found.count = groups ? hz_world_overlap(world, shape, &filter, found.items, MOST_FOUND) : 0;
    return found;
}

static bool overlaps(hz_world *world, hz_shape shape, hz_collider collider) {
    findings found = overlapped(world, shape, HZ_ALL_GROUPS);
    while (found.count > 0 && found.items[found.count - 1].collider.id != collider.id) {
        found.count--;
    }
    return found.count > 0;
}

static bool is_one_way(hz_world *world, hz_collider collider) {
    return hz_vec2_length(hz_collider_one_way(world, collider)) > 0;
}

static hz_shape shape_of(const hz_swarm_def *def, hz_bullet bullet, float growth) {
    hz_shape shape = def->shape.type == HZ_SHAPE_CIRCLE ? hz_circle(0.15f + growth)
                     : growth > 0                       ? hz_rounded(hz_box(0.6f, 0.2f), growth)
                                  : hz_box(0.6f + 2 * growth, 0.2f + 2 * growth);
    return hz_shape_at(shape, bullet.position,
                       def->faces_velocity ? hz_vec2_angle(bullet.velocity) : 0);
}

static bool has_met(const shot *shot, hz_collider collider) {
    for (int i = 0; i < shot->met_count; i++) {
        if (shot->met[i] == collider.id) {
            return true;
        }
    }
    return false;
}

// A hit's point lies on the collider and on the bullet, where those were at its fraction.
static void check_hit(hz_world *world, const hz_swarm_def *def, hz_hit hit) {
    hz_bullet arrival = {hit.position, hit.velocity};
    if (def->response == HZ_RESPONSE_OVERLAP) {
        assert_true(overlaps(world, shape_of(def, arrival, MARGIN), hit.collider));
        return;
    }
    hz_pose then = hz_body_pose_between(world, hit.body, hit.fraction);
    hz_pose end = hz_body_pose_between(world, hit.body, 1);
    hz_vec2 now = hz_pose_to_world(end, hz_pose_to_local(then, hit.point));
    bool is_blur = fabsf(end.angle - hz_body_pose_between(world, hit.body, 0).angle) > HZ_PI;
    if (hit.fraction > 0 && !is_blur) {
        assert_true(overlaps(world, hz_shape_at(hz_circle(MARGIN), now, 0), hit.collider));
        // One that wraps, or turns at an edge, may find itself deep in a target.
        assert_true(def->edge == HZ_EDGE_WRAP || def->faces_velocity ||
                    hz_overlap(shape_of(def, arrival, MARGIN), hz_point(hit.point), NULL, NULL));
    }
}

static void take_reports(battle *game, hz_swarm swarm, bool checks) {
    hz_world *world = game->self.world;
    hz_swarm_def def = hz_swarm_settings(world, swarm);
    hz_hits hits = hz_swarm_hits(world, swarm), grazes = hz_swarm_grazes(world, swarm);
    for (int i = 0; i < hits.count; i++, game->hits++) {
        hz_hit hit = hits.items[i];
        shot *shot = &game->shots[hit.user_data];
        assert_int_equal(hz_swarm_bullet(world, swarm, hit.bullet).user_data, hit.user_data);
        assert_true(i == 0 || hits.items[i - 1].bullet <= hit.bullet);
        if (!has_met(shot, hit.collider) && shot->met_count < MOST_MET) {
            shot->met[shot->met_count++] = hit.collider.id;
        }
        if (checks && hz_body_exists(world, hit.body)) {
            check_hit(world, &def, hit);
        }
        game->digest += (i + 1.0) * hit.point.x + hit.fraction;
    }
    for (int i = 0; i < grazes.count; i++, game->grazes++) {
        assert_int_equal(game->shots[grazes.items[i].user_data].grazes++, 0);
        game->digest += (i + 1.0) * grazes.items[i].point.y;
    }
}

// A bullet has hit all that it is in, and has grazed if anything is near.
static void check_shot(hz_world *world, shot *shot, int number) {
    int index = hz_bullet_index(world, shot->handle);
    if (index < 0) {
        return;
    }
    hz_swarm_def def = hz_swarm_settings(world, shot->handle.swarm);
    hz_bullet bullet = hz_swarm_bullet(world, shot->handle.swarm, index);
    assert_int_equal(bullet.user_data, number);
    findings found = overlapped(world, shape_of(&def, bullet, -MARGIN), def.targets);
    for (int i = 0; i < found.count && def.response != HZ_RESPONSE_RICOCHET; i++) {
        assert_true(is_one_way(world, found.items[i].collider) ||
                    has_met(shot, found.items[i].collider));
    }
    hz_shape halo = shape_of(&def, bullet, def.graze_distance - MARGIN);
    assert_true(shot->grazes == 1 || overlapped(world, halo, def.graze_targets).count == 0);
    shot->met_count = def.response == HZ_RESPONSE_OVERLAP ? 0 : shot->met_count;
}

static bool is_listed(hz_laser_hits list, hz_laser laser, hz_collider collider) {
    int count = 0;
    for (int i = 0; i < list.count; i++) {
        count += list.items[i].laser.id == laser.id && list.items[i].collider.id == collider.id;
    }
    assert_in_range(count, 0, 1);
    return count;
}

// A piece hits all that it is in, grazes what is near, and crosses nothing that stops it.
static void check_piece(hz_world *world, hz_laser laser, hz_vec2 start, hz_vec2 end) {
    hz_laser_def def = hz_laser_settings(world, laser);
    hz_vec2 way = hz_vec2_sub(end, start);
    for (int is_near = 0; is_near < 2; is_near++) {
        float radius = def.width / 2 + is_near * def.graze_distance - MARGIN;
        hz_shape shape = hz_vec2_length(way) > MARGIN ? hz_capsule(start, end, radius)
                                                      : hz_shape_at(hz_circle(radius), start, 0);
        findings found = overlapped(world, shape, is_near ? def.graze_targets : def.targets);
        for (int i = 0; i < found.count; i++) {
            hz_collider collider = found.items[i].collider;
            bool is_hit = is_listed(hz_world_laser_hits(world), laser, collider);
            bool is_grazed = is_listed(hz_world_laser_grazes(world), laser, collider);
            assert_int_equal(is_hit + (is_near && is_grazed),
                             found.items[i].body.id != def.body.id);
        }
    }
    hz_filter walls = {def.stopped_by, .ignore = def.body, .sensors = true};
    assert_false(def.stopped_by && hz_vec2_length(way) > MARGIN &&
                 hz_world_ray_cast(world, start, way, &walls, NULL));
}

static void check_laser(hz_world *world, hz_laser laser) {
    hz_vec2 path[8];
    int count = hz_laser_exists(world, laser) ? hz_laser_path(world, laser, path, 8) : 0;
    for (int i = 1; i < count; i++) {
        check_piece(world, laser, path[i - 1], path[i]);
    }
}

static void play_frame(battle *game, int frame, bool checks) {
    player *self = &game->self;
    for (int calls = frame % 100 < 40 ? pick(self, 8) : 0; calls > 0; calls--) {
        act(self);
    }
    for (int i = 0; i < 4; i++) {
        shoot(game);
    }
    if (game->shot_count > 0 && !hz_laser_exists(self->world, game->lasers[frame % LASERS])) {
        light(game, &game->lasers[frame % LASERS]);
    }
    if (one_in(self, 10)) {
        game->remnants += hz_world_cancel(self->world, some_shape(self), 2).count;
    }
    step_and_check(self);
    for (int i = 0; i < SWARMS; i++) {
        take_reports(game, game->swarms[i], checks);
    }
    for (int i = 0; checks && i < game->shot_count; i++) {
        check_shot(self->world, &game->shots[i], i);
    }
    for (int i = 0; checks && i < LASERS; i++) {
        check_laser(self->world, game->lasers[i]);
    }
    game->clashes += hz_world_clashes(self->world).count;
    game->burns += hz_world_laser_hits(self->world).count;
}

static uint64_t fight(battle *game, player self, int frames, bool checks) {
    *game = (battle){self};
    game->self.rounding = FE_TONEAREST;
    start_game(&game->self);
    make_swarms(game);
    for (int frame = 0; frame < frames; frame++) {
        play_frame(game, frame, checks);
    }
    uint64_t hash = hz_world_hash(game->self.world);
    end_game(&game->self);
    return hash;
}

static battle first, second;

TEST(bullets_and_lasers_meet_what_queries_find) {
    for (int seed = 1; seed <= (IS_SANITIZED ? 2 : 8); seed++) {
        fight(&first, (player){{seed}}, 160, true);
        assert_true(first.hits && first.grazes && first.burns);
    }
}

TEST(every_instruction_set_gives_the_same_battle_whatever_new_memory_holds) {
    for (int seed = 1; seed <= (IS_SANITIZED ? 1 : 4); seed++) {
        uint64_t hash = fight(&first, (player){{seed}, HZ_SIMD_SCALAR}, 80, false);
        for (hz_simd simd = HZ_SIMD_SSE2; simd <= HZ_SIMD_NEON; simd++) {
            if (hz_simd_available(simd)) {
                player self = {{seed}, simd, .book.filling = 0xff};
                assert_int_equal(fight(&second, self, 80, false), hash);
                assert_near(second.digest, first.digest, 0);
                assert_int_equal(second.clashes, first.clashes);
                assert_int_equal(second.burns, first.burns);
                assert_int_equal(second.remnants, first.remnants);
            }
        }
    }
}

TEST(a_battle_goes_on_when_memory_is_refused) {
    fight(&first, (player){{3}}, 15, false);
    int short_steps = 0;
    for (int request = 1; request < first.self.book.requests; request += IS_SANITIZED ? 41 : 5) {
        ledger book = {.first_refused = request, .last_refused = request + request % 4};
        fight(&second, (player){{3}, .book = book}, 15, false);
        short_steps += second.self.short_steps;
    }
    assert_true(short_steps > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bullets_and_lasers_meet_what_queries_find),
        cmocka_unit_test(every_instruction_set_gives_the_same_battle_whatever_new_memory_holds),
        cmocka_unit_test(a_battle_goes_on_when_memory_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
