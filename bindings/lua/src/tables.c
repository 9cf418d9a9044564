// `make api` writes this from the headers, by tools/api/lua.py.
#include "tables.h"

// NOLINTBEGIN(bugprone-macro-parentheses,bugprone-sizeof-expression)
// clang-format off
#define AT(type, member) .offset = offsetof(type, member), .size = sizeof(((type *)0)->member)

const Field rect_fields[] = {
    {"x", &number_field, AT(SureRect, x), .writable = true},
    {"width", &number_field, AT(SureRect, width), .writable = true},
    {"height", &number_field, AT(SureRect, height), .writable = true},
    {"y", &rect_y_field, .offset = 0, .writable = true},
    {0},
};

const Field surface_fields[] = {
    {"role", &name_field, AT(SureSurface, role), .writable = true, .names = role_names},
    {"no_drop", &switch_field, AT(SureSurface, no_drop), .writable = true},
    {"layers", &unsigned_field, AT(SureSurface, layers), .writable = true},
    {"tag", &unsigned_field, AT(SureSurface, tag), .writable = true},
    {"friction", &number_field, AT(SureSurface, friction), .writable = true},
    {"conveyor", &number_field, AT(SureSurface, conveyor), .writable = true},
    {0},
};

const Field path_fields[] = {
    {"stops", &points_field, AT(SurePath, stops), .count_offset = offsetof(SurePath, stop_count)},
    {"speed", &number_field, AT(SurePath, speed), .writable = true},
    {"pause", &number_field, AT(SurePath, pause), .writable = true},
    {"loop", &switch_field, AT(SurePath, loop), .writable = true},
    {0},
};

const Field body_def_fields[] = {
    {"shape", &name_field, AT(SureBodyDef, shape), .writable = true, .names = body_shape_names},
    {"width", &number_field, AT(SureBodyDef, width), .writable = true},
    {"height", &number_field, AT(SureBodyDef, height), .writable = true},
    {"max_slope", &number_field, AT(SureBodyDef, max_slope), .writable = true},
    {"snap", &number_field, AT(SureBodyDef, snap), .writable = true},
    {"step_up", &number_field, AT(SureBodyDef, step_up), .writable = true},
    {"corner_correction", &number_field, AT(SureBodyDef, corner_correction), .writable = true},
    {"ledge_assist", &number_field, AT(SureBodyDef, ledge_assist), .writable = true},
    {"crush_escape", &number_field, AT(SureBodyDef, crush_escape), .writable = true},
    {"constant_speed", &switch_field, AT(SureBodyDef, constant_speed), .writable = true},
    {"mask", &unsigned_field, AT(SureBodyDef, mask), .writable = true},
    {"push_speed", &number_field, AT(SureBodyDef, push_speed), .writable = true},
    {0},
};

const Field item_fields[] = {
    {"is_grid", &switch_field, AT(SureItem, is_grid)},
    {"x", &number_field, AT(SureItem, bounds.x)},
    {"width", &number_field, AT(SureItem, bounds.width)},
    {"height", &number_field, AT(SureItem, bounds.height)},
    {"period", &number_field, AT(SureItem, period)},
    {"y", &rect_y_field, AT(SureItem, bounds)},
    {0},
};

const Field piece_fields[] = {
    {"id", &id_field, AT(SurePiece, id)},
    {"player", &player_field, AT(SurePiece, id)},
    {"column", &column_field, .offset = 0},
    {"row", &row_field, .offset = 0},
    {"role", &name_field, AT(SurePiece, role), .names = role_names},
    {"tag", &unsigned_field, AT(SurePiece, tag)},
    {0},
};

const Field hit_fields[] = {
    {"id", &id_field, AT(SureHit, piece.id)},
    {"player", &player_field, AT(SureHit, piece.id)},
    {"column", &column_field, AT(SureHit, piece)},
    {"row", &row_field, AT(SureHit, piece)},
    {"role", &name_field, AT(SureHit, piece.role), .names = role_names},
    {"tag", &unsigned_field, AT(SureHit, piece.tag)},
    {"fraction", &number_field, AT(SureHit, fraction)},
    {"x", &number_field, AT(SureHit, position.x)},
    {"y", &y_field, AT(SureHit, position.y)},
    {"normal_x", &number_field, AT(SureHit, normal.x)},
    {"normal_y", &y_field, AT(SureHit, normal.y)},
    {0},
};

