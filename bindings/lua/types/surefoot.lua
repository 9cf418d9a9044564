---@meta surefoot
-- Types for editors and lua-language-server. docs/lua.md describes each function.

---@alias surefoot.Id string
---@alias surefoot.Role "solid"|"one_way"|"ladder"|"hazard"|"goal"|"checkpoint"|"zone"
---@alias surefoot.Gravity "down"|"up"|"left"|"right"
---@alias surefoot.Slope "slope_up"|"slope_down"
---@alias surefoot.Tile integer|"empty"|surefoot.Role|surefoot.Slope
---@alias surefoot.Tuning string|table<string, any>
---@alias surefoot.Events table<string, true>

---@class surefoot.Buttons
---@field left? boolean
---@field right? boolean
---@field up? boolean
---@field down? boolean
---@field jump? boolean
---@field up_jump? boolean
---@field dash? boolean
---@field sprint? boolean
---@field [string] boolean|number user1 to user8
---@field x? number

---@class surefoot.Surface
---@field role? surefoot.Role
---@field no_drop? boolean
---@field layers? integer
---@field tag? integer
---@field friction? number
---@field conveyor? number

---@class surefoot.Geometry
---@field box? number[]
---@field circle? number[]
---@field polygon? number[]
---@field polyline? number[]

---@class surefoot.Shape: surefoot.Geometry, surefoot.Surface
---@field path? {stops: number[], speed: number, pause?: number, loop?: boolean}
---@field spin? number
---@field pivot? number[]

---@class surefoot.TileKind: surefoot.Surface
---@field parts? surefoot.Geometry[]

---@class surefoot.Grid
---@field columns integer
---@field rows integer
---@field x? number
---@field y? number
---@field cell_width? number
---@field cell_height? number
---@field cells? surefoot.Tile[]

---@class surefoot.Filter
---@field mask? integer
---@field roles? surefoot.Role[]
---@field game? surefoot.Character

---@class surefoot.Piece
---@field id surefoot.Id
---@field role surefoot.Role
---@field tag integer
---@field column? integer
---@field row? integer
---@field x number
---@field y number

---@class surefoot.Touch: surefoot.Piece
---@field normal_x number
---@field normal_y number

---@class surefoot.Hit: surefoot.Touch
---@field fraction number

---@class surefoot.Contact: surefoot.Touch
---@field speed number
---@field side "floor"|"wall"|"ceiling"

---@class surefoot.Area: surefoot.Piece
---@field width number
---@field height number

---@class surefoot.Zone: surefoot.Area
---@field entered boolean
---@field left boolean

---@class surefoot.Tunable
---@field key string
---@field section string
---@field name string
---@field type "number"|"integer"|"switch"|"choice"
---@field unit string
---@field help string
---@field default number|string|boolean
---@field min number
---@field max number
---@field slider_min number
---@field slider_max number
---@field words string[]

---@class surefoot.Saved

---@alias surefoot.Spawn fun(self, x: number, y: number, t?: surefoot.Tuning): surefoot.Character

---@class surefoot.World
---@field tick integer
---@field tick_rate integer
---@field y_up boolean
---@field advance fun(self): integer
---@field set_tick fun(self, tick: integer)
---@field bounds fun(self): number, number, number, number
---@field add_picture fun(self, picture: string): surefoot.Id, number, number
---@field add_grid fun(self, grid: surefoot.Grid): surefoot.Id
---@field define_tile fun(self, grid: surefoot.Id, kind: surefoot.TileKind): integer
---@field set_tile fun(self, grid: surefoot.Id, column: integer, row: integer, tile: surefoot.Tile)
---@field tile fun(self, grid: surefoot.Id, column: integer, row: integer): surefoot.Tile
---@field add_shape fun(self, shape: surefoot.Shape): surefoot.Id
---@field add_thing fun(self, kind: string, shape: surefoot.Shape, settings?: table): surefoot.Id
---@field move_shape fun(self, id: surefoot.Id, x: number, y: number)
---@field pose_shape fun(self, id: surefoot.Id, x: number, y: number, degrees: number)
---@field place_shape fun(self, id: surefoot.Id, x: number, y: number)
---@field offset fun(self, id: surefoot.Id, game?: surefoot.Character): number, number
---@field angle fun(self, id: surefoot.Id): number
---@field remove fun(self, id: surefoot.Id)
---@field character surefoot.Spawn
---@field game surefoot.Spawn
---@field seal fun(self)
---@field hash fun(self): string
---@field save fun(self): string
---@field restore fun(self, snapshot: string)
---@field close fun(self)
local World = {}

