// What BulletML allows where. Each of these fails with the place and the cause.
#ifndef HZ_BULLETML_GRAMMAR_H
#define HZ_BULLETML_GRAMMAR_H

#include "bulletml/document.h"

const char *hz_tag_name(hz_tag tag);

// These fill in the latest element, whose place and parent are set.
bool hz_read_tag(hz_document *document, const char *name);
bool hz_read_type(hz_document *document, const char *value);

// For an element that has ended.
bool hz_check_children(hz_document *document, int element);

// For the whole file.
bool hz_resolve_references(hz_document *document);

// formula.c: reads the text of an element into its terms.
bool hz_read_formula(hz_document *document, int element, const char *text, size_t size);

#endif
