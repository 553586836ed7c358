// Plays seeded games of random calls and prints their hashes, which must be the same from every
// build. Odd games are wild, and so reach the infinities, NaNs, denormals and overflowing
// conversions on which processors disagree. Last comes a hash of sines, arctangents and powers.
//
//     random_games [COUNT]
#include "physics/player/game.h"

#include "base/hash.h"

#include <inttypes.h>

enum { USUAL_COUNT = 8, FRAMES = 40 };

static uint64_t hash_of_elementary_functions(void) {
    hz_random random = {1};
    hz_hasher hasher = {0};
    for (int i = 0; i < 2000; i++) {
        double x = hz_random_float(&random, -9, 9), y = hz_random_float(&random, -9, 9);
        double large = ldexp(x, hz_random_int(&random, -1000, 1000));
        double results[] = {hz_sin(x),      hz_cos(y),          hz_sin(large),
                            hz_atan2(y, x), hz_atan2(large, y), hz_pow(fabs(x), y * 40)};
        hz_hash_words(&hasher, results, sizeof results);
    }
    return hasher.state;
}

int main(int count, char **words) {
    long games = count > 1 ? strtol(words[1], NULL, 10) : USUAL_COUNT;
    for (int game = 0; game < games; game++) {
        static player self;
        self = (player){{500 + game}, .rounding = FE_TONEAREST, .is_wild = game % 2};
        printf("game=%d hash=%016" PRIx64 "\n", game, play_game(&self, FRAMES));
    }
    printf("elementary hash=%016" PRIx64 "\n", hash_of_elementary_functions());
    return 0;
}
