---@meta surefoot
-- The reference of the Lua module, and its types for editors and lua-language-server.
-- docs/lua.md is the guide. Lengths are pixels, times are seconds, and lists count from 1.

---@alias surefoot.Id string Names a shape or a grid.
---@alias surefoot.Color number[] Red, green, blue and alpha, from 0 to 1.
---@alias surefoot.Cell surefoot.Tile|integer A built-in tile, or a number from define_tile.
---@alias surefoot.Tuning surefoot.Preset|string|surefoot.TuningTable
---@alias surefoot.Seer surefoot.Character|surefoot.Crowd The game whose doors and crates count.
---@alias surefoot.Body surefoot.Character|surefoot.Mover|surefoot.PlacedBody
---@alias surefoot.Followed surefoot.Character|surefoot.Mover|surefoot.Target
---@alias surefoot.Line
---| fun(x1: number, y1: number, x2: number, y2: number, r: number, g: number, b: number)
---@alias surefoot.Fill
---| fun(x: number, y: number, w: number, h: number, r: number, g: number, b: number, a: number)

---@class surefoot: surefoot.Constants
---@field version string
---@field presets surefoot.Preset[]
---@field tunables surefoot.Tunable[]
---@field kinds {name: surefoot.ThingKind, help: string, settings: surefoot.Setting[]}[]
---@field names surefoot.Names
--- Loads the bytes that `surefoot pack` wrote. Errors name `path`, and images are found from it.
---@field level fun(bytes: string, options?: {path?: string, y_up?: boolean}): surefoot.Level
--- An empty world, of 60 ticks a second unless told.
---@field world fun(options?: {tick_rate?: integer, y_up?: boolean}): surefoot.World
--- The world that world:pack() wrote, sealed.
---@field unpack_world fun(bytes: string, options?: {y_up?: boolean}): surefoot.World
---@field clock fun(tick_rate?: integer): surefoot.Clock
--- The controls of `surefoot play`, but for those given, as in { jump = "Z, pad_south" }.
---@field input fun(bindings?: table<surefoot.Button, string>): surefoot.Input
--- Reads a replay or an input script. Errors start with the name.
---@field replay fun(text: string, name?: string): surefoot.Replay
--- A tuning with every value filled in.
---@field tuning fun(tuning?: surefoot.Tuning): table<string, table<string, any>>
--- False when a tunable does nothing in a tuning, since the move that it needs is off.
---@field in_effect fun(tuning: surefoot.Tuning, key: string): boolean
local surefoot = {}

---@class surefoot.TuningTable
---@field preset? surefoot.Preset # Applied first.
---@field scale? number # Multiplies lengths and speeds, last.
---@field [string] any # A tunable by its whole key, such as ["run.speed"].

---@class surefoot.Tunable
---@field default number|string|boolean
---@field words string[] # Those that it takes, such as "instant".

---@class surefoot.Setting
---@field default? number|string|boolean

---@class surefoot.Buttons
---@field x? number # The stick, from -1 to 1.

-- Levels

---@class surefoot.Level
---@field world surefoot.World # Closing it frees the level.
---@field tuning surefoot.TuningTable # A copy of the hero that it was packed with, already scaled.
--- A game at the spawn, which plays as `surefoot play` does. The tuning starts from the pack's.
---@field game fun(self, tuning?: surefoot.Tuning): surefoot.Character
--- Every sprite of a layer as it was placed, for a renderer that keeps its own list.
---@field sprites fun(self, layer: integer): surefoot.PlacedSprite[]
local Level = {}

--- Calls `draw` for each sprite of a layer that is in view, with parallax, tint, animation and
--- motion applied. The table is filled again for the next, so copy what you keep.
---@param layer integer
---@param x number
---@param y number
---@param width number
---@param height number
---@param draw fun(sprite: surefoot.Sprite)
---@param game? surefoot.Seer
---@param alpha? number
function Level:draw(layer, x, y, width, height, draw, game, alpha) end

-- Worlds

--- Exactly one of these.
---@class surefoot.Geometry
---@field box? number[] # {x, y, width, height}
---@field circle? number[] # {x, y, radius}
---@field polygon? number[] # {x1, y1, x2, y2, ...}
---@field polyline? number[] # {x1, y1, x2, y2, ...}

---@class surefoot.Shape: surefoot.Geometry, surefoot.Surface
---@field path? surefoot.Path
---@field spin? number # Degrees a second, clockwise.
---@field pivot? number[] # The {x, y} that it turns about, in place of its middle.

---@class surefoot.TileKind: surefoot.Surface
---@field parts? surefoot.Geometry[] # Within the cell. With none it fills it.

---@class surefoot.Grid
---@field columns integer
---@field rows integer
---@field x? number
---@field y? number
---@field cell_width? number # 16 unless told.
---@field cell_height? number # As the width unless told.
---@field cells? surefoot.Cell[] # Row by row.

---@class surefoot.Item
---@field shape? surefoot.Shape
---@field grid? surefoot.Grid # Without its cells.

---@class surefoot.Thing
---@field settings surefoot.Settings

---@class surefoot.Outline: surefoot.Piece, surefoot.Geometry

--- With none, a query finds solids and one-ways on every layer.
---@class surefoot.Filter
---@field mask? integer
---@field roles? surefoot.Role[]
---@field game? surefoot.Seer # Unless told, that of the character or mover asked about.

---@class surefoot.PlacedBody: surefoot.BodyDef
---@field x? number # The feet.
---@field y? number

---@class surefoot.Player
---@field x number
---@field y number
---@field tuning? surefoot.Tuning # It starts from the level's.
---@field layers? integer # It meets a player whose `body.mask` has one, and the other way round.

---@class surefoot.Sheet
---@field frames surefoot.Frame[]
---@field clips surefoot.Clip[]

---@alias surefoot.Spawn fun(self, x: number, y: number, t?: surefoot.Tuning): surefoot.Character

