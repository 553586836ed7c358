// Functions that wait: the `run` of a stage or of a kind, and those given to hz.run. A task is
// filed under the frame that it waits for, and costs nothing until then.
#ifndef RUNNER_MODEL_TASKS_H
#define RUNNER_MODEL_TASKS_H

#include <lua.h>

// Takes a function and its arguments off the stack, runs it until it waits, and pushes its Task.
// The task ends with the stage, and with the Body at `owner`, unless that is 0.
void start_task(lua_State *L, int argument_count, int owner);

// Goes on with those that wait for the stage's present frame, in the order in which they began to.
void resume_due_tasks(lua_State *L);

int body_run(lua_State *L);

#endif
