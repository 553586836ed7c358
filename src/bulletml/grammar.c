#include "bulletml/grammar.h"

#include "base/check.h"
#include "base/vec2.h"

#define BIT(name) (1u << HZ_TAG_##name)
#define ACTIONS (BIT(ACTION) | BIT(ACTION_REF))
#define AIM_AND_SPEED (BIT(DIRECTION) | BIT(SPEED))
#define COMMANDS                                                                                   \
    (ACTIONS | BIT(FIRE) | BIT(FIRE_REF) | BIT(REPEAT) | BIT(CHANGE_DIRECTION) |                   \
     BIT(CHANGE_SPEED) | BIT(ACCEL) | BIT(VANISH) | BIT(WAIT))

// Children stand in any order.
static const struct rule {
    const char *name;
    uint32_t many;      // those of which it may have any number
    uint32_t optional;  // one of each at most
    uint32_t needed[2]; // exactly one from each of these sets
} RULES[HZ_TAGS] = {
    [HZ_TAG_BULLETML] = {"bulletml", .many = BIT(ACTION) | BIT(BULLET) | BIT(FIRE)},
    [HZ_TAG_ACTION] = {"action", .many = COMMANDS},
    [HZ_TAG_ACTION_REF] = {"actionRef", .many = BIT(PARAM)},
    [HZ_TAG_BULLET] = {"bullet", .many = ACTIONS, .optional = AIM_AND_SPEED},
    [HZ_TAG_BULLET_REF] = {"bulletRef", .many = BIT(PARAM)},
    [HZ_TAG_FIRE] = {"fire", .optional = AIM_AND_SPEED, .needed = {BIT(BULLET) | BIT(BULLET_REF)}},
    [HZ_TAG_FIRE_REF] = {"fireRef", .many = BIT(PARAM)},
    [HZ_TAG_REPEAT] = {"repeat", .needed = {BIT(TIMES), ACTIONS}},
    [HZ_TAG_CHANGE_DIRECTION] = {"changeDirection", .needed = {BIT(DIRECTION), BIT(TERM)}},
    [HZ_TAG_CHANGE_SPEED] = {"changeSpeed", .needed = {BIT(SPEED), BIT(TERM)}},
    [HZ_TAG_ACCEL] = {"accel", .optional = BIT(HORIZONTAL) | BIT(VERTICAL), .needed = {BIT(TERM)}},
    [HZ_TAG_VANISH] = {.name = "vanish"},
    [HZ_TAG_DIRECTION] = {.name = "direction"},
    [HZ_TAG_SPEED] = {.name = "speed"},
    [HZ_TAG_HORIZONTAL] = {.name = "horizontal"},
    [HZ_TAG_VERTICAL] = {.name = "vertical"},
    [HZ_TAG_TERM] = {.name = "term"},
    [HZ_TAG_TIMES] = {.name = "times"},
    [HZ_TAG_WAIT] = {.name = "wait"},
    [HZ_TAG_PARAM] = {.name = "param"},
};

const char *hz_tag_name(hz_tag tag) {
    return RULES[tag].name;
}

static hz_element *latest(const hz_document *document) {
    return &document->elements.items[document->elements.count - 1];
}

bool hz_read_tag(hz_document *document, const char *name) {
    hz_element *element = latest(document);
    while (element->tag < HZ_TAGS && strcmp(RULES[element->tag].name, name) != 0) {
        element->tag++;
    }
    element->type = element->tag == HZ_TAG_DIRECTION ? HZ_TYPE_AIM : HZ_TYPE_ABSOLUTE;
    if (document->elements.count == 1) {
        return element->tag == HZ_TAG_BULLETML ||
               hz_fail_at(document->error, HZ_BAD_ARGUMENT, element->place,
                          "this is not BulletML: its root is <%.40s>, not <bulletml>", name);
    }
    if (element->tag == HZ_TAGS) {
        return hz_fail_at(document->error, HZ_BAD_ARGUMENT, element->place,
                          "BulletML has no element <%.40s>", name);
    }
    const hz_element *parent = hz_element_at(document, element->parent);
    const struct rule *rule = &RULES[parent->tag];
    return (rule->many | rule->optional | rule->needed[0] | rule->needed[1]) >> element->tag & 1 ||
           hz_fail_at(document->error, HZ_BAD_ARGUMENT, element->place,
                      "<%s> cannot stand in the <%s> of line %d; is that not closed?", name,
                      rule->name, parent->place.line);
}

