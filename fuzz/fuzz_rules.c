// libFuzzer target: any bytes as the [level] section of a character file. Its rules are tried on a
// level of each format, and what loads must be safe to play.
#include "surefoot/character_file.h"
#include "surefoot/game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static const char text_level[] = "~~.oo.k.*\n@s%bDDre^\n##==H####\n";

static const char tiled_map[] =
    "<map width='4' height='2' tilewidth='16' tileheight='16'>"
    "<tileset firstgid='1' tilewidth='16' tileheight='16'><tile id='1' type='Gate'><properties>"
    "<property name='colour' value='red'/></properties></tile></tileset>"
    "<layer name='Tiles' width='4' height='2'>"
    "<data encoding='csv'>2,2,3,2684354563,2,0,1,1</data></layer>"
    "<objectgroup name='Ground'><object id='1' y='32' width='64' height='8'/></objectgroup>"
    "<objectgroup name='Things'><object id='2' name='Player' x='24' y='32'/>"
    "<object id='3' name='Jumper' x='30' y='24' width='8' height='8' rotation='30'/>"
    "<object id='4' name='Item' gid='3' x='40' y='32'><properties>"
    "<property name='type' value='Key'/><property name='power' type='float' value='80'/>"
    "<property name='to' type='object' value='5'/></properties></object>"
    "<object id='5' name='Track'><polyline points='0,0 20,0 20,9'/></object></objectgroup></map>";

static const char ldtk_project[] =
    "{\"levels\":[{\"pxWid\":64,\"pxHei\":32,\"layerInstances\":[{\"__identifier\":\"Things\","
    "\"entityInstances\":[{\"__identifier\":\"Gate\",\"iid\":\"a\",\"px\":[48,0]},"
    "{\"__identifier\":\"Item\",\"px\":[16,0],\"fieldInstances\":["
    "{\"__identifier\":\"to\",\"__value\":[{\"entityIid\":\"a\"}]},"
    "{\"__identifier\":\"colour\",\"__value\":null},"
    "{\"__identifier\":\"power\",\"__value\":{\"cx\":3,\"cy\":0}}]}]},"
    "{\"__identifier\":\"Tiles\",\"__cWid\":4,\"__cHei\":2,\"intGridCsv\":[0,0,2,0,1,1,2,3]}]}]}";

static void require(bool holds, const SureError *error)
{
    if (!holds) {
        (void)fprintf(stderr, "%s\n", error->message);
        abort();
    }
}

static void play(const SureLevel *level, const SureCharacterFile *file)
{
    SureRules rules;
    SureError error = {0};
    require(sure_rules_prepare(&rules, &file->tuning, 60, &error), &error);
    SureGameDef def = sure_game_def_default(&rules, level->world, level->spawn);
    SureGame game;
    sure_game_init(&game, &def);
    for (int tick = 0; tick < 30; tick++) {
        sure_game_step(&game, &def, (SureButtons){.held = SURE_BUTTON_RIGHT}, NULL);
    }
}

static void try_on(const char *contents, const SureCharacterFile *file, bool mechanics)
{
    SureLevelOptions options = sure_level_options_default();
    options.tiled_project = "";
    options.mechanics = mechanics;
    options.rules = file->rules;
    options.rule_count = file->rule_count;
    SureError error = {0};
    SureLevel *level =
        sure_level_load_memory(contents, strlen(contents), "level", &options, &error);
    require(level || (error.status != SURE_OK && error.message[0]), &error);
    if (level) {
        play(level, file);
    }
    sure_level_destroy(level);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const char heading[] = "[level]\n";
    char contents[2048];
    size_t length = sizeof heading - 1 + size;
    if (length > sizeof contents || memchr(bytes, '[', size)) {
        return -1;
    }
    memcpy(contents, heading, sizeof heading - 1);
    memcpy(contents + sizeof heading - 1, bytes, size);
    SureError error = {0};
    SureCharacterFile *file =
        sure_character_file_load_memory(contents, length, "game.ini", NULL, &error);
    require(file || error.message[0], &error);
    if (file) {
        try_on(text_level, file, true);
        try_on(tiled_map, file, true);
        try_on(tiled_map, file, false);
        try_on(ldtk_project, file, true);
    }
    sure_character_file_destroy(file);
    return 0;
}
