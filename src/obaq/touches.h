// From the engine's contacts to OBAQ's log, which is of corners.
#ifndef OBAQ_TOUCHES_H
#define OBAQ_TOUCHES_H

// Logs what touched in the engine's last step. A pair that an earlier beat logged keeps that.
void log_touches(int beat);

#endif
