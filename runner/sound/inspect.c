// The layouts are those of RFC 3533 (Ogg), the Vorbis I specification and Microsoft's RIFF.
#include "sound/inspect.h"

#include <SDL.h>

#include <string.h>

enum { LOWEST_RATE = 4000, HIGHEST_RATE = 192000 };

static const char CUT_OFF[] = "it is cut off";

typedef struct span {
    const uint8_t *at;
    size_t size;
} span;

// In the file's own samples.
typedef struct timing {
    uint64_t rate, channels, length, loop_start, loop_end;
} timing;

static bool has(span bytes, size_t offset, const char *mark) {
    size_t size = strlen(mark);
    return bytes.size >= offset + size && memcmp(bytes.at + offset, mark, size) == 0;
}

// Little-endian. What lies beyond the end reads as zeros.
static uint64_t number_at(span bytes, size_t offset, size_t size) {
    uint64_t number = 0;
    for (size_t i = offset + size; i-- > offset;) {
        number = number << 8 | (i < bytes.size ? bytes.at[i] : 0);
    }
    return number;
}

static span after(span bytes, uint64_t count) {
    size_t skipped = count < bytes.size ? (size_t)count : bytes.size;
    return (span){bytes.at + skipped, bytes.size - skipped};
}

static const char *check_wav_chunks(span file) {
    static const uint64_t UNKNOWN_SIZE = UINT32_MAX; // from a writer that could not go back
    for (span chunk = after(file, 12); chunk.size >= 8;) {
        uint64_t size = number_at(chunk, 4, 4);
        if (has(chunk, 0, "data")) {
            return size <= chunk.size - 8 || size == UNKNOWN_SIZE ? NULL : CUT_OFF;
        }
        chunk = after(chunk, 8 + size + size % 2);
    }
    return CUT_OFF;
}

static const char *inspect_wav(span file, timing *times) {
    const char *fault = check_wav_chunks(file);
    SDL_AudioSpec spec;
    Uint8 *samples = NULL;
    Uint32 size = 0;
    if (fault ||
        !SDL_LoadWAV_RW(SDL_RWFromConstMem(file.at, (int)file.size), 1, &spec, &samples, &size)) {
        return fault ? fault : SDL_GetError();
    }
    SDL_FreeWAV(samples);
    times->rate = (uint64_t)spec.freq;
    times->length = size / (SDL_AUDIO_BITSIZE(spec.format) / 8U * spec.channels);
    times->channels = spec.channels;
    return NULL;
}

enum { PAGE_FLAGS = 5, PAGE_GRANULE = 6, PAGE_STREAM = 14, PAGE_NUMBER = 18, PAGE_CHECKSUM = 22 };
enum { PAGE_SEGMENTS = 26, PAGE_HEADER = 27, LAST_PAGE_FLAG = 4, FULL_SEGMENT = 255 };

static void make_checksum_table(uint32_t table[256]) {
    for (uint32_t byte = 0; byte < 256; byte++) {
        table[byte] = byte << 24;
        for (int bit = 0; bit < 8; bit++) {
            table[byte] = table[byte] << 1 ^ (table[byte] >> 31 ? 0x04C11DB7 : 0);
        }
    }
}

static bool has_its_checksum(span page, const uint32_t table[256]) {
    uint32_t sum = 0;
    for (size_t i = 0; i < page.size; i++) {
        bool is_the_sum = i >= PAGE_CHECKSUM && i < PAGE_SEGMENTS;
        sum = sum << 8 ^ table[sum >> 24 ^ (is_the_sum ? 0 : page.at[i])];
    }
    return sum == number_at(page, PAGE_CHECKSUM, 4);
}

// Adds the packets that end on the page to *packets.
static size_t measure_page(span rest, uint64_t *packets) {
    size_t segments = (size_t)number_at(rest, PAGE_SEGMENTS, 1), size = PAGE_HEADER + segments;
    for (size_t i = 0; i < segments; i++) {
        size_t segment = (size_t)number_at(rest, PAGE_HEADER + i, 1);
        size += segment;
        *packets += segment < FULL_SEGMENT;
    }
    return size;
}

