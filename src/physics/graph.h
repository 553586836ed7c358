// Contacts, stored by colour in blocks of eight. No body that yields appears twice in one colour,
// so a colour's contacts can be solved side by side (Erin Catto, "SIMD Matters"). A contact keeps
// its colour, and its impulses, from frame to frame.
#ifndef HZ_PHYSICS_GRAPH_H
#define HZ_PHYSICS_GRAPH_H

#include "physics/bodies.h"

#include <string.h>

// Contacts between two bodies that yield come first, and those against a firm body last, so that
// walls have the last word. The final colour of each range takes what fits in no other, and is
// solved one contact at a time.
enum {
    HZ_FIRST_FIRM_COLOR = 17,
    HZ_COLOR_COUNT = 24,
};

static inline bool hz_color_is_overflow(int color) {
    return color == HZ_FIRST_FIRM_COLOR - 1 || color == HZ_COLOR_COUNT - 1;
}

enum {
    HZ_CONTACT_METHOD = 7, // the bits that hold its hz_method
    HZ_CONTACT_LOGGED = 8,
    HZ_CONTACT_TOUCHED = 16,  // it was in the last frame's log
    HZ_CONTACT_COMPOUND = 32, // one of its bodies yields and has several parts
    HZ_CONTACT_HOOKED = 64,   // the hook has changed its friction or restitution
};

// One contact. Side a is the reference of its patch (geometry/patch.h), and b the incident.
typedef struct hz_contact_record {
    int32_t part_a, part_b;
    int32_t body_a, body_b;
    hz_vec2 normal;
    float offset;
    hz_vec2 points[2];
    float point_count; // 0 if the hook has cancelled it for this frame
    float radius;      // b's
    float lead;        // how far b is still to move along the tangent before it strikes
    hz_vec2 anchor;    // points[0] in a's frame when the patch was made; far off to force a new one
    hz_vec2 heading;   // b's rotation in a's frame then, times the arm by which turning matters

    int32_t flags;
    float friction, restitution;
    float impulses[2]; // in one substep
    float friction_impulse;

    float surface_speed; // the sliding speed at which the two surfaces move together
    float rolling_arm;   // the most torque against rolling, for each unit of load
    float rolling_impulse;
} hz_contact_record;

// Eight records, field by field.
typedef struct hz_contact_block {
    int32_t part_a[HZ_LANES], part_b[HZ_LANES];
    int32_t body_a[HZ_LANES], body_b[HZ_LANES];
    float normal[2][HZ_LANES];
    float offset[HZ_LANES];
    float points[2][2][HZ_LANES];
    float point_count[HZ_LANES];
    float radius[HZ_LANES];
    float lead[HZ_LANES];
    float anchor[2][HZ_LANES];
    float heading[2][HZ_LANES];

    int32_t flags[HZ_LANES];
    float friction[HZ_LANES], restitution[HZ_LANES];
    float impulses[2][HZ_LANES];
    float friction_impulse[HZ_LANES];

    float surface_speed[HZ_LANES];
    float rolling_arm[HZ_LANES];
    float rolling_impulse[HZ_LANES];
} hz_contact_block;

_Static_assert(sizeof(hz_contact_block) == HZ_LANES * sizeof(hz_contact_record),
               "a block is eight records");

// How many fields a record has, and how many of the first ones the narrow phase writes.
#define HZ_CONTACT_FIELDS (sizeof(hz_contact_record) / 4)
#define HZ_PATCH_FIELDS (offsetof(hz_contact_record, flags) / 4)

typedef struct hz_color {
    HZ_ARRAY(hz_contact_block) blocks;
    int count;
} hz_color;

typedef struct hz_graph {
    hz_color colors[HZ_COLOR_COUNT];
    int count;
    HZ_ARRAY(hz_contact_record) queue; // waiting for a colour
} hz_graph;

// Sets what the contact takes from its colliders' materials and groups.
void hz_mix_materials(const hz_physics *physics, hz_contact_record *record);

// A contact that finds no memory here goes back among the near pairs.
void hz_graph_admit(hz_physics *physics, hz_contact_record *record);

// The same, after waking the sleepers that it touches.
void hz_graph_admit_waking(hz_physics *physics, hz_contact_record *record);

// That in two steps, so that the graph holds still while it is being read.
bool hz_graph_queue(hz_physics *physics, const hz_contact_record *record);
void hz_graph_admit_queued(hz_physics *physics);

// The colour's last contact takes its place.
hz_contact_record hz_graph_remove(hz_physics *physics, int color, int index);

void hz_return_to_near(hz_physics *physics, const hz_contact_record *record);

// Now and then reorders the contacts within their colours, for the caches. It is the sooner, the
// more contacts have arrived in this frame.
void hz_graph_tidy(hz_physics *physics, int arrived);

void hz_scale_impulses(hz_contact_record *record, float factor);
void hz_graph_scale_impulses(hz_graph *graph, float factor);
void hz_graph_release(hz_graph *graph, const hz_allocator *allocator);

// Copies the first `count` fields of a contact. Each side is a record, with a stride of 1, or a
// block's lane, with a stride of HZ_LANES.
static inline void hz_copy_fields(void *to, size_t to_stride, const void *from, size_t from_stride,
                                  size_t count) {
    for (size_t i = 0; i < count; i++) {
        memcpy((char *)to + 4 * i * to_stride, (const char *)from + 4 * i * from_stride, 4);
    }
}

static inline void *hz_lane_of(const hz_contact_block *block, int lane) {
    return (char *)block + (ptrdiff_t)4 * lane;
}

static inline void hz_write_contact(hz_color *color, int index, const hz_contact_record *record) {
    hz_copy_fields(hz_lane_of(&color->blocks.items[index / HZ_LANES], index % HZ_LANES), HZ_LANES,
                   record, 1, HZ_CONTACT_FIELDS);
}

static inline hz_contact_record hz_read_contact(const hz_color *color, int index) {
    hz_contact_record record;
    hz_copy_fields(&record, 1, hz_lane_of(&color->blocks.items[index / HZ_LANES], index % HZ_LANES),
                   HZ_LANES, HZ_CONTACT_FIELDS);
    return record;
}

#endif
