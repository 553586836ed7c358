// Builds the tree from what expat reads.
#include "bulletml/grammar.h"

#include "base/check.h"
#include "base/vec2.h"

#include <hazumi/bulletml.h>

#define XML_DTD // for the declarations of expat's limits on entities
#include <expat.h>

typedef struct reader {
    hz_document *document;
    XML_Parser parser;
    int open;       // the innermost element that has not ended
    int depth;      // how many those are
    int last_child; // of the open one so far
    hz_text text;   // likewise
    int declarations;
    size_t attribute_size; // of all so far
    bool failed;
} reader;

static hz_text_place place_of(const reader *reading) {
    return (hz_text_place){(int)XML_GetCurrentLineNumber(reading->parser),
                           (int)XML_GetCurrentColumnNumber(reading->parser) + 1};
}

// Expat may call a handler or two more after it is stopped.
static void stop_unless(reader *reading, bool is_well) {
    if (!is_well && !reading->failed) {
        reading->failed = true;
        XML_StopParser(reading->parser, XML_FALSE);
    }
}

static bool append(hz_document *document, hz_text *text, const char *more, size_t size) {
    if (!HZ_RESERVE(document->allocator, *text, (int64_t)text->count + (int64_t)size + 1)) {
        return hz_fail_memory(document->error);
    }
    memcpy(text->items + text->count, more, size);
    text->count += (int)size;
    return true;
}

static bool fail_swollen(const reader *reading) {
    return hz_fail_at(reading->document->error, HZ_OVER_LIMIT, place_of(reading),
                      "the DOCTYPE's entities or defaults swell the text; the limit is %d bytes",
                      HZ_MAX_BULLETML_EXPANSION);
}

static bool has_type(hz_tag tag) {
    return tag >= HZ_TAG_DIRECTION && tag <= HZ_TAG_VERTICAL;
}

// Other attributes are passed over, except where a misspelt `type` would change the meaning.
static bool read_attribute(hz_document *document, hz_element *element, const char *name,
                           const char *value) {
    if (strcmp(name, "type") == 0 && (has_type(element->tag) || element->tag == HZ_TAG_BULLETML)) {
        return hz_read_type(document, value);
    }
    if (strcmp(name, "label") == 0) {
        element->label = document->labels.count;
        return append(document, &document->labels, value, strlen(value) + 1);
    }
    return !has_type(element->tag) || strchr(name, ':') || strcmp(name, "xmlns") == 0 ||
           hz_fail_at(document->error, HZ_BAD_ARGUMENT, element->place,
                      "<%s> has no attribute \"%.40s\", only \"type\"", hz_tag_name(element->tag),
                      name);
}

static bool open_element(reader *reading, const char *name, const char **attributes) {
    hz_document *document = reading->document;
    int index = document->elements.count;
    if (++reading->depth > HZ_MAX_SCRIPT_NESTING) {
        return hz_fail_at(document->error, HZ_OVER_LIMIT, place_of(reading),
                          "this is nested too deeply; the limit is %d", HZ_MAX_SCRIPT_NESTING);
    }
    if (!HZ_PUSH(document->allocator, document->elements,
                 (hz_element){.place = place_of(reading), .parent = reading->open})) {
        return hz_fail_memory(document->error);
    }
    hz_element *elements = document->elements.items;
    *(reading->last_child != 0 ? &elements[reading->last_child].next
                               : &elements[reading->open].first_child) = index;
    reading->open = index;
    reading->last_child = 0;
    reading->text.count = 0;
    const char *colon = strrchr(name, ':'); // after the prefix of a namespace
    bool is_read = hz_read_tag(document, colon ? colon + 1 : name);
    for (; *attributes && is_read; attributes += 2) {
        // Expat does not count the defaults that it fills in.
        reading->attribute_size += strlen(attributes[0]) + strlen(attributes[1]);
        is_read = (reading->attribute_size <= HZ_MAX_BULLETML_EXPANSION || fail_swollen(reading)) &&
                  read_attribute(document, &elements[index], attributes[0], attributes[1]);
    }
    return is_read;
}

static bool close_element(reader *reading) {
    hz_document *document = reading->document;
    hz_element *element = &document->elements.items[reading->open];
    bool is_whole = element->tag < HZ_TAG_DIRECTION
                        ? hz_check_children(document, reading->open)
                        : hz_read_formula(document, reading->open, reading->text.items,
                                          (size_t)reading->text.count);
    hz_element *parent = &document->elements.items[element->parent];
    parent->highest_parameter = hz_max_int(parent->highest_parameter, element->highest_parameter);
    parent->direction = element->tag == HZ_TAG_DIRECTION ? reading->open : parent->direction;
    parent->speed = element->tag == HZ_TAG_SPEED ? reading->open : parent->speed;
    reading->last_child = reading->open;
    reading->open = element->parent;
    reading->depth--;
    return is_whole;
}

static void XMLCALL on_start(void *context, const char *name, const char **attributes) {
    reader *reading = context;
    stop_unless(reading, reading->failed || open_element(reading, name, attributes));
}

static void XMLCALL on_end(void *context, const char *name) {
    (void)name;
    reader *reading = context;
    stop_unless(reading, reading->failed || close_element(reading));
}

