local surefoot = require "surefoot"
local support = require "support"
local equal, near, raises, play = support.equal, support.near, support.raises, support.play
local tests = {}

function tests.an_acrobat_sprints_glides_and_dives()
    local world, hero = support.flat "acrobat"
    play(world, hero, 40, { right = true, sprint = true })
    near(hero.vx, hero:tuning().run.sprint_speed)
    local dives = 0
    hero:on("dive", function() dives = dives + 1 end)
    support.play_until("jump", world, hero, { jump = true })
    assert(play(world, hero, 45, { jump = true }).glide)
    equal(hero.state, "glide")
    local events = play(world, hero, 1, { down = true })
    assert(events.dive and events.glide_end and not events.move)
    equal(hero.state, "dive")
    equal(dives, 1)
end

function tests.new_tunables_go_in_and_come_out()
    local tuning = surefoot.tuning { dash = { directions = 8 }, swim = { gravity = -0.5 } }
    equal(surefoot.tuning(tuning).dash.directions, 8)
    equal(surefoot.tuning(tuning).swim.gravity, -0.5)
    assert(surefoot.in_effect("agile", "dash.time"))
    assert(not surefoot.in_effect("snappy", "dash.time"))
    raises("dash.directions", surefoot.tuning, { dash = { directions = 3 } })
end

function tests.gravity_is_named_as_on_the_screen()
    for _, up in ipairs { -1, 1 } do
        local world, hero = support.flat(nil, up > 0)
        world:add_shape { box = { -40, up > 0 and 100 or -116, 80, 16 } }
        equal(hero.gravity, "down")
        assert(hero:turn "up")
        play(world, hero, 60)
        assert(hero.gravity == "up" and hero.on_floor)
        near(hero.y, 100 * up)
        assert(hero:ledge_ahead(60, 8) and not hero:ledge_ahead(10, 8))
        near(world:cast_body(hero, 0, -100 * up).fraction, (100 - hero.height) / 100)

        assert(hero:turn "left")
        local _, _, width, height = hero:bounds()
        assert(width == hero.height and height == hero.width)
        raises("unknown gravity 'north'", hero.turn, hero, "north")
    end
end

function tests.a_turn_needs_room()
    local world, hero = support.flat()
    world:add_shape { box = { -24, -100, 16, 100 } }
    world:add_shape { box = { 8, -100, 16, 100 } }
    assert(not hero:turn "right" and hero.gravity == "down")
end

function tests.shapes_spin_and_are_posed()
    local world = surefoot.world()
    local blade = world:add_shape { box = { 0, -2, 100, 4 }, spin = 90, pivot = { 0, 0 } }
    local plank = world:add_shape { box = { 200, -2, 100, 4 } }
    world:set_tick(60)
    world:pose_shape(plank, 10, 0, 90)
    near(world:angle(blade), 90)
    near(world:angle(plank), 90)
    near(world:cast_ray(-50, 80, 100, 0).x, -2)
    near(world:cast_ray(200, 40, 100, 0).x, 258)
    raises("pivot", world.add_shape, world, { box = { 0, 0, 8, 8 }, pivot = { 1 } })
end

function tests.a_game_pushes_a_crate_and_a_restore_puts_it_back()
    local world = support.flat()
    local crate = world:add_thing("crate", { box = { 20, -16, 16, 16 } })
    local hero = world:game(0, 0, "acrobat")
    local start = hero:save()
    assert(play(world, hero, 60, { right = true }).push)
    local pushed = world:offset(crate, hero)
    assert(pushed > 30 and math.abs(hero.x + hero.width / 2 - 20 - pushed) < 1.5)
    equal(world:offset(crate), 0)
    hero:restore(start)
    equal(world:offset(crate, hero), 0)
end

return tests
