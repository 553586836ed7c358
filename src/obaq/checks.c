#include "checks.h"

#include "layer.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const char *command = "";
static char message[320];

void begin_command(const char *function) {
    command = function + strlen("obaq_");
}

bool refuse(const char *format, ...) {
    size_t used = (size_t)snprintf(message, sizeof message, "q%s: ", command);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message + used, sizeof message - used, format, arguments);
    va_end(arguments);
    return false;
}

bool refuse_as(const hz_error *error) {
    return error->line
               ? refuse("line %d, column %d: %s", error->line, error->column, error->message)
               : refuse("%s", error->message);
}

bool engine_accepts(hz_status status) {
    return status == HZ_OK || refuse_as(hz_world_error(layer.world));
}

bool check_world(const char *function) {
    begin_command(function);
    return layer.world || refuse("there is no world; call qreset first");
}

bool check_range(const char *name, double value, double least, double most) {
    return (value >= least && value <= most) ||
           refuse("%s is %g; it must be from %g to %g", name, value, least, most);
}

bool check_numbers(const char *names, const double *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        size_t length = strcspn(names, ",");
        if (!(fabs(values[i]) <= HZ_MAX_MAGNITUDE)) {
            return refuse("%.*s is %g; it must be a number within %g of 0", (int)length, names,
                          values[i], HZ_MAX_MAGNITUDE);
        }
        names += length + strspn(names + length, ", ");
    }
    return true;
}

static int give_text(char *text, int capacity, const char *source) {
    snprintf(text, capacity > 0 ? (size_t)capacity : 0, "%s", source);
    return DONE;
}

OBAQ_COMMAND obaq_geterror(char *text, int capacity) {
    return give_text(text, capacity, message);
}

// Scripts may look for OBAQ's first line.
OBAQ_COMMAND obaq_getversion(char *text, int capacity) {
    return give_text(text, capacity, "OBAQ.DLL ver.090707 compatible\r\nHazumi " HZ_VERSION);
}

OBAQ_COMMAND obaq_getptr(void) {
    begin_command(__func__);
    return stat_of(refuse("it is not supported, since there is no OBAQ data to point at"));
}
