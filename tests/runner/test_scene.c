#include "drawn.h"

#include "play.h"

TEST(a_backdrop_repeats_scrolls_and_has_its_share_of_the_view) {
    START("hz.backdrop { sprite = 'quarters.png', position = {3, 0}, velocity = {-2, 1},\n"
          "              parallax = 0.25 }\n"
          "hz.view.offset = {40, -400}");
    static const pixel QUARTERS[] = {RED, GREEN, BLUE, WHITE};
    for (int frame = 0; frame < 20; frame++, play_frames(1)) {
        for (int i = 0; i < 200 * 100; i += 7) {
            int x = i % 200 - 3 + 2 * frame - 10 + 160, y = i / 200 - frame + 100;
            assert_int_equal(picture.pixels[i], QUARTERS[x / 8 % 2 + y / 8 % 2 * 2]);
        }
    }
}

TEST(a_backdrop_repeats_only_where_it_is_to_and_lies_behind_its_layer) {
    START("thing { position = {100, 28}, shape = hz.box(4, 4), color = '#123' }\n"
          "hz.backdrop { sprite = 'quarters.png', position = {50, 20}, repeats = 'x' }");
    assert_ink(0, 20, 200, 36);
    assert_pixel(100, 28, 0x112233);
    START("hz.backdrop { sprite = 'quarters.png', position = {50, 20}, repeats = 'y', scale = 2 }");
    assert_ink(50, 0, 82, 100);
    START("hz.backdrop { sprite = 'quarters.png', position = {20, 20}, repeats = 'none',\n"
          "              parallax = 0.5 }\n"
          "hz.view.zoom = 3; hz.backdrop { sprite = 'quarters.png' }:destroy()");
    assert_ink(40, 40, 72, 72);
}

TEST(a_trail_fades_along_the_way_that_a_body_took) {
#define WALKER(look)                                                                               \
    "local body = thing { position = {10, 20}, velocity = {5, 0}, trail = 6, " look " }\n"         \
    "game.on_frame = function() if game.frame == 18 then body.velocity = {0, 5} end end"
    for (int trial = 0; trial < 2; trial++) {
        trial ? START(WALKER("shape = hz.box(4, 4), color = '#f00'"))
              : START(WALKER("sprite = cell {}, scale = 0.5"));
        play_frames(20);
        assert_pixel(95, 35, RED);
        assert_true(RED > at(95, 25) && at(95, 25) > at(90, 20) && at(90, 20) > at(80, 20));
        assert_ink(78, 18, 97, 37);
        assert_int_equal(find_ink().count, 4 * 16);
    }
}

TEST(a_trail_can_be_turned_on_and_off_and_ends_with_its_body) {
    START("local body = thing { position = {10, 20}, velocity = {10, 0}, sprite = cell {} }\n"
          "local acts = { [3] = 120, [9] = 0, [11] = 120 }\n"
          "game.on_frame = function()\n"
          "  if acts[game.frame] then body.trail = acts[game.frame] end\n"
          "  if game.frame == 14 then body:destroy() end\n"
          "end");
    const int pictures[] = {1, 1, 1, 1, 2, 2, 3, 3, 1, 1, 1, 1, 2, 0, 0, 0, 0};
    for (size_t i = 0; i < sizeof pictures / sizeof *pictures; i++) {
        play_frames(1);
        assert_int_equal(find_ink().count, 64 * pictures[i]);
    }
}

TEST(a_bullets_trail_lies_behind_it) {
    START("hz.swarm { shape = hz.box(4, 4), trail = 3, trail_step = 1 }\n"
          "  :spawn { position = {10, 20}, velocity = {10, 5} }");
    play_frames(6);
    assert_ink(38, 33, 72, 52);
    assert_true(WHITE > at(60, 45) && at(60, 45) > at(50, 40) && at(50, 40) > at(40, 35));
}