---@class surefoot.World
---@field tick integer
---@field tick_rate integer
---@field y_up boolean
---@field pickups integer # How many it has. Keys are not counted.
---@field advance fun(self): integer # Starts the next tick, and returns it.
---@field set_tick fun(self, tick: integer)
---@field bounds fun(self): number, number, number, number # Round all that is in it.
--- Adds 16 px tiles and things, drawn as in a text level. Returns the id, and the x and y of `@`.
---@field add_picture fun(self, picture: string): surefoot.Id, number, number
---@field add_grid fun(self, grid: surefoot.Grid): surefoot.Id
---@field define_tile fun(self, grid: surefoot.Id, kind: surefoot.TileKind): integer
---@field set_tile fun(self, grid: surefoot.Id, column: integer, row: integer, tile: surefoot.Cell)
---@field tile fun(self, grid: surefoot.Id, column: integer, row: integer): surefoot.Cell
---@field add_shape fun(self, shape: surefoot.Shape): surefoot.Id
--- Drives a shape during this tick to an offset from where it was added, carrying bodies.
---@field move_shape fun(self, id: surefoot.Id, x: number, y: number)
--- The same, and turns it to an angle clockwise from how it was added.
---@field pose_shape fun(self, id: surefoot.Id, x: number, y: number, degrees: number)
--- Puts it at an offset with no travel.
---@field place_shape fun(self, id: surefoot.Id, x: number, y: number)
--- How far a shape is from where it was added. A crate needs the game.
---@field offset fun(self, id: surefoot.Id, game?: surefoot.Seer): number, number
---@field angle fun(self, id: surefoot.Id): number
---@field remove fun(self, id: surefoot.Id) # A shape or a grid, but not a thing.
---@field items fun(self): surefoot.Id[] # Every shape and grid.
---@field item fun(self, id: surefoot.Id): surefoot.Item
---@field thing fun(self, id: surefoot.Id): surefoot.Thing?
--- Has draw_things leave a thing to you, or not. A level's things that have sprites start so.
---@field set_art fun(self, id: surefoot.Id, has_art: boolean)
---@field character surefoot.Spawn # With its feet there. It moves, and heeds nothing else.
--- A character that also meets things, hazards, checkpoints and goals. It is lost beyond the
--- level's bounds, or beyond all that the world holds now. Its tuning starts from the level's.
---@field game surefoot.Spawn
---@field crowd fun(self, players: surefoot.Player[]): surefoot.Crowd # Games that meet each other.
---@field animator fun(self, sheet: surefoot.Sheet): surefoot.Animator
--- The pieces that a body overlaps. Touching is not enough.
---@field overlap_body fun(self, body: surefoot.Body, filter?: surefoot.Filter): surefoot.Area[]
---@field fits fun(self, body: surefoot.Body, game?: surefoot.Seer): boolean # Clear of solids.
---@field seal fun(self) # Declares this to be the level, which snapshots then leave out.
---@field hash fun(self): string
---@field save fun(self): string # A snapshot, as portable bytes.
---@field restore fun(self, snapshot: string)
---@field pack fun(self): string # The whole world, for surefoot.unpack_world.
---@field close fun(self) # Frees it before the garbage collector does.
local World = {}

--- Add the ground first, since an enemy looks for its floor.
---@param kind surefoot.ThingKind
---@param shape surefoot.Shape
---@param settings? surefoot.Settings
---@return surefoot.Id
function World:add_thing(kind, shape, settings) end

--- A body for movement rules of your own.
---@param x number
---@param y number
---@param body? surefoot.BodyDef
---@param game? surefoot.Seer
---@return surefoot.Mover
function World:mover(x, y, body, game) end

--- In a level's world it starts with the level's bounds as its limits.
---@param width number
---@param height number
---@param settings? surefoot.CameraSettings
---@return surefoot.Camera
function World:camera(width, height, settings) end

--- The first surface that a ray enters.
---@param x number
---@param y number
---@param dx number
---@param dy number
---@param filter? surefoot.Filter
---@return surefoot.Hit?
function World:cast_ray(x, y, dx, dy, filter) end

--- The first surface that stops a body.
---@param body surefoot.Body
---@param dx number
---@param dy number
---@param filter? surefoot.Filter
---@return surefoot.Hit?
function World:cast_body(body, dx, dy, filter) end

--- Where two bodies meet while both move. The normal points from `b` to `a`.
---@param a surefoot.Body
---@param a_dx number
---@param a_dy number
---@param b surefoot.Body
---@param b_dx number
---@param b_dy number
---@return surefoot.Meeting?
function World:sweep(a, a_dx, a_dy, b, b_dx, b_dy) end

--- The pieces in a rectangle.
---@param x number
---@param y number
---@param width number
---@param height number
---@param filter? surefoot.Filter
---@return surefoot.Area[]
function World:overlap(x, y, width, height, filter) end

--- Every shape and tile of any role in an area, moved and turned as it is now.
---@param x number
---@param y number
---@param width number
---@param height number
---@param game? surefoot.Seer
---@return surefoot.Outline[]
function World:outlines(x, y, width, height, game) end

--- Draws the outlines in an area, coloured by role.
---@param x number
---@param y number
---@param width number
---@param height number
---@param line surefoot.Line
---@param game? surefoot.Seer
function World:draw(x, y, width, height, line, game) end

--- Draws the things in an area that have no art, as rectangles from back to front.
---@param x number
---@param y number
---@param width number
---@param height number
---@param fill surefoot.Fill
---@param game surefoot.Seer
---@param alpha? number
function World:draw_things(x, y, width, height, fill, game, alpha) end

--- Takes your picture of a thing or a platform from where it was placed to where it is. It is nil
--- for a thing that is not there.
---@param id surefoot.Id
---@param placed surefoot.Pose
---@param game? surefoot.Seer
---@param alpha? number
---@return surefoot.Pose?
function World:pose(id, placed, game, alpha) end

-- Bodies

--- A value for restore(), within one process.
---@class surefoot.Saved

--- What characters and movers share. Their fields are read-only.
---@class surefoot.Moving: surefoot.Motion, surefoot.MoveResult
---@field width number
---@field height number
---@field position fun(self, alpha?: number): number, number # The feet, between the last two ticks.
---@field bounds fun(self): number, number, number, number # Round the body, however it is turned.
---@field contacts fun(self): surefoot.Contact[] # Of the last step.
---@field zones fun(self): surefoot.Zone[] # Of the last step, up to MAX_ZONES.
---@field all_zones fun(self): surefoot.Zone[] # With no limit, and each cell by itself.
---@field floor_surface fun(self): surefoot.Floor? # As it will be in the next step.
--- Whether the floor ends within `ahead` px: the way a character faces, or to a mover's right.
---@field ledge_ahead fun(self, ahead: number, drop: number): boolean
--- If the two met in their last steps, the normal towards this one.
---@field meets fun(self, other: surefoot.Moving): number?, number?
---@field teleport fun(self, x: number, y: number): boolean # False where it does not fit.
---@field draw fun(self, line: surefoot.Line) # The body and its contacts.
---@field save fun(self): surefoot.Saved
---@field restore fun(self, saved: surefoot.Saved|string) # Or a character's save_bytes().

---@class surefoot.Mover: surefoot.Moving
--- Moves for this tick, and returns the velocity that was not blocked. With `drop` it falls
--- through one-ways.
---@field move fun(self, vx: number, vy: number, drop?: boolean): number, number
---@field resize fun(self, changes: surefoot.BodyDef): boolean # False where it does not fit.

---@alias surefoot.Move fun(step: surefoot.Step, hero: surefoot.Character)
---@alias surefoot.Rule
---| fun(hero: surefoot.Character, events: surefoot.Events, buttons: surefoot.Buttons)

---@class surefoot.Character: surefoot.Moving, surefoot.GameState, surefoot.StepResult
--- Runs this tick. Steps with no event may return the same empty table.
---@field step fun(self, buttons?: surefoot.Buttons): surefoot.Events
--- Sets or removes the callback for an event. It runs once the step is over.
---@field on fun(self, event: surefoot.Event, callback?: fun(character: surefoot.Character))
---@field impulse fun(self, vx: number, vy: number) # Adds to the velocity.
---@field launch fun(self, vx: number, vy: number) # Replaces it.
---@field turn fun(self, gravity: surefoot.Gravity): boolean # False where it does not fit.
---@field tune fun(self, tuning: surefoot.Tuning) # Changes the values given.
---@field tuning fun(self): table<string, table<string, any>>
---@field hash fun(self): string
---@field save_bytes fun(self): string # For a save file. Later releases restore it too.
---@field set_move fun(self, move?: surefoot.Move) # It runs before the built-in moves.
--- In place of those and of a move: a function that calls the stages that it wants.
---@field set_stages fun(self, stages?: surefoot.Move)
--- Adds an event to the step: in a move user1 to user4, and in a rule also hazard, goal and so on.
---@field emit fun(self, event: surefoot.Event)
---@field user fun(self, index: integer): integer # One of four numbers that are saved and hashed.
---@field set_user fun(self, index: integer, value: integer)
--- For a game only, as are the rest. A rule runs after the things, and before any respawn.
---@field set_rule fun(self, rule?: surefoot.Rule)
---@field own fun(self, index: integer): integer # One of OWN_NUMBERS, which a crowd shares.
---@field set_own fun(self, index: integer, value: integer)
---@field flag fun(self, name: string): boolean
---@field set_flag fun(self, name: string, value: boolean)
---@field thing fun(self, id: surefoot.Id): surefoot.ThingState
---@field happenings fun(self): surefoot.Happening[] # Of the last step, with the event `thing`.
---@field respawn fun(self)
--- The rectangle beyond which the hero has fallen out of the level.
---@field set_limits fun(self, x: number, y: number, width: number, height: number)
--- Takes the whole state of a game in an earlier version of this level, as after an edit.
---@field carry_over fun(self, old: surefoot.Character)
--- At tick 0, starts a replay that grows with each step.
---@field record fun(self, level_name?: string): surefoot.Replay

