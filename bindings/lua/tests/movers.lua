local support = require "support"
local equal, near, raises = support.equal, support.near, support.raises
local tests = {}

local function move(world, mover, ticks, vx, vy, drop)
    for _ = 1, ticks do
        world:advance()
        mover:move(vx, vy, drop)
    end
end

function tests.a_mover_falls_by_rules_of_your_own()
    local world = support.flat()
    local barrel = world:mover(0, -50, { shape = "box", width = 16, height = 16 })
    for _ = 1, 60 do
        world:advance()
        barrel:move(40, barrel.vy + 900 / world.tick_rate)
    end
    near(barrel.x, 40)
    assert(barrel.on_floor and barrel.y == 0 and barrel.vy == 0 and barrel.floor_tag == 7)
    near((barrel:position(0)), 40 - 40 / 60)
    raises("once a tick", barrel.move, barrel, 0, 0)
    raises("unknown key 'wide'", world.mover, world, 0, 0, { wide = 1 })
end

function tests.it_meets_the_world_either_way_up()
    for _, up in ipairs { -1, 1 } do
        local world = support.flat(nil, up > 0)
        local function add(x, low, width, height, shape)
            shape.box = { x, up > 0 and low or -low - height, width, height }
            return world:add_shape(shape)
        end
        add(-20, 40, 40, 2, { role = "one_way", conveyor = 30, friction = 0.5 })
        local zone = add(-20, 10, 40, 2, { role = "zone" })
        local wall = add(50, 0, 10, 99, {})
        add(30, 25, 20, 10, {})
        local mover = world:mover(0, 42 * up)
        local floor = assert(mover:floor_surface())
        assert(mover.on_one_way and floor.friction == 0.5 and floor.vx == 30)
        assert(mover:ledge_ahead(30, 2) and not mover:ledge_ahead(10, 2))

        local saved = mover:save()
        move(world, mover, 1, 0, -6000 * up, true)
        near(mover.y, 0)
        near(mover.landing_speed, 6000)
        assert(mover:zones()[1].id == zone and mover:all_zones()[1].entered)
        move(world, mover, 1, 6000, 0)
        assert(mover.wall_right and mover.vx == 0)
        local hit
        for _, contact in ipairs(mover:contacts()) do
            hit = hit or contact.id == wall and contact.normal_x == -1
        end
        assert(hit)
        assert(not mover:resize { height = 60 } and mover:resize { height = 10 })
        support.same({ mover:bounds() }, { mover.x - 6, up > 0 and 0 or -10, 12, 10 })
        assert(not mover:teleport(55, 0) and mover:teleport(100, 5 * up))
        mover:restore(saved)
        assert(mover.height == 24 and mover.y == 42 * up)
    end
end

function tests.it_meets_doors_as_a_game_has_left_them_and_meets_a_hero()
    local world = support.flat()
    world:add_thing("door", { box = { 20, -32, 8, 32 } })
    local hero = world:game(60, 0)
    hero:set_flag("key", true)
    local stopped, passing = world:mover(0, 0), world:mover(0, 0, nil, hero)
    world:advance()
    stopped:move(3600, 0)
    passing:move(3600, 0)
    near(stopped.x, 14)
    near(passing:meets(hero), -1)
    equal(hero:meets(stopped), nil)
    local lines = 0
    for _, body in ipairs { hero, passing } do
        body:draw(function(x) lines = lines + (math.abs(x - 60) < 20 and 1 or 0) end)
    end
    assert(lines > 8)
end

return tests
