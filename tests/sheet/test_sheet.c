#include "support/check.h"
#include "support/heap.h"

#include "surefoot/sheet.h"

#include <stdio.h>
#include <string.h>

#define CELL "'frame':{'x':0,'y':0,'w':8,'h':8}"

static bool is_the_one_image(const char *path, void *context)
{
    return context && strcmp(path, context) == 0;
}

static bool read_nothing(const char *path, SureFileData *data, void *context)
{
    (void)path;
    (void)data;
    (void)context;
    return false;
}

// Loads JSON written with ' for ", as art/hero.json, with no other file but `image`.
static SureSheet *load(const char *text, const char *image, Heap *heap, SureError *error)
{
    char json[2048] = "";
    for (size_t i = 0; text[i]; i++) {
        json[i] = (char)(text[i] == '\'' ? '"' : text[i]);
    }
    SureFiles files = {.read = read_nothing, .exists = is_the_one_image, .context = (void *)image};
    SureAllocator allocator = heap ? heap_allocator(heap) : (SureAllocator){0};
    return sure_sheet_load_memory(json, strlen(json), "art/hero.json", &files, &allocator, error);
}

static const char trimmed_hash[] =
    "{'frames':{'b':{'frame':{'x':3,'y':4,'w':12,'h':22},'duration':80,"
    "  'spriteSourceSize':{'x':9,'y':10,'w':10,'h':20},'sourceSize':{'w':32,'h':32}},"
    " 'a':{" CELL "}},"
    " 'meta':{'frameTags':[{'name':'Walk','from':0,'to':1,'direction':'pingpong_reverse',"
    "  'repeat':'3'}]}}";

static void a_hash_keeps_its_order_its_trim_and_its_tags(void **state)
{
    (void)state;
    SureSheet *sheet = load(trimmed_hash, NULL, NULL, NULL);
    assert_non_null(sheet);
    // The rectangle has a pixel of inner padding all round.
    assert_near(sheet->frames[0].offset.x, 9 - 1 - 16, 0);
    assert_near(sheet->frames[0].offset.y, 10 - 1 - 32, 0);
    assert_near(sheet->frames[0].duration, 0.08, 0);
    assert_near(sheet->frames[1].offset.y, -8, 0);
    assert_int_equal(sheet->clips[0].order, SURE_CLIP_PING_PONG_REVERSE);
    assert_int_equal(sheet->clips[0].repeat, 3);
    sure_sheet_destroy(sheet);
}

static void a_hash_whose_keys_were_moved_goes_by_their_numbers(void **state)
{
    (void)state;
    SureSheet *sheet = load("{'frames':{'a 1.ase':{" CELL "},'a 0.ase':{" CELL ",'duration':50}}}",
                            NULL, NULL, NULL);
    assert_near(sheet->frames[0].duration, 0.05, 0);
    assert_near(sheet->frames[1].duration, 0.1, 0);
    sure_sheet_destroy(sheet);
}

static void a_slice_can_place_the_feet(void **state)
{
    (void)state;
    SureSheet *sheet =
        load("{'frames':[{" CELL "},{" CELL "}],'meta':{'slices':[{'name':'Feet',"
             "'keys':[{'bounds':{'x':1,'y':2,'w':4,'h':4},'pivot':{'x':1,'y':3}}]}]}}",
             NULL, NULL, NULL);
    assert_near(sheet->frames[1].offset.x, -2, 0);
    assert_near(sheet->frames[1].offset.y, -5, 0);
    assert_string_equal(sheet->clips[0].name, "idle");
    assert_int_equal(sheet->clips[0].count, 2);
    sure_sheet_destroy(sheet);
}

static void tags_count_from_their_own_sprite(void **state)
{
    (void)state;
    const char *names[][3] = {{"bat_fly:0", "hero_idle:0", "hero_run:0"},
                              {"bat 0.aseprite", "hero 0.aseprite", "hero 1.aseprite"}};
    for (int i = 0; i < 2; i++) {
        char text[1024];
        (void)snprintf(
            text, sizeof text,
            "{'frames':{'%s':{" CELL "},'%s':{" CELL "},'%s':{" CELL "}},'meta':{"
            "'frameTags':[{'name':'bat_fly','from':0,'to':0},"
            "{'name':'hero_idle','from':0,'to':0},{'name':'hero_run','from':1,'to':1}]}}",
            names[i][0], names[i][1], names[i][2]);
        SureSheet *sheet = load(text, NULL, NULL, NULL);
        for (int clip = 0; clip < 3; clip++) {
            assert_int_equal(sheet->clips[clip].first, clip);
        }
        sure_sheet_destroy(sheet);
    }
}

#define TAG(name, from, to) "{'name':'" name "','from':" #from ",'to':" #to "}"
#define USUAL_TAGS TAG("idle", 0, 1) "," TAG("run", 3, 5) "," TAG("jump", 7, 7)

