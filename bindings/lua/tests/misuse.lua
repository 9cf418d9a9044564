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

-- An object's methods, and functions that read and assign its fields, in a fixed order.
local function uses_of(object)
    local names, uses = {}, {}
    for name in pairs(support.members(object)) do
        names[#names + 1] = name ~= "close" and name or nil
    end
    table.sort(names)
    for _, name in ipairs(names) do
        local member = support.members(object)[name]
        uses[#uses + 1] = type(member) == "function" and member or function(_, value)
            object[name] = value or object[name]
        end
    end
    return uses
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
                world:outlines(0, 0, 99, 99)
                world:item(world:items()[1])
                recording:text()
            end
        end)
        refusals = refusals + (tostring(message):find "closed" and 1 or 0)
    end
    equal(refusals, 100)
end

function tests.a_finalizer_may_close_a_level_while_it_is_read()
    local bytes = support.read(support.YARD)
    for _ = 1, 50 do
        local level = surefoot.level(bytes)
        on_collection(function() level.world:close() end)
        raises("closed", function()
            for i = 1, 1000000 do
                level:sprites(i % #level.layers + 1)
            end
        end)
    end
end

function tests.a_level_may_be_closed_while_it_is_drawn()
    local level = surefoot.level((support.pack "cavern"))
    local hero, drawn = level:game(), 0
    for layer = 1, #level.layers do
        pcall(level.draw, level, layer, 0, 0, 400, 400, function()
            drawn = drawn + 1
            level.world:close()
        end, hero)
    end
    assert(drawn > 0 and #level.entities > 0)
    raises("closed", level.sprites, level, 1)
    raises("closed", level.game, level)
end

local function odd_values(objects)
    local world, hero = objects.World, objects.Character
    local values = {
        0, 1, 1, 2, 2, -1, 0.5, 16, 40, 1e9, -1e9, 2 ^ 31, 2 ^ 52, 1e300, math.huge, 0 / 0, true,
        false, "", "solid", "land", "agile", "9:9", "4294967295:1", "\0\255", "5 left", "left",
        "user1", "crate", world:items()[1], world:add_thing("crate", { box = { 60, 0, 9, 9 } }),
        hero:save(), hero:save_bytes(), objects.Crowd:save(), objects.Crowd.players[2],
        objects.Mover:save(), world:save(), io.stdout, type, {}, { {} }, { 1, 2 },
        { box = { 0, 0, 9, 9 } }, { polygon = { 1 } }, { parts = { {}, 1 } }, { jump = true },
        { columns = 2 ^ 31 - 1, rows = 2 ^ 31 - 1 }, { columns = 0, rows = 5, cells = {} },
        { roles = { 1 } }, { scale = 1e300 }, { jump = { speed = {} } }, { x = 1e300 },
        { box = { 0, 0, 1, 1 }, path = { stops = {} } }, { tick_rate = 0 }, { { x = 1, y = 1 } },
        { frames = { {} }, clips = { { name = "", first = 2 } } }, { width = 1e5 },
    }
    local classes = {}
    for class in pairs(objects) do
        classes[#classes + 1] = class
    end
    table.sort(classes)
    local targets = { { {}, { surefoot.world, surefoot.clock, surefoot.replay, surefoot.tuning,
                              surefoot.level, surefoot.unpack_world, surefoot.input } } }
    for _, class in ipairs(classes) do
        values[#values + 1] = objects[class]
        targets[#targets + 1] = { objects[class], uses_of(objects[class]) }
    end
    return values, targets
end

function tests.any_arguments_to_any_function_even_within_a_step()
    local seed, accepted, refused, within_steps = 1, 0, 0, 0
    local function pick(list)
        seed = seed * 16807 % 2147483647
        return list[seed % #list + 1]
    end
    for round = 1, 60 do
        local objects = support.objects(round % 2 == 0)
        local values, targets = odd_values(objects)
        local function try(count)
            for _ = 1, count do
                local target = pick(targets)
                local arguments = { pick { target[1], target[1], target[1], pick(values) } }
                for i = 2, pick { 1, 2, 2, 3, 3, 4, 5, 6 } do
                    arguments[i] = pick(values)
                end
                local ok = pcall(pick(target[2]), unpack(arguments))
                accepted, refused = accepted + (ok and 1 or 0), refused + (ok and 0 or 1)
            end
        end
        local function meddle()
            within_steps = within_steps + 1
            try(20)
        end
        local hero, crowd = objects.Character, objects.Crowd
        for _, player in ipairs { hero, crowd.players[2] } do
            player[round % 3 == 0 and "set_stages" or "set_move"](player, meddle)
            player:set_rule(meddle)
        end
        for _ = 1, 8 do
            objects.World:advance()
            pcall(hero.step, hero, { right = true })
            pcall(crowd.step, crowd, {})
            try(40)
        end
    end
    assert(accepted > 5000 and refused > 5000 and within_steps > 1000)
end

return tests
