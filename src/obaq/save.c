// qsave and qload. A save is, in little-endian order: eight bytes of MARK; the format's version;
// the size of all that follows the checksum; the checksum, in eight bytes; the records of
// records.c; and the engine's snapshot.
#include "bodies.h"
#include "feel.h"
#include "records.h"

#include <stdlib.h>
#include <string.h>

#define MARK "HZOBAQ\r\n"

enum { FORMAT = 1, MARK_SIZE = 8, HEADER_SIZE = 24 };

typedef struct save_header {
    char mark[MARK_SIZE];
    int format, size;
    uint64_t checksum;
} save_header;

static void pass_header(byte_archive *archive, save_header *header) {
    pass_bytes(archive, header->mark, MARK_SIZE);
    pass_int(archive, &header->format);
    pass_int(archive, &header->size);
    pass_bits(archive, &header->checksum);
}

// Fowler, Noll and Vo's FNV-1a.
static uint64_t checksum_of(const unsigned char *bytes, int size) {
    uint64_t sum = UINT64_C(0xcbf29ce484222325);
    for (int i = 0; i < size; i++) {
        sum = (sum ^ bytes[i]) * UINT64_C(0x100000001b3);
    }
    return sum;
}

static bool write_save(byte_archive *archive, const hz_snapshot *snapshot) {
    save_header header = {.format = FORMAT};
    memcpy(header.mark, MARK, MARK_SIZE);
    pass_header(archive, &header);
    pass_records(archive, &requests);
    if (require(archive, snapshot->size < INT32_MAX / 2)) {
        pass_bytes(archive, snapshot->bytes, (int)snapshot->size);
    }
    if (archive->has_failed) {
        return refuse("there is not enough memory to save the world");
    }
    int size = archive->written.count;
    header.size = size - HEADER_SIZE;
    header.checksum = checksum_of(archive->written.items + HEADER_SIZE, header.size);
    archive->written.count = 0;
    pass_header(archive, &header);
    archive->written.count = size;
    return true;
}

OBAQ_COMMAND obaq_save(int *size) {
    if (!check_world(__func__)) {
        return FAILED;
    }
    hz_snapshot snapshot = {0};
    byte_archive archive = {0};
    bool is_saved =
        engine_accepts(hz_world_save(layer.world, &snapshot)) && write_save(&archive, &snapshot);
    hz_snapshot_release(&snapshot);
    if (!is_saved) {
        free(archive.written.items);
        return FAILED;
    }
    free(layer.save);
    layer.save = archive.written.items;
    *size = layer.save_size = archive.written.count;
    return DONE;
}

OBAQ_COMMAND obaq_getsave(void *bytes, int capacity) {
    begin_command(__func__);
    if (!layer.save || capacity < layer.save_size) {
        return stat_of(refuse("it needs a save, and room for all of it"));
    }
    memcpy(bytes, layer.save, (size_t)layer.save_size);
    return DONE;
}

// Leaves the archive with just what the header covers.
static bool read_header(byte_archive *archive) {
    save_header header = {0};
    pass_header(archive, &header);
    if (archive->has_failed || memcmp(header.mark, MARK, MARK_SIZE) != 0) {
        return refuse("the data was not written by qsave");
    }
    if (header.format != FORMAT) {
        return refuse("the data is of format %d, and this release reads format %d", header.format,
                      FORMAT);
    }
    if (header.size < 0 || header.size > archive->left) {
        return refuse("the data is cut off: it has %d of %lld bytes", archive->left + HEADER_SIZE,
                      (long long)header.size + HEADER_SIZE);
    }
    archive->left = header.size;
    return checksum_of(archive->source, header.size) == header.checksum ||
           refuse("the data is damaged");
}

// The contact hook and the searches follow a body's id without looking.
static bool do_bodies_agree(void) {
    int count = 0;
    for (int id = 0; id < layer.bodies.count; id++) {
        const obaq_body *body = body_of(id);
        if (body && (!hz_body_exists(layer.world, body->handle) || id_of(body->handle) != id)) {
            return false;
        }
        count += body != NULL;
    }
    return count == hz_world_counts_of(layer.world).bodies;
}

static bool read_world(byte_archive *archive, request_values *settings) {
    pass_records(archive, settings);
    if (archive->has_failed) {
        return refuse("the data is damaged, or too large for the memory");
    }
    layer.world = hz_world_create(NULL);
    if (!layer.world) {
        return refuse("out of memory");
    }
    if (!engine_accepts(
            hz_world_restore(layer.world, archive->source, (size_t)archive->left, NULL))) {
        return false;
    }
    install_feel();
    return do_bodies_agree() || refuse("the data is damaged");
}

OBAQ_COMMAND obaq_load(const void *bytes, int size) {
    begin_command(__func__);
    byte_archive archive = {.source = bytes, .left = size};
    request_values settings = {0};
    obaq_layer old = set_layer_aside();
    bool is_read = read_header(&archive) && read_world(&archive, &settings);
    requests = is_read ? settings : requests;
    return settle_layer(&old, is_read);
}
