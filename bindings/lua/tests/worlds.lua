local surefoot = require "surefoot"
local support = require "support"
local equal, near, raises = support.equal, support.near, support.raises
local flat, play = support.flat, support.play
local tests = {}

function tests.a_block_breaks_when_bumped()
    local world = surefoot.world()
    local grid, x, y = world:add_picture ".#.\n...\n...\n.@.\n###"
    local hero = world:character(x, y)
    support.play_until("ceiling", world, hero, { jump = true })

    for _, contact in ipairs(hero:contacts()) do
        if contact.side == "ceiling" and contact.column then
            world:set_tile(contact.id, contact.column, contact.row, "empty")
        end
    end
    equal(world:tile(grid, 2, 1), "empty")
    equal(world:tile(grid, 2, 5), "solid")
    equal(world:tile(grid, 99, -1), "empty")
end

function tests.under_y_up_a_picture_stands_on_the_origin()
    local world = surefoot.world { y_up = true }
    local grid, x, y = world:add_picture "...\n@./\n###"
    equal(x, 8)
    equal(y, 16)
    equal(table.concat({ world:bounds() }, " "):gsub("%.0", ""), "0 0 48 48")
    equal(world:tile(grid, 3, 2), "slope_up")
    local hit = assert(world:cast_ray(44, 100, 0, -200))
    near(hit.y, 28)
    equal(hit.row, 2)
    assert(hit.normal_y > 0 and hit.normal_x < 0)
end

function tests.grids_and_tiles_of_ones_own_go_either_way_up()
    for _, y_up in ipairs { false, true } do
        local world = surefoot.world { y_up = y_up }
        local grid = world:add_grid {
            columns = 2, rows = 2, x = 100, y = 200, cell_width = 10,
            cells = { "solid", "empty", "empty", "empty" },
        }
        local slab = world:define_tile(grid, { tag = 3, parts = { { box = { 0, 2, 10, 3 } } } })
        world:set_tile(grid, 2, 2, slab)
        equal(world:tile(grid, 2, 2), slab)
        near(assert(world:cast_ray(105, 300, 0, -200)).y, 210)
        local hit = assert(world:cast_ray(115, 0, 0, 400))
        near(hit.y, 212)
        equal(hit.tag, 3)
    end
end

function tests.every_outline_goes_either_way_up()
    for _, y_up in ipairs { false, true } do
        local world = surefoot.world { y_up = y_up }
        world:add_shape { circle = { 0, 50, 10 } }
        world:add_shape { polygon = { 90, 50, 110, 50, 100, 70 } }
        world:add_shape { polyline = { 190, 40, 210, 60 } }
        world:add_shape { box = { 290, 10, 20, 5 } }
        for x, y in pairs { [0] = 60, [100] = 70, [200] = 50, [300] = 15 } do
            near(assert(world:cast_ray(x, 100, 0, -100)).y, y)
        end
        local found = world:overlap(280, 0, 100, 20)
        equal(#found, 1)
        near(found[1].y, 10)
        equal(world:cast_ray(50, 100, 0, -100), nil)
    end
end

function tests.platforms_carry()
    local world = surefoot.world { y_up = true }
    local path = { stops = { 0, 60 }, speed = 60 }
    local lift = world:add_shape { box = { 0, -8, 32, 8 }, path = path }
    local hero = world:character(16, 0)
    play(world, hero, 30)
    near(hero.y, 30)
    near(select(2, world:offset(lift)), 30)

    local raft = world:add_shape { box = { 100, -8, 32, 8 } }
    local sailor = world:character(116, 0)
    for x = 1, 20 do
        world:advance()
        world:move_shape(raft, x, 0)
        sailor:step()
    end
    near(sailor.x, 136)
end

function tests.zones_report_and_filters_choose()
    local world, hero = flat()
    local zone = world:add_shape { box = { 20, -30, 10, 30 }, role = "zone", tag = 9, layers = 1 }
    support.play_until("zone_enter", world, hero, { right = true })
    local touched = hero:zones()[1]
    assert(touched.id == zone and touched.tag == 9 and touched.entered and not touched.left)
    equal(#world:overlap(0, -20, 50, 5), 0)
    equal(#world:overlap(0, -20, 50, 5, { roles = { "zone" } }), 1)
    equal(#world:overlap(0, -20, 50, 5, { roles = { "zone" }, mask = 2 }), 0)
    world:add_shape { box = { 100, -50, 10, 50 } }
    near(assert(world:cast_body(hero, 200, 0)).x, 94)
end

function tests.drawing_gives_the_outline()
    local world = surefoot.world { y_up = true }
    world:add_shape { box = { 0, 10, 30, 20 } }
    local length = 0
    world:draw(-5, 5, 50, 50, function(x1, y1, x2, y2)
        assert(y1 >= 10 and y2 <= 30)
        length = length + math.abs(x2 - x1) + math.abs(y2 - y1)
    end)
    near(length, 100)
end

function tests.bad_shapes_are_named_and_change_nothing()
    local world, _, floor = flat()
    local before = world:hash()
    raises("unknown key 'rol'", world.add_shape, world, { box = { 0, 0, 1, 1 }, rol = "zone" })
    raises("one_way", world.add_shape, world, { box = { 0, 0, 1, 1 }, role = "oneway" })
    raises("exactly one", world.add_shape, world, {})
    raises("item 4", world.add_shape, world, { box = { 0, 0, 1 } })
    raises("finite", world.add_shape, world, { circle = { 0, 0, 0 / 0 } })
    raises("polygon", world.add_shape, world, { polygon = { 0, 0, 9, 9, 9, 0, 0, 9 } })
    raises("not a grid", world.set_tile, world, floor, 1, 1, "solid")
    raises("3 items", world.add_grid, world, { columns = 2, rows = 2, cells = { 1, 1, 1 } })
    raises("with ':'", world.add_shape, { box = { 0, 0, 1, 1 } })
    equal(world:hash(), before)
end

return tests
