// Each of these paints one image. games/showcase/sprites.lua names the showcase's cells.
#ifndef GAMES_ART_PICTURES_H
#define GAMES_ART_PICTURES_H

#include "brush.h"

static const paper WHITE_PAPER = {0x5a78c0, 0xffffff};
static const paper RED_PAPER = {0x7c1230, 0xff6a4a};
static const paper GOLD_PAPER = {0xa2561a, 0xffe58a};
static const paper JADE_PAPER = {0x0b4a54, 0x62e8b8};
static const paper BLUE_PAPER = {0x1c2a7c, 0x74b4ff};
static const paper BLACK_PAPER = {0x181430, 0x6a6294};

void paint_figures(sheet *page);
void paint_giants(sheet *page);
void paint_letters(sheet *page);
void paint_bullets(sheet *page);
void paint_lights(sheet *page);
void paint_skies(sheet *page);
void paint_stars(sheet *page);
void paint_mist(sheet *page);
void paint_mountains(sheet *page);
void paint_hills(sheet *page);
void paint_town(sheet *page);
void paint_bridge(sheet *page);
void paint_panel(sheet *page);

void paint_ships(sheet *page);
void paint_starfield(sheet *page);
void paint_ufo(sheet *page);
void paint_night(sheet *page);

#endif
