// BulletML files as people save them, and as they get them wrong.
#include "world/script_testing.h"

#include <hazumi/bulletml.h>

#include <stdlib.h>

#define BODY(label)                                                                                \
    "<action label='top'><fire><bulletRef label='" label "'/></fire></action>\n"                   \
    "<bullet label='" label "'><speed>3</speed></bullet>"
#define DOCUMENT(label) "<bulletml>" BODY(label) "</bulletml>"
#define DECLARED(encoding) "<?xml version='1.0' encoding='" encoding "'?>\n"

// 弾表 in three encodings. In Shift_JIS its last byte is a backslash.
#define IN_UTF_8 "\xE5\xBC\xBE\xE8\xA1\xA8"
#define IN_SHIFT_JIS "\x92\x65\x95\x5C"
#define IN_EUC_JP "\xC3\xC6\xC9\xBD"

static void assert_reads_bytes(const char *text, size_t size, const char *label) {
    hz_error error = {0};
    hz_script *script = hz_bulletml_compile(&(hz_bulletml_def){text, size}, &error);
    if (!script) {
        fail_msg("%s\nline %d: %s", text, error.line, error.message);
    }
    assert_string_equal(hz_script_swarm_name(script, 0), label);
    show on = show_of(script);
    play(on.rig, 1);
    assert_flies(on.rig, 0, 90, 3);
    hz_world_destroy(on.rig.world);
}

static void assert_reads(const char *text, const char *label) {
    assert_reads_bytes(text, 0, label);
}

TEST(the_prologue_plays_no_part) {
    assert_reads("\xEF\xBB\xBF" DECLARED("UTF-8") DOCUMENT("b"), "b");
    assert_reads(
        "\r\n <!-- ---- a <b> & c ---- -->" DECLARED("x-unheard-of") DOCUMENT("b") "\r\n\x1a", "b");
    assert_reads(
        "<!DOCTYPE bulletml SYSTEM 'no/such/bulletml.dtd'>\r<bulletml xmlns='urn:any'>" BODY(
            "b") "</bulletml>",
        "b");
    assert_reads("<!DOCTYPE bulletml [<!ENTITY fast '1+2'>]><m:bulletml xmlns:m='urn:any'>"
                 "<m:action label='top'>a note<fire><bullet label='b'>"
                 "<speed> <!-- so "
                 "-->\r\n&fast;<![CDATA[*１]]></speed></bullet></fire></m:action></m:bulletml>",
                 "b");
}

TEST(japanese_encodings_work_whatever_is_declared) {
    assert_reads(DECLARED("Shift_JIS") "<!-- " IN_SHIFT_JIS " -->" DOCUMENT(IN_SHIFT_JIS),
                 IN_UTF_8);
    assert_reads(DECLARED("EUC-JP") DOCUMENT(IN_EUC_JP), IN_UTF_8);
    assert_reads(DOCUMENT(IN_SHIFT_JIS), IN_UTF_8);
    assert_reads(DOCUMENT(IN_EUC_JP), IN_UTF_8);
    assert_reads(DECLARED("UTF-8") DOCUMENT(IN_SHIFT_JIS), IN_UTF_8);
    assert_reads(DECLARED("UTF-16") DOCUMENT(IN_SHIFT_JIS), IN_UTF_8);
    assert_reads(DECLARED("Shift_JIS") DOCUMENT(IN_UTF_8), IN_UTF_8);
#ifndef _WIN32
    assert_reads(DECLARED("ISO-2022-JP") DOCUMENT("\x1B$BCF\x1B(B"), "\xE5\xBC\xBE");
#endif
    assert_reads(DOCUMENT("\xB1"), "\xEF\xBD\xB1"); // one byte of Shift_JIS, before a quote
    assert_reads(DECLARED("ISO-8859-1") DOCUMENT("caf\xE9"), "caf\xC3\xA9");
}

TEST(utf_16_works_either_way_round_with_or_without_its_mark) {
    const char *text = "?" DECLARED("UTF-8") DOCUMENT("*");
    for (int form = 0; form < 4; form++) {
        char bytes[1000];
        size_t size = 0;
        for (const char *at = text + form / 2; *at; at++, size += 2) {
            int unit = at == text ? 0xfeff : *at == '*' ? 0x5f3e : *at;
            bytes[size + form % 2] = (char)(unit & 0xff);
            bytes[size + 1 - form % 2] = (char)(unit >> 8);
        }
        assert_reads_bytes(bytes, size, "\xE5\xBC\xBE");
    }
}

