// A BulletML file as a tree, which has been checked: every element has the children that it needs,
// every expression is well formed, and every reference leads somewhere.
#ifndef HZ_BULLETML_DOCUMENT_H
#define HZ_BULLETML_DOCUMENT_H

#include "bulletml/decode.h"
#include "motion/script/builder.h"

// A reference follows what it refers to, and those from HZ_TAG_DIRECTION on hold an expression.
typedef enum hz_tag {
    HZ_TAG_BULLETML,
    HZ_TAG_ACTION,
    HZ_TAG_ACTION_REF,
    HZ_TAG_BULLET,
    HZ_TAG_BULLET_REF,
    HZ_TAG_FIRE,
    HZ_TAG_FIRE_REF,
    HZ_TAG_REPEAT,
    HZ_TAG_CHANGE_DIRECTION,
    HZ_TAG_CHANGE_SPEED,
    HZ_TAG_ACCEL,
    HZ_TAG_VANISH,
    HZ_TAG_DIRECTION,
    HZ_TAG_SPEED,
    HZ_TAG_HORIZONTAL,
    HZ_TAG_VERTICAL,
    HZ_TAG_TERM,
    HZ_TAG_TIMES,
    HZ_TAG_WAIT,
    HZ_TAG_PARAM,
    HZ_TAGS,
} hz_tag;

// The attribute `type`, with the element's default filled in.
typedef enum hz_type {
    HZ_TYPE_ABSOLUTE,
    HZ_TYPE_RELATIVE,
    HZ_TYPE_SEQUENCE,
    HZ_TYPE_AIM,
    HZ_TYPE_NONE,
    HZ_TYPE_VERTICAL,
    HZ_TYPE_HORIZONTAL,
    HZ_TYPES,
} hz_type;

// One step of an expression in postfix order. `a` is the n of $n for HZ_OP_LOAD, or an hz_fact.
typedef struct hz_term {
    hz_op op;
    int a;
    double number;
} hz_term;

// Elements are named by their index, in the order of the file. The root is nobody's child, so 0
// stands for none.
typedef struct hz_element {
    hz_tag tag;
    hz_type type;
    hz_text_place place;
    int label; // where it is in `labels`; 0 for none
    int parent, first_child, next;
    int direction, speed; // those children, which each shot needs, among any number of actions
    int referent;
    int first_term, term_count;
    int highest_parameter; // the largest n of a $n in it or below it
} hz_element;

typedef struct hz_document {
    const hz_allocator *allocator;
    hz_error *error;
    HZ_ARRAY(hz_element) elements;
    HZ_ARRAY(hz_term) terms;
    hz_text labels;      // each ends in a NUL
    int most_parameters; // that any reference passes
} hz_document;

// Give it an allocator and an error, and zero the rest. Release it either way.
bool hz_read_document(hz_document *document, const hz_text *text);
void hz_release_document(hz_document *document);

static inline const hz_element *hz_element_at(const hz_document *document, int element) {
    return &document->elements.items[element];
}

static inline const char *hz_label_of(const hz_document *document, int element) {
    return document->labels.items + hz_element_at(document, element)->label;
}

static inline bool hz_is_reference(hz_tag tag) {
    return tag == HZ_TAG_ACTION_REF || tag == HZ_TAG_BULLET_REF || tag == HZ_TAG_FIRE_REF;
}

// The first child with a tag, or 0.
int hz_child(const hz_document *document, int element, hz_tag tag);

#define HZ_EACH_CHILD(document, element, child)                                                    \
    for (int child = hz_element_at(document, element)->first_child; (child) != 0; /* NOLINT */     \
         (child) = hz_element_at(document, child)->next)

#endif