const Field meeting_fields[] = {
    {"fraction", &number_field, AT(SureHit, fraction)},
    {"x", &number_field, AT(SureHit, position.x)},
    {"y", &y_field, AT(SureHit, position.y)},
    {"normal_x", &number_field, AT(SureHit, normal.x)},
    {"normal_y", &y_field, AT(SureHit, normal.y)},
    {0},
};

const Field area_fields[] = {
    {"id", &id_field, AT(SureOverlap, piece.id)},
    {"player", &player_field, AT(SureOverlap, piece.id)},
    {"column", &column_field, AT(SureOverlap, piece)},
    {"row", &row_field, AT(SureOverlap, piece)},
    {"role", &name_field, AT(SureOverlap, piece.role), .names = role_names},
    {"tag", &unsigned_field, AT(SureOverlap, piece.tag)},
    {"x", &number_field, AT(SureOverlap, bounds.x)},
    {"width", &number_field, AT(SureOverlap, bounds.width)},
    {"height", &number_field, AT(SureOverlap, bounds.height)},
    {"y", &rect_y_field, AT(SureOverlap, bounds)},
    {0},
};

const Field contact_fields[] = {
    {"id", &id_field, AT(SureContact, piece.id)},
    {"player", &player_field, AT(SureContact, piece.id)},
    {"column", &column_field, AT(SureContact, piece)},
    {"row", &row_field, AT(SureContact, piece)},
    {"role", &name_field, AT(SureContact, piece.role), .names = role_names},
    {"tag", &unsigned_field, AT(SureContact, piece.tag)},
    {"x", &number_field, AT(SureContact, position.x)},
    {"y", &y_field, AT(SureContact, position.y)},
    {"normal_x", &number_field, AT(SureContact, normal.x)},
    {"normal_y", &y_field, AT(SureContact, normal.y)},
    {"speed", &number_field, AT(SureContact, speed)},
    {"side", &name_field, AT(SureContact, side), .names = side_names},
    {0},
};

const Field zone_fields[] = {
    {"id", &id_field, AT(SureZoneTouch, piece.id)},
    {"player", &player_field, AT(SureZoneTouch, piece.id)},
    {"column", &column_field, AT(SureZoneTouch, piece)},
    {"row", &row_field, AT(SureZoneTouch, piece)},
    {"role", &name_field, AT(SureZoneTouch, piece.role), .names = role_names},
    {"tag", &unsigned_field, AT(SureZoneTouch, piece.tag)},
    {"x", &number_field, AT(SureZoneTouch, bounds.x)},
    {"width", &number_field, AT(SureZoneTouch, bounds.width)},
    {"height", &number_field, AT(SureZoneTouch, bounds.height)},
    {"entered", &switch_field, AT(SureZoneTouch, entered)},
    {"left", &switch_field, AT(SureZoneTouch, left)},
    {"y", &rect_y_field, AT(SureZoneTouch, bounds)},
    {0},
};

const Field floor_fields[] = {
    {"role", &name_field, AT(SureFloor, surface.role), .names = role_names},
    {"no_drop", &switch_field, AT(SureFloor, surface.no_drop)},
    {"layers", &unsigned_field, AT(SureFloor, surface.layers)},
    {"tag", &unsigned_field, AT(SureFloor, surface.tag)},
    {"friction", &number_field, AT(SureFloor, surface.friction)},
    {"conveyor", &number_field, AT(SureFloor, surface.conveyor)},
    {"vx", &number_field, AT(SureFloor, velocity.x)},
    {"vy", &y_field, AT(SureFloor, velocity.y)},
    {0},
};

const Field motion_fields[] = {
    {"x", &number_field, AT(SureMover, position.x)},
    {"y", &y_field, AT(SureMover, position.y)},
    {"vx", &number_field, AT(SureMover, velocity.x)},
    {"vy", &y_field, AT(SureMover, velocity.y)},
    {"floor_normal_x", &number_field, AT(SureMover, floor_normal.x)},
    {"floor_normal_y", &y_field, AT(SureMover, floor_normal.y)},
    {"floor", &id_field, AT(SureMover, floor)},
    {"floor_player", &player_field, AT(SureMover, floor)},
    {"floor_tag", &unsigned_field, AT(SureMover, floor_tag)},
    {"floor_tile", &tile_field, AT(SureMover, floor_tile)},
    {"on_floor", &bit_field, AT(SureMover, flags), .mask = SURE_MOVER_ON_FLOOR},
    {"wall_left", &bit_field, AT(SureMover, flags), .mask = SURE_MOVER_WALL_LEFT},
    {"wall_right", &bit_field, AT(SureMover, flags), .mask = SURE_MOVER_WALL_RIGHT},
    {"on_ceiling", &bit_field, AT(SureMover, flags), .mask = SURE_MOVER_ON_CEILING},
    {"on_one_way", &bit_field, AT(SureMover, flags), .mask = SURE_MOVER_ON_ONE_WAY},
    {"riding", &bit_field, AT(SureMover, flags), .mask = SURE_MOVER_RIDING},
    {"slippery", &bit_field, AT(SureMover, flags), .mask = SURE_MOVER_SLIPPERY},
    {"stuck", &bit_field, AT(SureMover, flags), .mask = SURE_MOVER_STUCK},
    {"crushed", &bit_field, AT(SureMover, flags), .mask = SURE_MOVER_CRUSHED},
    {"on_wall", &bit_field, AT(SureMover, flags), .mask = SURE_MOVER_ON_WALL},
    {0},
};

