// The caches of pairs, be they contacts, near, ghosts or dormant; and the rest of the solver's.
#include "world/snapshot/values.h"

// Which of a pair's parts it is charged to is one bit beside its method.
enum { CHARGED_TO_A = 8 };

static inline bool has_gone(const hz_part_table *parts, int a, int b) {
    return (parts->flags[a] | parts->flags[b]) & HZ_PART_GONE;
}

static inline bool are_two_parts(const hz_part_table *parts, int a, int b) {
    uint32_t count = (uint32_t)parts->slots.table.count;
    return (uint32_t)a < count && (uint32_t)b < count && a != b;
}

// Of one whose parts are there. One that has lost a part is dropped before anything else is read.
static inline bool is_sound_pair(const hz_physics *physics, hz_pair pair) {
    const hz_part_table *parts = &physics->parts;
    int a = pair.part_a, b = pair.part_b;
    if (has_gone(parts, a, b)) {
        uint32_t count = (uint32_t)physics->bodies.slots.table.count;
        return (uint32_t)pair.body_a < count && (uint32_t)pair.body_b < count &&
               pair.method < HZ_METHOD_COUNT;
    }
    return hz_slot_in_use(&parts->slots, a) && hz_slot_in_use(&parts->slots, b) &&
           pair.body_a == parts->items[a].body && pair.body_b == parts->items[b].body &&
           pair.body_a != pair.body_b && pair.method == (int)hz_method_for(parts, a, b);
}

// Codes which part a pair is charged to, and its method. A reader puts it in the set.
HZ_INLINE int code_charge(hz_coder *coder, hz_physics *physics, int a, int b, int method,
                          bool is_ghost) {
    hz_pair_set *set = &physics->pairs.set;
    bool is_a = !coder->reads && hz_pair_set_find(set, a, b) == a;
    int byte = hz_code_byte(coder, method | (is_a ? CHARGED_TO_A : 0), 2 * CHARGED_TO_A - 1);
    int charged = byte & CHARGED_TO_A ? a : b;
    if (coder->reads &&
        HZ_REQUIRE(coder, are_two_parts(&physics->parts, a, b) &&
                              hz_pair_set_find(set, a, b) == HZ_NONE) &&
        HZ_PROVIDE(coder, hz_pair_set_add(set, coder->allocator, charged, a ^ b ^ charged))) {
        physics->parts.infos[charged].loads[is_ghost]++;
    }
    return byte & ~CHARGED_TO_A;
}

HZ_INLINE void code_pairs_of(hz_coder *coder, hz_physics *physics, hz_pair_array *list,
                             bool is_ghost) {
    const hz_part_table *parts = &physics->parts;
    HZ_COUNT_OF(coder, *list, sizeof(int32_t[3]));
    for (int i = 0; i < list->count && !coder->has_failed; i++) {
        hz_pair *pair = &list->items[i];
        HZ_WORDS(coder, pair->part_a);
        HZ_WORDS(coder, pair->part_b);
        HZ_WORDS(coder, pair->gap);
        HZ_ASSIGN(coder, pair->method, int,
                  code_charge(coder, physics, pair->part_a, pair->part_b, pair->method, is_ghost));
        if (coder->has_failed) {
            return;
        }
        if (parts->flagged && has_gone(parts, pair->part_a, pair->part_b)) {
            HZ_WORDS(coder, pair->body_a);
            HZ_WORDS(coder, pair->body_b);
        } else if (coder->reads) {
            pair->body_a = parts->items[pair->part_a].body;
            pair->body_b = parts->items[pair->part_b].body;
        }
        (void)HZ_REQUIRE(coder, is_sound_pair(physics, *pair));
    }
}

// The part of a contact that is not just numbers to the solver.
HZ_INLINE void code_contact_pair(hz_coder *coder, hz_physics *physics, hz_pair pair, int32_t flags,
                                 float point_count) {
    code_charge(coder, physics, pair.part_a, pair.part_b, 0, false);
    pair.method = flags & HZ_CONTACT_METHOD;
    (void)HZ_REQUIRE(coder, is_sound_pair(physics, pair) && point_count >= 0 && point_count <= 2);
}

// One field of the contacts from `first` on, to the end of their block.
static inline uint32_t *field_at(const hz_color *color, size_t field, int first) {
    return (uint32_t *)&color->blocks.items[first / HZ_LANES] + field * HZ_LANES;
}

static bool is_uniform(const hz_color *color, size_t field) {
    uint32_t same[HZ_LANES];
    for (int lane = 0; lane < HZ_LANES; lane++) {
        memcpy(&same[lane], field_at(color, field, 0), sizeof *same);
    }
    int whole = color->count / HZ_LANES * HZ_LANES;
    for (int first = 0; first < whole; first += HZ_LANES) {
        if (memcmp(field_at(color, field, first), same, sizeof same) != 0) {
            return false;
        }
    }
    return memcmp(field_at(color, field, whole), same, (size_t)(color->count - whole) * 4) == 0;
}

// One field of all a colour's contacts; only once if they all have the same.
HZ_INLINE void code_field(hz_coder *coder, const hz_color *color, size_t field) {
    int count = color->count, whole = count / HZ_LANES * HZ_LANES;
    if (hz_code_byte(coder, !coder->reads && is_uniform(color, field), true)) {
        uint32_t same[HZ_LANES];
        hz_code(coder, field_at(color, field, 0), 4, 4);
        for (int lane = 0; coder->reads && lane < HZ_LANES; lane++) {
            memcpy(&same[lane], field_at(color, field, 0), sizeof *same);
        }
        for (int first = 0; coder->reads && first < count; first += HZ_LANES) {
            memcpy(field_at(color, field, first), same, sizeof same);
        }
        return;
    }
    for (int first = 0; first < whole; first += HZ_LANES) {
        hz_code(coder, field_at(color, field, first), HZ_LANES * 4, 4);
    }
    if (count > whole) {
        hz_code(coder, field_at(color, field, whole), (size_t)(count - whole) * 4, 4);
    }
}

