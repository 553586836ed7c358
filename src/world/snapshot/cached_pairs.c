// The caches of pairs, be they contacts, near, ghosts or dormant.
#include "world/snapshot/values.h"

// All that a pair needs to know of a part is one word, so that those of a large world stay in the
// cache: its body, above its kind or one of these.
enum { IS_GONE = HZ_PART_HOLLOW + 1, IS_FREE, KIND_BITS = 3, KINDS = 1 << KIND_BITS };

// The pairs on their way through the coder. After each batch of them come their charges.
typedef struct pair_coder {
    hz_physics *physics;
    hz_pair_batch batch;
    bool are_ghosts;

    // For reading.
    const int32_t *briefs;
    uint32_t part_count, body_count;
    int32_t methods[KINDS][KINDS]; // HZ_NONE if a part is gone or free
} pair_coder;

static bool brief_parts(pair_coder *pairs, hz_int_array *briefs) {
    const hz_part_table *parts = &pairs->physics->parts;
    hz_pair_set_clear(&pairs->physics->pairs.set);
    briefs->count = 0;
    if (!HZ_RESERVE(pairs->physics->allocator, *briefs, parts->slots.table.count)) {
        return false;
    }
    for (int part = 0; part < parts->slots.table.count; part++) {
        hz_look_ahead(&parts->items[part]);
        int kind = hz_slot_in_use(&parts->slots, part) ? parts->infos[part].kind : IS_FREE;
        briefs->items[part] = parts->items[part].body << KIND_BITS |
                              (parts->flags[part] & HZ_PART_GONE ? IS_GONE : kind);
    }
    for (int a = 0; a < KINDS; a++) {
        for (int b = 0; b < KINDS; b++) {
            pairs->methods[a][b] = a >= IS_GONE || b >= IS_GONE
                                       ? HZ_NONE
                                       : (int32_t)hz_method_of((hz_part_kind)hz_max_int(a, b),
                                                               (hz_part_kind)hz_min_int(a, b));
        }
    }
    pairs->briefs = briefs->items;
    pairs->part_count = (uint32_t)parts->slots.table.count;
    pairs->body_count = (uint32_t)pairs->physics->bodies.slots.table.count;
    return true;
}

static inline bool has_gone(const hz_part_table *parts, int a, int b) {
    return parts->flagged & HZ_PART_GONE && (parts->flags[a] | parts->flags[b]) & HZ_PART_GONE;
}

static inline bool are_two_parts(const pair_coder *pairs, hz_pair pair) {
    return (uint32_t)pair.part_a < pairs->part_count && (uint32_t)pair.part_b < pairs->part_count &&
           pair.part_a != pair.part_b;
}

// Fills in what follows from a pair's parts. False if they can make no pair.
static inline bool complete(const pair_coder *pairs, hz_pair *pair) {
    int32_t a = pairs->briefs[pair->part_a], b = pairs->briefs[pair->part_b];
    pair->body_a = a >> KIND_BITS;
    pair->body_b = b >> KIND_BITS;
    pair->method = pairs->methods[a & (KINDS - 1)][b & (KINDS - 1)];
    return pair->method != HZ_NONE && pair->body_a != pair->body_b;
}

// One that has lost a part keeps the bodies that it had, and is dropped before it is collided.
static inline bool is_sound_remnant(const pair_coder *pairs, hz_pair pair) {
    return has_gone(&pairs->physics->parts, pair.part_a, pair.part_b) &&
           (uint32_t)pair.body_a < pairs->body_count && (uint32_t)pair.body_b < pairs->body_count &&
           (uint32_t)pair.method < HZ_METHOD_COUNT;
}

static inline bool is_sound_contact(const pair_coder *pairs, hz_pair pair, float point_count) {
    hz_pair expected = pair;
    return are_two_parts(pairs, pair) && point_count >= 0 && point_count <= 2 &&
           ((complete(pairs, &expected) && expected.body_a == pair.body_a &&
             expected.body_b == pair.body_b && expected.method == pair.method) ||
            is_sound_remnant(pairs, pair));
}

static bool charge(pair_coder *pairs) {
    hz_pair_batch *batch = &pairs->batch;
    for (int i = 0, count = batch->count; i < count; i++) {
        int32_t change = (batch->a[i] ^ batch->b[i]) & -(batch->is_charged_to_b[i] & 1);
        batch->a[i] ^= change;
        batch->b[i] ^= change;
    }
    hz_part_info *infos = pairs->physics->parts.infos;
    for (int i = 0, count = batch->count, kind = pairs->are_ghosts; i < count; i++) {
        infos[batch->a[i]].loads[kind]++;
    }
    return hz_pair_set_add_batch(&pairs->physics->pairs.set, batch);
}

