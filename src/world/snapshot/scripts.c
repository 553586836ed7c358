// The sections of scripts, of the emitters that run them, and of their threads in mid-flight.
#include "motion/script/verify.h"
#include "world/emitters.h"
#include "world/snapshot/values.h"

// A stored script is its compiled code, so these numbers are part of the format: new ones go last.
_Static_assert(HZ_OP_SIGNAL == 41 && HZ_FACT_FRAME_TIME == 11 && HZ_FUNCTION_LEAD == 15 &&
                   HZ_SHOT_OPERANDS == 11 && HZ_CHANNELS == 6 && HZ_MAX_SCRIPT_STACK == 8192 &&
                   HZ_NAME_ROOM == 64 && sizeof(hz_script) == 164 && sizeof(hz_routine) == 24,
               "stored scripts would change their meaning");

// Each script's lie where the script does in the pool, which has four words for an instruction.
static hz_site *sites_of(hz_world *world, int script) {
    int32_t *sites = hz_spare_of(world)->sites.items;
    return (hz_site *)(sites + world->director.scripts.entries.items[script].start);
}

static int script_name_count(const void *script) {
    return ((const hz_script *)script)->name_count;
}

static uint64_t measure_scripts(const hz_world *world) {
    return hz_room_for_blocks(&world->director.scripts);
}

HZ_INLINE void code_scripts(hz_coder *coder, hz_world *world) {
    hz_block_pool *pool = &world->director.scripts;
    hz_code_blocks(coder, pool, script_name_count);
    (void)HZ_PROVIDE(coder,
                     HZ_RESERVE(coder->allocator, hz_spare_of(world)->sites, pool->words.count));
    HZ_EACH_LIVE(coder, &pool->slots, entry) {
        (void)HZ_REQUIRE(coder,
                         hz_script_is_sound(hz_pooled_block(pool, entry),
                                            hz_pooled_size(pool, entry), sites_of(world, entry)));
    }
}

HZ_SECTION(scripts, "SCRI", "scripts", measure_scripts, code_scripts);

// Every NaN is written as one, since their bits differ from one machine to the next.
HZ_INLINE void code_double(hz_coder *coder, double *value) {
    const uint64_t infinity = UINT64_C(0x7ff) << 52;
    uint64_t bits = 0;
    if (!coder->reads) {
        memcpy(&bits, value, sizeof bits);
        bits = (bits & INT64_MAX) > infinity ? UINT64_C(0xfff) << 51 : bits;
    }
    HZ_LONGS(coder, bits);
    if (coder->reads) {
        memcpy(value, &bits, sizeof bits);
    }
}

HZ_INLINE void code_emitter(hz_coder *coder, hz_world *world, hz_emitter_info *emitter) {
    hz_open_record(coder);
    HZ_FLAG(coder, emitter->is_destroyed);
    HZ_FLAG(coder, emitter->is_transient);
    HZ_CHOICE(coder, emitter->progress, HZ_FAILED);
    code_double(coder, &emitter->situation.rank);
    code_double(coder, &emitter->situation.fixed_random);
    HZ_LENGTHS(coder, emitter->situation.target);
    HZ_WORDS(coder, emitter->thread);
    HZ_WORDS(coder, emitter->user_data);
    HZ_LENGTHS(coder, emitter->position);
    HZ_LENGTHS(coder, emitter->course.velocity);
    HZ_LENGTHS(coder, emitter->course.steered);
    HZ_FINITE(coder, emitter->course.ramps);
    hz_code_float(coder, &emitter->homing_rate, 0, HZ_MAX_MAGNITUDE);
    HZ_LONGS(coder, emitter->body);
    HZ_LONGS(coder, emitter->target_body);
    HZ_LONGS(coder, emitter->bullet);
    if (hz_code_holding(coder, &emitter->script, &world->director.scripts)) {
        size_t swarms = (size_t)hz_script_of(world, emitter)->swarm_count + 1;
        hz_code(coder, emitter->swarms, swarms * sizeof(hz_swarm), sizeof(hz_swarm));
    }
    HZ_ASSIGN(coder, emitter->holders, int, !emitter->is_destroyed);
    hz_close_record(coder);
}

static uint64_t measure_emitters(const hz_world *world) {
    return HZ_ROOM_FOR(world->director.emitters);
}

HZ_INLINE void code_emitters(hz_coder *coder, hz_world *world) {
    hz_director *director = &world->director;
    hz_code_slots(coder, &director->slots);
    HZ_CLEAR_ROWS(coder, director->emitters, director->slots.table.count);
    HZ_EACH_LIVE(coder, &director->slots, slot) {
        code_emitter(coder, world, hz_emitter_at(world, slot));
    }
}

HZ_SECTION(emitters, "EMIT", "emitters", measure_emitters, code_emitters);

