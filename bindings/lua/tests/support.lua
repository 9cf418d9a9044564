-- Assertions and scenes for the tests, which have to run on a bare Lua of any version.
local surefoot = require "surefoot"
local support = {}

function support.equal(got, wanted)
    if got ~= wanted then
        error(("expected %s, got %s"):format(tostring(wanted), tostring(got)), 2)
    end
end

--- Compares tables by their contents.
function support.same(got, wanted)
    if type(got) ~= "table" or type(wanted) ~= "table" then
        return support.equal(got, wanted)
    end
    for key in pairs(got) do
        assert(wanted[key] ~= nil, "there is an unwanted " .. key)
    end
    for key, value in pairs(wanted) do
        support.same(got[key], value)
    end
end

function support.near(got, wanted)
    if math.abs(got - wanted) > 0.01 or got ~= got then
        error(("expected %s, got %s"):format(wanted, got), 2)
    end
end

function support.raises(words, action, ...)
    local ok, message = pcall(action, ...)
    if ok or not tostring(message):find(words, 1, true) then
        error(("expected an error with '%s', got %s"):format(words, tostring(message)), 2)
    end
end

--- A floor whose top is at y = 0, and a hero standing at 0,0.
function support.flat(tuning, y_up)
    local world = surefoot.world { y_up = y_up }
    local floor = world:add_shape { box = { -1000, y_up and -16 or 0, 2000, 16 }, tag = 7 }
    return world, world:character(0, 0, tuning), floor
end

--- Steps a hero, and returns every event that came.
function support.play(world, hero, ticks, buttons)
    local seen = {}
    for _ = 1, ticks do
        world:advance()
        for name in pairs(hero:step(buttons)) do
            seen[name] = true
        end
    end
    return seen
end

function support.play_until(event, world, hero, buttons)
    while not support.play(world, hero, 1, buttons)[event] do
        assert(world.tick < 60, "no " .. event .. " came")
    end
end

function support.read(path)
    local file = assert(io.open(path, "rb"))
    local text = file:read "*a"
    file:close()
    return text
end

local PROGRAM = os.getenv "SUREFOOT_PROGRAM"

--- The error of a test that is skipped. Running the program takes a POSIX shell too.
support.NO_PROGRAM = "SUREFOOT_PROGRAM does not name the program"

--- Runs a shell command, and returns whether it succeeded and what it printed.
local function shell(command)
    if not PROGRAM then
        error(support.NO_PROGRAM, 0)
    end
    -- The sanitizer that a test may have loaded into Lua is not for other programs.
    local pipe = assert(io.popen("unset LD_PRELOAD; " .. command .. " 2>&1; echo status $?"))
    local output, status = pipe:read "*a":match "^(.*)status (%d+)\n$"
    pipe:close()
    return status == "0", output
end

local scratch

--- The path for a file that lasts until the tests end.
function support.scratch(name)
    scratch = scratch or select(2, shell "mktemp -d"):match "[^\n]+"
    return scratch .. "/" .. name
end

function support.remove_scratch()
    if scratch then
        shell(("rm -r '%s'"):format(scratch))
    end
end

function support.write(name, text)
    local file = assert(io.open(support.scratch(name), "wb"))
    file:write(text)
    file:close()
    return support.scratch(name)
end

--- Runs the surefoot program, which has to succeed, and returns what it printed.
function support.program(arguments, ...)
    local ok, output = shell(("'%s' %s"):format(tostring(PROGRAM), arguments:format(...)))
    assert(ok, output:sub(-500))
    return output
end

local packs = {}

--- The bytes and the path of a level's pack.
function support.pack(level)
    local path = support.scratch(level:gsub("%W", "_") .. ".pack")
    if not packs[level] then
        support.program("pack %s --output %s", level, path)
        packs[level] = support.read(path)
    end
    return packs[level], path
end

--- The methods and fields of an object, by name. A field is not a function.
function support.members(object)
    local meta = debug.getmetatable(object)
    return meta.__members or meta.__index
end

support.YARD = "tests/released/0.2.0/packs/yard.pack"

--- One object of every class, in a level's world.
function support.objects(y_up)
    local level = surefoot.level(support.read(support.YARD), { y_up = y_up })
    local world, x, y = level.world, level.spawn_x, level.spawn_y
    local hero = level:game "acrobat"
    local objects = {
        Level = level, World = world, Character = hero, Replay = hero:record(),
        Crowd = world:crowd { { x = x, y = y }, { x = x + 20, y = y } }, Mover = world:mover(x, y),
        Camera = world:camera(100, 100), Clock = surefoot.clock(), Input = surefoot.input(),
        Animator = world:animator { frames = { {} }, clips = { { name = "idle" } } },
    }
    hero:set_move(function(step) objects.Step = step end)
    support.play(world, hero, 1)
    hero:set_move(nil)
    return objects
end

return support
