#include "support/check.h"

#include "surefoot/animation.h"

static const SureFrame frames[] = {
    {.duration = 0.1}, {.duration = 0.1}, {.duration = 0.1}, {.duration = 0.3}};

// The frame on show at each tenth of a second, as digits, with '.' once the clip has finished.
static void assert_plays(SureClip clip, const char *expected)
{
    SureSheet sheet = {.frames = frames, .frame_count = 4, .clips = &clip, .clip_count = 1};
    SureAnimator animator = {0};
    char seen[32] = "";
    for (int i = 0; expected[i]; i++) {
        if (expected[i] == '.') {
            seen[i] = sure_animator_finished(&animator, &sheet) ? '.' : '!';
            continue;
        }
        seen[i] = (char)('0' + (sure_animator_frame(&animator, &sheet) - frames));
        assert_true(!sure_animator_finished(&animator, &sheet) || (i > 0 && seen[i - 1] == '.'));
        for (int tick = 0; tick < 6; tick++) {
            sure_animator_advance(&animator, 1.0 / 60);
        }
    }
    assert_string_equal(seen, expected);
}

static void frames_have_their_own_durations(void **state)
{
    (void)state;
    assert_plays((SureClip){.first = 1, .count = 3}, "1233312333");
}

static void clips_play_in_each_order(void **state)
{
    (void)state;
    assert_plays((SureClip){.count = 3, .order = SURE_CLIP_REVERSE}, "210210");
    assert_plays((SureClip){.count = 3, .order = SURE_CLIP_PING_PONG}, "012101210");
    assert_plays((SureClip){.count = 3, .order = SURE_CLIP_PING_PONG_REVERSE}, "210121012");
    assert_plays((SureClip){.count = 1, .order = SURE_CLIP_PING_PONG}, "000");
}

static void a_repeat_count_ends_on_the_final_frame(void **state)
{
    (void)state;
    assert_plays((SureClip){.count = 3, .repeat = 1}, "012.2.2");
    assert_plays((SureClip){.count = 2, .order = SURE_CLIP_REVERSE, .repeat = 2}, "1010.0");
    assert_plays((SureClip){.count = 3, .order = SURE_CLIP_PING_PONG, .repeat = 2}, "01210.0");
    assert_plays((SureClip){.count = 3, .order = SURE_CLIP_PING_PONG, .repeat = 3}, "0121012.2");
}

static void a_clip_outside_the_sheet_shows_the_first_frame(void **state)
{
    (void)state;
    assert_plays((SureClip){.first = 3, .count = 2}, "000");
    SureSheet empty = {0};
    SureAnimator animator = {0};
    sure_animator_play(&animator, &empty, "run");
    assert_null(sure_animator_frame(&animator, &empty));
}

static void asking_for_the_playing_clip_does_nothing(void **state)
{
    (void)state;
    SureClip clips[] = {{.name = "idle", .count = 1}, {.name = "jump", .first = 1, .count = 2}};
    SureSheet sheet = {.frames = frames, .frame_count = 4, .clips = clips, .clip_count = 2};
    SureAnimator animator = {0};
    sure_animator_advance(&animator, 0.15);
    sure_animator_play(&animator, &sheet, "jump");
    assert_ptr_equal(sure_animator_frame(&animator, &sheet), &frames[1]);
    sure_animator_advance(&animator, 0.15);
    sure_animator_play(&animator, &sheet, "jump");
    sure_animator_play(&animator, &sheet, "fall");
    assert_ptr_equal(sure_animator_frame(&animator, &sheet), &frames[2]);
}

static const char *pick(const char *wanted, const char *const *names)
{
    SureClip clips[8] = {{0}};
    SureSheet sheet = {.clips = clips};
    for (; names[sheet.clip_count]; sheet.clip_count++) {
        clips[sheet.clip_count].name = names[sheet.clip_count];
    }
    return names[sure_sheet_find_clip(&sheet, wanted)];
}

#define assert_picks(wanted, expected, ...)                                                        \
    assert_string_equal(pick(wanted, (const char *const[]){__VA_ARGS__, NULL}), expected)

static void names_match_loosely(void **state)
{
    (void)state;
    assert_picks("run", "RUN", "idle", "RUN");
    assert_picks("run", "Player_Run", "Player_Idle", "Player_Run");
    assert_picks("run", "walk", "idle", "run attack", "walk");
    assert_picks("run", "WalkRight", "WalkDown", "WalkLeft", "WalkRight", "IdleRight");
    assert_picks("run", "run front", "run back", "run front");
    assert_picks("run", "run01", "drunk", "run01");
    assert_picks("jump", "Jump Up", "WallJump", "Jump Down", "Jump Up");
    assert_picks("fall", "Jump Down", "Jump Up", "Jump Down");
    assert_picks("wall_slide", "heroWallSlide", "heroIdle", "heroWallSlide");
    assert_picks("бег", "герой бег", "idle", "герой бег");
}

