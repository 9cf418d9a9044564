-- A move, stages and a rule of the script's own.
local surefoot = require "surefoot"
local support = require "support"
local equal, near, raises = support.equal, support.near, support.raises
local flat, play = support.flat, support.play
local tests = {}

local function start(picture, tuning, y_up)
    local world = surefoot.world { y_up = y_up }
    local _, x, y = world:add_picture(picture)
    return world, world:game(x, y, tuning)
end

local GAP = ".........................*\n.@.......................*\n###...............########"

local BURNT = 1 -- its place among the hero's numbers
local function jetpack(step, hero)
    local burnt = hero.on_floor and 0 or hero:user(BURNT)
    if step:held "user1" and burnt < 60 then
        burnt = burnt + 1
        step:force(0, -1000)
        step.state = "user1"
    end
    hero:set_user(BURNT, burnt)
end

local KNOCKS = 1
local function knock(hero, events)
    if events.ceiling then
        hero:set_own(KNOCKS, hero:own(KNOCKS) + 1)
        hero:set_flag("key", hero:own(KNOCKS) >= 3)
    end
end

function tests.a_jetpack_crosses_a_gap_and_its_replay_holds()
    local buttons = { right = true, jump = true, user1 = true }
    local world, hero = start(GAP, "agile")
    assert(not play(world, hero, 200, buttons).goal)

    world, hero = start(GAP, "agile")
    hero:set_move(jetpack)
    local replay = hero:record()
    play(world, hero, 10, buttons)
    assert(hero.state == "user1" and hero:user(1) == 10)
    assert(play(world, hero, 190, buttons).goal)

    assert(not replay:verify(world))
    assert(replay:verify(world, { move = jetpack }))
    local again = replay:start(world)
    again:set_move(jetpack)
    for _ = 1, replay.length do
        again:step(replay:buttons(world:advance()))
        assert(replay:check(again))
    end
end

function tests.a_move_sees_the_hero_upright_and_the_scripts_y()
    for _, up in ipairs { -1, 1 } do
        local world, hero = flat(nil, up > 0)
        world:add_shape { box = { -40, up > 0 and 100 or -116, 80, 16 }, tag = 5 }
        hero:turn "up"
        play(world, hero, 60)
        local below
        hero:set_move(function(step)
            below = world:cast_body(hero, 0, -10 * up)
            if step:pressed "user2" then
                step:steer(0, 600 * up)
                hero:emit "user3"
            end
        end)
        assert(play(world, hero, 1, { user2 = true }).user3)
        equal(below.tag, 5)
        near(hero.y, 90 * up)
    end
end

function tests.a_move_changes_the_step_and_finds_zones()
    local world, hero = flat()
    world:add_shape { box = { -50, -50, 100, 50 }, role = "zone", tag = 4 }
    hero:set_move(function(step)
        local zone = step:zones()[1]
        step.run_speed = zone and zone.tag == 4 and 60 or step.run_speed
        if step:released "user1" then
            step:let_go()
            assert(step:jump_now(100))
        end
    end)
    play(world, hero, 30, { right = true, user1 = true })
    near(hero.x, 30)
    assert(play(world, hero, 1).jump)
    hero:set_move(nil)
    play(world, hero, 1, { right = true })
    near(hero.vx, 180)
end

function tests.the_stages_in_their_order_are_the_step()
    local world, usual = flat "acrobat"
    local listed, grounded = world:character(0, 0, "acrobat"), world:character(0, 0, "acrobat")
    listed:set_stages(function(step)
        for _, stage in ipairs { "climb", "crouch", "dash", "run", "jump", "wall_slide", "fall" } do
            step[stage](step)
        end
    end)
    grounded:set_stages(function(step)
        step:run()
        step:fall()
    end)
    for tick = 1, 90 do
        local buttons = { right = true, jump = tick % 40 < 30, dash = tick == 50, down = tick > 80 }
        world:advance()
        for _, hero in ipairs { usual, listed, grounded } do
            hero:step(buttons)
        end
        equal(listed:hash(), usual:hash())
        assert(grounded.on_floor and grounded.x > 0)
    end
    usual:set_move(function(step) step:run() end)
    raises("set_stages", play, world, usual, 1)
