#include "motion/characters.h"

#include <stddef.h>

int hz_decode_utf8(const char *at, const char *end, int *character) {
    static const int LEAST[] = {0, 0, 0x80, 0x800, 0x10000}; // that needs so many bytes
    int first = (unsigned char)at[0];
    if (first < 0x80) {
        *character = first;
        return 1;
    }
    int size = first >= 0xf0 ? 4 : first >= 0xe0 ? 3 : 2;
    if (first < 0xc0 || first > 0xf4 || end - at < size) {
        return 0;
    }
    int code = first & (0x7f >> size);
    for (int i = 1; i < size; i++) {
        int next = (unsigned char)at[i];
        if ((next & 0xc0) != 0x80) {
            return 0;
        }
        code = code << 6 | (next & 0x3f);
    }
    bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
    if (code < LEAST[size] || code > 0x10ffff || is_surrogate) {
        return 0;
    }
    *character = code;
    return size;
}

static const struct twin {
    int first, last;
    char ascii;
} TWINS[] = {
    {0x00a0, 0x00a0, ' '},  // no-break space
    {0x00ab, 0x00ab, '"'},  // guillemets
    {0x00bb, 0x00bb, '"'},  //
    {0x00d7, 0x00d7, '*'},  // multiplication sign
    {0x00f7, 0x00f7, '/'},  // division sign
    {0x2000, 0x200f, ' '},  // typographic and zero-width spaces, marks of direction
    {0x2010, 0x2015, '-'},  // hyphens and dashes
    {0x2018, 0x201b, '\''}, // curly quotes
    {0x201c, 0x201f, '"'},  //
    {0x2028, 0x202f, ' '},  // separators, more marks of direction, narrow space
    {0x205f, 0x2060, ' '},  // mathematical space, word joiner
    {0x2212, 0x2212, '-'},  // minus sign
    {0x3000, 0x3000, ' '},  // ideographic space
    {0x3001, 0x3001, ','},  // ideographic comma
    {0x3002, 0x3002, '.'},  // ideographic full stop
    {0x300c, 0x300f, '"'},  // corner brackets, the quotes of Japanese
    {0x3010, 0x3010, '['},  // lenticular brackets
    {0x3011, 0x3011, ']'},  //
    {0x30fc, 0x30fc, '-'},  // the long vowel mark, which is what the minus key gives in Japanese
    {0xfeff, 0xfeff, ' '},  // byte-order mark
    {0xff61, 0xff61, '.'},  // half-width forms of the above
    {0xff62, 0xff63, '"'},  //
    {0xff64, 0xff64, ','},  //
    {0xff70, 0xff70, '-'},  //
};

int hz_fold_character(int character) {
    if (character < 0x80) {
        return character == '\t' || character == '\v' || character == '\f' ? ' ' : character;
    }
    if (character >= 0xff01 && character <= 0xff5e) { // the full-width copy of ASCII
        return character - 0xff01 + '!';
    }
    for (size_t i = 0; i < sizeof TWINS / sizeof *TWINS; i++) {
        if (character >= TWINS[i].first && character <= TWINS[i].last) {
            return TWINS[i].ascii;
        }
    }
    return character;
}