static void assert_refused(const char *text, int line, const char *cause) {
    hz_error error = {0};
    assert_null(hz_bulletml_compile(&(hz_bulletml_def){text}, &error));
    assert_contains(error.message, cause);
    assert_int_equal(error.line, line);
    assert_null(hz_bulletml_compile(&(hz_bulletml_def){text}, NULL));
}

// On line 4, after a comment of two lines.
#define IN_TOP(commands)                                                                           \
    "<bulletml>\r\n<!--\r\n--><action label='top'>\r\n" commands "\n</action></bulletml>"

TEST(a_bad_expression_gives_its_line_and_cause) {
    assert_refused(IN_TOP("<wait></wait>"), 4, "in <wait>: the expression is empty");
    assert_refused(IN_TOP("<fire><speed> <!-- 1 --> </speed><bullet/></fire>"), 4,
                   "in <speed>: the expression is empty");
    assert_refused(IN_TOP("<wait>7 % 2</wait>"), 4, "but found '%'");
    assert_refused(IN_TOP("<wait>1e3</wait>"), 4, "no exponents");
    assert_refused(IN_TOP("<wait>+1</wait>"), 4, "but found '+'");
    assert_refused(IN_TOP("<wait>1,5</wait>"), 4, "but found ','");
    assert_refused(IN_TOP("<wait>4//2</wait>"), 4, "no part of an expression");
    assert_refused(IN_TOP("<wait>(1</wait>"), 4, "expected ')'");
    assert_refused(IN_TOP("<wait>$rnak</wait>"), 4, "but found 'rnak'");
    assert_refused(IN_TOP("<wait>$0</wait>"), 4, "parameters are $1");
}

TEST(a_bad_document_gives_its_line_and_cause) {
    assert_refused(IN_TOP("<actionRef label='%s'/>"), 4,
                   "unknown label: no <action> has the label \"%s\"");
    assert_refused(IN_TOP("<fire><bulletRef label='top'/></fire>"), 4,
                   "no <bullet> has the label \"top\"");
    assert_refused(IN_TOP("<fireRef/>"), 4, "this <fireRef> has no label");
    assert_refused(IN_TOP("<wait>1"), 5, "mismatched tag: the <wait> of line 4 is not closed");
    assert_refused(IN_TOP("<vanish>\n<wait>1</wait>"), 5, "cannot stand in the <vanish> of line 4");
    assert_refused("<bulletml>\n<action label='top'>\n", 3, "the <action> of line 2 is not closed");
    assert_refused(IN_TOP("<!-- open"), 4, "bad XML: unclosed token");
    assert_refused(IN_TOP("<Wait>1</Wait>"), 4, "BulletML has no element <Wait>");
    assert_refused(IN_TOP("<fire/>"), 4, "this <fire> has no <bullet>");
    assert_refused(IN_TOP("<changeSpeed><speed>1</speed></changeSpeed>"), 4, "has no <term>");
    assert_refused(IN_TOP("<fire><bullet/><bulletRef label='a'/></fire>"), 4, "one too many");
    assert_refused(IN_TOP("<fire><speed type='aim'>1</speed><bullet/></fire>"), 4,
                   "it must be absolute");
    assert_refused(IN_TOP("<fire><speed tpye='relative'>1</speed><bullet/></fire>"), 4,
                   "no attribute \"tpye\"");
    assert_refused("<bulletml><action label='main'/></bulletml>", 1, "begins with \"top\"");
    assert_refused("\n<html/>", 2, "its root is <html>");
    assert_refused("", 1, "the file is empty");
}