--- It lasts as long as the move. Meanwhile the hero and every query of the world are as at the tick
--- before, and turned so that the hero falls down the screen.
---@class surefoot.Step
---@field held fun(self, button: surefoot.Button): boolean
---@field pressed fun(self, button: surefoot.Button): boolean
---@field released fun(self, button: surefoot.Button): boolean
---@field force fun(self, x: number, y: number) # Accelerates the hero for this tick, in px/s^2.
---@field steer fun(self, vx: number, vy: number) # Sets the velocity, and `steered`.
---@field jump_now fun(self, speed?: number): boolean # With or without a floor.
---@field let_go fun(self) # Of a ladder or a ledge.
---@field zones fun(self): surefoot.Area[] # That the hero is in.
--- The stages, for set_stages, in their usual order. The body moves after your function.
---@field climb fun(self)
---@field crouch fun(self)
---@field dash fun(self) # Also dives, ledges and swimming.
---@field run fun(self)
---@field jump fun(self)
---@field wall_slide fun(self) # Also gliding.
---@field fall fun(self)

---@class surefoot.Crowd
---@field players surefoot.Character[] # Each is a game, but steps and is recorded with the others.
--- Runs this tick, and returns each player's events in a list that the next step fills again.
---@field step fun(self, buttons: surefoot.Buttons[]): surefoot.Events[]
---@field hash fun(self): string
---@field save fun(self): surefoot.Saved
---@field restore fun(self, saved: surefoot.Saved)
---@field record fun(self, level_name?: string): surefoot.Replay

-- Replays

--- What every player of a replay is given. Each function has to use the hero that it is passed.
---@class surefoot.OwnCode
---@field move? surefoot.Move
---@field stages? surefoot.Move
---@field rule? surefoot.Rule

---@class surefoot.Replay
---@field length integer # In ticks.
---@field players integer
---@field version integer # Of its format; 0 for a script.
---@field tick_rate? integer # Nil for a script, as is `level`.
---@field level? string
---@field buttons fun(self, tick: integer, player?: integer): surefoot.Buttons
--- Sets the world's tick to 0, and makes the game that was recorded: a crowd for several players.
---@field start fun(self, world: surefoot.World): any
--- After a step: true, or nil and the second in which the run first differs.
---@field check fun(self, game: surefoot.Seer): true?, string?
---@field check_level fun(self, world: surefoot.World): true?, string? # Whether it is unchanged.
--- Runs and checks it all. The world stays at its tick.
---@field verify fun(self, world: surefoot.World, own?: surefoot.OwnCode): true?, string?
--- Drops what came after a restored state. It is for one player.
---@field truncate fun(self, game: surefoot.Character)
---@field append fun(self, buttons: surefoot.Buttons, ticks: integer) # To a script.
---@field text fun(self): string
---@field close fun(self) # Frees it, and ends a recording.

-- The rest of a game loop

--- Assign to `paused`, `speed` and `max_frame` at any time.
---@class surefoot.Clock
---@field alpha number # How far to draw between the last two ticks.
---@field ticks fun(self, seconds: number): fun(): true? # Iterates over the ticks that are due.
---@field hitstop fun(self, seconds: number) # Holds them back.
---@field step fun(self) # Pauses, and makes one more due.

--- A control is LOVE's name for a scancode, a gamepad button or an axis, or SDL's number for it.
---@class surefoot.Input: surefoot.Bindings
---@field key fun(self, scancode: string|integer, is_down: boolean)
---@field pad_button fun(self, button: string|integer, is_down: boolean)
---@field pad_axis fun(self, axis: string|integer, value: number)
---@field release_pad fun(self) # As when it is unplugged.
---@field release_all fun(self) # As when the window loses focus.
--- The buttons for the next tick, in a new table or in yours. A tap between two ticks counts.
---@field tick fun(self, buttons?: surefoot.Buttons): surefoot.Buttons
---@field held fun(self, action: surefoot.Button): boolean # In that tick.
---@field pressed fun(self, action: surefoot.Button): boolean
---@field released fun(self, action: surefoot.Button): boolean
--- Replaces an action's controls, with names as in a character file: "Space, Z, pad_south".
---@field bind fun(self, action: surefoot.Button, controls: string)
---@field controls fun(self, action: surefoot.Button): string[]

--- Assign to its settings at any time.
---@class surefoot.Camera: surefoot.CameraSettings
--- Eases towards a target or several, for a tick unless told. From one character it also takes the
--- size and the gravity, and it cuts to one that has just respawned or teleported.
---@field follow fun(self, targets: surefoot.Followed|surefoot.Followed[], seconds?: number)
---@field snap fun(self, targets: surefoot.Followed|surefoot.Followed[])
--- Before follow: makes the room that holds the target the limits, and slides there in 0.4 s.
---@field enter_room fun(self, target: surefoot.Followed, rooms: table[], seconds?: number)
---@field set_limits fun(self, x: number, y: number, width: number, height: number)
---@field shake fun(self, pixels: number, seconds: number)
---@field view fun(self, alpha?: number): number, number, number, number
local Camera = {}

--- The view for pixel art, once a frame. It moves the view and the feet onto whole screen pixels.
---@param alpha number
---@param zoom number
---@param feet_x number
---@param feet_y number
---@return number x, number y, number width, number height, number feet_x, number feet_y
function Camera:pixel_view(alpha, zoom, feet_x, feet_y) end

---@class surefoot.FramePose: surefoot.Pose, surefoot.Frame

---@class surefoot.Animator: surefoot.Playing
---@field frame integer
---@field finished boolean # A clip that does not loop has ended.
--- Starts the clip that best fits a name, such as a state's, unless it is playing.
---@field play fun(self, name: string)
---@field advance fun(self, seconds: number)
local Animator = {}

--- The frame to draw, and where it goes for those feet.
---@param x number
---@param y number
---@param facing? integer
---@param gravity? surefoot.Gravity
---@param scale? number
---@return surefoot.FramePose
function Animator:pose(x, y, facing, gravity, scale) end

-- `make api` writes the rest of this file from the headers, by tools/api/lua.py.

---@alias surefoot.BodyShape "capsule"|"box"

---@alias surefoot.Button
---| "left"
---| "right"
---| "up"
---| "down"
---| "jump"
---| "up_jump"
---| "dash"
---| "sprint"
---| "user1"
---| "user2"
---| "user3"
---| "user4"
---| "user5"
---| "user6"
---| "user7"
---| "user8"