// Which part each pair of the batch is charged to. A reader puts them in the set.
HZ_INLINE void code_charges(hz_coder *coder, pair_coder *pairs) {
    hz_pair_set *set = &pairs->physics->pairs.set;
    if (pairs->batch.count > 0) {
        if (!coder->reads) {
            hz_pair_set_find_charges(set, &pairs->batch);
        }
        hz_code(coder, pairs->batch.is_charged_to_b, (size_t)pairs->batch.count, 1);
        (void)(HZ_PROVIDE(coder, hz_pair_set_reserve(set, coder->allocator,
                                                     set->count + pairs->batch.count)) &&
               HZ_REQUIRE(coder, charge(pairs)));
        pairs->batch.count = 0;
    }
}

HZ_INLINE void add_to_batch(hz_coder *coder, pair_coder *pairs, hz_pair pair) {
    hz_pair_batch *batch = &pairs->batch;
    int count = batch->count++;
    batch->a[count] = pair.part_a;
    batch->b[count] = pair.part_b;
    if (count + 1 == HZ_PAIR_BATCH) {
        code_charges(coder, pairs);
    }
}

HZ_INLINE void code_list(hz_coder *coder, pair_coder *pairs, hz_pair_array *list) {
    const hz_part_table *parts = &pairs->physics->parts;
    int count = hz_code_count(coder, list->count, sizeof(int32_t[3]));
    if (!HZ_PROVIDE(coder, HZ_RESERVE(coder->allocator, *list, count))) {
        return;
    }
    HZ_ASSIGN(coder, list->count, int, count);
    hz_pair *items = list->items;
    for (int i = 0; i < count; i++) {
        hz_pair *pair = &items[i];
        hz_fetch(pair, 4096);
        hz_look_ahead(coder->at);
        HZ_WORDS(coder, pair->part_a);
        HZ_WORDS(coder, pair->part_b);
        HZ_WORDS(coder, pair->gap);
        if (!HZ_REQUIRE(coder, are_two_parts(pairs, *pair))) {
            return;
        }
        if (has_gone(parts, pair->part_a, pair->part_b)) {
            HZ_WORDS(coder, pair->body_a);
            HZ_WORDS(coder, pair->body_b);
            HZ_WORDS(coder, pair->method);
            (void)HZ_REQUIRE(coder, is_sound_remnant(pairs, *pair));
        } else {
            (void)HZ_REQUIRE(coder, complete(pairs, pair));
        }
        add_to_batch(coder, pairs, *pair);
    }
}

// A colour's contacts go in runs, each field by field. A run fits in the nearest cache.
enum { RUN = 256 };

typedef struct run {
    hz_contact_block *blocks;
    int count; // of contacts
} run;

static inline uint32_t *field_at(run contacts, size_t field, int first) {
    return (uint32_t *)&contacts.blocks[first / HZ_LANES] + field * HZ_LANES;
}

static inline void repeat_first(run contacts, size_t field, uint32_t same[HZ_LANES]) {
    for (int lane = 0; lane < HZ_LANES; lane++) {
        memcpy(&same[lane], field_at(contacts, field, 0), sizeof *same);
    }
}

static bool is_uniform(run contacts, size_t field) {
    uint32_t same[HZ_LANES];
    repeat_first(contacts, field, same);
    int whole = contacts.count / HZ_LANES * HZ_LANES;
    for (int first = 0; first < whole; first += HZ_LANES) {
        if (memcmp(field_at(contacts, field, first), same, sizeof same) != 0) {
            return false;
        }
    }
    return whole == contacts.count || memcmp(field_at(contacts, field, whole), same,
                                             (size_t)(contacts.count - whole) * 4) == 0;
}

// Only once if they all have the same.
HZ_INLINE void code_field(hz_coder *coder, run contacts, size_t field) {
    int count = contacts.count, whole = count / HZ_LANES * HZ_LANES;
    if (hz_code_byte(coder, !coder->reads && is_uniform(contacts, field), true)) {
        uint32_t same[HZ_LANES];
        hz_code(coder, field_at(contacts, field, 0), 4, 4);
        repeat_first(contacts, field, same);
        for (int first = 0; coder->reads && first < count; first += HZ_LANES) {
            memcpy(field_at(contacts, field, first), same, sizeof same);
        }
        return;
    }
    for (int first = 0; first < whole; first += HZ_LANES) {
        hz_fetch(coder->at, 8192);
        hz_code(coder, field_at(contacts, field, first), sizeof(uint32_t[HZ_LANES]), 4);
    }
    if (count > whole) {
        hz_code(coder, field_at(contacts, field, whole), (size_t)(count - whole) * 4, 4);
    }
}