TEST(entities_are_never_loaded_and_cannot_swell) {
    assert_refused("<!DOCTYPE bulletml [<!ENTITY more SYSTEM 'more.xml'>]>" IN_TOP("&more;"), 4,
                   "never loaded");
    assert_refused("<!DOCTYPE bulletml SYSTEM 'bulletml.dtd'>" IN_TOP("<wait>1&more;</wait>"), 4,
                   "never loaded");
    char text[2000];
    int size = snprintf(text, sizeof text, "<!DOCTYPE bulletml [<!ENTITY e0 '%0400d'>", 0);
    for (int i = 0; i < 30; i++) {
        size +=
            snprintf(text + size, sizeof text - size, "<!ENTITY e%d '&e%d;&e%d;'>", i + 1, i, i);
    }
    (void)snprintf(text + size, sizeof text - size, "]>" IN_TOP("<wait>&e30;</wait>"));
    assert_refused(text, 4, "swell the text");
}

TEST(nesting_has_a_limit) {
    static char text[20000];
    int size = snprintf(text, sizeof text, "<bulletml>");
    for (int i = 0; i < 2000; i++) {
        size += snprintf(text + size, sizeof text - size, "<action>");
    }
    assert_refused(text, 1, "the limit is 100");
    size = snprintf(text, sizeof text, "<bulletml><action><wait>");
    memset(text + size, '(', 9000);
    (void)snprintf(text + size + 9000, 9, "</wait>");
    assert_refused(text, 1, "the limit is 100");
}

static const char *const SAMPLE =
    "<?xml version='1.0'?><!-- a --><bulletml><action label='top'><repeat><times>3</times><action>"
    "<fire><bulletRef "
    "label='b'><param>2*(1+$rank)</param></bulletRef></fire><wait>1</wait></action>"
    "</repeat></action><bullet label='b'><action><wait>$1</wait></action><action><changeSpeed>"
    "<speed>1/$1</speed><term>2</term></changeSpeed></action></bullet></bulletml>";

TEST(damaged_files_are_refused_or_run) {
    hz_random random = {4};
    int accepted = 0;
    for (int round = 0; round < 4000; round++) {
        size_t size = round % 8 == 0 ? hz_random_int(&random, 1, strlen(SAMPLE)) : strlen(SAMPLE);
        char *text = malloc(size); // with no NUL, so that reading past its end shows
        for (size_t i = 0; i < size; i++) {
            text[i] = SAMPLE[i];
        }
        int at = hz_random_int(&random, 0, size - 1);
        text[at] = round % 2 ? "0/$<>-("[round % 7] : (char)hz_random_bits(&random);
        hz_error error = {0};
        hz_script *script = hz_bulletml_compile(&(hz_bulletml_def){text, size}, &error);
        free(text);
        assert_true(script || error.message[0] != '\0');
        if (script) {
            show on = show_of(script);
            for (int frame = 0; frame < 9; frame++) {
                assert_true(hz_world_step(on.rig.world) == HZ_OK ||
                            hz_world_error(on.rig.world)->line > 0);
            }
            hz_world_destroy(on.rig.world);
            accepted++;
        }
    }
    assert_in_range(accepted, 50, 1000);
}

static void *allocate(size_t size, void *context) {
    return --*(int *)context == 0 ? NULL : malloc(size);
}

static void release(void *memory, size_t size, void *context) {
    free(memory);
}

TEST(each_failed_allocation_is_reported) {
    hz_script *script = NULL;
    for (int request = 1; !script; request++) {
        int left = request;
        hz_error error = {0};
        script = hz_bulletml_compile(
            &(hz_bulletml_def){SAMPLE, .allocator = {allocate, release, &left}}, &error);
        assert_int_equal(error.status, left > 0 ? HZ_OK : HZ_OUT_OF_MEMORY);
        assert_true(!script == (left <= 0));
    }
    hz_script_destroy(script);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_prologue_plays_no_part),
        cmocka_unit_test(japanese_encodings_work_whatever_is_declared),
        cmocka_unit_test(utf_16_works_either_way_round_with_or_without_its_mark),
        cmocka_unit_test(a_bad_expression_gives_its_line_and_cause),
        cmocka_unit_test(a_bad_document_gives_its_line_and_cause),
        cmocka_unit_test(entities_are_never_loaded_and_cannot_swell),
        cmocka_unit_test(nesting_has_a_limit),
        cmocka_unit_test(damaged_files_are_refused_or_run),
        cmocka_unit_test(each_failed_allocation_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