static void in_an_atlas_the_heros_clips_win(void **state)
{
    (void)state;
    assert_picks("idle", "Player_Idle", "Frog_Idle", "Player_Idle");
    assert_picks("jump", "Player_Air", "Frog_Jump", "Player_Idle", "Player_Air");
    assert_picks("dash", "Player_Pose", "Frog_Idle", "Player_Pose");
    assert_picks("Frog_Idle", "Frog_Idle", "Player_Idle", "Frog_Idle");
}

static void a_missing_clip_falls_back_to_the_nearest(void **state)
{
    (void)state;
    const char *cases[][2] = {{"fall", "jump"},  {"wall_slide", "jump"}, {"wall_jump", "jump"},
                              {"dash", "run"},   {"climb", "run"},       {"crouch", "idle"},
                              {"glide", "jump"}, {"crawl", "run"},       {"dance", "idle"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_picks(cases[i][0], cases[i][1], "fallen", "run", "jump", "idle");
    }
    assert_picks("wall_slide", "fall", "jump", "fall");
    assert_picks("jump", "Tag1", "Tag1", "Tag2");
}

static void a_frame_is_mirrored_about_the_feet(void **state)
{
    (void)state;
    SureFrame frame = {.source = {0, 0, 10, 20}, .offset = {-2, -20}};
    assert_near(sure_frame_place(&frame, (SureVec2){100, 50}, 1, 2).x, 96, 0);
    SureRect left = sure_frame_place(&frame, (SureVec2){100, 50}, -1, 2);
    assert_near(left.x + left.width, 104, 0);
    assert_near(left.y + left.height, 50, 0);
}

static void the_further_moves_have_everyday_names_and_fallbacks(void **state)
{
    (void)state;
    const char *named[][2] = {{"hang", "Ledge Grab"},
                              {"dive", "GroundPound"},
                              {"glide", "hover"},
                              {"swim", "Swimming"},
                              {"push", "pushing"}};
    for (size_t i = 0; i < sizeof named / sizeof *named; i++) {
        assert_picks(named[i][0], named[i][1], "idle", "run", "fall", "ledge_climb", named[i][1]);
    }
    assert_picks("hang", "wall_slide", "idle", "fall", "climb", "wall_slide");
    assert_picks("dive", "fast_fall", "idle", "fall", "fast_fall");
    assert_picks("swim", "fall", "idle", "run", "fall");
    assert_picks("push", "walk", "idle", "walk", "fall");
}

// The frame's nose is 8 px ahead of the feet and 20 px above them: its top right corner.
static void a_frame_turns_with_gravity(void **state)
{
    (void)state;
    SureFrame frame = {.source = {0, 0, 10, 20}, .offset = {-2, -20}};
    const SureVec2 ahead[] = {{1, 0}, {1, 0}, {0, 1}, {0, -1}};
    const SureVec2 above[] = {{0, -1}, {0, 1}, {1, 0}, {-1, 0}};
    for (int gravity = SURE_GRAVITY_DOWN; gravity <= SURE_GRAVITY_RIGHT; gravity++) {
        for (int facing = -1; facing <= 1; facing += 2) {
            SurePose pose =
                sure_frame_pose(&frame, (SureVec2){100, 50}, facing, (SureGravity)gravity, 1);
            SureRect box = pose.destination;
            SureVec2 nose = {(pose.flip_x ? -box.width : box.width) / 2, -box.height / 2};
            for (int quarter = 0; quarter < (int)pose.rotation / 90; quarter++) {
                nose = (SureVec2){-nose.y, nose.x};
            }
            assert_near(box.x + box.width / 2 + nose.x,
                        100 + 8 * facing * ahead[gravity].x + 20 * above[gravity].x, 0);
            assert_near(box.y + box.height / 2 + nose.y,
                        50 + 8 * facing * ahead[gravity].y + 20 * above[gravity].y, 0);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_have_their_own_durations),
        cmocka_unit_test(clips_play_in_each_order),
        cmocka_unit_test(a_repeat_count_ends_on_the_final_frame),
        cmocka_unit_test(a_clip_outside_the_sheet_shows_the_first_frame),
        cmocka_unit_test(asking_for_the_playing_clip_does_nothing),
        cmocka_unit_test(names_match_loosely),
        cmocka_unit_test(in_an_atlas_the_heros_clips_win),
        cmocka_unit_test(a_missing_clip_falls_back_to_the_nearest),
        cmocka_unit_test(a_frame_is_mirrored_about_the_feet),
        cmocka_unit_test(the_further_moves_have_everyday_names_and_fallbacks),
        cmocka_unit_test(a_frame_turns_with_gravity),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
