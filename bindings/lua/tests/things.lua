local surefoot = require "surefoot"
local support = require "support"
local equal, near, raises, play = support.equal, support.near, support.raises, support.play
local tests = {}

function tests.a_coin_opens_a_gate()
    local world = support.flat()
    local coin = world:add_thing("pickup", { box = { 20, -8, 8, 8 } })
    local gate = world:add_thing("door", { box = { 60, -32, 16, 32 } }, { ["until"] = "all" })
    local hero = world:game(0, 0)
    local shut = hero:save()
    support.play_until("thing", world, hero, { right = true })
    equal(hero:happenings()[1].event, "pickup")
    equal(hero:happenings()[1].id, coin)
    equal(hero.pickups, 1)
    assert(hero:flag "all" and not hero:thing(gate).present)

    equal(world:cast_ray(40, -8, 100, 0).id, gate)
    equal(world:cast_ray(40, -8, 100, 0, { game = hero }), nil)
    equal(world:cast_body(hero, 100, 0), nil)
    equal(#world:overlap(60, -20, 8, 8, { game = hero }), 0)
    world:draw(60, -20, 8, 8, error, hero)
    assert(hero:teleport(68, 0))

    hero:restore(shut)
    assert(hero.pickups == 0 and hero:thing(gate).present and not hero:teleport(68, 0))
end

function tests.settings_follow_the_direction_of_y()
    local world = surefoot.world { y_up = true }
    world:add_shape { box = { -100, 34, 400, 16 } }
    world:add_thing("portal", { box = { 20, 50, 8, 8 } }, { target = "200,50" })
    world:add_thing("wind", { box = { 190, 50, 20, 100 } }, { y = 2000, ["while"] = "fan" })
    local hero = world:game(0, 50)
    support.play_until("thing", world, hero, { right = true })
    near(hero.x, 200)
    near(hero.y, 50)
    hero:set_flag("fan", true)
    play(world, hero, 10)
    assert(hero.y > 140)
end

function tests.bad_things_are_named()
    local world, plain = support.flat()
    local box = { box = { 0, 0, 8, 8 } }
    local hero = world:game(0, 0)
    raises("unknown kind 'coin'", world.add_thing, world, "coin", box)
    raises("no setting 'hieght'", world.add_thing, world, "spring", box, { hieght = 3 })
    raises("height must be", world.add_thing, world, "spring", box, { height = {} })
    raises("needs a target", world.add_thing, world, "portal", box)
    raises("no thing names it", hero.set_flag, hero, "key", true)
    raises("world:game", plain.flag, plain, "key")
end

return tests