const Field move_result_fields[] = {
    {"moved_out", &bit_field, AT(SureMoveResult, flags), .mask = SURE_MOVED_OUT},
    {"moved_up_step", &bit_field, AT(SureMoveResult, flags), .mask = SURE_MOVED_UP_STEP},
    {"moved_round_corner", &bit_field, AT(SureMoveResult, flags), .mask = SURE_MOVED_ROUND_CORNER},
    {"moved_onto_ledge", &bit_field, AT(SureMoveResult, flags), .mask = SURE_MOVED_ONTO_LEDGE},
    {"moved_clear", &bit_field, AT(SureMoveResult, flags), .mask = SURE_MOVED_CLEAR},
    {"moved_short", &bit_field, AT(SureMoveResult, flags), .mask = SURE_MOVED_SHORT},
    {"moved_more_contacts", &bit_field, AT(SureMoveResult, flags), .mask = SURE_MOVED_MORE_CONTACTS},
    {"moved_more_zones", &bit_field, AT(SureMoveResult, flags), .mask = SURE_MOVED_MORE_ZONES},
    {"moved_bad_input", &bit_field, AT(SureMoveResult, flags), .mask = SURE_MOVED_BAD_INPUT},
    {"landing_speed", &number_field, AT(SureMoveResult, landing_speed)},
    {0},
};

const Field game_state_fields[] = {
    {"impulse_x", &number_field, AT(SureGame, hero.impulse.x)},
    {"impulse_y", &y_field, AT(SureGame, hero.impulse.y)},
    {"inherited", &number_field, AT(SureGame, hero.inherited)},
    {"crouched", &bit_field, AT(SureGame, hero.flags), .mask = SURE_CHARACTER_CROUCHED},
    {"climbing", &bit_field, AT(SureGame, hero.flags), .mask = SURE_CHARACTER_CLIMBING},
    {"dashing", &bit_field, AT(SureGame, hero.flags), .mask = SURE_CHARACTER_DASHING},
    {"no_slide", &bit_field, AT(SureGame, hero.flags), .mask = SURE_CHARACTER_NO_SLIDE},
    {"no_wall_jump", &bit_field, AT(SureGame, hero.flags), .mask = SURE_CHARACTER_NO_WALL_JUMP},
    {"thrown", &bit_field, AT(SureGame, hero.flags), .mask = SURE_CHARACTER_THROWN},
    {"coyote", &unsigned_field, AT(SureGame, hero.coyote)},
    {"buffer", &unsigned_field, AT(SureGame, hero.buffer)},
    {"wall_coyote", &unsigned_field, AT(SureGame, hero.wall_coyote)},
    {"wall_lock", &unsigned_field, AT(SureGame, hero.wall_lock)},
    {"dash", &unsigned_field, AT(SureGame, hero.dash)},
    {"dash_cooldown", &unsigned_field, AT(SureGame, hero.dash_cooldown)},
    {"state", &state_field, AT(SureGame, hero.state)},
    {"facing", &signed_field, AT(SureGame, hero.facing)},
    {"wall", &signed_field, AT(SureGame, hero.wall)},
    {"air_jumps_used", &unsigned_field, AT(SureGame, hero.air_jumps_used)},
    {"dashes_used", &unsigned_field, AT(SureGame, hero.dashes_used)},
    {"lock", &unsigned_field, AT(SureGame, hero.lock)},
    {"doing_hang", &bit_field, AT(SureGame, hero.doing), .mask = SURE_DOING_HANG},
    {"doing_ledge_climb", &bit_field, AT(SureGame, hero.doing), .mask = SURE_DOING_LEDGE_CLIMB},
    {"doing_dive", &bit_field, AT(SureGame, hero.doing), .mask = SURE_DOING_DIVE},
    {"doing_swim", &bit_field, AT(SureGame, hero.doing), .mask = SURE_DOING_SWIM},
    {"doing_push", &bit_field, AT(SureGame, hero.doing), .mask = SURE_DOING_PUSH},
    {"jump_hold", &unsigned_field, AT(SureGame, hero.jump_hold)},
    {"gravity", &name_field, AT(SureGame, hero.gravity), .names = gravity_names},
    {"dash_y", &signed_field, AT(SureGame, hero.dash_y)},
    {"ledge", &id_field, AT(SureGame, hero.ledge)},
    {"grip_x", &number_field, AT(SureGame, hero.grip.x)},
    {"grip_y", &y_field, AT(SureGame, hero.grip.y)},
    {"respawn_x", &number_field, AT(SureGame, respawn.x)},
    {"respawn_y", &y_field, AT(SureGame, respawn.y)},
    {"tick", &signed_field, AT(SureGame, tick)},
    {"pickups", &unsigned_field, AT(SureGame, level.pickups)},
    {0},
};

