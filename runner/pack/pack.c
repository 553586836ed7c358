#include "pack/pack.h"

#include "art/fonts.h"
#include "pack/contents.h"
#include "pack/libraries.h"
#include "sound/late_library.h"
#include "sound/synth.h"

#include <SDL_error.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const unsigned char LAUNCHER[] = {
#include "launcher.inc"
};

// The player finds a font of the system by its name, and play.sh names any other to it.
static void pack_font(draft *out, borrowed_files *borrowed) {
    const char *path = default_font_file(), *chosen = getenv("HAZUMI_FONT");
    bool is_chosen = chosen && *chosen;
    if (!path) {
        draft_fail(out, is_chosen ? chosen : "hazumi",
                   "there is no font; install fonts-vlgothic, or set HAZUMI_FONT to a font's file");
        return;
    }
    const char *name = is_chosen ? "chosen" : strrchr(path, '/') + 1;
    borrow(out, borrowed, "player/" FONT_FOLDER "/", name, path);
}

// Loading the libraries of sound is what gets them packed.
static void pack_sound(draft *out, borrowed_files *borrowed, game_needs needs) {
    if (needs.has_sound && !load_late_library(MIXER_LIBRARY, (const char *[]){NULL}, NULL)) {
        draft_fail(out, "hazumi", SDL_GetError());
    }
    synth *trial = needs.has_notes ? synth_open() : NULL;
    if (trial) {
        borrow(out, borrowed, "player/", "notes.sf2", find_soundfont());
    } else if (needs.has_notes) {
        draft_fail(out, "hazumi", SDL_GetError());
    }
    synth_close(trial);
}

static void pack_player(draft *out, game_needs needs) {
    borrowed_files borrowed = {0};
    pack_font(out, &borrowed);
    pack_sound(out, &borrowed, needs);
    pack_program(out, &borrowed);
    pack_licences(out, &borrowed);
    draft_write(out, "", "play", LAUNCHER, sizeof LAUNCHER);
    draft_make_runnable(out, "", "play");
}

bool pack_game(const char *game_path, const char *place) {
    game_state game;
    draft out;
    bool ok = game_open(&game, game_path);
    if (ok) {
        draft_begin(&out, place, "pack");
        if (!out.has_failed) {
            pack_player(&out, pack_contents(&out, &game));
        }
        ok = draft_finish(&out);
    }
    game_close(&game);
    if (ok) {
        printf("Packed %.0f MB. Play it with %s%splay\n", (double)out.size / 1e6, place,
               place[strlen(place) - 1] == '/' ? "" : "/");
    }
    return ok;
}