---@alias surefoot.ClipOrder "forward"|"reverse"|"ping_pong"|"ping_pong_reverse"

---@alias surefoot.GeometryType "box"|"polygon"|"polyline"|"circle"

---@alias surefoot.Gravity "down"|"up"|"left"|"right"

---@alias surefoot.Meaning
---| "ignored"
---| "solid"
---| "one-way"
---| "ladder"
---| "hazard"
---| "goal"
---| "checkpoint"
---| "spawn"
---| "pickup"
---| "key"
---| "door"
---| "switch"
---| "spring"
---| "crumble"
---| "breakable"
---| "refill"
---| "water"
---| "wind"
---| "gravity"
---| "portal"
---| "enemy"
---| "crate"

---@alias surefoot.Role "solid"|"one_way"|"ladder"|"hazard"|"goal"|"checkpoint"|"zone"

---@alias surefoot.Side "floor"|"wall"|"ceiling"

---@alias surefoot.State
---| "idle"
---| "run"
---| "jump"
---| "fall"
---| "wall_slide"
---| "dash"
---| "climb"
---| "crouch"
---| "hang"
---| "glide"
---| "dive"
---| "swim"

---@alias surefoot.ThingEvent "pickup"|"switch"|"spring"|"crumble"|"break"|"refill"|"portal"|"stomp"

---@alias surefoot.ThingKind
---| "plain"
---| "pickup"
---| "key"
---| "door"
---| "switch"
---| "spring"
---| "crumble"
---| "breakable"
---| "refill"
---| "water"
---| "wind"
---| "gravity"
---| "portal"
---| "enemy"
---| "crate"

---@alias surefoot.ThingSettingType "number"|"switch"|"flag"|"direction"|"break_by"|"place"

---@alias surefoot.Tile
---| "empty"
---| "solid"
---| "one_way"
---| "slope_up"
---| "slope_down"
---| "ladder"
---| "hazard"
---| "goal"
---| "checkpoint"

---@alias surefoot.TunableType "number"|"integer"|"switch"|"choice"

---@alias surefoot.Preset "snappy"|"momentum"|"agile"|"acrobat"

---@alias surefoot.Event
---| "jump"
---| "air_jump"
---| "wall_jump"
---| "land"
---| "leave"
---| "wall"
---| "ceiling"
---| "stuck"
---| "crush"
---| "wall_slide"
---| "dash"
---| "dash_end"
---| "climb"
---| "climb_end"
---| "crouch"
---| "stand"
---| "impulse"
---| "zone_enter"
---| "zone_exit"
---| "checkpoint"
---| "goal"
---| "hazard"
---| "pit"
---| "respawn"
---| "thing"
---| "user1"
---| "user2"
---| "user3"
---| "user4"
---| "hang"
---| "hang_end"
---| "ledge_climb"
---| "glide"
---| "glide_end"
---| "dive"
---| "dive_end"
---| "swim"
---| "swim_end"
---| "stroke"
---| "flip"
---| "push"

---@class surefoot.Buttons
---@field left? boolean
---@field right? boolean
---@field up? boolean
---@field down? boolean
---@field jump? boolean
---@field up_jump? boolean
---@field dash? boolean
---@field sprint? boolean
---@field user1? boolean
---@field user2? boolean
---@field user3? boolean
---@field user4? boolean
---@field user5? boolean
---@field user6? boolean
---@field user7? boolean
---@field user8? boolean

---@class surefoot.Events
---@field jump? true
---@field air_jump? true
---@field wall_jump? true
---@field land? true
---@field leave? true
---@field wall? true
---@field ceiling? true
---@field stuck? true
---@field crush? true
---@field wall_slide? true
---@field dash? true
---@field dash_end? true
---@field climb? true
---@field climb_end? true
---@field crouch? true
---@field stand? true
---@field impulse? true
---@field zone_enter? true
---@field zone_exit? true
---@field checkpoint? true
---@field goal? true
---@field hazard? true
---@field pit? true
---@field respawn? true
---@field thing? true
---@field user1? true
---@field user2? true
---@field user3? true
---@field user4? true
---@field hang? true
---@field hang_end? true
---@field ledge_climb? true
---@field glide? true
---@field glide_end? true
---@field dive? true
---@field dive_end? true
---@field swim? true
---@field swim_end? true
---@field stroke? true
---@field flip? true
---@field push? true

---@class surefoot.Names
---@field buttons surefoot.Button[]
---@field events surefoot.Event[]
---@field gravities surefoot.Gravity[]
---@field roles surefoot.Role[]
---@field meanings surefoot.Meaning[]
---@field states surefoot.State[]
---@field thing_events surefoot.ThingEvent[]
---@field tiles surefoot.Tile[]

---@class surefoot.Constants
---@field MAX_COORDINATE integer # No coordinate or length is larger than this, in pixels.
---@field MAX_TICK_RATE integer # The highest tick rate, in ticks a second. The lowest is 1.
---@field MAX_SPIN integer # The fastest that a shape spins either way, in degrees a second.
---@field MAX_TILE_KINDS integer # The most kinds of tile in one grid.
--- The most points of a turned outline that are handed over at once.
---@field MAX_TURNED_POINTS integer
---@field MAX_SPEED integer # The fastest that a mover goes along either axis, in px/s.
---@field MAX_CONTACTS integer
---@field MAX_ZONES integer
---@field MAX_VANISHING_THINGS integer # Pickups, keys, crumbles, breakables, refills and enemies.
---@field MAX_FLAGS integer # Different names, besides `all`.
---@field MAX_TIMERS integer # Crumbles, refills and timed switches under way at once.
---@field MAX_CRATES integer # Crates.
---@field MAX_HAPPENINGS integer
---@field OWN_NUMBERS integer
---@field MAX_CROWD_PLAYERS integer # The most players in a crowd.
---@field MAX_REPLAY_TICKS integer # The most ticks in a script: over half a year at 60 a second.
---@field MAX_REPLAY_PLAYERS integer # The most players in a script or a replay.
---@field MAX_LEVEL_CELLS integer # The most cells in a level, over all of its layers.

--- A rectangle.
---@class surefoot.Rect
---@field x number
---@field y number
---@field width number
---@field height number

--- What a shape or a tile is made of.
---@class surefoot.Surface
---@field role? surefoot.Role
---@field no_drop? boolean # A one-way that holding down does not drop through.
---@field layers? integer # A body or query meets it when its mask shares a bit with this.
---@field tag? integer # The game's own number, which contacts and zones report.
---@field friction? number # Grip: 1 is normal, less is slippery, 0 is none.
---@field conveyor? number # Carries a body that stands on it to the right, in px/s.

--- The route of a scripted platform, which is where it was placed at tick 0 and travels for ever.
---@class surefoot.Path
---@field stops? number[] # Where it goes next, as offsets from where it was placed.
---@field speed? number # px/s, above 0.
---@field pause? number # Seconds of rest after reaching either end, or after each lap.
---@field loop? boolean # Goes from the last stop straight to the start, not back along the way.