const Field step_result_fields[] = {
    {"helped_coyote", &bit_field, AT(SureStepResult, helped), .mask = SURE_HELPED_COYOTE},
    {"helped_buffer", &bit_field, AT(SureStepResult, helped), .mask = SURE_HELPED_BUFFER},
    {"helped_corner", &bit_field, AT(SureStepResult, helped), .mask = SURE_HELPED_CORNER},
    {"helped_ledge", &bit_field, AT(SureStepResult, helped), .mask = SURE_HELPED_LEDGE},
    {"previous_state", &state_field, AT(SureStepResult, previous_state)},
    {"state_changed", &switch_field, AT(SureStepResult, state_changed)},
    {"out_of_timers", &switch_field, AT(SureStepResult, things.out_of_timers)},
    {0},
};

const Field step_fields[] = {
    {"tick", &signed_field, AT(SureStep, tick)},
    {"axis", &number_field, AT(SureStep, axis)},
    {"run_speed", &number_field, AT(SureStep, run_speed), .writable = true},
    {"gravity_scale", &number_field, AT(SureStep, gravity_scale), .writable = true},
    {"max_fall_speed", &number_field, AT(SureStep, max_fall_speed), .writable = true},
    {"steered", &switch_field, AT(SureStep, steered), .writable = true},
    {"state", &state_field, AT(SureStep, state), .writable = true},
    {0},
};

const Field thing_fields[] = {
    {"kind", &name_field, AT(SureThing, kind), .names = thing_kind_names},
    {"entity", &index_field, AT(SureThing, entity)},
    {0},
};

const Field setting_fields[] = {
    {"key", &text_field, AT(SureThingSetting, key)},
    {"type", &name_field, AT(SureThingSetting, type), .names = thing_setting_type_names},
    {"unit", &text_field, AT(SureThingSetting, unit)},
    {"min", &number_field, AT(SureThingSetting, min)},
    {"max", &number_field, AT(SureThingSetting, max)},
    {"help", &text_field, AT(SureThingSetting, help)},
    {0},
};

const Field thing_state_fields[] = {
    {"present", &switch_field, AT(SureThingState, present)},
    {"active", &switch_field, AT(SureThingState, active)},
    {"timer", &number_field, AT(SureThingState, timer)},
    {0},
};

const Field happening_fields[] = {
    {"event", &name_field, AT(SureHappening, event), .names = thing_event_names},
    {"entity", &index_field, AT(SureHappening, entity)},
    {"id", &id_field, AT(SureHappening, thing)},
    {0},
};

const Field tunable_fields[] = {
    {"key", &text_field, AT(SureTunable, key)},
    {"section", &text_field, AT(SureTunable, section)},
    {"name", &text_field, AT(SureTunable, name)},
    {"type", &name_field, AT(SureTunable, type), .names = tunable_type_names},
    {"scales", &switch_field, AT(SureTunable, scales)},
    {"unit", &text_field, AT(SureTunable, unit)},
    {"slider_min", &number_field, AT(SureTunable, slider_min)},
    {"slider_max", &number_field, AT(SureTunable, slider_max)},
    {"min", &number_field, AT(SureTunable, min)},
    {"max", &number_field, AT(SureTunable, max)},
    {"help", &text_field, AT(SureTunable, help)},
    {"needs", &text_field, AT(SureTunable, needs)},
    {"rival", &text_field, AT(SureTunable, rival)},
    {0},
};

