// Turns a file, as someone saved it, into text that expat accepts.
#ifndef HZ_BULLETML_DECODE_H
#define HZ_BULLETML_DECODE_H

#include "base/memory.h"

#include <hazumi/error.h>

typedef HZ_ARRAY(char) hz_text;

// Fills an empty text with UTF-8, which the caller releases either way. The XML declaration and
// comments become spaces, so that lines and columns hold: libbulletml lets anything stand before
// the one and within the other, and XML does not.
bool hz_decode_xml(const char *bytes, size_t size, const hz_allocator *allocator, hz_text *text,
                   hz_error *error);

#endif
