local surefoot = require "surefoot"
local support = require "support"
local equal, near, raises = support.equal, support.near, support.raises
local tests = {}

local function play(world, crowd, ticks, buttons)
    for _ = 1, ticks do
        world:advance()
        crowd:step(buttons)
    end
end

function tests.one_stands_on_another_and_is_carried()
    for _, up in ipairs { -1, 1 } do
        local world = support.flat(nil, up > 0)
        local crowd = world:crowd { { x = 0, y = 0 }, { x = 0, y = 40 * up } }
        local below, above = crowd.players[1], crowd.players[2]
        local landed
        above:on("land", function(who) landed = who end)
        play(world, crowd, 30, {})
        assert(landed == above and above.floor_player == 1 and not below.floor_player)
        equal(above:contacts()[1].player, 1)
        play(world, crowd, 10, { { right = true } })
        near(above.x, 30)
        near(above.y, below.height * up)
        world:advance()
        local events = crowd:step { [2] = { jump = true } }
        assert(events[2].jump and not events[1].jump)
    end
end

function tests.layers_say_who_meets_whom()
    local world = support.flat()
    local ghost = { body = { mask = 1 } }
    local crowd = world:crowd {
        { x = 0, y = 0, layers = 2, tuning = ghost }, { x = 30, y = 0, layers = 2 },
    }
    play(world, crowd, 20, { { right = true } })
    near(crowd.players[1].x, 60)
end

function tests.a_rollback_is_recorded_and_the_program_confirms_it()
    local bytes, path = support.pack "cavern"
    local level = surefoot.level(bytes)
    local world, x, y = level.world, level.spawn_x, level.spawn_y
    local crowd = world:crowd { { x = x, y = y, tuning = "acrobat" }, { x = x + 20, y = y } }
    local recording = crowd:record()
    play(world, crowd, 70, { { right = true }, {} })

    local tick, saved = world.tick, crowd:save()
    world:advance()
    local events = crowd:step { { right = true }, { jump = true } }
    world:set_tick(tick)
    crowd:restore(saved)

    assert(events[2].jump)
    play(world, crowd, 70, { { left = true, jump = true }, { x = -0.5 } })
    support.program("sim %s --input %s", path, support.write("two.replay", recording:text()))

    local replay = surefoot.replay(recording:text())
    assert(replay.players == 2 and replay.length == 140 and replay:verify(world))
    local again = replay:start(world)
    for now = 1, replay.length do
        play(world, again, 1, { replay:buttons(now, 1), replay:buttons(now, 2) })
        assert(replay:check(again))
    end
    equal(again:hash(), crowd:hash())
end

function tests.players_share_the_level()
    local world = support.flat()
    local door = world:add_thing("door", { box = { 90, -32, 8, 32 } }, { ["until"] = "open" })
    local crowd = world:crowd { { x = 0, y = 0 }, { x = 40, y = 0 } }
    local first, second = crowd.players[1], crowd.players[2]
    second:set_flag("open", true)
    second:set_own(1, 10)
    for _, player in ipairs(crowd.players) do
        player:set_rule(function(who) who:set_own(1, who:own(1) + 1) end)
    end
    play(world, crowd, 3, { {}, { right = true } })
    assert(first:own(1) == 16 and not first:thing(door).present)
    equal(world:cast_ray(60, -8, 100, 0, { game = crowd }), nil)
    second:respawn()
    equal(second.x, 40)
end

function tests.one_players_failure_undoes_the_step_of_all()
    local world = support.flat()
    local crowd = world:crowd { { x = 0, y = 0 }, { x = 40, y = 0 } }
    local before = crowd:hash()
    crowd.players[2]:set_move(function() debug.getmetatable(crowd).__gc(crowd) end)
    raises("during its own step", play, world, crowd, 1, { { right = true } })
    equal(crowd:hash(), before)
end

function tests.a_crowd_is_not_a_character()
    local world = support.flat()
    local crowd = world:crowd { { x = 0, y = 0 }, { x = 40, y = 0 } }
    local player = crowd.players[1]
    raises("crowd:record", player.record, player)
    raises("2 players", player.restore, player, crowd:save())
    raises("list of players", world.crowd, world, {})
    raises("y must be", world.crowd, world, { { x = 0 } })
    raises("world:advance()", crowd.step, crowd, {})
    world:advance()
    raises("crowd:step", player.step, player)
    raises("number of a player", crowd.step, crowd, { right = true })
end

return tests
