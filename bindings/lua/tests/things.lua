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

function tests.a_picture_has_its_things_either_way_up()
    local ends = {}
    for _, y_up in ipairs { false, true } do
        local world = surefoot.world { y_up = y_up }
        local _, x, y = world:add_picture "..........\n@.o.k.D.e.\n##########"
        local hero = world:game(x, y)
        support.play_until("hazard", world, hero, { right = true })
        equal(hero.pickups, 1)
        ends[#ends + 1] = world.tick
    end
    equal(ends[1], ends[2])
end

function tests.every_kind_reads_back_the_settings_that_add_it()
    assert(#surefoot.kinds >= 15)
    for _, y_up in ipairs { false, true } do
        for _, kind in ipairs(surefoot.kinds) do
            local settings = {}
            for _, setting in ipairs(kind.settings) do
                settings[setting.key] = setting.default
            end
            settings.pivot = kind.name ~= "crate" and { 1, 2 } or nil
            settings.target = kind.name == "portal" and { 30, 40 } or nil
            local world = surefoot.world { y_up = y_up }
            local id = world:add_thing(kind.name, { box = { 0, 10, 8, 8 } }, settings)
            local thing = assert(world:thing(id))
            equal(thing.kind, kind.name)
            support.same(thing.settings, settings)
            if settings.pivot then
                support.same(world:item(id).shape.pivot, { 1, 12 })
            end
        end
    end
end

function tests.things_are_drawn_and_posed_until_they_go()
    for _, up in ipairs { -1, 1 } do
        local world = support.flat(nil, up > 0)
        local box = { 20, up > 0 and 0 or -8, 8, 8 }
        local coin = world:add_thing("pickup", { box = box })
        local path = { stops = { 0, 60 }, speed = 60 }
        local lift = world:add_shape { box = { 0, 99, 8, 8 }, path = path }
        local hero = world:game(0, 0)
        local function count_fills()
            local count = 0
            world:draw_things(-50, -50, 100, 100, function(x, y, _, _, _, _, _, alpha)
                assert(x > 10 and y * up > -4 and alpha <= 1)
                count = count + 1
            end, hero)
            return count
        end
        assert(count_fills() > 0)
        world:set_art(coin, true)
        equal(count_fills(), 0)
        world:set_art(coin, false)

        local placed = { x = box[1], y = box[2], width = 8, height = 8 }
        near(world:pose(coin, placed, hero).y, box[2])
        play(world, hero, 20, { right = true })
        near(world:pose(lift, { y = 99, height = 8 }, nil, 0.5).y, 99 + 19.5)
        assert(count_fills() == 0 and not world:pose(coin, placed, hero))
    end
end

function tests.a_game_is_saved_as_bytes_and_outlasts_an_edit()
    local function start(picture)
        local world = surefoot.world()
        local _, x, y = world:add_picture(picture)
        return world, world:game(x, y)
    end
    local world, hero = start "@o.....o\n########"
    play(world, hero, 10, { right = true })
    hero:set_own(3, -7)
    local bytes = hero:save_bytes()

    local again, loaded = start "@o.....o\n########"
    loaded:restore(bytes)
    again:set_tick(loaded.tick)
    equal(loaded:own(3), -7)
    play(world, hero, 5, { right = true })
    play(again, loaded, 5, { right = true })
    equal(loaded:hash(), hero:hash())
    raises("cut off", loaded.restore, loaded, bytes:sub(2))

    local edited, heir = start "@o.....o\n########\n.......o"
    heir:carry_over(hero)
    local items = edited:items()
    assert(heir.x == hero.x and not heir:thing(items[2]).present and heir:thing(items[3]).present)

    local plain, twin = world:character(3, -9), world:character(0, 0)
    twin:restore(plain:save_bytes())
    equal(twin:hash(), plain:hash())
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
