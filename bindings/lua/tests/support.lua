-- Assertions and scenes for the tests, which have to run on a bare Lua of any version.
local surefoot = require "surefoot"
local support = {}

function support.equal(got, wanted)
    if got ~= wanted then
        error(("expected %s, got %s"):format(tostring(wanted), tostring(got)), 2)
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

return support