// A sheet with a frame for each of `names`, which end in commas. The x of each is its place.
static SureSheet *load_named(const char *names, const char *tags, SureError *error)
{
    char text[2048] = "{'frames':{";
    size_t used = strlen(text);
    for (int i = 0; *names; i++) {
        int length = (int)strcspn(names, ",");
        used +=
            (size_t)snprintf(text + used, sizeof text - used,
                             "'%.*s.ase':{'frame':{'x':%d,'y':0,'w':1,'h':1}},", length, names, i);
        names += length + 1;
    }
    (void)snprintf(text + used - 1, sizeof text - used, "},'meta':{'frameTags':[%s]}}", tags);
    return load(text, NULL, NULL, error);
}

// As "idle 0+2 1+3;", where a plus joins the layers of one frame.
static void describe_clips(const SureSheet *sheet, char *text, size_t size)
{
    size_t used = 0;
    for (const SureClip *clip = sheet->clips; clip < sheet->clips + sheet->clip_count; clip++) {
        used += (size_t)snprintf(text + used, size - used, "%s", clip->name);
        for (int i = 0; i < clip->count; i++) {
            const SureFrame *frame = &sheet->frames[clip->first + i];
            for (char joint = ' '; frame; joint = '+') {
                used +=
                    (size_t)snprintf(text + used, size - used, "%c%.0f", joint, frame->source.x);
                frame = sure_sheet_frame_above(sheet, frame);
            }
        }
        used += (size_t)snprintf(text + used, size - used, ";");
    }
}

