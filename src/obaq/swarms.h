// Swarms of bullets, which OBAQ does not have.
#ifndef OBAQ_SWARMS_H
#define OBAQ_SWARMS_H

#include "layer.h"

obaq_swarm *find_swarm(const char *function, int id); // with a message if there is none

void clear_hits(void);
void gather_hits(void); // adds those of the engine's last step

#endif
