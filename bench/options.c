#include "options.h"

#include "support.h"

#include <stdlib.h>
#include <string.h>

enum { DEFAULT_RUNS = 3, MAX_RUNS = 1000 };

void print_usage(FILE *stream) {
    fprintf(stream,
            "usage: hazumi-bench [SCENE] [--engine NAME] [--runs N]\n"
            "Prints one line for SCENE, or with none a table of every scene and engine.\n"
            "  --engine NAME  the engine to run; with a SCENE the default is hazumi\n"
            "  --runs N       keep each step's fastest time of N runs; the default is %d\n"
            "Scenes, and their engines in this build:\n",
            DEFAULT_RUNS);
    for (const bench_scene *const *scene = scenes; *scene; scene++) {
        fprintf(stream, "  %-14s", (*scene)->name);
        for (const bench_engine *const *engine = engines; *engine; engine++) {
            if (engine_has(*engine, (*scene)->needs)) {
                fprintf(stream, " %s", (*engine)->name);
            }
        }
        fputc('\n', stream);
    }
}

static bool parse_runs(const char *text, options *parsed) {
    char *end = NULL;
    long runs = strtol(text, &end, 10);
    if (*end != '\0' || runs < 1 || runs > MAX_RUNS) {
        complain("--runs is \"%s\"; it must be a whole number from 1 to %d", text, MAX_RUNS);
        return false;
    }
    parsed->runs = (int)runs;
    return true;
}

static bool parse_engine(const char *name, options *parsed) {
    parsed->engine = name;
    if (find_engine(name, 0)) {
        return true;
    }
    if (strcmp(name, "box2d") == 0) {
        complain("this build has no box2d engine; build with CMAKE_PREFIX_PATH set to where "
                 "Box2D 3 is installed");
    } else if (strcmp(name, "libbulletml") == 0) {
        complain("this build has no libbulletml engine; install libbulletml-dev and g++, and build "
                 "again");
    } else {
        complain("there is no engine \"%s\"", name);
    }
    return false;
}

static bool parse_scene(const char *name, options *parsed) {
    if (parsed->scene) {
        complain("\"%s\" follows the scene %s; give one scene, or none for all", name,
                 parsed->scene->name);
        return false;
    }
    parsed->scene = find_scene(name);
    if (!parsed->scene) {
        complain("there is no scene \"%s\"", name);
    }
    return parsed->scene != NULL;
}

// `value` is NULL at the end of the command line.
static bool parse_option(const char *name, const char *value, options *parsed) {
    bool is_runs = strcmp(name, "--runs") == 0;
    if (!is_runs && strcmp(name, "--engine") != 0) {
        complain("there is no option \"%s\"", name);
        return false;
    }
    if (!value) {
        complain("%s needs a value", name);
        return false;
    }
    return is_runs ? parse_runs(value, parsed) : parse_engine(value, parsed);
}

static bool choose_engine(options *parsed) {
    if (!parsed->engine) {
        parsed->engine = hazumi_engine.name;
    }
    if (!find_engine(parsed->engine, parsed->scene->needs)) {
        complain("the %s engine cannot run %s", parsed->engine, parsed->scene->name);
        return false;
    }
    return true;
}

bool parse_options(int argc, char **argv, options *parsed) {
    *parsed = (options){.runs = DEFAULT_RUNS};
    for (int i = 1; i < argc; i++) {
        const char *word = argv[i];
        if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            parsed->help = true;
            return true;
        }
        bool understood =
            word[0] == '-' ? parse_option(word, argv[++i], parsed) : parse_scene(word, parsed);
        if (!understood) {
            return false;
        }
    }
    return !parsed->scene || choose_engine(parsed);
}