const Field level_fields[] = {
    {"format", &text_field, AT(SureLevel, format)},
    {"version", &text_field, AT(SureLevel, version)},
    {"x", &number_field, AT(SureLevel, bounds.x)},
    {"width", &number_field, AT(SureLevel, bounds.width)},
    {"height", &number_field, AT(SureLevel, bounds.height)},
    {"tile_width", &number_field, AT(SureLevel, tile_size.x)},
    {"tile_height", &number_field, AT(SureLevel, tile_size.y)},
    {"background", &color_field, AT(SureLevel, background)},
    {"spawn_x", &number_field, AT(SureLevel, spawn.x)},
    {"spawn_y", &y_field, AT(SureLevel, spawn.y)},
    {"spawn_reason", &text_field, AT(SureLevel, spawn_reason)},
    {"spawn_guessed", &switch_field, AT(SureLevel, spawn_guessed)},
    {"goals", &records_field, AT(SureLevel, goals), .count_offset = offsetof(SureLevel, goal_count), .item = rect_fields, .item_size = sizeof(SureRect)},
    {"rooms", &records_field, AT(SureLevel, rooms), .count_offset = offsetof(SureLevel, room_count), .item = room_fields, .item_size = sizeof(SureRoom)},
    {"entities", &records_field, AT(SureLevel, entities), .count_offset = offsetof(SureLevel, entity_count), .item = entity_fields, .item_size = sizeof(SureEntity)},
    {"images", &records_field, AT(SureLevel, images), .count_offset = offsetof(SureLevel, image_count), .item = image_fields, .item_size = sizeof(SureImage)},
    {"layers", &records_field, AT(SureLevel, layers), .count_offset = offsetof(SureLevel, layer_count), .item = layer_fields, .item_size = sizeof(SureLayer)},
    {"decisions", &records_field, AT(SureLevel, decisions), .count_offset = offsetof(SureLevel, decision_count), .item = decision_fields, .item_size = sizeof(SureDecision)},
    {"goal_is_all", &switch_field, AT(SureLevel, goal_is_all)},
    {"stage", &text_field, AT(SureLevel, stage)},
    {"name", &text_field, AT(SureLevel, name)},
    {"options", &text_field, AT(SureLevel, options)},
    {"y", &rect_y_field, AT(SureLevel, bounds)},
    {0},
};
_Static_assert(sizeof(SureRect) <= MOST_ITEM_SIZE, "it is copied");
_Static_assert(sizeof(SureRoom) <= MOST_ITEM_SIZE, "it is copied");
_Static_assert(sizeof(SureEntity) <= MOST_ITEM_SIZE, "it is copied");
_Static_assert(sizeof(SureImage) <= MOST_ITEM_SIZE, "it is copied");
_Static_assert(sizeof(SureLayer) <= MOST_ITEM_SIZE, "it is copied");
_Static_assert(sizeof(SureDecision) <= MOST_ITEM_SIZE, "it is copied");

const Field room_fields[] = {
    {"name", &text_field, AT(SureRoom, name)},
    {"world", &text_field, AT(SureRoom, world)},
    {"x", &number_field, AT(SureRoom, bounds.x)},
    {"width", &number_field, AT(SureRoom, bounds.width)},
    {"height", &number_field, AT(SureRoom, bounds.height)},
    {"depth", &signed_field, AT(SureRoom, depth)},
    {"loaded", &switch_field, AT(SureRoom, loaded)},
    {"properties", &properties_field, AT(SureRoom, properties), .count_offset = offsetof(SureRoom, property_count)},
    {"y", &rect_y_field, AT(SureRoom, bounds)},
    {0},
};

const Field entity_fields[] = {
    {"name", &text_field, AT(SureEntity, name)},
    {"type", &text_field, AT(SureEntity, type)},
    {"id", &text_field, AT(SureEntity, id)},
    {"layer", &text_field, AT(SureEntity, layer)},
    {"tags", &texts_field, AT(SureEntity, tags), .count_offset = offsetof(SureEntity, tag_count)},
    {"properties", &properties_field, AT(SureEntity, properties), .count_offset = offsetof(SureEntity, property_count)},
    {"points", &points_field, AT(SureEntity, points), .count_offset = offsetof(SureEntity, point_count)},
    {"meaning", &name_field, AT(SureEntity, meaning), .names = meaning_names},
    {"position_x", &number_field, AT(SureEntity, position.x)},
    {"position_y", &y_field, AT(SureEntity, position.y)},
    {"x", &number_field, AT(SureEntity, bounds.x)},
    {"width", &number_field, AT(SureEntity, bounds.width)},
    {"height", &number_field, AT(SureEntity, bounds.height)},
    {"rotation", &number_field, AT(SureEntity, rotation)},
    {"shape", &id_field, AT(SureEntity, shape)},
    {"drawn", &switch_field, AT(SureEntity, drawn)},
    {"thing", &id_field, AT(SureEntity, thing)},
    {"y", &rect_y_field, AT(SureEntity, bounds)},
    {0},
};

