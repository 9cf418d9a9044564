-- Lua's row of bench_scripts.c: luajit step.lua PACK SCRIPT PRESET ROUNDS
local surefoot = require "surefoot"

local function read(path)
    local file = assert(io.open(path, "rb"))
    local bytes = file:read "*a"
    file:close()
    return bytes
end

local level = surefoot.level(read(arg[1]))
local script = surefoot.replay(read(arg[2]))
local world, hero = level.world, level:game(arg[3])
local start = hero:save()
local tour = {}
for tick = 1, script.length do
    tour[tick] = script:buttons(tick)
end

local function nanoseconds_a_step()
    world:set_tick(0)
    hero:restore(start)
    local finished = false
    local began = os.clock()
    for tick = 1, #tour do
        world:advance()
        finished = hero:step(tour[tick]).goal or finished
    end
    assert(finished, "the tour did not reach the goal")
    return (os.clock() - began) * 1e9 / #tour
end

local times = {}
for round = 1, tonumber(arg[4]) do
    times[round] = nanoseconds_a_step()
end
table.sort(times)
print(("%.1f %s"):format(times[math.floor(#times / 2) + 1], hero:hash()))
