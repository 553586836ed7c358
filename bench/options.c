#include "options.h"

#include "support.h"

#include <hazumi/tasks.h>

#include <stdlib.h>
#include <string.h>

enum { DEFAULT_RUNS = 3, MAX_RUNS = 1000 };

static void print_choice(FILE *stream, const char *name, unsigned needs) {
    fprintf(stream, "  %-14s", name);
    for (const bench_engine *const *engine = engines; *engine; engine++) {
        if (engine_has(*engine, needs)) {
            fprintf(stream, " %s", (*engine)->name);
        }
    }
    fputc('\n', stream);
}

void print_usage(FILE *stream) {
    fprintf(stream,
            "usage: hazumi-bench [SCENE] [--engine NAME] [--threads N] [--runs N]\n"
            "Prints one line for SCENE, or with none a table of every scene and engine.\n"
            "  --engine NAME  the engine to run; with a SCENE the default is hazumi\n"
            "  --threads N    for the engines that can use several; the default is 1\n"
            "  --runs N       keep each step's fastest time of N runs; the default is %d\n"
            "Scenes, and their engines in this build:\n",
            DEFAULT_RUNS);
    for (const bench_scene *const *scene = scenes; *scene; scene++) {
        print_choice(stream, (*scene)->name, (*scene)->needs);
    }
    for (const bench_study *study = studies; study->name; study++) {
        print_choice(stream, study->name, study->needs);
    }
}

static bool parse_count(const char *name, const char *text, int most, int *count) {
    char *end = NULL;
    long value = strtol(text, &end, 10);
    if (*end != '\0' || value < 1 || value > most) {
        complain("%s is \"%s\"; it must be a whole number from 1 to %d", name, text, most);
        return false;
    }
    *count = (int)value;
    return true;
}

static bool parse_engine(const char *name, options *parsed) {
    parsed->engine = name;
    if (find_engine(name, 0)) {
        return true;
    }
    if (strncmp(name, "box2d", strlen("box2d")) == 0) {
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

// NULL while none is chosen.
static const char *chosen_name(const options *parsed) {
    return parsed->scene ? parsed->scene->name : parsed->study ? parsed->study->name : NULL;
}

static bool parse_scene(const char *name, options *parsed) {
    if (chosen_name(parsed)) {
        complain("\"%s\" follows the scene %s; give one scene, or none for all", name,
                 chosen_name(parsed));
        return false;
    }
    parsed->scene = find_scene(name);
    parsed->study = find_study(name);
    if (!chosen_name(parsed)) {
        complain("there is no scene \"%s\"", name);
    }
    return chosen_name(parsed) != NULL;
}

// `value` is NULL at the end of the command line.
static bool parse_option(const char *name, const char *value, options *parsed) {
    bool is_runs = strcmp(name, "--runs") == 0, is_threads = strcmp(name, "--threads") == 0;
    if (!is_runs && !is_threads && strcmp(name, "--engine") != 0) {
        complain("there is no option \"%s\"", name);
        return false;
    }
    if (!value) {
        complain("%s needs a value", name);
        return false;
    }
    if (is_threads) {
        return parse_count(name, value, HZ_MAX_THREADS, &parsed->threads);
    }
    return is_runs ? parse_count(name, value, MAX_RUNS, &parsed->runs)
                   : parse_engine(value, parsed);
}

unsigned features_for(const bench_scene *scene, const options *chosen) {
    return scene->needs | (chosen->threads > 1 ? FEATURE_THREADS : 0);
}

static bool choose_engine(options *parsed) {
    if (!parsed->engine) {
        parsed->engine = hazumi_engine.name;
    }
    bool can_run = parsed->scene
                       ? find_engine(parsed->engine, features_for(parsed->scene, parsed)) != NULL
                       : find_engine(parsed->engine, parsed->study->needs) && parsed->threads == 1;
    if (!can_run) {
        complain("the %s engine cannot run %s%s", parsed->engine, chosen_name(parsed),
                 parsed->threads > 1 ? " on several threads" : "");
        return false;
    }
    return true;
}

bool parse_options(int argc, char **argv, options *parsed) {
    *parsed = (options){.runs = DEFAULT_RUNS, .threads = 1};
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
    return !chosen_name(parsed) || choose_engine(parsed);
}
