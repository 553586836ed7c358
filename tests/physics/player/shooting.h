// The player's calls on lasers, cursors, emitters and characters. Each body's place has room for a
// laser and an emitter, which the body or a bullet may carry.
#ifndef TESTS_PHYSICS_PLAYER_SHOOTING_H
#define TESTS_PHYSICS_PLAYER_SHOOTING_H

#include "player.h"

// None if there are no bullets, or the one that comes up is removed.
static inline hz_bullet_handle some_bullet(player *self) {
    hz_columns columns = hz_swarm_columns(self->world, self->swarm);
    int index = pick(self, columns.count + 1);
    hz_bullet_handle bullet = {0};
    if (index < columns.count && !(columns.removed && columns.removed[index])) {
        bool is_done;
        TRY(self, is_done, (bullet = hz_swarm_bullet_handle(self->world, self->swarm, index)).id);
        assert_true(is_done);
    }
    return bullet;
}

static inline hz_laser_def some_laser(player *self, const known_body *known) {
    static const hz_vec2 BEND[] = {{0, 0}, {2, 0}, {3, 2}};
    hz_laser_def def = {.width = some_size(self, 0.4f)};
    def.targets = pick(self, 8);
    int form = pick(self, 3), carrier = pick(self, 3);
    def.length = form == 0 ? some_size(self, 8) : 0;
    def.points = form == 1 ? BEND : NULL;
    def.point_count = form == 1 ? COUNT_OF(BEND) : 0;
    def.trail = form == 2 ? 1 + pick(self, 9) : 0;
    def.stopped_by = form == 2 ? 0 : pick(self, 8);
    def.body = carrier == 0 ? known->body : (hz_body){0};
    def.bullet = carrier == 1 ? some_bullet(self) : (hz_bullet_handle){0};
    def.position = some_vec2(self, 2);
    def.speed = some_number(self, 3);
    def.angular_velocity = some_number(self, 3);
    def.delay = pick(self, 4);
    def.lifetime = self->is_wild ? 1 + pick(self, 4) : pick(self, 80); // wild sweeps are slow
    def.graze_targets = pick(self, 8);
    def.graze_distance = some_size(self, 1);
    def.clash_targets = one_in(self, 3);
    return def;
}

static inline void change_laser(player *self, known_body *known) {
    hz_world *world = self->world;
    hz_laser_def def = some_laser(self, known);
    bool is_done = true;
    if (!hz_laser_exists(world, known->laser)) {
        TRY(self, is_done, (known->laser = hz_laser_create(world, &def)).id);
    } else if (one_in(self, 2)) {
        MUST(self, hz_laser_set_settings(world, known->laser, &def));
    } else {
        MUST(self, hz_laser_destroy(world, known->laser));
        assert_false(hz_laser_exists(world, known->laser));
        return;
    }
    assert_true(is_done);
    assert_near(hz_laser_settings(world, known->laser).width, def.width, 0);
}

// The caller destroys its pattern.
static inline hz_cursor some_cursor(player *self) {
    float values[6];
    int counts[] = {1 + pick(self, 9), 1, 4};
    for (int i = 0; i < COUNT_OF(values); i++) {
        values[i] = one_in(self, 2) ? some_number(self, 3) : 1;
    }
    hz_cursor cursor = {.drives = pick(self, 4)};
    cursor.ending = pick(self, 4);
    cursor.mirror = pick(self, 4);
    cursor.backwards = one_in(self, 4);
    hz_pattern_def def = {.run_count = 1 + pick(self, 3), .values = values, .counts = counts};
    cursor.pattern = one_in(self, 4) ? NULL : hz_pattern_create(&def, NULL);
    return cursor;
}

