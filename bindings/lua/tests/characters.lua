local surefoot = require "surefoot"
local support = require "support"
local equal, near, raises = support.equal, support.near, support.raises
local flat, play = support.flat, support.play
local tests = {}

local function jump_height(tuning, y_up)
    local world, hero = flat(tuning, y_up)
    local farthest = 0
    for _ = 1, 40 do
        play(world, hero, 1, { jump = true })
        farthest = math.abs(hero.y) > math.abs(farthest) and hero.y or farthest
    end
    return farthest
end

function tests.presets_jump_as_in_c()
    near(jump_height(), -76.694)
    near(jump_height "momentum", -131.75)
    near(jump_height(nil, true), 76.694)
    near(jump_height { scale = 2 }, -2 * 76.694)
end

function tests.keys_and_a_stick_run()
    local world, hero, floor = flat()
    play(world, hero, 60, { right = true })
    near(hero.x, 180)
    play(world, hero, 60, { x = -0.5 })
    near(hero.x, 90)
    near(hero.vx, -90)
    near((hero:position(0)), 91.5)
    equal(hero.facing, -1)
    equal(hero.state, "run")
    equal(hero.on_floor, true)
    equal(hero.floor, floor)
    equal(hero.floor_tag, 7)
    near(hero.floor_normal_y, -1)
end

function tests.tuning_is_a_table()
    local world = flat()
    local hero = world:character(0, 0, {
        preset = "momentum",
        jump = { air_jumps = 1, coyote = 0.2 },
        body = { shape = "box" },
        ["run.acceleration"] = "instant",
    })
    hero:tune { fall = { gravity = 1400 } }

    local tuning = hero:tuning()
    equal(tuning.run.speed, 250)
    equal(tuning.jump.air_jumps, 1)
    equal(tuning.body.shape, "box")
    equal(tuning.run.acceleration, "instant")
    equal(tuning.fall.gravity, 1400)
end

function tests.every_tunable_of_every_preset_goes_both_ways()
    assert(#surefoot.tunables > 20 and #surefoot.presets >= 3)
    for _, preset in ipairs(surefoot.presets) do
        local tuning = surefoot.tuning(preset)
        local again = surefoot.tuning(tuning)
        for _, row in ipairs(surefoot.tunables) do
            assert(tuning[row.section][row.name] ~= nil, row.key)
            equal(again[row.section][row.name], tuning[row.section][row.name])
        end
        equal(jump_height(tuning), jump_height(preset))
    end
end

function tests.a_bad_tuning_is_named_and_changes_nothing()
    local _, hero = flat()
    raises("jump.speed", hero.tune, hero, { jump = { sped = 1 } })
    raises("fall.gravity", hero.tune, hero, { run = { speed = 1 }, fall = { gravity = -5 } })
    raises("given twice", hero.tune, hero, { run = { speed = 1 }, ["run.speed"] = 2 })
    raises("snappy", hero.tune, hero, "snapy")
    equal(hero:tuning().run.speed, 180)
end

function tests.events_come_back_and_call_out()
    local world, hero = flat()
    local impact
    hero:on("land", function(who) impact = who.landing_speed end)

    world:advance()
    local events = hero:step { jump = true }
    assert(events.jump and events.leave and not events.land)

    assert(play(world, hero, 50, { jump = true }).land)
    assert(impact > 300)
    impact = nil
    hero:on("land", nil)
    play(world, hero, 1)
    assert(play(world, hero, 50, { jump = true }).land and impact == nil)
    raises("unknown event", hero.on, hero, "landed", print)
end

function tests.a_step_with_no_event_makes_no_garbage()
    local world = flat()
    local hero, buttons = world:game(0, 0), { x = 0.01 }
    hero:set_move(function(step) step.run_speed = 100 end)
    hero:set_rule(function() end)
    local function garbage_of(ticks)
        collectgarbage "stop"
        local before = collectgarbage "count"
        for _ = 1, ticks do
            world:advance()
            assert(not hero:step(buttons).jump and hero.on_floor)
        end
        local bytes = (collectgarbage "count" - before) * 1024
        collectgarbage "restart"
        return bytes
    end
    garbage_of(2000) -- LuaJIT compiles the loop
    assert(garbage_of(10000) < 10000)

    world:advance()
    rawset(hero:step(), "mine", true)
    equal(next(play(world, hero, 1)), nil)
end

function tests.buttons_may_come_from_a_metatable()
    local world, hero = flat()
    play(world, hero, 10, setmetatable({}, { __index = { right = true } }))
    assert(hero.x > 0)
    raises("unknown key 'rigth'", play, world, hero, 1, { rigth = true })
end

function tests.a_step_needs_a_new_tick()
    local _, hero = flat()
    raises("world:advance()", hero.step, hero)
end

function tests.impulses_and_teleports_follow_y_up()
    local world, hero = flat(nil, true)
    hero:launch(0, 300)
    play(world, hero, 5)
    assert(hero.y > 15 and hero.vy > 0)
    local before = hero.vy
    hero:impulse(0, 100)
    near(hero.vy, before + 100)
    equal(hero:teleport(0, -8), false)
    equal(hero:teleport(50, 200), true)
    near(hero.y, 200)
end

function tests.a_game_respawns()
    local world = surefoot.world()
    local _, x, y = world:add_picture "......\n.@..^.\n######"
    local hero = world:game(x, y)
    support.play_until("hazard", world, hero, { right = true })
    near(hero.x, x)
    near((hero:position(0.5)), x)
    play(world, hero, 3, { right = true })
    hero:respawn()
    near(hero.x, x)
end

function tests.a_stomp_and_a_ledge()
    local world, enemy = flat()
    local hero = world:character(0, -60)
    local normal_y
    repeat
        assert(world.tick < 60)
        play(world, hero, 1)
        normal_y = select(2, hero:meets(enemy))
    until normal_y
    near(normal_y, -1)
    equal(enemy:ledge_ahead(8, 4), false)
    equal(world:character(996, 0):ledge_ahead(8, 4), true)
end

function tests.a_rollback_repeats_itself()
    local world, hero, floor = flat()
    world:seal()
    play(world, hero, 10, { right = true })

    local tick, level, saved = world.tick, world:save(), hero:save()
    play(world, hero, 30, { jump = true })
    local ending = hero:hash()
    world:remove(floor)

    world:set_tick(tick)
    world:restore(level)
    hero:restore(saved)
    assert(hero:hash() ~= ending)
    play(world, hero, 30, { jump = true })
    equal(hero:hash(), ending)
    raises("cut off", world.restore, world, level:sub(1, -2))
end

function tests.the_clock_divides_frames()
    local clock, ticks = surefoot.clock(100), 0
    for _ in clock:ticks(0.035) do
        ticks = ticks + 1
    end
    equal(ticks, 3)
    near(clock.alpha, 0.5)
    clock:hitstop(1)
    for _ in clock:ticks(0.1) do
        error "a tick came during a hitstop"
    end
end

return tests
