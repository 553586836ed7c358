// What a save holds beside the engine's snapshot.
#ifndef OBAQ_RECORDS_H
#define OBAQ_RECORDS_H

#include "archive.h"
#include "layer.h"

// Writes `layer` and the settings, or reads into an empty `layer`.
void pass_records(byte_archive *archive, request_values *settings);

#endif