// The processor cannot foresee these strides, so each field fetches its share of the next run.
HZ_INLINE void code_run(hz_coder *coder, pair_coder *pairs, run contacts, bool has_next) {
    enum { SHARE = RUN * sizeof(uint32_t) };
    for (size_t field = 0; field < HZ_CONTACT_FIELDS; field++) {
        for (size_t at = 0; has_next && at < SHARE; at += HZ_CACHE_LINE) {
            HZ_PREFETCH((char *)&contacts.blocks[RUN / HZ_LANES] + field * SHARE + at);
        }
        code_field(coder, contacts, field);
    }
    for (int i = 0; i < contacts.count; i++) {
        const hz_contact_block *block = &contacts.blocks[i / HZ_LANES];
        int lane = i % HZ_LANES;
        hz_pair pair = {
            block->body_a[lane], block->body_b[lane], 0, block->flags[lane] & HZ_CONTACT_METHOD,
            block->part_a[lane], block->part_b[lane]};
        if (!HZ_REQUIRE(coder, is_sound_contact(pairs, pair, block->point_count[lane]))) {
            return;
        }
        add_to_batch(coder, pairs, pair);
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

HZ_INLINE void code_color(hz_coder *coder, pair_coder *pairs, hz_color *color) {
    int count = hz_code_int(coder, color->count, 0, INT32_MAX / 4);
    if (count == 0 || !HZ_REQUIRE(coder, hz_could_hold(coder, count - 1, sizeof(int32_t))) ||
        !HZ_PROVIDE(coder, make_room(pairs->physics, color, count))) {
        return;
    }
    for (int first = 0; first < count && !coder->has_failed; first += RUN) {
        run contacts = {&color->blocks.items[first / HZ_LANES], hz_min_int(count - first, RUN)};
        code_run(coder, pairs, contacts, first + 2 * RUN <= count);
    }
}

// Those of one sleeper, each after a byte that says that there is one more.
HZ_INLINE void code_dormants(hz_coder *coder, pair_coder *pairs, int body) {
    hz_sleep *sleep = &pairs->physics->sleep;
    int32_t *link = &pairs->physics->bodies.first_dormants[body];
    while (hz_code_byte(coder, *link != 0, true) &&
           HZ_REQUIRE(coder, sleep->used < sleep->dormants.count)) {
        if (coder->reads) {
            *link = ++sleep->used;
        }
        hz_dormant *dormant = &sleep->dormants.items[*link - 1];
        const hz_contact_record *contact = &dormant->contact;
        HZ_WORDS(coder, dormant->contact);
        hz_pair pair = {contact->body_a, contact->body_b, 0, contact->flags & HZ_CONTACT_METHOD,
                        contact->part_a, contact->part_b};
        if (!HZ_REQUIRE(coder, is_sound_contact(pairs, pair, contact->point_count) &&
                                   !is_sound_remnant(pairs, pair))) {
            return;
        }
        add_to_batch(coder, pairs, pair);
        link = &dormant->next;
    }
}

static uint64_t measure_pairs(const hz_world *world) {
    const hz_physics *physics = &world->physics;
    uint64_t contacts = (uint64_t)physics->graph.count + (uint64_t)physics->sleep.used;
    uint64_t others = (uint64_t)physics->pairs.near.count + (uint64_t)physics->pairs.ghosts.count;
    return contacts * (sizeof(hz_contact_record) + 2) + others * (sizeof(hz_pair) + 1) +
           (uint64_t)physics->bodies.asleep_count + hz_room_for(HZ_COLOR_COUNT, HZ_CONTACT_FIELDS);
}

HZ_INLINE void code_pairs(hz_coder *coder, hz_world *world) {
    hz_physics *physics = &world->physics;
    pair_coder pairs = {.physics = physics};
    if (!HZ_PROVIDE(coder, brief_parts(&pairs, &hz_spare_of(world)->marks))) {
        return;
    }
    for (int color = 0; color < HZ_COLOR_COUNT; color++) {
        code_color(coder, &pairs, &physics->graph.colors[color]);
    }
    code_list(coder, &pairs, &physics->pairs.near);
    int dormant_count = hz_code_count(coder, physics->sleep.used, sizeof(hz_contact_record));
    HZ_CLEAR_ROWS(coder, physics->sleep.dormants, dormant_count);
    HZ_EACH_BIT(&physics->bodies, asleep, body) {
        code_dormants(coder, &pairs, body);
    }
    code_charges(coder, &pairs);
    pairs.are_ghosts = true;
    code_list(coder, &pairs, &physics->pairs.ghosts);
    code_charges(coder, &pairs);
    (void)(HZ_REQUIRE(coder, physics->sleep.used == dormant_count) &&
           HZ_PROVIDE(coder,
                      HZ_RESERVE(coder->allocator, physics->pairs.near, physics->pairs.set.count)));
}

HZ_SECTION(pairs, "pair", "pairs", measure_pairs, code_pairs);
