// The sizes of structs in WebAssembly, and their fields' offsets. `make api` writes this file from
// the headers.

export const SureVec2 = { SIZE: 16, x: 0, y: 8 };

export const SureRect = { SIZE: 32, x: 0, y: 8, width: 16, height: 24 };

export const SureError = {
  SIZE: 1036, status: 0, line: 4, column: 8, message: 12, MESSAGE_LENGTH: 1024,
};

export const SureBodyDef = {
  SIZE: 88, shape: 0, width: 8, height: 16, max_slope: 24, snap: 32, step_up: 40,
  corner_correction: 48, ledge_assist: 56, crush_escape: 64, constant_speed: 72, mask: 76,
  push_speed: 80,
};

export const SureBody = { SIZE: 136, def: 0, dt: 88 };

export const SureFrame = { SIZE: 56, source: 0, offset: 32, duration: 48 };

export const SureClip = { SIZE: 20, name: 0, first: 4, count: 8, order: 12, repeat: 16 };

export const SureSheet = {
  SIZE: 20, image: 0, frames: 4, frame_count: 8, clips: 12, clip_count: 16,
};

export const SureAnimator = { SIZE: 16, clip: 0, time: 8 };

export const SurePose = { SIZE: 48, destination: 0, flip_x: 32, rotation: 40 };

export const SureButtons = { SIZE: 4, held: 0, axis: 2 };

export const SureCameraDef = {
  SIZE: 88, offset: 0, smoothing: 16, dead_zone: 24, look_ahead: 40, margin: 48, min_zoom: 56,
  body: 64, gravity: 80,
};

export const SureCameraTarget = { SIZE: 32, position: 0, velocity: 16 };

export const SureCamera = { SIZE: 384, def: 0, size: 88, limits: 104, pose: 136, previous: 176 };

export const SureId = { SIZE: 8, index: 0, generation: 4 };

export const SureGeometry = {
  SIZE: 72, type: 0, box: 8, center: 40, radius: 56, points: 64, point_count: 68,
};

export const SurePath = { SIZE: 32, stops: 0, stop_count: 4, speed: 8, pause: 16, loop: 24 };

export const SureShapeDef = {
  SIZE: 168, geometry: 0, surface: 72, path: 104, spin: 136, has_pivot: 144, pivot: 152,
};

export const SureTileDef = { SIZE: 40, surface: 0, parts: 32, part_count: 36 };

export const SureGridDef = { SIZE: 48, columns: 0, rows: 4, origin: 8, cell_size: 24, cells: 40 };

export const SureWorldDef = { SIZE: 16, tick_rate: 0, allocator: 4 };

export const SureItem = { SIZE: 264, is_grid: 0, shape: 8, grid: 176, bounds: 224, period: 256 };

export const SureFilter = { SIZE: 8, mask: 0, roles: 4 };

export const SureHit = { SIZE: 64, piece: 0, fraction: 24, position: 32, normal: 48 };

export const SureOverlap = { SIZE: 56, piece: 0, bounds: 24 };

export const SureMover = {
  SIZE: 72, position: 0, velocity: 16, floor_normal: 32, floor: 48, floor_tag: 56, floor_tile: 60,
  flags: 62, lead: 64,
};

export const SureZoneTouch = { SIZE: 64, piece: 0, bounds: 24, entered: 56, left: 57 };

export const SureMoveResult = {
  SIZE: 2112, flags: 0, zone_roles: 4, contact_count: 8, zone_count: 12, landing_speed: 16,
  contacts: 24, zones: 1176, CONTACTS_LENGTH: 16, ZONES_LENGTH: 8,
};

export const SureFloor = { SIZE: 48, surface: 0, velocity: 32 };

export const SureTuning = {
  SIZE: 576, body: 0, run: 88, jump: 208, fall: 328, wall: 376, dash: 432, ladder: 472, crouch: 480,
  impulse: 496, ledge: 520, glide: 536, dive: 544, swim: 552,
};

export const SureTunableWord = { SIZE: 16, text: 0, value: 8 };

export const SureTunable = {
  SIZE: 88, key: 0, section: 4, name: 8, type: 12, scales: 16, unit: 20, default_value: 24,
  slider_min: 32, slider_max: 40, min: 48, max: 56, words: 64, help: 68, needs: 72, rival: 76,
};

export const SureRules = {
  SIZE: 984, tuning: 0, body: 576, crouched: 712, tick_rate: 848, dt: 856,
};

export const SureThing = {
  SIZE: 312, kind: 0, entity: 4, sets: 8, while_set: 56, until_set: 104, on: 152, off: 160,
  phase: 168, time: 176, delay: 184, lock: 192, direction: 200, speed: 208, height: 216,
  bounce: 224, x: 232, y: 240, scale: 248, target: 256, by: 272, keep: 276, slide: 277,
  wall_jump: 278, wrap: 279, finishes: 280, spin: 288, pivot: 296, SETS_LENGTH: 48,
  WHILE_SET_LENGTH: 48, UNTIL_SET_LENGTH: 48,
};

