// A run of a game: where its input comes from, and what is kept of it.
#ifndef RUNNER_LOOP_SESSION_H
#define RUNNER_LOOP_SESSION_H

#include "loop/journal.h"
#include "replay/autoplay.h"
#include "replay/playback.h"
#include "replay/recorder.h"

typedef struct session {
    const run_options *options;
    game_state game;
    input_state live; // from the window, since the last frame
    playback playback;
    autoplay autoplay;
    recorder recorder;
    bool has_begun;    // and reached the frame of --from
    bool has_recorded; // a run makes one recording, which starting over does not replace
    journal journal;   // of the game as it now is; it has frames only with a window
} session;

// Each of these says on standard error why it failed. Only a failure of the game's own also leaves
// its message in the game.

// Starts the game as the command line says, and plays the frames before --from. The session has
// its options and is otherwise zeroed, or it has been begun before and starts over.
bool session_begin(session *run);

// Closes the game, and starts it anew. If `start` has no save store, the game has its own.
bool session_start_game(session *run, const replay_start *start);

// Plays a frame: with the input that comes next, or with the given one. Neither is seen or heard.
bool session_play_frame(session *run);
bool session_play_input(session *run, const input_state *input);

bool session_is_over(const session *run);

// Finishes the recording. After a run that `has_played` to its end, it says how the replay went.
// Returns whether all was well with both.
bool session_conclude(session *run, bool has_played);

void session_close(session *run);

#endif
