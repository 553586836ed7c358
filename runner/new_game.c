#include "new_game.h"

#include "embedded.h"
#include "pack/draft.h"

#include <stdio.h>

static const char EDITOR_SETTINGS[] =
    "{\n"
    "  \"runtime.version\": \"Lua 5.4\",\n"
    "  \"runtime.builtin\": { \"io\": \"disable\", \"os\": \"disable\", \"debug\": \"disable\" },\n"
    "  \"workspace.library\": [\".hazumi\"]\n"
    "}\n";

static void write_folder(draft *out, const char *folder, const embedded_file *files) {
    for (; files->path; files++) {
        draft_write(out, folder, files->path, files->bytes, files->size);
    }
}

bool write_new_game(const char *place) {
    draft out;
    draft_begin(&out, place, "make the game");
    write_folder(&out, "", STARTER_GAME);
    write_folder(&out, ".hazumi/", ANNOTATIONS);
    draft_write(&out, "", ".luarc.json", EDITOR_SETTINGS, sizeof EDITOR_SETTINGS - 1);
    bool ok = draft_finish(&out);
    if (ok) {
        printf("Made a game in %s. Play it with hazumi run, and edit its main.lua meanwhile.\n",
               place);
    }
    return ok;
}
