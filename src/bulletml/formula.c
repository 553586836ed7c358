// BulletML's expressions:
//   sum     = product { ("+" | "-") product }
//   product = factor { ("*" | "/") factor }
//   factor  = "-" factor | "(" sum ")" | number | "$rank" | "$rand" | "$" digits
// What libbulletml refuses, such as % and exponents, is refused here too.
#include "bulletml/grammar.h"

#include "base/check.h"
#include "base/vec2.h"
#include "motion/characters.h"

typedef struct reader {
    hz_document *document;
    hz_element *element;
    hz_scanner scanner;
    int nesting;
} reader;

static bool add_term(reader *formula, hz_op op, int a, double number) {
    hz_document *document = formula->document;
    formula->element->term_count++;
    return HZ_PUSH(document->allocator, document->terms, (hz_term){op, a, number}) ||
           hz_fail_memory(formula->scanner.error);
}

static bool refuse(const reader *formula, const char *cause) {
    return hz_fail(formula->scanner.error, HZ_BAD_ARGUMENT, "%s", cause);
}

static bool read_variable(reader *formula) {
    hz_scanner *scanner = &formula->scanner;
    if (hz_scan_take_all(scanner, "rank")) {
        return add_term(formula, HZ_OP_READ, HZ_FACT_RANK, 0);
    }
    if (hz_scan_take_all(scanner, "rand")) {
        return add_term(formula, HZ_OP_READ, HZ_FACT_RANDOM, 0);
    }
    double n;
    if (!hz_is_digit(hz_scan_peek(scanner))) {
        return hz_scan_expected(scanner, "rank, rand or a parameter's number after $");
    }
    if (!hz_scan_number(scanner, &n) || n < 1 || n != floor(n)) {
        return refuse(formula, "parameters are $1, $2 and so on");
    }
    int parameter = n < INT32_MAX ? (int)n : INT32_MAX;
    formula->element->highest_parameter =
        hz_max_int(formula->element->highest_parameter, parameter);
    return add_term(formula, HZ_OP_LOAD, parameter, 0);
}

// NOLINTBEGIN(misc-no-recursion): the nesting is limited
static bool read_sum(reader *formula);

static bool read_factor(reader *formula) {
    hz_scanner *scanner = &formula->scanner;
    if (++formula->nesting > HZ_MAX_SCRIPT_NESTING) {
        return hz_fail(scanner->error, HZ_OVER_LIMIT, "it is nested too deeply; the limit is %d",
                       HZ_MAX_SCRIPT_NESTING);
    }
    double number;
    bool is_read;
    if (hz_scan_take(scanner, '-')) {
        is_read = read_factor(formula) && add_term(formula, HZ_OP_NEGATE, 0, 0);
    } else if (hz_scan_take(scanner, '(')) {
        is_read =
            read_sum(formula) && (hz_scan_take(scanner, ')') || hz_scan_expected(scanner, "')'"));
    } else if (hz_scan_take(scanner, '$')) {
        is_read = read_variable(formula);
    } else if (hz_scan_at_number(scanner)) {
        is_read = hz_scan_number(scanner, &number) && add_term(formula, HZ_OP_NUMBER, 0, number);
    } else {
        is_read = hz_scan_expected(scanner, "a number, a $ or a bracket");
    }
    formula->nesting--;
    return is_read;
}

static bool read_product(reader *formula) {
    bool is_read = read_factor(formula);
    for (int sign; is_read && ((sign = hz_scan_peek(&formula->scanner)) == '*' || sign == '/');) {
        is_read = hz_scan_take(&formula->scanner, sign) && read_factor(formula) &&
                  add_term(formula, sign == '*' ? HZ_OP_MULTIPLY : HZ_OP_DIVIDE, 0, 0);
    }
    return is_read;
}

static bool read_sum(reader *formula) {
    bool is_read = read_product(formula);
    for (int sign; is_read && ((sign = hz_scan_peek(&formula->scanner)) == '+' || sign == '-');) {
        is_read = hz_scan_take(&formula->scanner, sign) && read_product(formula) &&
                  add_term(formula, sign == '+' ? HZ_OP_ADD : HZ_OP_SUBTRACT, 0, 0);
    }
    return is_read;
}
// NOLINTEND(misc-no-recursion)

// The scanner would take these for comments and exponents, which BulletML does not have.
static bool check_characters(const reader *formula, const char *at, const char *end) {
    for (int last = 0, next = 0, size = 1; at < end && size > 0; at += size, last = next) {
        size = hz_decode_utf8(at, end, &next);
        next = hz_fold_character(next);
        if (next == '#' || (last == '/' && (next == '/' || next == '*'))) {
            return refuse(formula, "#, // and /* are no part of an expression");
        }
        if ((next == 'e' || next == 'E') && (hz_is_digit(last) || last == '.')) {
            return refuse(formula, "BulletML has no exponents; write the number out");
        }
    }
    return true;
}

static bool read_whole(reader *formula) {
    hz_scanner *scanner = &formula->scanner;
    if (hz_scan_peek(scanner) == HZ_SCAN_END) {
        return refuse(formula, "the expression is empty");
    }
    return read_sum(formula) && (hz_scan_peek(scanner) == HZ_SCAN_END ||
                                 hz_scan_expected(scanner, "+, -, *, / or the end"));
}

bool hz_read_formula(hz_document *document, int element, const char *text, size_t size) {
    hz_error cause = {0};
    reader formula = {document, &document->elements.items[element],
                      .scanner = hz_scanner_start(text, size, false, &cause)};
    formula.element->first_term = document->terms.count;
    return (check_characters(&formula, text, text + size) && read_whole(&formula)) ||
           hz_fail_at(document->error, cause.status, formula.element->place, "in <%s>: %s",
                      hz_tag_name(formula.element->tag), cause.message);
}