--- A body: a capsule of 12 x 24 px unless changed.
---@class surefoot.BodyDef
---@field shape? surefoot.BodyShape
---@field width? number # From 0.1 to 100,000 px.
---@field height? number # From 0.1 to 100,000 px.
---@field max_slope? number # The steepest floor, from 0 to 89 degrees.
---@field snap? number # A walking body stays on the floor over a drop this deep, in px.
---@field step_up? number # A walking body takes steps this high, up and down, in px.
---@field corner_correction? number # A rising head slips this far sideways round a corner, in px.
---@field ledge_assist? number # Feet in the air are lifted this far onto a ledge, in px.
---@field crush_escape? number # A body about to be crushed moves this far to get clear, in px.
---@field constant_speed? boolean # On a slope, speed is along the surface and not horizontal.
---@field mask? integer # The layers that it meets.
---@field push_speed? number # The top speed while it pushes a crate, in px/s. At 0 it cannot.

--- A shape or a grid, and the rectangle round it.
---@class surefoot.Item
---@field is_grid boolean
---@field x number # Holds it at every point of its path and of its turn.
---@field y number
---@field width number
---@field height number
---@field period number # Ticks until its path and spin repeat themselves; 0 with neither.

--- One shape, or one cell of a grid.
---@class surefoot.Piece
---@field id surefoot.Id # The shape or the grid.
---@field player? integer # Set for a crowd's player.
---@field column? integer # The cell, from 1; nil for a shape.
---@field row? integer # The cell, from 1; nil for a shape.
---@field role surefoot.Role
---@field tag integer

--- Where a cast stopped.
---@class surefoot.Hit
---@field id surefoot.Id # The shape or the grid.
---@field player? integer # Set for a crowd's player.
---@field column? integer # The cell, from 1; nil for a shape.
---@field row? integer # The cell, from 1; nil for a shape.
---@field role surefoot.Role
---@field tag integer
---@field fraction number # How much of the motion was made, from 0 to 1.
---@field x number # Where the ray ended, or where the feet are.
---@field y number
---@field normal_x number # A unit vector out of what was hit.
---@field normal_y number

--- Where the first of two bodies meets the second.
---@class surefoot.Meeting
---@field fraction number # How much of the motion was made, from 0 to 1.
---@field x number # Where the ray ended, or where the feet are.
---@field y number
---@field normal_x number # A unit vector out of what was hit.
---@field normal_y number

--- A piece that a query found, and the rectangle round it.
---@class surefoot.Area
---@field id surefoot.Id # The shape or the grid.
---@field player? integer # Set for a crowd's player.
---@field column? integer # The cell, from 1; nil for a shape.
---@field row? integer # The cell, from 1; nil for a shape.
---@field role surefoot.Role
---@field tag integer
---@field x number
---@field y number
---@field width number
---@field height number

--- A piece that a move ran into or ended on. A first contact names every piece that was struck at
--- that instant; one that goes on from the tick before names the piece nearest the body's middle.
---@class surefoot.Contact
---@field id surefoot.Id # The shape or the grid.
---@field player? integer # Set for a crowd's player.
---@field column? integer # The cell, from 1; nil for a shape.
---@field row? integer # The cell, from 1; nil for a shape.
---@field role surefoot.Role
---@field tag integer
---@field x number # Where the feet were.
---@field y number
---@field normal_x number # A unit vector out of the piece.
---@field normal_y number
---@field speed number # How fast the two closed along the normal, in px/s; 0 for a resting floor.
---@field side surefoot.Side

--- A zone that the body was in at some point of a move. In a grid, all cells of one kind are one
--- zone, and the first cell met is named.
---@class surefoot.Zone
---@field id surefoot.Id # The shape or the grid.
---@field player? integer # Set for a crowd's player.
---@field column? integer # The cell, from 1; nil for a shape.
---@field row? integer # The cell, from 1; nil for a shape.
---@field role surefoot.Role
---@field tag integer
---@field x number # Of that shape or cell, at the end of the tick.
---@field y number
---@field width number
---@field height number
---@field entered boolean # The body was outside it at the start.
---@field left boolean # The body is outside it at the end. A fast one does both.

--- What a body stands on.
---@class surefoot.Floor
---@field role surefoot.Role
---@field no_drop boolean # A one-way that holding down does not drop through.
---@field layers integer # A body or query meets it when its mask shares a bit with this.
---@field tag integer # The game's own number, which contacts and zones report.
---@field friction number # Grip: 1 is normal, less is slippery, 0 is none.
---@field conveyor number # Carries a body that stands on it to the right, in px/s.
---@field vx number # What it carries a body at during the step asked about, in px/s.
---@field vy number

--- Where a character or a mover is, and what it touches.
---@class surefoot.Motion
---@field x number # The feet.
---@field y number
---@field vx number # px/s. On a floor it is relative to that floor.
---@field vy number
---@field floor_normal_x number # 0,0 off the floor.
---@field floor_normal_y number
---@field floor? surefoot.Id # The shape or grid underfoot.
---@field floor_player? integer # Set for a crowd's player.
---@field floor_tag integer # Nil off the floor.
---@field floor_tile surefoot.Cell # The kind of tile underfoot, when `floor` is a grid.
---@field on_floor boolean # On a floor, or wedged between opposing faces.
---@field wall_left boolean # It ran into a wall on its left.
---@field wall_right boolean # It ran into a wall on its right.
---@field on_ceiling boolean # It ran into a ceiling.
---@field on_one_way boolean # The floor is one that it can drop through.
---@field riding boolean # The floor is a moving platform or a conveyor.
---@field slippery boolean # The floor's friction is not 1.
---@field stuck boolean # Inside a solid with no way out; it does not move.
---@field crushed boolean # Caught between solids that close; set until it is free.
---@field on_wall boolean

--- What the last move met.
---@class surefoot.MoveResult
---@field moved_out boolean # It started inside a solid and was lifted out.
---@field moved_up_step boolean # `step_up` took it up a step.
---@field moved_round_corner boolean # `corner_correction` moved it.
---@field moved_onto_ledge boolean # `ledge_assist` lifted it.
---@field moved_clear boolean # `crush_escape` saved it.
---@field moved_short boolean # It met more surfaces than one move follows, and stopped.
---@field moved_more_contacts boolean # There were more contacts than the list holds.
---@field moved_more_zones boolean # There were more zones than the list holds.
---@field moved_bad_input boolean
--- Downward px/s, relative to the floor, at the first touch of one; or 0.
---@field landing_speed number

--- A character's state. Its timers count ticks.
---@class surefoot.GameState
--- The part of the velocity that came from outside, in px/s. Running leaves x alone, and a jump's
--- cut does not go below y.
---@field impulse_x number
---@field impulse_y number
---@field inherited number # The sideways px/s kept from a moving floor, until it lands.
---@field crouched boolean
---@field climbing boolean
---@field dashing boolean
---@field no_slide boolean # `wall` cannot be slid down.
---@field no_wall_jump boolean # `wall` cannot be jumped off.
---@field thrown boolean # Rising from a spring or a stomp: jump adds nothing.
---@field coyote integer # Ticks left in which to jump after leaving a floor.
---@field buffer integer # Ticks left for which a jump is remembered.
---@field wall_coyote integer # Ticks left in which to jump off `wall`.
---@field wall_lock integer # Ticks left without steering after a wall jump.
---@field dash integer # Ticks left of a dash.
---@field dash_cooldown integer # Ticks until the next one.
---@field state surefoot.State|string # Or one of a move's own, from user1 to user128.
---@field facing integer # -1 left, 1 right.
---@field wall integer # The side of the wall to slide on or jump off: -1, 0 or 1.
---@field air_jumps_used integer
---@field dashes_used integer
---@field lock integer # Ticks left without steering after a launch.
---@field doing_hang boolean
---@field doing_ledge_climb boolean # Pulling up from a hang, whose bit stays set.
---@field doing_dive boolean
---@field doing_swim boolean
---@field doing_push boolean # Pushing a crate.
---@field jump_hold integer # Ticks left for which holding jump keeps the take-off speed.
---@field gravity surefoot.Gravity
---@field dash_y integer # During a dash: -1 up, 0 level or 1 down.
---@field ledge? surefoot.Id # The shape or grid that it hangs from.
---@field grip_x number # From the feet to that ledge's corner.
---@field grip_y number
---@field respawn_x number # The spawn, or the bottom centre of the last checkpoint touched.
---@field respawn_y number
---@field tick integer # Steps so far.
---@field pickups integer # How many have been taken.