bool hz_read_type(hz_document *document, const char *value) {
    static const char *const names[HZ_TYPES] = {"absolute", "relative", "sequence",  "aim",
                                                "none",     "vertical", "horizontal"};
    hz_element *element = latest(document);
    bool is_root = element->tag == HZ_TAG_BULLETML, is_direction = element->tag == HZ_TAG_DIRECTION;
    hz_type last = is_root ? HZ_TYPE_HORIZONTAL : is_direction ? HZ_TYPE_AIM : HZ_TYPE_SEQUENCE;
    for (element->type = is_root ? HZ_TYPE_NONE : 0; element->type <= last; element->type++) {
        if (strcmp(names[element->type], value) == 0) {
            return true;
        }
    }
    return hz_fail_at(document->error, HZ_BAD_ARGUMENT, element->place,
                      "the type of <%s> is \"%.40s\"; it must be %s", RULES[element->tag].name,
                      value,
                      is_root        ? "none, vertical or horizontal"
                      : is_direction ? "aim, absolute, relative or sequence"
                                     : "absolute, relative or sequence");
}

// The tags of which a child may be the only one.
static uint32_t rivals_of(const struct rule *rule, hz_tag tag) {
    uint32_t bit = 1u << tag;
    return rule->needed[0] & bit   ? rule->needed[0]
           : rule->needed[1] & bit ? rule->needed[1]
                                   : rule->optional & bit;
}

bool hz_check_children(hz_document *document, int element) {
    const hz_element *parent = hz_element_at(document, element);
    const struct rule *rule = &RULES[parent->tag];
    uint32_t seen = 0;
    int count = 0;
    HZ_EACH_CHILD(document, element, child) {
        const hz_element *each = hz_element_at(document, child);
        if (seen & rivals_of(rule, each->tag)) {
            return hz_fail_at(document->error, HZ_BAD_ARGUMENT, each->place,
                              "this <%s> is one too many for its <%s>", RULES[each->tag].name,
                              rule->name);
        }
        seen |= 1u << each->tag;
        count++;
    }
    for (int i = 0; i < 2; i++) {
        if (rule->needed[i] != 0 && !(seen & rule->needed[i])) {
            return hz_fail_at(document->error, HZ_BAD_ARGUMENT, parent->place,
                              "this <%s> has no <%s>", rule->name,
                              RULES[hz_lowest_bit(rule->needed[i])].name);
        }
    }
    if (!hz_is_reference(parent->tag)) {
        return true;
    }
    document->most_parameters = hz_max_int(document->most_parameters, count);
    return count <= HZ_MAX_SCRIPT_VARIABLES ||
           hz_fail_at(document->error, HZ_OVER_LIMIT, parent->place,
                      "too many parameters; the limit is %d", HZ_MAX_SCRIPT_VARIABLES);
}

// The cell of a hash table that holds, or would hold, the element with a tag and a label.
static int32_t *cell_for(const hz_document *document, const hz_int_array *table, hz_tag tag,
                         const char *label) {
    hz_hasher hasher = {(uint64_t)tag};
    for (const char *at = label; *at; at++) {
        hz_hash_int(&hasher, *at);
    }
    for (uint64_t probe = hz_mix(hasher.state);; probe++) {
        int32_t *cell = &table->items[probe % (uint64_t)table->count];
        if (*cell == 0 || (hz_element_at(document, *cell)->tag == tag &&
                           strcmp(hz_label_of(document, *cell), label) == 0)) {
            return cell;
        }
    }
}

static bool resolve(hz_document *document, const hz_int_array *table, int reference) {
    hz_element *element = &document->elements.items[reference];
    hz_tag wanted = element->tag - 1;
    if (element->label == 0) {
        return hz_fail_at(document->error, HZ_BAD_ARGUMENT, element->place,
                          "this <%s> has no label", RULES[element->tag].name);
    }
    element->referent = *cell_for(document, table, wanted, hz_label_of(document, reference));
    return element->referent != 0 ||
           hz_fail_at(document->error, HZ_BAD_ARGUMENT, element->place,
                      "unknown label: no <%s> has the label \"%.60s\"", RULES[wanted].name,
                      hz_label_of(document, reference));
}

// Of two elements with one label, the later counts.
bool hz_resolve_references(hz_document *document) {
    int count = document->elements.count;
    hz_int_array table = {.count = 2 * count};
    table.items = hz_allocate(document->allocator, (size_t)table.count, sizeof *table.items);
    if (!table.items) {
        return hz_fail_memory(document->error);
    }
    memset(table.items, 0, (size_t)table.count * sizeof *table.items);
    for (int i = 1; i < count; i++) {
        if (hz_element_at(document, i)->label != 0) {
            *cell_for(document, &table, hz_element_at(document, i)->tag, hz_label_of(document, i)) =
                i;
        }
    }
    bool is_whole = true;
    for (int i = 1; i < count && is_whole; i++) {
        is_whole =
            !hz_is_reference(hz_element_at(document, i)->tag) || resolve(document, &table, i);
    }
    hz_release(document->allocator, table.items);
    return is_whole;
}