// Text anywhere but in an expression means nothing.
static void XMLCALL on_text(void *context, const char *text, int size) {
    reader *reading = context;
    if (!reading->failed &&
        hz_element_at(reading->document, reading->open)->tag >= HZ_TAG_DIRECTION) {
        stop_unless(reading, append(reading->document, &reading->text, text, (size_t)size));
    }
}

static void refuse_entity(reader *reading) {
    stop_unless(reading,
                reading->failed ||
                    hz_fail_at(reading->document->error, HZ_BAD_ARGUMENT, place_of(reading),
                               "this entity is not defined in the file itself, and "
                               "external entities are never loaded"));
}

static int XMLCALL on_external_entity(XML_Parser parser, const char *context, const char *base,
                                      const char *system_id, const char *public_id) {
    (void)context, (void)base, (void)system_id, (void)public_id;
    refuse_entity(XML_GetUserData(parser));
    return XML_STATUS_ERROR;
}

static void XMLCALL on_skipped_entity(void *context, const char *name, int is_parameter) {
    (void)name;
    if (!is_parameter) {
        refuse_entity(context);
    }
}

// Expat goes through an element's declared attributes for each one that it meets, and some releases
// follow a chain of entities by recursion.
static void count_declaration(reader *reading) {
    stop_unless(reading, reading->failed ||
                             ++reading->declarations <= HZ_MAX_BULLETML_DECLARATIONS ||
                             hz_fail_at(reading->document->error, HZ_OVER_LIMIT, place_of(reading),
                                        "the DOCTYPE declares too many entities and attributes; "
                                        "the limit is %d",
                                        HZ_MAX_BULLETML_DECLARATIONS));
}

static void XMLCALL on_entity(void *context, const char *name, int is_parameter, const char *value,
                              int size, const char *base, const char *system_id,
                              const char *public_id, const char *notation) {
    (void)name, (void)is_parameter, (void)value, (void)size;
    (void)base, (void)system_id, (void)public_id, (void)notation;
    count_declaration(context);
}

static void XMLCALL on_attribute(void *context, const char *element, const char *name,
                                 const char *type, const char *usual, int is_required) {
    (void)element, (void)name, (void)type, (void)usual, (void)is_required;
    count_declaration(context);
}

// From the threshold on, no amplification at all is allowed.
static void set_limits(XML_Parser parser) {
    XML_SetEntityDeclHandler(parser, on_entity);
    XML_SetAttlistDeclHandler(parser, on_attribute);
    XML_SetBillionLaughsAttackProtectionActivationThreshold(parser, HZ_MAX_BULLETML_EXPANSION + 1);
    XML_SetBillionLaughsAttackProtectionMaximumAmplification(parser, 1);
}

static bool explain(const reader *reading) {
    const hz_document *document = reading->document;
    enum XML_Error code = XML_GetErrorCode(reading->parser);
    if (code == XML_ERROR_NO_MEMORY) {
        return hz_fail_memory(document->error);
    }
    if (code == XML_ERROR_AMPLIFICATION_LIMIT_BREACH) {
        return fail_swollen(reading);
    }
    if (reading->depth == 0 && code == XML_ERROR_NO_ELEMENTS) {
        return hz_fail_at(document->error, HZ_BAD_ARGUMENT, place_of(reading),
                          "the file is empty: it has no <bulletml>");
    }
    if (reading->depth > 0 && (code == XML_ERROR_TAG_MISMATCH || code == XML_ERROR_NO_ELEMENTS)) {
        const hz_element *open = hz_element_at(document, reading->open);
        return hz_fail_at(document->error, HZ_BAD_ARGUMENT, place_of(reading),
                          "%s: the <%s> of line %d is not closed",
                          code == XML_ERROR_TAG_MISMATCH ? "mismatched tag" : "the file ends early",
                          hz_tag_name(open->tag), open->place.line);
    }
    return hz_fail_at(document->error, HZ_BAD_ARGUMENT, place_of(reading), "bad XML: %s",
                      XML_ErrorString(code));
}

bool hz_read_document(hz_document *document, const hz_text *text) {
    reader reading = {.document = document, .parser = XML_ParserCreate("UTF-8")};
    bool is_read = (reading.parser || hz_fail_memory(document->error)) &&
                   append(document, &document->labels, "", 1) &&
                   append(document, &reading.text, "", 0);
    if (is_read) {
        XML_SetUserData(reading.parser, &reading);
        XML_SetElementHandler(reading.parser, on_start, on_end);
        XML_SetCharacterDataHandler(reading.parser, on_text);
        XML_SetExternalEntityRefHandler(reading.parser, on_external_entity);
        XML_SetSkippedEntityHandler(reading.parser, on_skipped_entity);
        set_limits(reading.parser);
        enum XML_Status status = XML_Parse(reading.parser, text->items, text->count, XML_TRUE);
        is_read = !reading.failed && (status == XML_STATUS_OK || explain(&reading));
    }
    XML_ParserFree(reading.parser);
    hz_release(document->allocator, reading.text.items);
    return is_read && hz_resolve_references(document);
}

void hz_release_document(hz_document *document) {
    hz_release(document->allocator, document->elements.items);
    hz_release(document->allocator, document->terms.items);
    hz_release(document->allocator, document->labels.items);
}

int hz_child(const hz_document *document, int element, hz_tag tag) {
    HZ_EACH_CHILD(document, element, child) {
        if (hz_element_at(document, child)->tag == tag) {
            return child;
        }
    }
    return 0;
}
