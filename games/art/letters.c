// The title's letters, each folded from strips of paper.
#include "pictures.h"

// Its corners in turn. A strip with no tone ends the letter.
typedef struct strip {
    double tone;
    point corners[4];
} strip;

enum { MAX_STRIPS = 5 };

static const strip LETTERS[][MAX_STRIPS] = {
    {{0.4, {{-20, -8}, {20, -12}, {20, 8}, {-20, 12}}},
     {0.95, {{-36, -48}, {-14, -48}, {-14, 48}, {-36, 48}}},
     {0.8, {{14, -48}, {36, -48}, {36, 48}, {14, 48}}}},
    {{0.35, {{-22, 14}, {22, 14}, {26, 32}, {-26, 32}}},
     {0.65, {{-11, -48}, {11, -48}, {43, 48}, {20, 48}}},
     {0.95, {{-11, -48}, {11, -48}, {-20, 48}, {-43, 48}}}},
    {{0.6, {{-34, -48}, {35, -48}, {35, -27}, {-34, -27}}},
     {0.5, {{-35, 27}, {35, 27}, {35, 48}, {-35, 48}}},
     {0.95, {{22, -48}, {35, -27}, {-22, 48}, {-35, 27}}}},
    {{0.4, {{-36, 26}, {36, 26}, {14, 48}, {-14, 48}}},
     {0.95, {{-36, -48}, {-14, -48}, {-14, 48}, {-36, 26}}},
     {0.8, {{14, -48}, {36, -48}, {36, 26}, {14, 48}}}},
    {{0.6, {{-44, -48}, {-23, -48}, {-23, 48}, {-44, 48}}},
     {0.5, {{23, -48}, {44, -48}, {44, 48}, {23, 48}}},
     {0.75, {{22, -48}, {44, -48}, {0, 30}, {-11, 10}}},
     {1, {{-44, -48}, {-22, -48}, {11, 10}, {0, 30}}}},
    {{0.9, {{-12, -48}, {12, -48}, {12, 48}, {-12, 48}}}},
};

void paint_letters(sheet *page) {
    for (int letter = 0; letter < COUNT(LETTERS); letter++) {
        enter_cell(page, letter);
        for (int i = 0; i < MAX_STRIPS && LETTERS[letter][i].tone > 0; i++) {
            const point *at = LETTERS[letter][i].corners;
            double tone = LETTERS[letter][i].tone;
            const facet halves[] = {{tone, at[0], at[2], at[1]},
                                    {tone - 0.14, at[0], at[2], at[3]}};
            fold(page, (paper){0xd8402c, 0xfff6d8}, halves, COUNT(halves));
        }
    }
}
