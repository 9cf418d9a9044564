// `make api` writes this from the headers, by tools/api/lua.py.
#ifndef SUREFOOT_LUA_TABLES_H
#define SUREFOOT_LUA_TABLES_H

#include "records.h"

// clang-format off
// The keys of a table that a script gives.
#define BUTTON_KEYS "left right up down jump up_jump dash sprint user1 user2 user3 user4 user5 user6 user7 " \
    "user8"
#define SURFACE_KEYS "role no_drop layers tag friction conveyor"
#define PATH_KEYS "speed pause loop"
#define BODY_DEF_KEYS "shape width height max_slope snap step_up corner_correction ledge_assist crush_escape " \
    "constant_speed mask push_speed"
#define POSE_KEYS "x y width height flip_x rotation"
#define FRAME_KEYS "source_x source_y source_width source_height offset_x offset_y duration"
#define CLIP_KEYS "name first count order repeats"
#define CAMERA_SETTINGS_KEYS "offset_x offset_y smoothing dead_zone_width dead_zone_height look_ahead margin min_zoom " \
    "body_width body_height gravity width height"
#define TARGET_KEYS "x y vx vy"

extern const Field rect_fields[];
extern const Field surface_fields[];
extern const Field path_fields[];
extern const Field body_def_fields[];
extern const Field item_fields[];
extern const Field piece_fields[];
extern const Field hit_fields[];
extern const Field meeting_fields[];
extern const Field area_fields[];
extern const Field contact_fields[];
extern const Field zone_fields[];
extern const Field floor_fields[];
extern const Field motion_fields[];
extern const Field move_result_fields[];
extern const Field game_state_fields[];
extern const Field step_result_fields[];
extern const Field step_fields[];
extern const Field thing_fields[];
extern const Field setting_fields[];
extern const Field thing_state_fields[];
extern const Field happening_fields[];
extern const Field tunable_fields[];
extern const Field level_fields[];
extern const Field room_fields[];
extern const Field entity_fields[];
extern const Field image_fields[];
extern const Field layer_fields[];
extern const Field decision_fields[];
extern const Field sprite_fields[];
extern const Field placed_sprite_fields[];
extern const Field sprite_frame_fields[];
extern const Field pose_fields[];
extern const Field frame_fields[];
extern const Field clip_fields[];
extern const Field playing_fields[];
extern const Field camera_settings_fields[];
extern const Field target_fields[];
extern const Field clock_fields[];
extern const Field bindings_fields[];

// Each list ends with NULL.
extern const char *const body_shape_names[];
extern const char *const button_names[];
extern const char *const clip_order_names[];
extern const char *const geometry_type_names[];
extern const char *const gravity_names[];
extern const char *const meaning_names[];
extern const char *const role_names[];
extern const char *const side_names[];
extern const char *const state_names[];
extern const char *const thing_event_names[];
extern const char *const thing_kind_names[];
extern const char *const thing_setting_type_names[];
extern const char *const tile_names[];
extern const char *const tunable_type_names[];
extern const char *const preset_names[];
extern const char *const event_names[];
extern const NameList name_lists[];
extern const Constant constants[];
// clang-format on

#endif