export const SureLevelState = { SIZE: 824, pickups: 0, timer_count: 4 };

export const SureCharacter = {
  SIZE: 192, mover: 0, impulse: 72, inherited: 88, user: 96, held: 112, flags: 114, coyote: 116,
  buffer: 118, wall_coyote: 120, wall_lock: 122, dash: 124, dash_cooldown: 126, state: 128,
  facing: 129, wall: 130, air_jumps_used: 131, dashes_used: 132, lock: 136, doing: 138,
  jump_hold: 140, launch_lock: 142, gravity: 144, dash_y: 145, spent_wall: 146, frame: 147,
  spare: 148, ledge: 152, grip: 160, boost: 176, forced: 184, USER_LENGTH: 4, SPARE_LENGTH: 4,
};

export const SureStepResult = {
  SIZE: 3928, events: 0, helped: 4, previous_state: 6, state_changed: 7, move: 8, things: 2120,
  move_events: 3148,
};

export const SureClock = { SIZE: 48, tick_rate: 0, paused: 4, speed: 8, max_frame: 16 };

export const SureGameDef = {
  SIZE: 80, rules: 0, world: 4, spawn: 8, bottom: 24, step: 32, context: 36, rule: 40, move: 44,
  layers: 48, top: 56, left: 64, right: 72,
};

export const SureGame = {
  SIZE: 1968, hero: 0, respawn: 192, tick: 208, touching: 216, own: 224, level: 352, crates: 1176,
  OWN_LENGTH: 32,
};

export const SureThingState = { SIZE: 16, present: 0, active: 1, timer: 8 };

export const SureWorldView = { SIZE: 10240 };

export const SureBindings = { SIZE: 616, dead_zone: 0 };

export const SureInput = { SIZE: 1848, bindings: 0 };

export const SureReplayHeader = {
  SIZE: 624, level: 0, options: 4, level_hash: 8, spawn: 16, tick_rate: 32, tuning: 40, layers: 616,
};

export const SureReplayPlayer = { SIZE: 600, spawn: 0, layers: 16, tuning: 24 };

export const SureProperty = {
  SIZE: 48, name: 0, type: 4, item_count: 8, items: 12, text: 16, number: 24, point: 32,
};

export const SureEntity = {
  SIZE: 128, name: 0, type: 4, id: 8, layer: 12, tags: 16, properties: 20, points: 24,
  tag_count: 28, property_count: 32, point_count: 36, meaning: 40, position: 48, bounds: 64,
  rotation: 96, shape: 104, drawn: 112, thing: 116,
};

export const SureRoom = {
  SIZE: 56, name: 0, world: 4, bounds: 8, depth: 40, loaded: 44, properties: 48, property_count: 52,
};

export const SureLevel = {
  SIZE: 776, world: 0, format: 4, version: 8, bounds: 16, tile_size: 48, background: 64, spawn: 72,
  spawn_reason: 88, spawn_guessed: 92, goals: 96, rooms: 100, entities: 104, images: 108,
  layers: 112, decisions: 116, warnings: 120, files: 124, goal_count: 128, room_count: 132,
  entity_count: 136, image_count: 140, layer_count: 144, decision_count: 148, warning_count: 152,
  file_count: 156, references: 160, reference_count: 164, goal_is_all: 168, doubts: 172,
  doubt_count: 176, stage: 180, name: 184, options: 188, is_packed: 192, tuning: 200,
};

export const SureStep = {
  SIZE: 128, hero: 0, rules: 4, world: 8, tick: 16, result: 24, held: 28, pressed: 32, released: 36,
  axis: 40, run_speed: 48, gravity_scale: 56, max_fall_speed: 64, steered: 72, state: 76,
};

export const SurePlayDef = {
  SIZE: 104, game: 0, step: 80, key: 84, context: 88, extra_size: 92, buttons: 96,
};

export const SureFollowerDef = {
  SIZE: 128, play: 0, steps_per_tick: 104, steps_per_plan: 108, memory_limit: 112, allocator: 116,
};

export const SureTarget = { SIZE: 40, area: 0, kind: 32 };

export const SureReachDef = {
  SIZE: 168, play: 0, start: 104, start_extra: 108, targets: 112, target_count: 116, map: 120,
  rooms: 124, room_count: 128, effort: 132, threads: 136, memory_limit: 140, allocator: 144,
  overdue: 156, overdue_context: 160,
};

export const SureReachResult = {
  SIZE: 104, status: 0, routes: 4, places: 8, route_count: 12, place_count: 16, goal_count: 20,
  goals_reached: 24, places_reached: 28, traps: 32, place_spacing: 40, effort: 48, floor_cell: 56,
  air_cell: 64, slack_limit: 72, steps: 80, states: 88, peak_memory: 96,
};