static inline void change_cursor(player *self, known_body *known) {
    hz_world *world = self->world;
    hz_cursor cursor = some_cursor(self), found = cursor;
    int index = pick(self, 2), bullets = hz_swarm_columns(world, self->swarm).count;
    int first = pick(self, bullets + 1);
    if (first < bullets) {
        int count = 1 + pick(self, bullets - first);
        MUST(self, hz_swarm_set_cursor(world, self->swarm, first, count, index, &cursor));
        found = hz_swarm_cursor(world, self->swarm, first + count - 1, index);
    }
    assert_true(cursor.pattern ? hz_pattern_equals(found.pattern, cursor.pattern) : !found.pattern);
    if (known->def.type != HZ_STATIC && one_in(self, 2)) {
        MUST(self, hz_body_set_cursor(world, known->body, index, &cursor));
        found = hz_body_cursor(world, known->body, index);
    }
    assert_true(cursor.pattern ? hz_pattern_equals(found.pattern, cursor.pattern) : !found.pattern);
    hz_pattern_destroy((hz_pattern *)cursor.pattern);
}

static inline void change_emitter(player *self, known_body *known) {
    static const char *const TEXTS[] = {
        "routine go(a) { repeat 6 { fire ring 3, speed a, lifetime 40; signal shot; wait 9 } }",
        "routine go(a) { fire lifetime 60, with { home abs(a); speed a over 9; wait 20; vanish } }",
        "routine go(a) { meanwhile { wait 5; turn a over 7 }; acceleration a, 0; wait 9; vanish }",
    };
    if (hz_emitter_exists(self->world, known->emitter)) {
        MUST(self, hz_emitter_destroy(self->world, known->emitter));
        return;
    }
    hz_script *script = hz_script_parse(TEXTS[pick(self, COUNT_OF(TEXTS))], NULL);
    double argument = some_number(self, 6);
    hz_emitter_def def = {script, "go", &argument, 1, self->swarm, .target_body = known->body};
    int carrier = pick(self, 3);
    def.body = carrier == 0 ? known->body : (hz_body){0};
    def.bullet = carrier == 1 ? some_bullet(self) : (hz_bullet_handle){0};
    def.transient = one_in(self, 2);
    bool is_done;
    TRY(self, is_done, (known->emitter = hz_emitter_create(self->world, &def)).id);
    assert_true(is_done);
    hz_script_destroy(script);
}

// The body becomes the hero, if it can be one.
static inline void choose_hero(player *self, known_body *known) {
    if (known->def.type == HZ_KINEMATIC) {
        self->hero = (hz_character){known->body, .step_height = some_size(self, 0.4f)};
    }
}

// Before each step. It is refused if the hero has gone, changed its type, or has no solid shape.
static inline void move_hero(player *self) {
    if (!self->hero.body.id) {
        return;
    }
    self->hero.velocity.x = some_number(self, 5);
    self->hero.velocity.y = one_in(self, 20) ? some_size(self, 8) : self->hero.velocity.y;
    self->hero.drop = one_in(self, 20);
    bool is_done;
    TRY(self, is_done, hz_character_move(self->world, &self->hero) == HZ_OK);
    self->seen.walks += is_done;
    assert_true(isfinite(self->hero.velocity.x) && isfinite(self->hero.velocity.y));
    self->hero.body.id = is_done ? self->hero.body.id : 0;
}

// What a body carried is gone with it, and what is reported names what there is.
static inline void check_shooting(player *self) {
    hz_world *world = self->world;
    hz_laser_hits hits = hz_world_laser_hits(world);
    for (int i = 0; i < hits.count; i++) {
        hz_laser_def def = hz_laser_settings(world, hits.items[i].laser);
        assert_true(def.width > 0 && def.body.id != hits.items[i].body.id);
    }
    for (const known_body *known = self->bodies; known < self->bodies + MOST_BODIES; known++) {
        if (hz_emitter_exists(world, known->emitter)) {
            hz_emitter_state now = hz_emitter_state_of(world, known->emitter);
            assert_true(!now.body.id || hz_body_exists(world, now.body));
            assert_true(isfinite(now.position.x) && isfinite(now.velocity.y));
        }
    }
    hz_columns bullets = hz_swarm_columns(world, self->swarm);
    for (int i = 0; i < bullets.count; i++) {
        assert_true(isfinite(bullets.x[i]) && isfinite(bullets.velocity_y[i]));
    }
    self->seen.laser_hits += hits.count;
    self->seen.signals += hz_world_signals(world).count;
}

#endif