--- What happened in the last step.
---@class surefoot.StepResult
---@field helped_coyote boolean # A jump started after leaving the floor or the wall.
---@field helped_buffer boolean # A jump started after the tick of its press.
---@field helped_corner boolean # The head slipped round a corner.
---@field helped_ledge boolean # The feet were lifted onto a ledge.
---@field previous_state surefoot.State|string
---@field state_changed boolean
---@field out_of_timers boolean

--- A step under way. Assign to the fields that a move may change.
---@class surefoot.Step
---@field tick integer # Until the move, the hero is in the world as it was at `tick - 1`.
---@field axis number # From -1 to 1.
---@field run_speed number # The top speed of a run, in px/s.
---@field gravity_scale number # 1, or a gravity zone's.
---@field max_fall_speed number # In px/s.
--- Set it when a move has set the velocity: run and fall skip, until a jump.
---@field steered boolean
--- The state to end in: a built-in one, user1 to user128, or nil to leave it.
---@field state surefoot.State|string

--- A thing as it was added.
---@class surefoot.Thing
---@field kind surefoot.ThingKind
---@field entity? integer # Its index in the level's entities.

--- One setting of a kind of thing.
---@class surefoot.Setting
---@field key string
---@field type surefoot.ThingSettingType
---@field unit string # Empty for none.
---@field min number # Of a number.
---@field max number # Of a number.
---@field help string # One line.

--- What has become of one thing.
---@class surefoot.ThingState
---@field present boolean # It is there now. Always true for a shape or grid that is not a thing.
---@field active boolean # A switch whose flag is set, or a crumble that is about to go.
---@field timer number # Seconds until it goes, returns or switches off; 0 when no timer runs.

--- One thing that something happened to in a step.
---@class surefoot.Happening
---@field event surefoot.ThingEvent
---@field entity? integer
---@field id surefoot.Id

--- One tunable.
---@class surefoot.Tunable
---@field key string # Such as `jump.speed`.
---@field section string # `jump`. The rows of a section are together.
---@field name string # `speed`.
---@field type surefoot.TunableType
---@field scales boolean
---@field unit string # Such as `px/s`; empty for none.
---@field slider_min number
---@field slider_max number
---@field min number # The hard limits.
---@field max number # The hard limits.
---@field help string # One line.
---@field needs? string # nil, or the key of the move that it has no effect without.
--- nil, or the key that takes its place when given: `jump.height` for `jump.speed`. Meanwhile its
--- text is `auto`. Setting it to a number switches the other off, so the last one set wins.
---@field rival? string

--- A packed level.
---@class surefoot.Level
---@field format string # "LDtk", "Tiled TMX", "Tiled JSON", "Tiled world" or "text".
---@field version string # Of the format, as the file gives it.
---@field x number # Round the loaded rooms.
---@field y number
---@field width number
---@field height number
---@field tile_width number
---@field tile_height number
---@field background surefoot.Color # All 0 when the file gives none.
---@field spawn_x number # The feet.
---@field spawn_y number
---@field spawn_reason string # Why there.
---@field spawn_guessed boolean # The file marks no spawn, or one where the hero does not fit.
---@field goals surefoot.Rect[] # One for each goal entity, and each patch of goal cells.
---@field rooms surefoot.Room[]
---@field entities surefoot.Entity[]
---@field images surefoot.Image[]
---@field layers surefoot.Layer[] # From back to front.
---@field decisions surefoot.Decision[]
---@field goal_is_all boolean # Taking every pickup reaches the goal. `goals` has no place for that.
---@field stage string # The stage's name, or "" when the level is its whole file.
---@field name string # The name of its source file, without the folder.
---@field options string # How that file was read, as a replay records it.

--- A part of the level, for camera limits: one LDtk level or one Tiled map.
---@class surefoot.Room
---@field name string
---@field world string # The LDtk world that it is in.
---@field x number
---@field y number
---@field width number
---@field height number
---@field depth integer # The LDtk world depth.
---@field loaded boolean # False when it is in the file but was left out.
---@field properties table<string, any>

--- An LDtk entity or a Tiled object, with what its template and tile give it.
---@class surefoot.Entity
---@field name string # The LDtk identifier, or the object's name.
---@field type string # The LDtk identifier, or the object's class.
---@field id string # The LDtk iid, or the object's number.
---@field layer string # The name of its layer.
---@field tags string[]
---@field properties table<string, any> # A Tiled text object has its words under "text".
---@field points number[] # Its outline in the world, unless it is an upright box.
---@field meaning surefoot.Meaning
---@field position_x number # The LDtk pivot, or the object's x,y, in the world.
---@field position_y number
---@field x number # The upright rectangle round it; 0 by 0 for a point.
---@field y number
---@field width number
---@field height number
---@field rotation number # Degrees clockwise about `position`.
---@field shape? surefoot.Id # Its shape in the world (the first, if several), or nil.
---@field drawn boolean # The draw list has a picture of it.
---@field thing? surefoot.Id # Its shape if that is a thing, or nil.

--- A picture that sprites are cut from. Decoding it is the game's job. A file that is used with
--- several keys is listed once for each.
---@class surefoot.Image
---@field path string # From the pack's `path`, if one was given.
---@field key surefoot.Color # A colour to treat as transparent; all 0 for none.
---@field missing boolean

--- A visible layer of sprites.
---@class surefoot.Layer
---@field name string
---@field tint surefoot.Color # Multiplies its sprites; the alpha is its opacity.
---@field parallax_x number # 1 moves with the world, 0 with the view.
---@field parallax_y number
---@field anchor_x number # With the view centred here, the layer is where it was placed.
---@field anchor_y number
---@field repeat_x number # It repeats at this distance along each axis; 0 for not at all.
---@field repeat_y number
---@field in_front boolean # Of the hero. Such layers come last.
---@field clip_x number # It shows only in this part of the world; 0 by 0 for anywhere.
---@field clip_y number
---@field clip_width number
---@field clip_height number

--- What the reader made of one kind of thing in the file.
---@class surefoot.Decision
---@field layer string
---@field subject string # Such as `value 2 "ladder"`.
---@field reason string # Such as `its name says so`.
---@field meaning surefoot.Meaning
---@field count integer # Of cells or entities.

--- A piece of an image to draw: flip it, stretch it to its rectangle, then turn it.
---@class surefoot.Sprite
---@field image? integer # An index into the level's images, or nil for a plain `color`.
---@field color surefoot.Color # Multiplies the image.
---@field source_x number # In the image. 0 by 0 when the file gives no size: all of it.
---@field source_y number
---@field source_width number
---@field source_height number
---@field x number # In the world. 0 by 0 likewise: the size of the image.
---@field y number
---@field width number
---@field height number
---@field flip_x boolean
---@field flip_y boolean
---@field rotation number # Degrees clockwise about the middle of the rectangle.
---@field entity? integer # The index of the entity that it shows, or nil.
---@field platform? surefoot.Id # The moving or turning shape that it rides, or nil.
---@field thing? surefoot.Id # The thing that it shows, and goes with; or nil.

