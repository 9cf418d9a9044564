// The types of the functions that the package calls. `make api` writes this file from the headers.

// A struct is passed by its address, and the function may write over it. One that is returned goes
// to the address that is passed first.

/**
 * @typedef {object} CoreFunctions
 * @property {() => number} sure_version
 * @property {(returned: number) => void} sure_body_def_default
 * @property {(body: number, def: number, tickRate: number, error: number) => number}
 *   sure_body_prepare
 * @property {(animator: number, sheet: number, name: number) => void} sure_animator_play
 * @property {(animator: number, seconds: number) => void} sure_animator_advance
 * @property {(animator: number, sheet: number) => number} sure_animator_frame
 * @property {(animator: number, sheet: number) => number} sure_animator_finished
 * @property {(returned: number, frame: number, feet: number, facing: number, gravity: number,
 *   scale: number) => void} sure_frame_pose
 * @property {(returned: number, held: number, stick: number) => void} sure_buttons
 * @property {(returned: number, width: number, height: number) => void} sure_camera_default
 * @property {(camera: number, targets: number, count: number) => void} sure_camera_snap
 * @property {(camera: number, targets: number, count: number, seconds: number) => void}
 *   sure_camera_follow
 * @property {(camera: number, rooms: number, count: number, target: number, seconds: number) =>
 *   void} sure_camera_enter_room
 * @property {(camera: number, pixels: number, seconds: number) => void} sure_camera_shake
 * @property {(returned: number, camera: number, alpha: number) => void} sure_camera_view
 * @property {(returned: number, camera: number, alpha: number, zoom: number, feet: number) => void}
 *   sure_camera_pixel_view
 * @property {(returned: number, x: number, y: number, width: number, height: number) => void}
 *   sure_box
 * @property {(returned: number, points: number, count: number) => void} sure_polygon
 * @property {(returned: number, points: number, count: number) => void} sure_polyline
 * @property {(returned: number, x: number, y: number, radius: number) => void} sure_circle
 * @property {(returned: number, geometry: number) => void} sure_shape_def_default
 * @property {(returned: number) => void} sure_tile_def_default
 * @property {(returned: number, columns: number, rows: number) => void} sure_grid_def_default
 * @property {(returned: number) => void} sure_world_def_default
 * @property {(def: number, error: number) => number} sure_world_create
 * @property {(world: number) => void} sure_world_destroy
 * @property {(world: number) => number} sure_world_tick_rate
 * @property {(returned: number, world: number, def: number, error: number) => void}
 *   sure_world_add_shape
 * @property {(returned: number, world: number, def: number, error: number) => void}
 *   sure_world_add_grid
 * @property {(returned: number, world: number, picture: number, spawn: number, error: number) =>
 *   void} sure_world_add_picture
 * @property {(world: number, id: number, error: number) => number} sure_world_remove
 * @property {(world: number, grid: number, def: number, error: number) => number}
 *   sure_world_define_tile
 * @property {(world: number, grid: number, column: number, row: number, tile: number, error:
 *   number) => number} sure_world_set_tile
 * @property {(world: number, grid: number, column: number, row: number) => number} sure_world_tile
 * @property {(world: number, id: number, tick: bigint, offset: number, error: number) => number}
 *   sure_world_move_shape
 * @property {(world: number, id: number, tick: bigint, offset: number, degrees: number, error:
 *   number) => number} sure_world_pose_shape
 * @property {(world: number, id: number, offset: number, error: number) => number}
 *   sure_world_place_shape
 * @property {(returned: number, world: number, id: number, tick: bigint) => void} sure_world_offset
 * @property {(world: number, id: number, tick: bigint) => number} sure_world_angle
 * @property {(world: number, id: number, item: number, error: number) => number} sure_world_item
 * @property {(returned: number, world: number, after: number) => void} sure_world_next
 * @property {(returned: number, world: number) => void} sure_world_bounds
 * @property {(returned: number) => void} sure_filter_default
 * @property {(world: number, tick: bigint, from: number, motion: number, filter: number, hit:
 *   number) => number} sure_world_cast_ray
 * @property {(world: number, tick: bigint, body: number, from: number, motion: number, filter:
 *   number, hit: number) => number} sure_world_cast_body
 * @property {(world: number, tick: bigint, body: number, position: number, filter: number, found:
 *   number, capacity: number) => number} sure_world_overlap_body
 * @property {(world: number, tick: bigint, rect: number, filter: number, found: number, capacity:
 *   number) => number} sure_world_overlap_rect
 * @property {(body: number, world: number, tick: bigint, position: number) => number}
 *   sure_body_fits
 * @property {(a: number, aFrom: number, aMotion: number, b: number, bFrom: number, bMotion: number,
 *   hit: number) => number} sure_body_sweep
 * @property {(world: number, tick: bigint, area: number, outline: number, context: number) => void}
 *   sure_world_outlines
 * @property {(mover: number, body: number, world: number, tick: bigint, position: number) =>
 *   number} sure_mover_init
 * @property {(mover: number, body: number, world: number, tick: bigint, options: number, result:
 *   number) => void} sure_move
 * @property {(result: number, world: number, tick: bigint, found: number, capacity: number) =>
 *   number} sure_move_zones
 * @property {(mover: number, body: number, world: number, tick: bigint, position: number) =>
 *   number} sure_mover_teleport
 * @property {(mover: number, body: number, world: number, tick: bigint) => number}
 *   sure_mover_resize
 * @property {(mover: number, world: number, tick: bigint, floor: number) => number}
 *   sure_mover_floor
 * @property {(mover: number, body: number, world: number, tick: bigint, ahead: number, drop:
 *   number) => number} sure_mover_ledge_ahead
 * @property {(tuning: number, name: number, error: number) => number} sure_tuning_preset
 * @property {(index: number) => number} sure_preset_name
 * @property {() => number} sure_tunable_count
 * @property {(index: number) => number} sure_tunable_at
 * @property {(key: number, error: number) => number} sure_tunable_find
 * @property {(tuning: number, key: number) => number} sure_tuning_get
 * @property {(tuning: number, key: number, value: number, error: number) => number} sure_tuning_set
 * @property {(tuning: number, key: number, text: number) => number} sure_tuning_get_text
 * @property {(tuning: number, key: number, text: number, error: number) => number}
 *   sure_tuning_set_text
 * @property {(tuning: number, key: number) => number} sure_tuning_in_effect
 * @property {(tuning: number, factor: number, error: number) => number} sure_tuning_scale
 * @property {(rules: number, tuning: number, tickRate: number, error: number) => number}
 *   sure_rules_prepare
 * @property {(kind: number) => number} sure_thing_kind_help
 * @property {(returned: number, kind: number, scale: number) => void} sure_thing_default
 * @property {(index: number) => number} sure_thing_setting_at
 * @property {(thing: number, key: number, text: number, error: number) => number}
 *   sure_thing_set_text
 * @property {(thing: number, key: number, text: number) => number} sure_thing_get_text
 * @property {(returned: number, world: number, shape: number, thing: number, error: number) =>
 *   void} sure_world_add_thing
 * @property {(world: number, id: number) => number} sure_world_thing
 * @property {(world: number) => number} sure_world_pickup_count
 * @property {(hero: number, rules: number, world: number, tick: bigint, position: number) =>
 *   number} sure_character_init
 * @property {(hero: number, rules: number, world: number, tick: bigint, buttons: number, result:
 *   number, move: number, context: number) => void} sure_character_step_with
 * @property {(hero: number, rules: number) => number} sure_character_body
 * @property {(returned: number, hero: number, rules: number) => void} sure_character_bounds
 * @property {(hero: number, rules: number, world: number, tick: bigint, ahead: number, drop:
 *   number) => number} sure_character_ledge_ahead
 * @property {(hero: number, rules: number, world: number, tick: bigint, gravity: number) => number}
 *   sure_character_turn
 * @property {(hero: number, velocity: number) => number} sure_character_impulse
 * @property {(hero: number, velocity: number) => number} sure_character_launch
 * @property {(hero: number, rules: number, world: number, tick: bigint, position: number) =>
 *   number} sure_character_teleport
 * @property {(hero: number, bytes: number, capacity: number) => number} sure_character_save
 * @property {(hero: number, bytes: number, size: number, error: number) => number}
 *   sure_character_restore
 * @property {(hero: number) => bigint} sure_character_hash
 * @property {(returned: number, tickRate: number) => void} sure_clock_default
 * @property {(clock: number, seconds: number) => void} sure_clock_advance
 * @property {(clock: number) => number} sure_clock_tick
 * @property {(clock: number) => void} sure_clock_step
 * @property {(clock: number, seconds: number) => void} sure_clock_hitstop
 * @property {(clock: number) => number} sure_clock_alpha
 * @property {(returned: number, clock: number, previous: number, current: number) => void}
 *   sure_clock_blend
 * @property {(returned: number, rules: number, world: number, spawn: number) => void}
 *   sure_game_def_default
 * @property {(game: number, def: number) => number} sure_game_init
 * @property {(game: number, def: number, buttons: number, result: number) => void} sure_game_step
 * @property {(game: number, def: number) => void} sure_game_respawn
 * @property {(game: number, def: number, name: number) => number} sure_game_flag
 * @property {(game: number, def: number, name: number, value: number | boolean) => number}
 *   sure_game_set_flag
 * @property {(returned: number, game: number, def: number, id: number) => void} sure_game_thing
 * @property {(game: number, def: number, view: number) => number} sure_game_view
 * @property {(game: number, from: number, to: number) => void} sure_game_carry_over
 * @property {(game: number, bytes: number, capacity: number) => number} sure_game_save
 * @property {(game: number, bytes: number, size: number, error: number) => number}
 *   sure_game_restore
 * @property {(game: number) => bigint} sure_game_hash
 * @property {(players: number, allocator: number, error: number) => number} sure_crowd_create
 * @property {(crowd: number) => void} sure_crowd_destroy
 * @property {(crowd: number, games: number, defs: number, error: number) => number} sure_crowd_init
 * @property {(crowd: number, games: number, defs: number, buttons: number) => number}
 *   sure_crowd_step
 * @property {(crowd: number, games: number, defs: number, player: number) => number}
 *   sure_crowd_respawn
 * @property {(games: number, defs: number, players: number, view: number) => number}
 *   sure_crowd_view
 * @property {(games: number, players: number) => bigint} sure_crowd_hash
 * @property {(id: number) => number} sure_crowd_player
 * @property {(world: number, tick: bigint, area: number, line: number, context: number) => void}
 *   sure_debug_draw_world
 * @property {(mover: number, body: number, result: number, line: number, context: number) => void}
 *   sure_debug_draw_mover
 * @property {(hero: number, rules: number, result: number, line: number, context: number) => void}
 *   sure_debug_draw_character
 * @property {(bindings: number, action: number, controls: number, error: number) => number}
 *   sure_bindings_set
 * @property {(bindings: number, action: number, index: number) => number} sure_bindings_get
 * @property {(returned: number) => void} sure_input_default
 * @property {(input: number, key: number, down: number | boolean) => void} sure_input_key
 * @property {(input: number, button: number, down: number | boolean) => void} sure_input_pad_button
 * @property {(input: number, axis: number, value: number) => void} sure_input_pad_axis
 * @property {(input: number) => void} sure_input_release_all
 * @property {(returned: number, input: number) => void} sure_input_tick
 * @property {(input: number, action: number) => number} sure_input_held
 * @property {(input: number, action: number) => number} sure_input_pressed
 * @property {(input: number, action: number) => number} sure_input_released
 * @property {(returned: number, def: number) => void} sure_replay_header_default
 * @property {(header: number, allocator: number, error: number) => number} sure_replay_create
 * @property {(text: number, size: number, name: number, allocator: number, error: number) =>
 *   number} sure_replay_parse
 * @property {(replay: number) => void} sure_replay_destroy
 * @property {(replay: number) => number} sure_replay_header
 * @property {(replay: number) => number} sure_replay_version
 * @property {(replay: number) => bigint} sure_replay_length
 * @property {(replay: number) => number} sure_replay_player_count
 * @property {(replay: number, player: number) => number} sure_replay_player
 * @property {(returned: number, replay: number, player: number, tick: bigint) => void}
 *   sure_replay_player_buttons
 * @property {(replay: number, def: number, error: number) => number} sure_replay_add_player
 * @property {(replay: number, buttons: number, ticks: bigint, error: number) => number}
 *   sure_replay_append
 * @property {(replay: number, buttons: number, games: number, players: number, error: number) =>
 *   number} sure_replay_record_crowd
 * @property {(replay: number, game: number) => void} sure_replay_truncate
 * @property {(replay: number, text: number, capacity: number) => number} sure_replay_write
 * @property {(replay: number, world: number, error: number) => number} sure_replay_check_level
 * @property {(replay: number, games: number, players: number, error: number) => number}
 *   sure_replay_check_crowd
 * @property {(replay: number, def: number, error: number) => number} sure_replay_verify
 * @property {(game: number, def: number, thing: number, ticks: number, pose: number) => number}
 *   sure_thing_pose
 * @property {(game: number, def: number, area: number, ticks: number, tileSize: number, hasArt:
 *   number, fill: number, context: number) => void} sure_things_draw
 * @property {(level: number) => void} sure_level_destroy
 * @property {(returned: number, level: number, rules: number, spawn: number) => void}
 *   sure_level_game_def
 * @property {(returned: number, level: number, def: number) => void} sure_level_replay_header
 * @property {(level: number, layer: number, view: number, ticks: number, draw: number, context:
 *   number) => void} sure_level_draw
 * @property {(level: number, layer: number, view: number, ticks: number, game: number, def: number,
 *   draw: number, context: number) => void} sure_level_draw_game
 * @property {(level: number, layer: number, take: number, context: number) => void}
 *   sure_level_sprites
 * @property {(bytes: number, size: number, path: number, allocator: number, error: number) =>
 *   number} sure_level_unpack
 * @property {(world: number) => void} sure_world_seal
 * @property {(world: number) => bigint} sure_world_hash
 * @property {(world: number, bytes: number, capacity: number) => number} sure_world_save
 * @property {(world: number, bytes: number, size: number, error: number) => number}
 *   sure_world_restore
 * @property {(world: number, bytes: number, capacity: number) => number} sure_world_pack
 * @property {(bytes: number, size: number, allocator: number, error: number) => number}
 *   sure_world_unpack
 * @property {(step: number, found: number, capacity: number) => number} sure_step_zones
 * @property {(step: number, speed: number) => number} sure_step_jump_now
 * @property {(step: number) => void} sure_step_let_go
 * @property {(step: number, acceleration: number) => number} sure_step_force
 * @property {(returned: number, hero: number, rules: number, world: number, tick: bigint, buttons:
 *   number, result: number) => void} sure_step_begin
 * @property {(step: number) => void} sure_step_climb
 * @property {(step: number) => void} sure_step_crouch
 * @property {(step: number) => void} sure_step_dash
 * @property {(step: number) => void} sure_step_run
 * @property {(step: number) => void} sure_step_jump
 * @property {(step: number) => void} sure_step_wall_slide
 * @property {(step: number) => void} sure_step_fall
 * @property {(step: number) => void} sure_step_move
 * @property {(step: number) => void} sure_step_settle
 */

/**
 * @typedef {object} ReachFunctions
 * @property {(returned: number, game: number) => void} sure_play_def_default
 * @property {(returned: number, game: number) => void} sure_follower_def_default
 * @property {(def: number, error: number) => number} sure_follower_create
 * @property {(follower: number) => void} sure_follower_destroy
 * @property {(follower: number, area: number, error: number) => number} sure_follower_go
 * @property {(returned: number, follower: number, game: number, extra: number) => void}
 *   sure_follower_buttons
 * @property {(follower: number) => number} sure_follower_status
 * @property {(play: number, target: number, game: number, result: number) => number}
 *   sure_reach_is_at_target
 * @property {(returned: number, game: number) => void} sure_reach_def_default
 * @property {(def: number, error: number) => number} sure_reach_create
 * @property {(reach: number) => void} sure_reach_destroy
 * @property {(reach: number, steps: bigint) => number} sure_reach_advance
 * @property {(reach: number) => void} sure_reach_stop
 * @property {(returned: number, reach: number) => void} sure_reach_result
 * @property {(reach: number, position: number, floor: number) => number} sure_reach_place_at
 */

export {};
