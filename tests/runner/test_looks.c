#include "drawn.h"

TEST(a_sprites_pixels_are_where_its_body_is_as_it_falls_and_spins_under_a_view) {
    static const pixel QUARTERS[] = {RED, GREEN, BLUE, WHITE};
    START("hz.world.gravity, hz.view.zoom, hz.view.offset = {0, 0.02}, 1.5, {10, 5}\n"
          "hz.body { shape = hz.circle(30), sprite = 'quarters.png', position = {10, 20},\n"
          "          velocity = {2, 0}, angular_velocity = 0.2 }");
    hz_body body = hz_world_next_body(game.world, (hz_body){0});
    for (int frame = 0; frame < 40; frame++) {
        float fraction = frame % 2 ? 1 : 0.25f;
        play_frames(1);
        repaint(fraction);
        hz_pose pose = hz_body_pose_between(game.world, body, fraction);
        for (int i = 0; i < 4; i++) {
            hz_vec2 spot = hz_pose_to_world(pose, (hz_vec2){i % 2 ? 4 : -4, i / 2 ? 4 : -4});
            assert_pixel(spot.x * 1.5 + 10, spot.y * 1.5 + 5, QUARTERS[i]);
        }
        assert_in_range(find_ink().count, 24 * 24, 26 * 26);
    }
}

TEST(the_pivot_offset_scale_and_facing_place_a_sprite) {
    START("thing { position = {50, 50}, sprite = { sheet = 'quarters.png', pivot = {2, 16} } }");
    assert_ink(48, 34, 64, 50);

    START("thing { position = {50, 50}, angle = math.pi / 2, offset = {20, 0}, scale = {2, 1},\n"
          "        sprite = { sheet = 'quarters.png', crisp = true } }");
    assert_ink(42, 54, 58, 86);
    assert_pixel(57, 54, RED);

    START("thing { position = {50, 50}, scale = {-1, 1}, sprite = 'quarters.png' }");
    assert_pixel(42, 42, GREEN);

    START("thing { position = {50, 50}, sprite = { sheet = 'quarters.png', angle = -math.pi/2 } }");
    assert_pixel(54, 46, RED);
}

TEST(a_crisp_sprite_has_only_its_own_colours) {
    START("thing { position = {50.3, 50.7}, angle = 0.4, scale = 3.3,\n"
          "        sprite = { sheet = 'quarters.png', crisp = true } }");
    for (int i = 0; i < 200 * 100; i++) {
        const LargestIntegralType colors[] = {BLACK, RED, GREEN, BLUE, WHITE};
        assert_in_set(picture.pixels[i], colors, 5);
    }
    assert_near(find_ink().count, 16 * 16 * 3.3 * 3.3, 15);
}

TEST(a_sprite_is_stretched_over_the_shapes_or_cut_to_them) {
#define ELL "hz.polygon {{0, 0}, {60, 0}, {60, 20}, {20, 20}, {20, 40}, {0, 40}}"
#define FITTED(fit)                                                                                \
    "thing { position = {10, 10}, shape = " ELL ", sprite = { sheet = 'quarters.png', fit = '" fit \
    "' } }"
    START(FITTED("stretch"));
    assert_ink(10, 10, 70, 50);
    assert_pixel(69, 49, WHITE);

    START(FITTED("fill"));
    assert_int_equal(find_ink().count, 60 * 20 + 20 * 20);
    assert_pixel(10, 10, RED);
    assert_pixel(69, 10, GREEN);
    assert_pixel(10, 49, BLUE);

    START(FITTED("tile") ".outline = '#ff0'");
    assert_pixel(14, 14, WHITE);
    assert_pixel(14 + 16, 14 + 8, GREEN);
    assert_pixel(50, 40, BLACK);
    assert_in_range(at(22, 10) >> 8 & 255, 60, 255);

    START("thing { position = {50, 50}, shape = hz.circle(10), sprite = cell { fit = 'stretch' } }"
          ":add_collider { shape = hz.box(10, 4):at {30, 0} }");
    assert_ink(40, 40, 85, 60);
}