#define LINGERING                                                                                  \
    "hz.view.afterimage = 0.5\n"                                                                   \
    "thing { position = {10, 20}, velocity = {10, 0}, sprite = cell { frames = 2 } }\n"            \
    "thing { position = {10, 60}, velocity = {10, 0}, sprite = cell {}, on_screen = true }\n"      \
    "thing { position = {10, 80}, sprite = cell {}, alpha = 0.1 }"

TEST(the_screens_afterimage_fades_by_its_share_however_often_a_frame_is_painted) {
    START(LINGERING);
    for (int frame = 0; frame < 5; frame++) {
        play_frames(1);
        uint64_t once = hash_picture();
        repaint(0.5f);
        repaint(1);
        assert_int_equal(hash_picture(), once);
    }
    for (int age = 0; age <= 5; age++) {
        assert_near(at(60 - 10 * age, 20), 255 * pow(0.5, age), 1);
    }
    assert_pixel(50, 60, BLACK);
    play_frames(2);
    assert_near(at(60, 20), 255 * 0.25, 1);
    for (int frame = 0; frame < 30; frame++) {
        play_frames(1);
    }
    assert_int_equal(find_ink().count, 64);
}

TEST(a_headless_screenshot_has_the_afterimage) {
    START(LINGERING);
    assert_true(play(&(run_options){"main.lua", "shot.png", .frames = 5, .headless = true}));
    SDL_Surface *file = IMG_Load("shot.png");
    SDL_Surface *image = SDL_ConvertSurfaceFormat(file, SDL_PIXELFORMAT_RGB888, 0);
    assert_int_equal(remove("shot.png"), 0);
    assert_near(((pixel *)image->pixels)[20 * 200 + 40] & 255, 255 * 0.25, 1);
    SDL_FreeSurface(image);
    SDL_FreeSurface(file);
}

TEST(the_world_stays_within_the_playfield_and_the_screen_ignores_the_view) {
    open_game(
        "playfield = { min = {50, 10}, max = {151, 90} }, on_start = function(game)\n"
        "game.background, hz.view.offset = '#111', {-1000, 0}\n"
        "thing { position = {1000, 0}, sprite = 'quarters.png' }\n"
        "thing { position = {1100, 40}, sprite = cell {}, layer = 9 }\n"
        "thing { position = {1050, 80}, shape = hz.circle(10), color = '#00f' }\n"
        "hz.swarm { shape = hz.circle(5), arena = false }:spawn { position = {1000, 40} }\n"
        "game.on_frame = function()\n"
        "  thing { position = {153, 50}, shape = hz.box(8, 8), color = '#0f0', on_screen = true }\n"
        "end end");
    assert_ink(50, 10, 151, 90);
    assert_pixel(50, 10, WHITE);
    assert_pixel(100, 50, 0x111111);
    assert_pixel(100, 89, BLUE);
    assert_pixel(150, 50, RED);
    play_frames(1);
    assert_pixel(150, 50, GREEN);
    assert_pixel(156, 50, GREEN);
}

TEST(an_overlay_lies_over_a_stage_that_stands_still) {
    open_game("start = 'play', stages = {\n"
              "play = { links = { pause = 'menu' }, run = function(stage)\n"
              "  thing { position = {20, 20}, velocity = {10, 0},\n"
              "          sprite = cell { frames = '(0,4),(1,99)' } }\n"
              "  hz.wait(1) stage:go 'pause'\n"
              "end },\n"
              "menu = { overlay = true, background = '#0000ff80', run = function(stage)\n"
              "  thing { position = {100, 80}, sprite = cell { frames = 3 } }\n"
              "  hz.wait(10) stage:close()\n"
              "end } }");
    play_frames(8);
    repaint(0.1f);
    assert_pixel(100, 80, WHITE);
    assert_pixel(36, 20, 0x7F0080);
    assert_pixel(35, 20, 0x000080);
    play_frames(12);
    assert_int_equal(find_ink().count, 64);
    assert_pixel(hz_body_position(game.world, hz_world_next_body(game.world, (hz_body){0})).x, 20,
                 GREEN);
}