HZ_INLINE void code_thread(hz_coder *coder, hz_world *world, hz_thread *thread) {
    hz_threads *threads = &world->director.threads;
    hz_open_record(coder);
    HZ_INT(coder, thread->next, 0, threads->table.count);
    if (hz_code_link(coder, &thread->emitter, &world->director.slots) != HZ_NONE) {
        HZ_FLAG(coder, thread->is_own);
        HZ_LONGS(coder, thread->random);
        HZ_WORDS(coder, thread->wake);
        HZ_WORDS(coder, thread->born);
        HZ_WORDS(coder, thread->place);
        HZ_ASSIGN(coder, thread->base, int16_t,
                  hz_code_int(coder, thread->base, 1, HZ_MAX_SCRIPT_STACK));
        int size = hz_code_int(coder, thread->size, 1, HZ_MAX_SCRIPT_STACK);
        if (HZ_PROVIDE(coder, hz_threads_resize(threads, coder->allocator, thread, size))) {
            for (int i = 0; i < size; i++) {
                code_double(coder, &hz_thread_stack(threads, thread)[i]);
            }
        }
    }
    hz_close_record(coder);
}

// Marks the threads of a list, none of which may be in another, and counts each as a holder of its
// emitter. The list is of free threads, or of none.
static bool settle_list(hz_world *world, int first, bool is_free) {
    const hz_threads *threads = &world->director.threads;
    int32_t *marks = hz_spare_of(world)->marks.items;
    if (first < 0 || first > threads->table.count) {
        return false;
    }
    for (int number = first; number != 0; number = hz_thread_at(threads, number)->next) {
        const hz_thread *thread = hz_thread_at(threads, number);
        if (marks[number - 1]++ || (thread->emitter == HZ_NONE) != is_free) {
            return false;
        }
        if (is_free) {
            continue;
        }
        hz_emitter_info *emitter = hz_emitter_at(world, thread->emitter);
        emitter->holders++;
        emitter->own_threads += thread->is_own;
        if (!hz_thread_is_sound(hz_script_of(world, emitter), sites_of(world, emitter->script),
                                thread, hz_thread_stack(threads, thread))) {
            return false;
        }
    }
    return true;
}

// What one bullet holds, or held when it was dropped.
static bool settle_holdings(hz_world *world, hz_legacy held) {
    if (held.homing_target != 0) {
        if (held.homing_target < 0 ||
            !hz_slot_is_live(&world->director.slots, held.homing_target - 1)) {
            return false;
        }
        hz_emitter_at(world, held.homing_target - 1)->holders++;
    }
    return settle_list(world, held.thread, false);
}

static bool settle_bullets(hz_world *world, const hz_bullets *bullets) {
    bool is_sound = true;
    for (int i = 0; i < (bullets->thread ? bullets->count : 0) && is_sound; i++) {
        int32_t target = bullets->homing_target ? bullets->homing_target[i] : 0;
        is_sound = settle_holdings(world, (hz_legacy){bullets->thread[i], target});
    }
    for (int i = 0; i < bullets->legacies.count && is_sound; i++) {
        is_sound = settle_holdings(world, bullets->legacies.items[i]);
    }
    return is_sound;
}

// Counts the holders of every emitter. False unless each thread is in one list, and each emitter is
// held.
static bool settle_threads(hz_world *world) {
    const hz_director *director = &world->director;
    bool is_sound = settle_list(world, director->threads.first_free, true);
    for (int slot = 0; slot < director->emitters.count && is_sound; slot++) {
        const hz_emitter_info *emitter = hz_emitter_at(world, slot);
        is_sound =
            !(emitter->body.id && emitter->bullet.id) && settle_list(world, emitter->thread, false);
    }
    for (int slot = 0; slot < world->swarms.infos.count && is_sound; slot++) {
        is_sound = settle_bullets(world, &world->swarms.infos.items[slot].bullets);
    }
    for (int i = 0; i < director->threads.table.count; i++) {
        is_sound &= hz_spare_of(world)->marks.items[i] == 1;
    }
    for (int slot = 0; slot < director->emitters.count; slot++) {
        const hz_emitter_info *emitter = hz_emitter_at(world, slot);
        is_sound &= (emitter->holders > 0) == hz_slot_in_use(&director->slots, slot) &&
                    !(emitter->is_destroyed && emitter->thread != 0);
    }
    return is_sound;
}

static uint64_t measure_threads(const hz_world *world) {
    const hz_threads *threads = &world->director.threads;
    return HZ_ROOM_FOR(threads->table) + (uint64_t)threads->words.count * sizeof(double);
}

HZ_INLINE void code_threads(hz_coder *coder, hz_world *world) {
    hz_threads *threads = &world->director.threads;
    if (coder->reads) {
        threads->words.count = 0;
        memset(threads->free_stacks, 0, sizeof threads->free_stacks);
    }
    HZ_WORDS(coder, threads->first_free);
    HZ_COUNT_OF(coder, threads->table, sizeof(int32_t[3]));
    for (int i = 0; i < threads->table.count && !coder->has_failed; i++) {
        code_thread(coder, world, &threads->table.items[i]);
    }
    HZ_CLEAR_ROWS(coder, hz_spare_of(world)->marks, threads->table.count);
    (void)HZ_REQUIRE(coder, settle_threads(world));
}

HZ_SECTION(threads, "THRD", "scripts' threads", measure_threads, code_threads);