TEST(tint_alpha_and_addition_act_on_sprites_shapes_and_bullets_alike) {
    START("thing { position = {100, 50}, shape = hz.box(200, 100), color = '#404040' }\n"
          "for x, t in ipairs { {tint = '#f08'}, {alpha = 0.5}, {tint = '#10d0ff', additive = "
          "true},\n"
          "                     {visible = false} } do\n"
          "  t.shape, t.color = hz.box(8, 8), '#fff'\n"
          "  hz.swarm(t):spawn { position = {x * 20, 20} }\n"
          "  t.position = {x * 20, 40}; thing(t)\n"
          "  t.position, t.sprite = {x * 20, 60}, cell { frames = 3 }; thing(t)\n"
          "  t.position, t.type = nil; hz.swarm(t):spawn { position = {x * 20, 80} }\n"
          "end");
    for (int y = 20; y <= 80; y += 20) {
        assert_pixel(20, y, 0xFF0088);
        assert_near(at(40, y) & 255, (255 + 0x40) / 2.0, 1);
        assert_pixel(60, y, 0x50FFFF);
        assert_pixel(80, y, 0x404040);
    }
}

TEST(a_shape_is_offset_and_scaled_also_when_its_body_is_out_of_sight) {
    START(
        "thing { position = {-20, 50}, shape = hz.box(10, 10), offset = {50, 0}, scale = {2, 3} }");
    assert_ink(20, 35, 40, 65);
    START("thing { position = {50, 50}, shape = hz.circle(10), scale = {3, 1} }");
    assert_ink(20, 40, 80, 60);
    START("thing { position = {50, 50}, shape = hz.circle(10), scale = 0 }");
    assert_int_equal(find_ink().count, 0);
}

TEST(an_animation_plays_its_pattern_from_its_birth_to_its_ending) {
    START("game.on_frame = function() if game.frame == 3 then\n"
          "  for x, ending in ipairs { 'loop', 'reverse', 'hold', 'stop' } do\n"
          "    thing { position = {x * 20, 20}, sprite = cell { frames = '(0,2),(1,1),(2,1)',\n"
          "                                                     ending = ending } }\n"
          "  end\n"
          "  thing { position = {100, 20}, sprite = cell { frames = '(1,0,1),(0,1,2)' } }\n"
          "end end");
    const char *expected[] = {"RRGBRRGBRR", "RRGBBGRRRR", "RRGBBBBBBB", "RRGB......", "GBBGBBGBBG"};
    play_frames(2);
    for (int frame = 0; frame < 10; frame++) {
        play_frames(1);
        for (int i = 0; i < 5; i++) {
            char name = expected[i][frame];
            assert_pixel(20 + 20 * i, 20,
                         name == 'R'   ? RED
                         : name == 'G' ? GREEN
                         : name == 'B' ? BLUE
                                       : BLACK);
        }
    }
}

TEST(only_another_sprite_starts_an_animation_again) {
    START(
        "local a, b = cell { frames = '(0,1),(1,9)' }, cell { frames = '(2,1),(3,9)' }\n"
        "local body = thing { position = {20, 20}, sprite = a }\n"
        "game.on_frame = function() body.sprite = game.frame < 3 and a or b; collectgarbage() end");
    const pixel expected[] = {GREEN, GREEN, BLUE, WHITE, WHITE};
    for (int i = 0; i < 5; i++) {
        play_frames(1);
        assert_pixel(20, 20, expected[i]);
    }
}

TEST(things_are_drawn_by_layer_then_depth_then_birth) {
    START("local function box(x, color, layer)\n"
          "  return thing { position = {x, 20}, shape = hz.box(8, 8), color = color, layer = layer "
          "}\n"
          "end\n"
          "box(20, '#f00', 1) box(20, '#0f0')\n"
          "local gone = box(40, '#fff') box(40, '#f00') gone:destroy() box(40, '#0f0')\n"
          "local shots = hz.swarm { shape = hz.box(8, 8), color = '#00f' }\n"
          "shots:spawn { position = {60, 20} } box(60, '#f00')\n"
          "shots:spawn { position = {80, 20} } box(80, '#f00', 1)\n"
          "box(100, '#f00') thing { position = {100, 20}, sprite = cell { frames = 1 } }\n"
          "local deep = hz.kind { dimensions = 3, sprite = cell { frames = 3 } }\n"
          "deep:spawn { position = {100, 50}, z = -1, tint = '#f00' }\n"
          "deep:spawn { position = {100, 50}, z = 1, tint = '#0f0' }\n"
          "deep:spawn { position = {120, 50}, z = 1, tint = '#00f', layer = 1 }\n"
          "deep:spawn { position = {120, 50}, z = -1 }");
    const pixel expected[] = {RED, GREEN, BLUE, RED, GREEN};
    play_frames(1);
    for (int i = 0; i < 5; i++) {
        assert_pixel(20 + 20 * i, 20, expected[i]);
    }
    assert_pixel(100, 50, RED);
    assert_pixel(120, 50, BLUE);
}

