// Two peers play one game of air hockey, and each hears the other's input some frames late. A peer
// never waits: it guesses, and when a guess proves wrong it goes back and plays those frames again.
#include <hazumi/hazumi.h>

#include <inttypes.h>
#include <stdio.h>

enum { PLAYERS = 2, FRAMES = 600, MOST_DELAY = 7, KEPT = MOST_DELAY + 1 };

typedef struct input {
    int x, y; // the stick, each -1, 0 or 1
} input;

// What the game keeps outside the world is its own to save.
typedef struct match {
    hz_body mallets[PLAYERS], puck;
    int strikes;
} match;

typedef struct peer {
    hz_world *world;
    match now;
    int frame; // the next to play
    input inputs[PLAYERS][FRAMES];
    int heard[PLAYERS]; // for how many frames each player's input is known
    int first_wrong;    // the earliest frame that was played on a wrong guess
    struct {
        hz_snapshot world;
        match match;
    } before[KEPT]; // each of the last frames
    int rollbacks;
} peer;

static void complain(const hz_error *error, void *context) {
    (void)context;
    fprintf(stderr, "%s: %s\n", error->function, error->message);
}

static void start(peer *self) {
    hz_world *world = self->world = hz_world_create(&(hz_world_def){.on_error = complain});
    hz_material bouncy = {.density = 1, .restitution = 0.9f};
    hz_groups logged = {.member_of = HZ_DEFAULT_GROUP, .logs = HZ_ALL_GROUPS};
    hz_body_create(world, &(hz_body_def){.type = HZ_STATIC, .shape = hz_hollow(hz_box(6, 3))});
    self->now.puck = hz_body_create(
        world, &(hz_body_def){.shape = hz_circle(0.2f), .material = &bouncy, .groups = &logged});
    for (int player = 0; player < PLAYERS; player++) {
        hz_body_def mallet = {.shape = hz_circle(0.4f), .position = {player ? 1.0f : -1.0f, 0}};
        self->now.mallets[player] = hz_body_create(world, &mallet);
    }
    self->first_wrong = FRAMES;
}

// Saves how things stand, and plays one frame. It guesses that a stick stays where it last was.
static void play_frame(peer *self) {
    int frame = self->frame++;
    hz_world_save(self->world, &self->before[frame % KEPT].world);
    self->before[frame % KEPT].match = self->now;

    for (int player = 0; player < PLAYERS; player++) {
        input *stick = &self->inputs[player][frame];
        if (frame >= self->heard[player] && frame > 0) {
            *stick = stick[-1];
        }
        hz_vec2 velocity = {4 * (float)stick->x, 4 * (float)stick->y};
        hz_body_set_velocity(self->world, self->now.mallets[player], velocity);
    }
    hz_world_step(self->world);
    hz_contacts contacts = hz_body_contacts(self->world, self->now.puck);
    for (int i = 0; i < contacts.count; i++) {
        self->now.strikes += contacts.items[i].phase == HZ_CONTACT_BEGIN;
    }
}

// A player's inputs come in order.
static void hear(peer *self, int player, input stick) {
    int frame = self->heard[player]++;
    input *guess = &self->inputs[player][frame];
    if (frame < self->frame && frame < self->first_wrong &&
        (guess->x != stick.x || guess->y != stick.y)) {
        self->first_wrong = frame;
    }
    *guess = stick;
}

// Plays up to a frame, from the first wrong guess if there has been one.
static void catch_up(peer *self, int end) {
    if (self->first_wrong < self->frame) {
        const hz_snapshot *saved = &self->before[self->first_wrong % KEPT].world;
        hz_world_restore(self->world, saved->bytes, saved->size, NULL);
        self->now = self->before[self->first_wrong % KEPT].match;
        self->frame = self->first_wrong;
        self->first_wrong = FRAMES;
        self->rollbacks++;
    }
    while (self->frame < end) {
        play_frame(self);
    }
}

// Says how it ended, and returns the world's hash.
static uint64_t finish(peer *self, int player) {
    uint64_t hash = hz_world_hash(self->world);
    printf("Peer %d went back %d times, and ends with %d strikes and hash %016" PRIx64 ".\n",
           player, self->rollbacks, self->now.strikes, hash);
    for (int i = 0; i < KEPT; i++) {
        hz_snapshot_release(&self->before[i].world);
    }
    hz_world_destroy(self->world);
    return hash;
}

int main(void) {
    static peer peers[PLAYERS];
    static input sticks[PLAYERS][FRAMES]; // what the players really do
    hz_random random = {1};
    for (int player = 0; player < PLAYERS; player++) {
        start(&peers[player]);
        input stick = {0, 0};
        for (int frame = 0; frame < FRAMES; frame++) {
            if (hz_random_int(&random, 0, 11) == 0) {
                stick.x = hz_random_int(&random, -1, 1);
                stick.y = hz_random_int(&random, -1, 1);
            }
            sticks[player][frame] = stick;
        }
    }

    // The last few rounds only let the late inputs arrive.
    for (int round = 1; round <= FRAMES + MOST_DELAY; round++) {
        for (int own = 0; own < PLAYERS; own++) {
            peer *self = &peers[own];
            for (int player = 0; player < PLAYERS; player++) {
                int delay = player == own ? 0 : hz_random_int(&random, 2, MOST_DELAY);
                while (self->heard[player] < round - delay && self->heard[player] < FRAMES) {
                    hear(self, player, sticks[player][self->heard[player]]);
                }
            }
            catch_up(self, round < FRAMES ? round : FRAMES);
        }
    }

    uint64_t first = finish(&peers[0], 0), second = finish(&peers[1], 1);
    bool agree = first == second && peers[0].now.strikes == peers[1].now.strikes;
    puts(agree ? "They agree." : "They differ.");
    return !agree;
}
