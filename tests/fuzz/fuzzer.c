// libFuzzer's way in: hazumi-fuzz --target=NAME [its own options] CORPUS...
#include "snapshot_mutator.h"
#include "targets.h"

int LLVMFuzzerInitialize(const int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed);

static const target *chosen;

// libFuzzer passes over options that begin with two dashes.
int LLVMFuzzerInitialize(const int *count, char ***arguments) {
    static const char OPTION[] = "--target=";
    for (int i = 1; i < *count; i++) {
        const char *argument = (*arguments)[i];
        if (strncmp(argument, OPTION, sizeof OPTION - 1) != 0) {
            continue;
        }
        for (int k = 0; k < TARGET_COUNT; k++) {
            if (strcmp(argument + sizeof OPTION - 1, TARGETS[k].name) == 0) {
                chosen = &TARGETS[k];
                return 0;
            }
        }
    }
    (void)fprintf(stderr, "hazumi-fuzz: give %sNAME, with one of:", OPTION);
    for (int k = 0; k < TARGET_COUNT; k++) {
        (void)fprintf(stderr, " %s", TARGETS[k].name);
    }
    (void)fprintf(stderr, "\n");
    exit(2);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    chosen->run(bytes, size);
    return 0;
}

// A snapshot has a shape that blind changes would nearly always break.
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed) {
    return chosen->run == fuzz_snapshot ? mutate_snapshot(bytes, size, room, seed)
                                        : LLVMFuzzerMutate(bytes, size, room);
}