TEST(sprite_bullets_face_their_velocity_whether_they_are_few_or_many) {
#define FACING(count)                                                                              \
    "hz.view.zoom = 2\n"                                                                           \
    "local swarm = hz.swarm { sprite = 'quarters.png', faces_velocity = true }\n"                  \
    "for _ = 1, " #count " do for i = 0, 3 do\n"                                                   \
    "  swarm:spawn { position = {13 + 24 * i, 25}, velocity = hz.from_angle(0.3 + 1.5 * i) }\n"    \
    "end end\n"                                                                                    \
    "swarm:spawn { position = {50, 5} }:destroy()"
    for (int trial = 0; trial < 2; trial++) {
        trial ? START(FACING(500)) : START(FACING(1));
        for (int i = 0; i < 4; i++) {
            hz_pose pose = {{26 + 48 * i, 50}, 0.3 + 1.5 * i};
            hz_vec2 ahead = hz_pose_to_world(pose, (hz_vec2){13, -13});
            hz_vec2 behind = hz_pose_to_world(pose, (hz_vec2){-13, 13});
            assert_pixel(ahead.x, ahead.y, GREEN);
            assert_pixel(behind.x, behind.y, BLUE);
        }
        assert_in_range(find_ink().count, 4 * 32 * 32, 4 * 34 * 34);
    }
}

TEST(a_crowd_of_translucent_bullets_looks_as_the_same_bodies_do) {
#define CROWD(make)                                                                                \
    "local t = { sprite = 'quarters.png', alpha = 0.6, scale = 0.75, offset = {3, 1} }\n"          \
    "local swarm, random = hz.swarm(t), hz.random(1)\n"                                            \
    "swarm.arena = false\n"                                                                        \
    "for _ = 1, 300 do t.position = {random:int(-20, 820) / 4, random:int(-20, 420) / 4}\n" make   \
    "\nend"
    static pixel bodies[200 * 100];
    START(CROWD("thing(t)"));
    memcpy(bodies, picture.pixels, sizeof bodies);
    START(CROWD("swarm:spawn { position = t.position }"));
    for (size_t i = 0; i < sizeof bodies; i++) {
        assert_near(((uint8_t *)picture.pixels)[i], ((uint8_t *)bodies)[i], 4);
    }
    assert_true(find_ink().count > 15000);
}

TEST(hit_shapes_show_what_the_look_hides) {
    START("thing { position = {50, 50}, shape = hz.box(40, 20), visible = false }\n"
          "hz.swarm { shape = hz.circle(5), alpha = 0 }:spawn { position = {150, 70} }");
    assert_int_equal(find_ink().count, 0);
    assert_true(paint_hit_shapes(&picture, &game, 1));
    assert_ink(30, 40, 155, 75);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sprites_pixels_are_where_its_body_is_as_it_falls_and_spins_under_a_view),
        cmocka_unit_test(the_pivot_offset_scale_and_facing_place_a_sprite),
        cmocka_unit_test(a_crisp_sprite_has_only_its_own_colours),
        cmocka_unit_test(a_sprite_is_stretched_over_the_shapes_or_cut_to_them),
        cmocka_unit_test(tint_alpha_and_addition_act_on_sprites_shapes_and_bullets_alike),
        cmocka_unit_test(a_shape_is_offset_and_scaled_also_when_its_body_is_out_of_sight),
        cmocka_unit_test(an_animation_plays_its_pattern_from_its_birth_to_its_ending),
        cmocka_unit_test(only_another_sprite_starts_an_animation_again),
        cmocka_unit_test(things_are_drawn_by_layer_then_depth_then_birth),
        cmocka_unit_test(sprite_bullets_face_their_velocity_whether_they_are_few_or_many),
        cmocka_unit_test(a_crowd_of_translucent_bullets_looks_as_the_same_bodies_do),
        cmocka_unit_test(hit_shapes_show_what_the_look_hides),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