TEST(painting_changes_neither_the_world_nor_luas_memory) {
    START(LINGERING "\nhz.backdrop { sprite = 'quarters.png' }\n"
                    "thing { text = 'A', trail = 4, velocity = {1, 1} }\n"
                    "hz.swarm { sprite = cell {} }:spawn { position = {5, 5} }");
    for (int frame = 0; frame < 5; frame++) {
        assert_true(game_play_frame(&game));
        uint64_t hash = hz_world_hash(game.world);
        int bytes = lua_gc(game.lua, LUA_GCCOUNT) * 1024 + lua_gc(game.lua, LUA_GCCOUNTB);
        repaint(0.5f);
        assert_true(paint_hit_shapes(&picture, &game, 0.5f));
        assert_int_equal(hz_world_hash(game.world), hash);
        assert_int_equal(lua_gc(game.lua, LUA_GCCOUNT) * 1024 + lua_gc(game.lua, LUA_GCCOUNTB),
                         bytes);
    }
}

TEST(wild_looks_are_painted_without_a_fault) {
    START("local random = hz.random(1)\n"
          "local function wild() return random:int(-1, 1) * 10 ^ random:int(-30, 29) end\n"
          "local function pair() return random:int(0, 2) == 0 and {wild(), wild()} or {1, 2} end\n"
          "local fits = { 'none', 'stretch', 'fill', 'tile' }\n"
          "local shapes = { hz.circle(9), hz.box(9, 3), hz.segment({0, 0}, {5, 0}),\n"
          "                 hz.tiles({ '#.', '##' }, {4, 4}), hz.point {0, 0} }\n"
          "for i = 1, 300 do\n"
          "  local art = cell { pivot = pair(), angle = wild(), fit = fits[i % 4 + 1], crisp = i % "
          "7 == 0 }\n"
          "  local t = { sprite = i % 3 > 0 and art or nil, scale = pair(), offset = pair(), trail "
          "= i % 3,\n"
          "              trail_step = i % 11 == 0 and 0x7fffffff or 1, outline = '#fff',\n"
          "              shape = shapes[i % 2 + 1] }\n"
          "  hz.swarm(t):ring { count = i % 10 == 0 and 60 or 1, position = {50, 50}, velocity = "
          "{1, 0} }\n"
          "  t.shape, t.position, t.velocity = shapes[i % 5 + 1], {i / 2, 50}, {1, 0}\n"
          "  t.text, t.text_size = i % 13 == 0 and 'A' or nil, math.abs(wild()) + 1e-20\n"
          "  thing(t)\n"
          "  if i % 9 == 0 then hz.backdrop { sprite = art, position = pair(), velocity = pair(),\n"
          "                                   scale = pair(), parallax = math.abs(wild()) } end\n"
          "end\n"
          "hz.swarm { glow = 1e20 }\n"
          "thing { position = {20, 20}, sprite = cell {}, layer = 1 }");
    play_frames(3);
    assert_pixel(20, 20, RED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_backdrop_repeats_scrolls_and_has_its_share_of_the_view),
        cmocka_unit_test(a_backdrop_repeats_only_where_it_is_to_and_lies_behind_its_layer),
        cmocka_unit_test(a_trail_fades_along_the_way_that_a_body_took),
        cmocka_unit_test(a_trail_can_be_turned_on_and_off_and_ends_with_its_body),
        cmocka_unit_test(a_bullets_trail_lies_behind_it),
        cmocka_unit_test(
            the_screens_afterimage_fades_by_its_share_however_often_a_frame_is_painted),
        cmocka_unit_test(a_headless_screenshot_has_the_afterimage),
        cmocka_unit_test(the_world_stays_within_the_playfield_and_the_screen_ignores_the_view),
        cmocka_unit_test(an_overlay_lies_over_a_stage_that_stands_still),
        cmocka_unit_test(painting_changes_neither_the_world_nor_luas_memory),
        cmocka_unit_test(wild_looks_are_painted_without_a_fault),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