static const char *check_ogg_pages(span file, uint64_t *length, uint64_t *packets) {
    uint32_t table[256];
    make_checksum_table(table);
    span rest = file;
    for (uint64_t number = number_at(file, PAGE_NUMBER, 4);; number++) {
        span page = {rest.at, measure_page(rest, packets)};
        if (page.size > rest.size) {
            return CUT_OFF;
        }
        if (!has(page, 0, "OggS") || !has_its_checksum(page, table)) {
            return "it is damaged";
        }
        rest = after(rest, page.size);
        bool is_last = number_at(page, PAGE_FLAGS, 1) & LAST_PAGE_FLAG;
        if (number_at(page, PAGE_STREAM, 4) != number_at(file, PAGE_STREAM, 4) ||
            (is_last && has(rest, 0, "OggS"))) {
            return "it holds more than one stream";
        }
        if (number_at(page, PAGE_NUMBER, 4) != number) {
            return "a part of it is missing";
        }
        if (is_last) {
            *length = number_at(page, PAGE_GRANULE, 8);
            return NULL;
        }
    }
}

static void take_tag(span comment, const char *name, uint64_t *value) {
    size_t size = strlen(name);
    if (comment.size > size && SDL_strncasecmp((const char *)comment.at, name, size) == 0) {
        *value = 0;
        for (size_t i = size; i < comment.size && SDL_isdigit(comment.at[i]); i++) {
            *value = 10 * *value + (uint64_t)(comment.at[i] - '0');
        }
    }
}

// The tags by which game music names its loop, from the comments on the second page.
static void read_loop_tags(span page, timing *times) {
    span rest = after(page, PAGE_HEADER + number_at(page, PAGE_SEGMENTS, 1) + strlen("\3vorbis"));
    rest = after(rest, 4 + number_at(rest, 0, 4)); // the encoder's name
    uint64_t count = number_at(rest, 0, 4), loop_length = 0;
    for (rest = after(rest, 4); count > 0 && rest.size > 4; count--) {
        uint64_t size = number_at(rest, 0, 4);
        span comment = {rest.at + 4, (size_t)SDL_min(size, rest.size - 4)};
        take_tag(comment, "LOOPSTART=", &times->loop_start);
        take_tag(comment, "LOOPEND=", &times->loop_end);
        take_tag(comment, "LOOPLENGTH=", &loop_length);
        rest = after(rest, 4 + size);
    }
    times->loop_end = loop_length ? times->loop_start + loop_length : times->loop_end;
}

static const char *inspect_ogg(span file, timing *times) {
    enum { FIRST_PACKET = PAGE_HEADER + 1, CHANNELS = 11, RATE = 12, BLOCKS = 28, SIZE = 30 };
    uint64_t packets = 0;
    const char *fault = check_ogg_pages(file, &times->length, &packets);
    if (fault || !has(file, FIRST_PACKET, "\1vorbis")) {
        return fault ? fault : "it is Ogg, but not Vorbis; save it as Ogg Vorbis";
    }
    span header = after(file, FIRST_PACKET);
    times->rate = number_at(header, RATE, 4);
    times->channels = number_at(header, CHANNELS, 1);
    read_loop_tags(after(header, SIZE), times);

    // A file may understate its length, but no packet gives more than half a long block.
    uint64_t most = (packets << (number_at(header, BLOCKS, 1) >> 4)) / 2;
    times->length = most > times->rate * 60 * LONGEST_MINUTES * 4 ? most : times->length;
    return NULL;
}

static const char *set_times(sound_data *file, timing times) {
    if (times.rate < LOWEST_RATE || times.rate > HIGHEST_RATE) {
        return "its sample rate is not from 4,000 to 192,000";
    }
    if (times.channels != 1 && times.channels != 2) {
        return "it is neither mono nor stereo";
    }
    if (times.length > times.rate * 60 * LONGEST_MINUTES) {
        return "it lasts more than 20 minutes";
    }
    times.loop_end = times.loop_end ? times.loop_end : times.length;
    if (times.loop_start >= times.loop_end || times.loop_end > times.length) {
        times.loop_start = 0;
        times.loop_end = times.length;
    }
    file->length = (int32_t)((times.length * SAMPLE_RATE + times.rate - 1) / times.rate);
    file->loop_start = (int32_t)(times.loop_start * SAMPLE_RATE / times.rate);
    file->loop_end = (int32_t)((times.loop_end * SAMPLE_RATE + times.rate - 1) / times.rate);
    return file->length > 0 ? NULL : "it holds no sound";
}

const char *inspect_sound_file(sound_data *file) {
    span bytes = {file->data, file->size};
    timing times = {0};
    const char *fault = "it is neither WAV nor Ogg Vorbis";
    if (has(bytes, 0, "RIFF") && has(bytes, 8, "WAVE")) {
        file->format = SOUND_WAV;
        fault = inspect_wav(bytes, &times);
    } else if (has(bytes, 0, "OggS")) {
        file->format = SOUND_OGG;
        fault = inspect_ogg(bytes, &times);
    }
    return fault ? fault : set_times(file, times);
}