const Field image_fields[] = {
    {"path", &text_field, AT(SureImage, path)},
    {"key", &color_field, AT(SureImage, key)},
    {"missing", &switch_field, AT(SureImage, missing)},
    {0},
};

const Field layer_fields[] = {
    {"name", &text_field, AT(SureLayer, name)},
    {"tint", &color_field, AT(SureLayer, tint)},
    {"parallax_x", &number_field, AT(SureLayer, parallax.x)},
    {"parallax_y", &number_field, AT(SureLayer, parallax.y)},
    {"anchor_x", &number_field, AT(SureLayer, anchor.x)},
    {"anchor_y", &y_field, AT(SureLayer, anchor.y)},
    {"repeat_x", &number_field, AT(SureLayer, repeat.x)},
    {"repeat_y", &number_field, AT(SureLayer, repeat.y)},
    {"in_front", &switch_field, AT(SureLayer, in_front)},
    {"clip_x", &number_field, AT(SureLayer, clip.x)},
    {"clip_width", &number_field, AT(SureLayer, clip.width)},
    {"clip_height", &number_field, AT(SureLayer, clip.height)},
    {"clip_y", &rect_y_field, AT(SureLayer, clip)},
    {0},
};

const Field decision_fields[] = {
    {"layer", &text_field, AT(SureDecision, layer)},
    {"subject", &text_field, AT(SureDecision, subject)},
    {"reason", &text_field, AT(SureDecision, reason)},
    {"meaning", &name_field, AT(SureDecision, meaning), .names = meaning_names},
    {"count", &signed_field, AT(SureDecision, count)},
    {0},
};

const Field sprite_fields[] = {
    {"image", &index_field, AT(SureSprite, image)},
    {"color", &color_field, AT(SureSprite, color)},
    {"source_x", &number_field, AT(SureSprite, source.x)},
    {"source_y", &number_field, AT(SureSprite, source.y)},
    {"source_width", &number_field, AT(SureSprite, source.width)},
    {"source_height", &number_field, AT(SureSprite, source.height)},
    {"x", &number_field, AT(SureSprite, destination.x)},
    {"width", &number_field, AT(SureSprite, destination.width)},
    {"height", &number_field, AT(SureSprite, destination.height)},
    {"flip_x", &switch_field, AT(SureSprite, flip_x)},
    {"flip_y", &switch_field, AT(SureSprite, flip_y)},
    {"rotation", &number_field, AT(SureSprite, rotation)},
    {"entity", &index_field, AT(SureSprite, entity)},
    {"platform", &id_field, AT(SureSprite, platform)},
    {"thing", &id_field, AT(SureSprite, thing)},
    {"y", &rect_y_field, AT(SureSprite, destination)},
    {0},
};

const Field placed_sprite_fields[] = {
    {"image", &index_field, AT(SureSprite, image)},
    {"color", &color_field, AT(SureSprite, color)},
    {"source_x", &number_field, AT(SureSprite, source.x)},
    {"source_y", &number_field, AT(SureSprite, source.y)},
    {"source_width", &number_field, AT(SureSprite, source.width)},
    {"source_height", &number_field, AT(SureSprite, source.height)},
    {"x", &number_field, AT(SureSprite, destination.x)},
    {"width", &number_field, AT(SureSprite, destination.width)},
    {"height", &number_field, AT(SureSprite, destination.height)},
    {"flip_x", &switch_field, AT(SureSprite, flip_x)},
    {"flip_y", &switch_field, AT(SureSprite, flip_y)},
    {"rotation", &number_field, AT(SureSprite, rotation)},
    {"frames", &records_field, AT(SureSprite, frames), .count_offset = offsetof(SureSprite, frame_count), .item = sprite_frame_fields, .item_size = sizeof(SureSpriteFrame)},
    {"entity", &index_field, AT(SureSprite, entity)},
    {"platform", &id_field, AT(SureSprite, platform)},
    {"thing", &id_field, AT(SureSprite, thing)},
    {"y", &rect_y_field, AT(SureSprite, destination)},
    {0},
};
_Static_assert(sizeof(SureSpriteFrame) <= MOST_ITEM_SIZE, "it is copied");

