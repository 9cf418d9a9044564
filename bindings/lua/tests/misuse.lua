-- Whatever a script does gives a result or a Lua error. The sanitizers judge the rest.
local surefoot = require "surefoot"
local support = require "support"
local equal, raises, flat, play = support.equal, support.raises, support.flat, support.play
local unpack = table.unpack or rawget(_G, "unpack")
local tests = {}

local function on_collection(action)
    local proxy = rawget(_G, "newproxy")
    if proxy then
        getmetatable(proxy(true)).__gc = action
    else
        setmetatable({}, { __gc = action })
    end
end

-- The methods of an object, as pairs of a name and a function, taken from the declared types.
local function methods_of(class, object)
    local declared = support.read "bindings/lua/types/surefoot.lua"
    local text = declared:match("@class surefoot%." .. class .. "\n(.-)@class")
    local methods = {}
    for name in text:gsub("function %a+:", "@field "):gmatch "@field ([%w_]+)" do
        if type(object[name]) == "function" then
            methods[#methods + 1] = object[name]
        end
    end
    assert(#methods >= 2)
    return methods
end

function tests.a_closed_world_refuses()
    local world, hero = flat()
    world:advance()
    world:close()
    world:close()
    raises("closed", hero.step, hero)
    raises("closed", world.add_picture, world, "#")
    raises("closed", world.cast_ray, world, 0, 0, 1, 1)
    local replay = surefoot.replay "3 left"
    replay:close()
    raises("closed", replay.buttons, replay, 1)
end

function tests.a_character_keeps_its_world_alive()
    local hero = select(2, flat())
    collectgarbage()
    collectgarbage()
    equal(hero:teleport(5, -5), true)
end

function tests.finalizers_and_metatables_cannot_be_abused()
    local world, hero = flat()
    local meta = debug.getmetatable(world)
    raises("expected a surefoot.World", meta.__gc, hero)
    raises("expected a surefoot.World", meta.__gc, io.stdout)
    debug.setmetatable(hero, meta)
    raises("expected a surefoot.World", world.advance, hero)
    debug.setmetatable(hero, nil)
    meta.__gc(world)
    meta.__gc(world)
    raises("closed", world.hash, world)
    raises("read-only", function() world.tick = 3 end)
end

function tests.a_callback_may_fail_or_close_the_world()
    local world, hero = flat()
    hero:on("jump", function() error "from the callback" end)
    raises("from the callback", play, world, hero, 1, { jump = true })
    assert(hero.y < 0)
    hero:on("land", function() world:close() end)
    raises("closed", play, world, hero, 99)

    world = flat()
    raises("from the callback", world.draw, world, -9, -9, 99, 99, function()
        error "from the callback"
    end)
    world:draw(-9, -9, 99, 99, function() world:close() end)
end

function tests.a_metamethod_may_close_the_world()
    local world, hero = flat()
    world:advance()
    local closing = { __index = function() world:close() end }
    raises("closed", hero.step, hero, setmetatable({}, closing))
    world = flat()
    raises("closed", world.add_shape, world, setmetatable({ box = { 0, 0, 1, 1 } }, closing))
end

function tests.a_finalizer_may_close_the_world_in_any_call()
    local refusals = 0
    for _ = 1, 100 do
        local world = surefoot.world { y_up = true }
        local hero = world:game(8, 16)
        local recording = hero:record()
        on_collection(function()
            world:close()
            recording:close()
        end)
        local _, message = pcall(function()
            for _ = 1, 100000 do
                world:remove((world:add_picture "@.\n##"))
                world:add_picture "@.\n##"
                play(world, hero, 1)
                hero:contacts()
                world:overlap(0, 0, 99, 99)
                world:draw(0, 0, 99, 99, type)
                world:save()
                recording:text()
            end
        end)
        refusals = refusals + (tostring(message):find "closed" and 1 or 0)
    end
    equal(refusals, 100)
end

function tests.any_arguments_to_any_function()
    local seed, accepted, refused = 1, 0, 0
    local function pick(list)
        seed = seed * 16807 % 2147483647
        return list[seed % #list + 1]
    end
    for round = 1, 150 do
        local world = surefoot.world { y_up = round % 2 == 0 }
        local grid = world:add_picture "....\n.@/H\n####"
        local hero = world:game(24, 32, "agile")
        local replay, clock = hero:record(), surefoot.clock()
        local values = {
            0, 1, 2, -1, 0.5, 16, 1e9, -1e9, 2 ^ 31, 2 ^ 52, 1e300, math.huge, 0 / 0, true, false,
            "", "solid", "land", "agile", "9:9", "4294967295:1", "\0\255", "5 left", grid, world,
            hero, replay, clock, hero:save(), world:save(), io.stdout, type, {}, { {} }, { 1, 2 },
            { box = { 0, 0, 9, 9 } }, { polygon = { 1 } }, { parts = { {}, 1 } }, { jump = true },
            { columns = 2 ^ 31 - 1, rows = 2 ^ 31 - 1 }, { columns = 0, rows = 5, cells = {} },
            { roles = { 1 } }, { scale = 1e300 }, { jump = { speed = {} } }, { x = 1e300 },
            { box = { 0, 0, 1, 1 }, path = { stops = {} } }, { tick_rate = 0 },
        }
        local targets = {
            { world, methods_of("World", world) }, { hero, methods_of("Character", hero) },
            { replay, methods_of("Replay", replay) }, { clock, methods_of("Clock", clock) },
            { {}, { surefoot.world, surefoot.clock, surefoot.replay, surefoot.tuning } },
        }
        for _ = 1, 400 do
            local target = pick(targets)
            local method = pick(target[2])
            local arguments = { pick { target[1], target[1], target[1], pick(values) } }
            for i = 2, pick { 1, 2, 2, 3, 3, 4, 5, 6 } do
                arguments[i] = pick(values)
            end
            if method ~= world.close and method ~= replay.close then
                local ok = pcall(method, unpack(arguments))
                accepted, refused = accepted + (ok and 1 or 0), refused + (ok and 0 or 1)
            end
        end
    end
    assert(accepted > 5000 and refused > 5000)
end

return tests