end

function tests.a_rule_opens_a_door_at_the_third_knock()
    local world, hero = start "########\n#...D..#\n#...D..#\n#.@.D.*#\n########"
    local replay = hero:record()
    hero:set_rule(knock)
    for knocks = 1, 3 do
        assert(not play(world, hero, 30, { right = true }).goal)
        play(world, hero, 20, { jump = true })
        equal(hero:own(KNOCKS), knocks)
    end
    assert(play(world, hero, 30, { right = true }).goal)
    assert(replay:verify(world, { rule = knock }) and not replay:verify(world))
end

function tests.verify_gives_every_player_the_code_and_leaves_the_tick()
    local world = flat()
    local crowd = world:crowd { { x = 0, y = 0 }, { x = 30, y = 0 } }
    local replay = crowd:record()
    for _, player in ipairs(crowd.players) do
        player:set_move(jetpack)
    end
    for tick = 1, 130 do
        world:advance()
        crowd:step { { user1 = tick > 70, jump = tick > 70 }, { user1 = tick > 65, jump = true } }
    end
    world:set_tick(500)
    equal(replay:verify(world, { move = jetpack }), true)
    local same, reason = replay:verify(world, {})
    assert(not same and reason and reason:find "second 2")
    raises("no fuel", replay.verify, replay, world, { stages = function() error "no fuel" end })
    raises("mvoe", replay.verify, replay, world, { mvoe = jetpack })
    raises("function", replay.verify, replay, world, { rule = 1 })
    raises("next step", replay.truncate, replay, crowd.players[1])
    raises("closed", replay.verify, replay, world, { move = function() replay:close() end })
    equal(world.tick, 500)
end

function tests.a_rule_can_hurt()
    local world, hero = start "@......\n#######"
    hero:set_rule(function(_, _, buttons)
        if buttons.user1 and #hero:contacts() > 0 then
            hero:emit "hazard"
        end
    end)
    play(world, hero, 10, { right = true })
    assert(play(world, hero, 1, { user1 = true }).respawn)
    equal(hero.x, 8)
    assert(not play(world, hero, 1).respawn)
    raises("own move or rule", hero.emit, hero, "goal")
end

function tests.a_failure_in_a_callback_undoes_the_step()
    local world, hero = start "@o..c...\n########"
    local other, recording = world:game(8, 16), hero:record()
    local problem = {}
    local failures = {
        { "yield", coroutine.yield },
        { "in a step", function() world:close() end },
        { "in a step", function() world:advance() end },
        { "in a step", function() world:add_shape { box = { 0, 0, 1, 1 } } end },
        { "in a step", function() hero:step() end },
        { "in a step", function() hero:save() end },
        { "in a step", function() hero:tune "agile" end },
        { "in a step", function() hero:set_move(nil) end },
        { "only its own", function() other:launch(0, 0) end },
        { tostring(problem), function() hero:launch(9, -99) error(problem) end },
    }
    for _, setter in ipairs { hero.set_move, hero.set_stages, hero.set_rule } do
        for _, failure in ipairs(failures) do
            local before = hero:hash()
            setter(hero, failure[2])
            world:advance()
            raises(failure[1], coroutine.wrap(function() hero:step { right = true } end))
            equal(hero:hash(), before)
            setter(hero, nil)
            hero:step { right = true }
        end
    end
    assert(hero.pickups == 1 and recording:verify(world))
end

function tests.a_step_is_of_no_use_afterwards_and_a_move_leaves_the_level_alone()
    local objects = support.objects()
    raises("is over", objects.Step.jump_now, objects.Step)
    raises("is over", function() objects.Step.steered = true end)
    local hero = objects.Character
    hero:set_move(function() hero:set_own(1, 1) end)
    raises("only a rule", play, objects.World, hero, 1)
    hero:set_move(function() hero:emit "goal" end)
    raises("user1 to user4", play, objects.World, hero, 1)
    hero:set_move(function(step) step.state = "user129" end)
    raises("user1 to user128", play, objects.World, hero, 1)
end

return tests