const Field sprite_frame_fields[] = {
    {"image", &index_field, AT(SureSpriteFrame, image)},
    {"source_x", &number_field, AT(SureSpriteFrame, source.x)},
    {"source_y", &number_field, AT(SureSpriteFrame, source.y)},
    {"source_width", &number_field, AT(SureSpriteFrame, source.width)},
    {"source_height", &number_field, AT(SureSpriteFrame, source.height)},
    {"duration", &number_field, AT(SureSpriteFrame, duration)},
    {0},
};

const Field pose_fields[] = {
    {"x", &number_field, AT(SurePose, destination.x), .writable = true},
    {"width", &number_field, AT(SurePose, destination.width), .writable = true},
    {"height", &number_field, AT(SurePose, destination.height), .writable = true},
    {"flip_x", &switch_field, AT(SurePose, flip_x), .writable = true},
    {"rotation", &number_field, AT(SurePose, rotation), .writable = true},
    {"y", &rect_y_field, AT(SurePose, destination), .writable = true},
    {0},
};

const Field frame_fields[] = {
    {"source_x", &number_field, AT(SureFrame, source.x), .writable = true},
    {"source_y", &number_field, AT(SureFrame, source.y), .writable = true},
    {"source_width", &number_field, AT(SureFrame, source.width), .writable = true},
    {"source_height", &number_field, AT(SureFrame, source.height), .writable = true},
    {"offset_x", &number_field, AT(SureFrame, offset.x), .writable = true},
    {"offset_y", &number_field, AT(SureFrame, offset.y), .writable = true},
    {"duration", &number_field, AT(SureFrame, duration), .writable = true},
    {0},
};

const Field clip_fields[] = {
    {"name", &text_field, AT(SureClip, name), .writable = true},
    {"first", &index_field, AT(SureClip, first), .writable = true},
    {"count", &signed_field, AT(SureClip, count), .writable = true},
    {"order", &name_field, AT(SureClip, order), .writable = true, .names = clip_order_names},
    {"repeats", &signed_field, AT(SureClip, repeat), .writable = true},
    {0},
};

const Field playing_fields[] = {
    {"clip", &index_field, AT(SureAnimator, clip)},
    {"time", &number_field, AT(SureAnimator, time), .writable = true},
    {0},
};

const Field camera_settings_fields[] = {
    {"offset_x", &number_field, AT(SureCamera, def.offset.x), .writable = true},
    {"offset_y", &y_field, AT(SureCamera, def.offset.y), .writable = true},
    {"smoothing", &number_field, AT(SureCamera, def.smoothing), .writable = true},
    {"dead_zone_width", &number_field, AT(SureCamera, def.dead_zone.x), .writable = true},
    {"dead_zone_height", &number_field, AT(SureCamera, def.dead_zone.y), .writable = true},
    {"look_ahead", &number_field, AT(SureCamera, def.look_ahead), .writable = true},
    {"margin", &number_field, AT(SureCamera, def.margin), .writable = true},
    {"min_zoom", &number_field, AT(SureCamera, def.min_zoom), .writable = true},
    {"body_width", &number_field, AT(SureCamera, def.body.x), .writable = true},
    {"body_height", &number_field, AT(SureCamera, def.body.y), .writable = true},
    {"gravity", &name_field, AT(SureCamera, def.gravity), .writable = true, .names = gravity_names},
    {"width", &number_field, AT(SureCamera, size.x), .writable = true},
    {"height", &number_field, AT(SureCamera, size.y), .writable = true},
    {0},
};

const Field target_fields[] = {
    {"x", &number_field, AT(SureCameraTarget, position.x), .writable = true},
    {"y", &y_field, AT(SureCameraTarget, position.y), .writable = true},
    {"vx", &number_field, AT(SureCameraTarget, velocity.x), .writable = true},
    {"vy", &y_field, AT(SureCameraTarget, velocity.y), .writable = true},
    {0},
};

const Field clock_fields[] = {
    {"tick_rate", &signed_field, AT(SureClock, tick_rate)},
    {"paused", &switch_field, AT(SureClock, paused), .writable = true},
    {"speed", &number_field, AT(SureClock, speed), .writable = true},
    {"max_frame", &number_field, AT(SureClock, max_frame), .writable = true},
    {0},
};

const Field bindings_fields[] = {
    {"dead_zone", &number_field, AT(SureBindings, dead_zone), .writable = true},
    {0},
};

const char *const body_shape_names[] = {
    "capsule", "box", NULL
};