---@param x number
---@param y number
---@param dx number
---@param dy number
---@param filter? surefoot.Filter
---@return surefoot.Hit?
function World:cast_ray(x, y, dx, dy, filter) end

---@param character surefoot.Character
---@param dx number
---@param dy number
---@param filter? surefoot.Filter
---@return surefoot.Hit?
function World:cast_body(character, dx, dy, filter) end

---@param x number
---@param y number
---@param width number
---@param height number
---@param filter? surefoot.Filter
---@return surefoot.Area[]
function World:overlap(x, y, width, height, filter) end

---@param x number
---@param y number
---@param width number
---@param height number
---@param line fun(x1: number, y1: number, x2: number, y2: number, r: number, g: number, b: number)
---@param game? surefoot.Character
function World:draw(x, y, width, height, line, game) end

---@class surefoot.Character
---@field x number
---@field y number
---@field vx number
---@field vy number
---@field width number
---@field height number
---@field state string
---@field gravity surefoot.Gravity
---@field facing integer
---@field on_floor boolean
---@field on_wall boolean
---@field on_ceiling boolean
---@field stuck boolean
---@field floor? surefoot.Id
---@field floor_tag? integer
---@field floor_normal_x number
---@field floor_normal_y number
---@field landing_speed number
---@field pickups integer
---@field step fun(self, buttons?: surefoot.Buttons): surefoot.Events
---@field on fun(self, event: string, callback?: fun(character: surefoot.Character))
---@field position fun(self, alpha?: number): number, number
---@field bounds fun(self): number, number, number, number
---@field contacts fun(self): surefoot.Contact[]
---@field zones fun(self): surefoot.Zone[]
---@field ledge_ahead fun(self, ahead: number, drop: number): boolean
---@field meets fun(self, other: surefoot.Character): number?, number?
---@field impulse fun(self, vx: number, vy: number)
---@field launch fun(self, vx: number, vy: number)
---@field teleport fun(self, x: number, y: number): boolean
---@field turn fun(self, gravity: surefoot.Gravity): boolean
---@field tune fun(self, tuning: surefoot.Tuning)
---@field tuning fun(self): table<string, table<string, any>>
---@field hash fun(self): string
---@field save fun(self): surefoot.Saved
---@field restore fun(self, saved: surefoot.Saved)
---@field flag fun(self, name: string): boolean
---@field set_flag fun(self, name: string, value: boolean)
---@field thing fun(self, id: surefoot.Id): {present: boolean, active: boolean, timer: number}
---@field happenings fun(self): {event: string, id: surefoot.Id}[]
---@field respawn fun(self)
---@field record fun(self, level?: string): surefoot.Replay

---@class surefoot.Replay
---@field length integer
---@field tick_rate? integer
---@field buttons fun(self, tick: integer): surefoot.Buttons
---@field start fun(self, world: surefoot.World): surefoot.Character
---@field check fun(self, game: surefoot.Character): true?, string?
---@field verify fun(self, world: surefoot.World): true?, string?
---@field text fun(self): string
---@field close fun(self)

---@class surefoot.Clock
---@field alpha number
---@field ticks fun(self, seconds: number): fun(): true?
---@field hitstop fun(self, seconds: number)

---@class surefoot
---@field version string
---@field presets string[]
---@field tunables surefoot.Tunable[]
---@field world fun(options?: {tick_rate?: integer, y_up?: boolean}): surefoot.World
---@field clock fun(tick_rate?: integer): surefoot.Clock
---@field replay fun(text: string, name?: string): surefoot.Replay
---@field tuning fun(tuning?: surefoot.Tuning): table<string, table<string, any>>
local surefoot = {}

return surefoot