--- A sprite as it was placed, with its animation.
---@class surefoot.PlacedSprite
---@field image? integer # An index into the level's images, or nil for a plain `color`.
---@field color surefoot.Color # Multiplies the image.
---@field source_x number # In the image. 0 by 0 when the file gives no size: all of it.
---@field source_y number
---@field source_width number
---@field source_height number
---@field x number # In the world. 0 by 0 likewise: the size of the image.
---@field y number
---@field width number
---@field height number
---@field flip_x boolean
---@field flip_y boolean
---@field rotation number # Degrees clockwise about the middle of the rectangle.
---@field frames surefoot.SpriteFrame[]
---@field entity? integer # The index of the entity that it shows, or nil.
---@field platform? surefoot.Id # The moving or turning shape that it rides, or nil.
---@field thing? surefoot.Id # The thing that it shows, and goes with; or nil.

--- One picture of an animated tile.
---@class surefoot.SpriteFrame
---@field image integer
---@field source_x number
---@field source_y number
---@field source_width number
---@field source_height number
---@field duration number # Seconds.

--- Where a picture goes: flip it, stretch it to the rectangle, then turn it.
---@class surefoot.Pose
---@field x? number
---@field y? number
---@field width? number
---@field height? number
---@field flip_x? boolean
---@field rotation? number # Degrees clockwise about the middle of the rectangle.

--- One picture of a sheet. It faces right.
---@class surefoot.Frame
---@field source_x? number # Its place in the image.
---@field source_y? number
---@field source_width? number
---@field source_height? number
---@field offset_x? number # From the feet to its top left corner.
---@field offset_y? number
---@field duration? number # Seconds.

--- A named run of frames.
---@class surefoot.Clip
---@field name? string
---@field first? integer
---@field count? integer
---@field order? surefoot.ClipOrder
--- Passes before it rests on its final frame; 0 loops for ever. Each way of a ping-pong is one.
---@field repeats? integer

--- What an animator is playing.
---@class surefoot.Playing
---@field clip integer # An index into the sheet's clips.
---@field time number # Seconds since it began.

--- How a camera follows, and the size of its view.
---@class surefoot.CameraSettings
---@field offset_x? number # From the feet to the point that is looked at; 0, -24.
---@field offset_y? number
---@field smoothing? number # Seconds to close 63% of the distance; 0.12. With 0 it does not lag.
--- Width and height of a box in which the target moves freely; 0, 0.
---@field dead_zone_width? number
---@field dead_zone_height? number
---@field look_ahead? number # Pixels that it comes to lead by, in the direction of travel; 0.
---@field margin? number # Pixels kept in view around a moving target, or several; 48.
---@field min_zoom? number # How far it may zoom out to frame them; 0.5. With 1 it never does.
---@field body_width? number # Width and height, above the feet, that limits may not hide; 8, 24.
---@field body_height? number
--- Which way the feet point; down. The lengths above are the target's own, so they turn with it,
--- and so does the bottom of the limits. The view itself stays upright.
---@field gravity? surefoot.Gravity
---@field width? number # The view's width and height in level pixels, when not zoomed out.
---@field height? number

--- Something to follow.
---@class surefoot.Target
---@field x? number # The feet.
---@field y? number
---@field vx? number # Pixels a second. It says how the target moved since the last call.
---@field vy? number

--- Turns frames of any length into ticks of one length.
---@class surefoot.Clock
---@field tick_rate integer # Ticks a second.
---@field paused boolean
---@field speed number # 1 is real time, 0.25 is slow motion.
---@field max_frame number # Seconds. The rest of a longer frame is dropped, not caught up with.

--- How an input reads a stick.
---@class surefoot.Bindings
---@field dead_zone number # The share of a stick's travel that does nothing.

---@class surefoot.Settings
---@field while? string # It is there only while this flag is set.
---@field until? string # It is there only while this flag is not set.
--- It is there for this long, then gone for `off`, and so on. Either alone gives both. In s.
---@field on? number|string
---@field off? number|string # How long it is gone in each round. In s.
---@field phase? number|string # How far into its round it starts. In s.
--- The way that a spring throws, or gravity pulls. A hazard is harmless to a body that moves the
--- way it points.
---@field direction? number|string
---@field slide? boolean # Whether the hero can slide down it.
---@field wall_jump? boolean # Whether the hero can jump off it.
--- At the end of its path it starts again from the first point, and carries nobody back.
---@field wrap? boolean
---@field sets? string # The flag that it sets. For: pickup, key, switch.
--- Taking every pickup reaches the goal. The rule `goal = all` sets it. For: pickup.
---@field finishes? boolean
--- How long a switch lasts, or a crumble or refill is gone. 0 is for good. In s. For: switch,
--- crumble, refill.
---@field time? number|string
---@field delay? number|string # How long it holds the hero. In s. For: crumble.
--- How fast a spring throws, in place of `height`; or how fast an enemy walks. In px/s. For:
--- spring, enemy.
---@field speed? number|string
---@field height? number|string # How high it would throw the hero straight up. In px. For: spring.
--- How long the hero cannot steer. With `auto`, 0 for a spring that throws it straight up and else
--- 0.25. In s. For: spring.
---@field lock? number|string
---@field by? string # What breaks it: any of `head`, `dash` and `dive`. For: breakable.
---@field x? number|string # Its drift to the right. In px/s. For: wind.
--- Its drift downward. Gravity goes on acting, so only an updraught faster than any fall holds the
--- hero up. In px/s. For: wind.
---@field y? number|string
---@field scale? number|string # What it multiplies gravity by. For: gravity.
---@field keep? boolean # The change lasts until another such zone, or a respawn. For: gravity.
--- Where it puts the feet. In a level, also a reference to another thing, or its name. For: portal.
---@field target? number[]|string
---@field bounce? number|string # How high the hero bounces off it. In px. For: enemy.
--- How fast it turns, clockwise. The direction of a spring or a hazard turns with it. In degrees/s.
---@field spin? number|string
--- What it turns about, in px from its top left corner. With `none`, its centre.
---@field pivot? number[]|string

---@class surefoot.TuningTable
---@field body? surefoot.Tuning.body
---@field run? surefoot.Tuning.run
---@field jump? surefoot.Tuning.jump
---@field fall? surefoot.Tuning.fall
---@field wall? surefoot.Tuning.wall
---@field dash? surefoot.Tuning.dash
---@field ladder? surefoot.Tuning.ladder
---@field crouch? surefoot.Tuning.crouch
---@field impulse? surefoot.Tuning.impulse
---@field ledge? surefoot.Tuning.ledge
---@field glide? surefoot.Tuning.glide
---@field dive? surefoot.Tuning.dive
---@field swim? surefoot.Tuning.swim