const char *const button_names[] = {
    "left", "right", "up", "down", "jump", "up_jump", "dash", "sprint", "user1", "user2", "user3",
    "user4", "user5", "user6", "user7", "user8", NULL
};

const char *const clip_order_names[] = {
    "forward", "reverse", "ping_pong", "ping_pong_reverse", NULL
};

const char *const geometry_type_names[] = {
    "box", "polygon", "polyline", "circle", NULL
};

const char *const gravity_names[] = {
    "down", "up", "left", "right", NULL
};

const char *const meaning_names[] = {
    "ignored", "solid", "one-way", "ladder", "hazard", "goal", "checkpoint", "spawn", "pickup",
    "key", "door", "switch", "spring", "crumble", "breakable", "refill", "water", "wind", "gravity",
    "portal", "enemy", "crate", NULL
};

const char *const role_names[] = {
    "solid", "one_way", "ladder", "hazard", "goal", "checkpoint", "zone", NULL
};

const char *const side_names[] = {
    "floor", "wall", "ceiling", NULL
};

const char *const state_names[] = {
    "idle", "run", "jump", "fall", "wall_slide", "dash", "climb", "crouch", "hang", "glide", "dive",
    "swim", NULL
};

const char *const thing_event_names[] = {
    "pickup", "switch", "spring", "crumble", "break", "refill", "portal", "stomp", NULL
};

const char *const thing_kind_names[] = {
    "plain", "pickup", "key", "door", "switch", "spring", "crumble", "breakable", "refill", "water",
    "wind", "gravity", "portal", "enemy", "crate", NULL
};

const char *const thing_setting_type_names[] = {
    "number", "switch", "flag", "direction", "break_by", "place", NULL
};

const char *const tile_names[] = {
    "empty", "solid", "one_way", "slope_up", "slope_down", "ladder", "hazard", "goal", "checkpoint",
    NULL
};

const char *const tunable_type_names[] = {
    "number", "integer", "switch", "choice", NULL
};

const char *const preset_names[] = {
    "snappy", "momentum", "agile", "acrobat", NULL
};

const char *const event_names[] = {
    "jump", "air_jump", "wall_jump", "land", "leave", "wall", "ceiling", "stuck", "crush",
    "wall_slide", "dash", "dash_end", "climb", "climb_end", "crouch", "stand", "impulse",
    "zone_enter", "zone_exit", "checkpoint", "goal", "hazard", "pit", "respawn", "thing", "user1",
    "user2", "user3", "user4", "hang", "hang_end", "ledge_climb", "glide", "glide_end", "dive",
    "dive_end", "swim", "swim_end", "stroke", "flip", "push", NULL
};

const NameList name_lists[] = {
    {"buttons", button_names},
    {"events", event_names},
    {"gravities", gravity_names},
    {"roles", role_names},
    {"meanings", meaning_names},
    {"states", state_names},
    {"thing_events", thing_event_names},
    {"tiles", tile_names},
    {0},
};

const Constant constants[] = {
    {"MAX_COORDINATE", SURE_MAX_COORDINATE},
    {"MAX_TICK_RATE", SURE_MAX_TICK_RATE},
    {"MAX_SPIN", SURE_MAX_SPIN},
    {"MAX_TILE_KINDS", SURE_MAX_TILE_KINDS},
    {"MAX_TURNED_POINTS", SURE_MAX_TURNED_POINTS},
    {"MAX_SPEED", SURE_MAX_SPEED},
    {"MAX_CONTACTS", SURE_MAX_CONTACTS},
    {"MAX_ZONES", SURE_MAX_ZONES},
    {"MAX_VANISHING_THINGS", SURE_MAX_VANISHING_THINGS},
    {"MAX_FLAGS", SURE_MAX_FLAGS},
    {"MAX_TIMERS", SURE_MAX_TIMERS},
    {"MAX_CRATES", SURE_MAX_CRATES},
    {"MAX_HAPPENINGS", SURE_MAX_HAPPENINGS},
    {"OWN_NUMBERS", SURE_OWN_NUMBERS},
    {"MAX_CROWD_PLAYERS", SURE_MAX_CROWD_PLAYERS},
    {"MAX_REPLAY_TICKS", SURE_MAX_REPLAY_TICKS},
    {"MAX_REPLAY_PLAYERS", SURE_MAX_REPLAY_PLAYERS},
    {"MAX_LEVEL_CELLS", SURE_MAX_LEVEL_CELLS},
    {0},
};
// clang-format on
// NOLINTEND(bugprone-macro-parentheses,bugprone-sizeof-expression)