static bool make_room(hz_physics *physics, hz_color *color, int count) {
    if (!HZ_RESERVE(physics->allocator, color->blocks, hz_blocks_for(count))) {
        return false;
    }
    color->count = count;
    color->blocks.count = hz_blocks_for(count);
    color->blocks.items[color->blocks.count - 1] = (hz_contact_block){0};
    physics->graph.count += count;
    return true;
}

HZ_INLINE void code_color(hz_coder *coder, hz_physics *physics, hz_color *color) {
    int count = hz_code_count(coder, color->count, 1);
    if (count == 0 || !HZ_PROVIDE(coder, make_room(physics, color, count))) {
        return;
    }
    const hz_color contacts = *color;
    for (size_t field = 0; field < HZ_CONTACT_FIELDS; field++) {
        code_field(coder, &contacts, field);
    }
    for (int i = 0; i < count && !coder->has_failed; i++) {
        const hz_contact_block *block = &contacts.blocks.items[i / HZ_LANES];
        int lane = i % HZ_LANES;
        hz_pair pair = {block->body_a[lane], block->body_b[lane], .part_a = block->part_a[lane],
                        .part_b = block->part_b[lane]};
        code_contact_pair(coder, physics, pair, block->flags[lane], block->point_count[lane]);
    }
}

// Those of one sleeper, each after a byte that says that there is one more.
HZ_INLINE void code_dormants(hz_coder *coder, hz_physics *physics, int body) {
    hz_sleep *sleep = &physics->sleep;
    int32_t *link = &physics->bodies.first_dormants[body];
    while (hz_code_byte(coder, *link != 0, true) &&
           HZ_REQUIRE(coder, sleep->used < sleep->dormants.count)) {
        if (coder->reads) {
            *link = ++sleep->used;
        }
        hz_dormant *dormant = &sleep->dormants.items[*link - 1];
        const hz_contact_record *contact = &dormant->contact;
        HZ_WORDS(coder, dormant->contact);
        hz_pair pair = {contact->body_a, contact->body_b, .part_a = contact->part_a,
                        .part_b = contact->part_b};
        code_contact_pair(coder, physics, pair, contact->flags, contact->point_count);
        (void)HZ_REQUIRE(coder, !has_gone(&physics->parts, pair.part_a, pair.part_b));
        link = &dormant->next;
    }
}

static uint64_t measure_pairs(const hz_world *world) {
    const hz_physics *physics = &world->physics;
    uint64_t contacts = (uint64_t)physics->graph.count + (uint64_t)physics->sleep.used;
    uint64_t others = (uint64_t)physics->pairs.near.count + (uint64_t)physics->pairs.ghosts.count;
    return contacts * (sizeof(hz_contact_record) + 2) + others * sizeof(hz_pair) +
           (uint64_t)physics->bodies.asleep_count + hz_room_for(HZ_COLOR_COUNT, HZ_CONTACT_FIELDS);
}

HZ_INLINE void code_pairs(hz_coder *coder, hz_world *world) {
    hz_physics *physics = &world->physics;
    hz_pairs *pairs = &physics->pairs;
    for (int color = 0; color < HZ_COLOR_COUNT; color++) {
        code_color(coder, physics, &physics->graph.colors[color]);
    }
    code_pairs_of(coder, physics, &pairs->near, false);
    code_pairs_of(coder, physics, &pairs->ghosts, true);
    int dormant_count = hz_code_count(coder, physics->sleep.used, sizeof(hz_contact_record));
    HZ_CLEAR_ROWS(coder, physics->sleep.dormants, dormant_count);
    HZ_EACH_BIT(&physics->bodies, asleep, body) {
        code_dormants(coder, physics, body);
    }
    (void)(HZ_REQUIRE(coder, physics->sleep.used == dormant_count) &&
           HZ_PROVIDE(coder, HZ_RESERVE(coder->allocator, pairs->near, pairs->set.count)));
}

HZ_SECTION(pairs, "pair", "pairs", measure_pairs, code_pairs);

static uint64_t measure_solver(const hz_world *world) {
    return hz_room_for(world->physics.joints.slots.used, sizeof(hz_joint_impulses)) +
           HZ_ROOM_FOR(world->physics.log.resting);
}

HZ_INLINE void code_solver(hz_coder *coder, hz_world *world) {
    hz_physics *physics = &world->physics;
    HZ_CHOICE(coder, physics->edited, true);
    HZ_INT(coder, physics->sleep.frames, 0, INT32_MAX / 2);
    hz_code_float(coder, &physics->solver.stiffness_time, 0, HZ_MOST_SCALE);
    HZ_EACH_LIVE(coder, &physics->joints.slots, joint) {
        HZ_WORDS(coder, physics->joints.impulses[joint]);
    }
    HZ_LIST(coder, physics->log.resting, hz_code_contact);
    uint32_t bodies = (uint32_t)physics->bodies.slots.table.count;
    for (int i = 0; i < physics->log.resting.count; i++) {
        const hz_contact *touch = &physics->log.resting.items[i];
        (void)HZ_REQUIRE(coder, (uint32_t)touch->body_a.id < bodies &&
                                    (uint32_t)touch->body_b.id < bodies);
    }
}

HZ_SECTION(solver, "solv", "solver's state", measure_solver, code_solver);