static void names_say_which_frames_a_tag_has(void **state)
{
    (void)state;
    const char *cases[][3] = {
        // Empty frames left out: between tags, inside one, a whole tag, the first and the last.
        {"h 0,h 1,h 3,h 4,h 5,h 6,h 7,", USUAL_TAGS, "idle 0 1;run 2 3 4;jump 6;"},
        {"h 0,h 1,h 3,h 5,h 7,", USUAL_TAGS, "idle 0 1;run 2 3;jump 4;"},
        {"h 0,h 1,h 7,", USUAL_TAGS, "idle 0 1;jump 2;"},
        {"h 1,h 2,h 3,", TAG("idle", 1, 1) "," TAG("run", 2, 3), "idle 0;run 1 2;"},
        {"h 0,h 1,", TAG("idle", 0, 2), "idle 0 1;"},
        {"bat 0,h 0,h 2,h 3,", TAG("bat_fly", 0, 0) "," TAG("h_run", 2, 3), "bat_fly 0;h_run 2 3;"},
        {"h 0,h 10,h 2,", TAG("run", 2, 10), "run 2 1;"},
        // Names that count from 1.
        {"h 1,h 2,h 3,", TAG("idle", 0, 0) "," TAG("run", 1, 2), "idle 0;run 1 2;"},
        // One tag, and split tags.
        {"h #run 0,h #run 1,h #run 2,", USUAL_TAGS, "run 0 1 2;"},
        {"h #jump,", USUAL_TAGS, "jump 0;"},
        {"h #idle 0,h #run 0,h #run 2,h #jump,", USUAL_TAGS, "idle 0;run 1 2;jump 3;"},
        {"h #idle 0,h #idle 1,h #jump1,h #jump2,",
         TAG("idle", 0, 1) "," TAG("jump1", 3, 3) "," TAG("jump2", 4, 4),
         "idle 0 1;jump1 2;jump2 3;"},
        {"h #all 0,h #end 1,h #end 2,", TAG("all", 0, 2) "," TAG("end", 1, 2),
         "all 0 1 2;end 1 2;"},
        {"h #2 0,h #2 1,", TAG("run", 1, 1), "run 1;"},
        // Split layers: alone, with split tags, and with empty frames left out.
        {"h (a) 0,h (a) 1,h (b) 0,h (b) 1,h (c) 0,h (c) 1,", TAG("run", 1, 1), "run 1+3+5;"},
        {"h (b),h (a),", "", "idle 0+1;"},
        {"h (a) #idle 0,h (a) #idle 1,h (a) #jump,h (b) #idle 0,h (b) #idle 1,h (b) #jump,",
         USUAL_TAGS, "idle 0+3 1+4;jump 2+5;"},
        {"h (a) 0,h (a) 4,h (b) 0,h (b) 3,h (b) 4,h (b) 5,", USUAL_TAGS, "idle 0+2;run 3 1+4 5;"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        SureError error;
        SureSheet *sheet = load_named(cases[i][0], cases[i][1], &error);
        if (!sheet) {
            fail_msg("%s: %s", cases[i][0], error.message);
            return;
        }
        char clips[256];
        describe_clips(sheet, clips, sizeof clips);
        assert_string_equal(clips, cases[i][2]);
        sure_sheet_destroy(sheet);
    }
}

static void a_range_of_frames_that_names_no_tag_is_refused(void **state)
{
    (void)state;
    SureError error;
    assert_null(load_named("h 0,h 1,h 2,", USUAL_TAGS, &error));
    assert_non_null(strstr(error.message, "the tag 'run' runs from frame 3 to 5"));
}

static void the_image_is_found_wherever_it_was_exported(void **state)
{
    (void)state;
    const char *cases[][3] = {{"..\\\\png\\\\a.png", "png/a.png", "png/a.png"},
                              {"D:\\\\game\\\\a.png", "art/a.png", "art/a.png"},
                              {"/Users/me/png/a.png", "art/png/a.png", "art/png/a.png"},
                              {"old.png", "art/hero.png", "art/hero.png"},
                              {"lost.png", NULL, "art/lost.png"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char text[256];
        (void)snprintf(text, sizeof text, "{'frames':[{" CELL "}],'meta':{'image':'%s'}}",
                       cases[i][0]);
        SureSheet *sheet = load(text, cases[i][1], NULL, NULL);
        assert_string_equal(sheet->image, cases[i][2]);
        sure_sheet_destroy(sheet);
    }
}

static void mistakes_are_named_with_their_place(void **state)
{
    (void)state;
    const char *cases[][2] = {
        {"{'layers':[]}", "art/hero.json: this is not an Aseprite sheet"},
        {"{'frames':[\n{'duration':5}]}", "art/hero.json:2:1: this frame needs a \"frame\""},
        {"{'frames':[{" CELL ",'rotated':true}]}", "rotated"},
        {"{'frames':[{" CELL "}],'meta':{'frameTags':[\n\n{'name':'run','from':0,'to':4}]}}",
         ":3:1: the tag 'run' runs from frame 0 to 4, but the sheet has frames 0 to 0"},
        {"{'frames':[{" CELL "}],'meta':{'frameTags':[{'from':0,'direction':'up'}]}}", "'up'"},
        {"{'frames':[{", "art/hero.json:1:"},
        {"", "art/hero.json"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        SureError error;
        assert_null(load(cases[i][0], NULL, NULL, &error));
        if (!strstr(error.message, cases[i][1])) {
            fail_msg("%s", error.message);
        }
    }
}

static void every_allocation_may_fail(void **state)
{
    (void)state;
    SureSheet *sheet = NULL;
    for (long call = 1; !sheet; call++) {
        Heap heap = {.fail_at = call};
        SureError error;
        sheet = load(trimmed_hash, NULL, &heap, &error);
        assert_true(sheet ? call > 1 : error.status == SURE_ERROR_MEMORY);
        sure_sheet_destroy(sheet);
        assert_int_equal(heap.blocks, 0);
    }
}

static void other_peoples_sheets_load(void **state)
{
    (void)state;
    const struct {
        const char *path, *run;
        int frames, milliseconds, run_starts;
        bool has_image;
    } samples[] = {{"run_n_gun/frames.json", "Player_Run", 25, 2260, 18, true},
                   {"peachy/sound.json", "Bounce", 16, 320, 0, true},
                   {"peachy/man.json", "WalkRight", 12, 1200, 7, true},
                   {"peachy/countAndColours.json", "Numbers", 19, 6700, 0, true},
                   {"melonjs/paladin.json", "run front", 270, 22410, 52, false},
                   {"kayahr/kayahr.aseprite.json", "Tag1", 1, 100, 0, true},
                   {"bevy-2d-platformer/player.json", "run", 22, 9760, 13, true}};
    for (size_t i = 0; i < sizeof samples / sizeof *samples; i++) {
        char path[SURE_MAX_PATH];
        (void)snprintf(path, sizeof path, "%s/aseprite/%s", SUREFOOT_SAMPLES_DIR, samples[i].path);
        if (!sure_files_exist(NULL, path)) {
            print_message("no samples at %s\n", path);
            skip();
        }
        SureSheet *sheet = sure_sheet_load(path, NULL, NULL, NULL);
        assert_int_equal(sheet->frame_count, samples[i].frames);
        double seconds = 0;
        for (int frame = 0; frame < sheet->frame_count; frame++) {
            seconds += sheet->frames[frame].duration;
        }
        assert_near(seconds * 1000, samples[i].milliseconds, 1e-6);
        const SureClip *run = &sheet->clips[sure_sheet_find_clip(sheet, "run")];
        assert_string_equal(run->name, samples[i].run);
        assert_int_equal(run->first, samples[i].run_starts);
        assert_int_equal(sure_files_exist(NULL, sheet->image), samples[i].has_image);
        sure_sheet_destroy(sheet);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hash_keeps_its_order_its_trim_and_its_tags),
        cmocka_unit_test(a_hash_whose_keys_were_moved_goes_by_their_numbers),
        cmocka_unit_test(a_slice_can_place_the_feet),
        cmocka_unit_test(tags_count_from_their_own_sprite),
        cmocka_unit_test(names_say_which_frames_a_tag_has),
        cmocka_unit_test(a_range_of_frames_that_names_no_tag_is_refused),
        cmocka_unit_test(the_image_is_found_wherever_it_was_exported),
        cmocka_unit_test(mistakes_are_named_with_their_place),
        cmocka_unit_test(every_allocation_may_fail),
        cmocka_unit_test(other_peoples_sheets_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