---@class surefoot.Tuning.body
--- The outline: a capsule rounds ledges, and a box stands level on them.
---@field shape? "capsule"|"box"
---@field width? number # How wide the body is. In px.
---@field height? number # How tall the body is. In px.
---@field max_slope? number # The steepest slope that is a floor. In degrees.
---@field snap? number # A walking body stays on the floor over a drop this deep. In px.
---@field step_up? number|"none"|"off" # A walking body takes steps this high, up and down. In px.
--- A rising head slips this far sideways round a corner. In px.
---@field corner_correction? number|"none"|"off"
--- Feet that just miss a ledge are lifted this far onto it. In px.
---@field ledge_assist? number|"none"|"off"
--- A body about to be crushed moves this far to get clear. In px.
---@field crush_escape? number|"none"|"off"
--- On a slope, speed is measured along the surface and not horizontally.
---@field constant_speed? boolean
---@field mask? integer|"all" # The collision layers that the body meets, one bit each.
--- Top speed while pushing a crate; with none, a crate is a wall. In px/s.
---@field push_speed? number|"none"|"off"

---@class surefoot.Tuning.run
---@field speed? number # Top speed with the stick fully over. In px/s.
---@field acceleration? number|"instant" # How quickly the hero gets up to speed. In px/s^2.
--- Acceleration against the present motion; same follows run.acceleration. In px/s^2.
---@field turning? number|"instant"|"same"
--- Acceleration in the air; same follows run.acceleration. In px/s^2.
---@field air_acceleration? number|"instant"|"same"
--- Turning in the air; same follows run.air_acceleration if given, else run.turning. In px/s^2.
---@field air_turning? number|"instant"|"same"
--- With no direction held, the share of speed lost each second on a floor. In 1/s.
---@field ground_friction? number|"instant"|"auto"
---@field air_friction? number|"instant"|"auto" # The same in the air. In 1/s.
--- Slows at a steady rate on a floor, in place of run.ground_friction. In px/s^2.
---@field braking? number|"instant"|"none"
--- Slows at a steady rate in the air, in place of run.air_friction. In px/s^2.
---@field air_braking? number|"instant"|"none"
---@field stop_speed? number # With no direction held, a hero slower than this stops. In px/s.
--- The state is idle below this speed; none goes by whether a direction is held. In px/s.
---@field idle_below? number|"none"|"off"
--- What an instant start or stop counts as on a slippery floor, before its friction. In px/s^2.
---@field slippery_grip? number
---@field sprint_speed? number|"none"|"off" # Top speed while sprint is held. In px/s.
--- With a direction held, how quickly speed above the top speed wears off. In px/s^2.
---@field overspeed_braking? number|"instant"
--- Acceleration down a slope, times the sine of its angle. It can pass the top speed. In px/s^2.
---@field slope_pull? number|"none"|"off"

---@class surefoot.Tuning.jump
---@field speed? number|"auto" # Upward speed at take-off. In px/s.
---@field height? number|"none"|"off" # The height of a full jump, in place of jump.speed. In px.
--- The time to the top of a full jump, in place of fall.gravity. In s.
---@field time_to_apex? number|"none"|"off"
---@field cut? number # Letting go of jump multiplies the upward speed by this; 1 is no short hop.
--- When the cut acts: on a release, on every tick not held, or once as soon as not held.
---@field cut_mode? "on_release"|"every_tick"|"once"
---@field coyote? number # A jump may start this long after leaving a floor. In s.
---@field buffer? number # A jump pressed this long before landing still happens. In s.
--- What fills the buffer; with held, holding jump hops again on landing.
---@field buffer_mode? "press"|"held"
---@field air_jumps? integer # Further jumps before the next landing.
--- While jump is held, gravity is lighter below this vertical speed. In px/s.
---@field hang_speed? number|"none"|"off"
---@field hang_gravity? number # Multiplies gravity in the hang at the top of a jump.
--- How much of a moving floor's velocity the hero keeps on leaving it.
---@field inherit? "all"|"upward"|"not_downward"|"none"
--- While jump is held, the hero keeps its take-off speed for up to this long. In s.
---@field hold_time? number|"none"|"off"
---@field release_gravity? number # Multiplies gravity while rising with jump not held.
--- Letting go of jump caps the upward speed at this. In px/s.
---@field cut_speed? number|"none"|"off"
--- More take-off speed at top speed, sprint included, and a share of it below. In px/s.
---@field run_bonus? number|"none"|"off"
---@field flips? boolean # Jump, on a floor, turns gravity over.
--- Just before landing by a wall, a jump with no direction held waits for the floor.
---@field prefer_floor? boolean
---@field coyote_boost? boolean # A coyote jump keeps the boost of the lift that was just left.

---@class surefoot.Tuning.fall
---@field gravity? number|"auto" # Downward acceleration. In px/s^2.
---@field max_speed? number|"none"|"off" # The fastest fall. In px/s.
---@field multiplier? number # Multiplies gravity on the way down.
--- Holding down falls harder, up to this or fall.max_speed, whichever is more. In px/s.
---@field fast_speed? number|"none"|"off"
---@field fast_multiplier? number # Multiplies gravity again in a fast fall.
--- Gravity comes after the jump, before it, or exactly, for one arc at any tick rate.
---@field integration? "gravity_last"|"gravity_first"|"exact"
---@field drop_through? boolean # Holding down drops through one-way platforms.

---@class surefoot.Tuning.wall
--- The fastest fall while pressing against a wall. In px/s.
---@field slide_speed? number|"none"|"off"
---@field jump_speed? number|"none"|"off" # Upward speed of a jump off a wall. In px/s.
---@field jump_push? number # Its speed away from the wall. In px/s.
---@field jump_lock? number # How long steering is ignored after it. In s.
---@field coyote? number # A wall jump may start this long after leaving the wall. In s.
---@field reach? number # A wall this near can be jumped off without touching it. In px.
--- With false, no second jump off the same side before a floor or another wall.
---@field same_wall? boolean

---@class surefoot.Tuning.dash
---@field speed? number|"none"|"off" # Speed of a dash in the direction held or faced. In px/s.
---@field time? number # How long it lasts; at least one tick. In s.
---@field cooldown? number # The wait from the end of one dash to the next. In s.
---@field count? integer # Dashes before the next floor, ladder, ledge or water.
---@field directions? 2|4|8 # Level only, up and down too, or also the diagonals, at the same speed.
--- The speed left when it ends, in its direction; none leaves the top running speed. In px/s.
---@field end_speed? number|"none"|"off"

---@class surefoot.Tuning.ladder
---@field speed? number|"none"|"off" # Climbing speed. In px/s.

---@class surefoot.Tuning.crouch
--- Height while down is held on a floor; at most body.height. In px.
---@field height? number|"none"|"off"
---@field speed? number # Top speed while crouched. In px/s.

---@class surefoot.Tuning.impulse
---@field ground_drag? number # How quickly a push from outside wears off on a floor. In px/s^2.
---@field air_drag? number # The same in the air. In px/s^2.
--- How long steering is ignored after a launch, so that a knockback lands. In s.
---@field lock? number|"none"|"off"

---@class surefoot.Tuning.ledge
--- A falling hero who presses toward a ledge this near its hands hangs from it. In px.
---@field reach? number|"none"|"off"
---@field climb_speed? number # How quickly up or jump pulls the hero onto it. In px/s.

---@class surefoot.Tuning.glide
---@field speed? number|"none"|"off" # The fastest fall while jump is held; 0 is off too. In px/s.

---@class surefoot.Tuning.dive
--- A press of down in the air falls at this, until a floor. In px/s.
---@field speed? number|"none"|"off"

---@class surefoot.Tuning.swim
---@field speed? number|"none"|"off" # Top speed in water, sideways, sinking or floating. In px/s.
--- Upward speed of a press of jump; at the surface it is a full jump. In px/s.
---@field stroke? number
---@field gravity? number # Multiplies gravity in water; below 0 the hero floats.

return surefoot
