local surefoot = require "surefoot"
local support = require "support"
local equal, near, same = support.equal, support.near, support.same
local tests = {}

function tests.a_table_is_a_body()
    for _, up in ipairs { -1, 1 } do
        local world, hero, floor = support.flat(nil, up > 0)
        local crate = { x = 0, y = 50 * up, shape = "box", width = 10, height = 10 }
        local sunk = { x = 0, y = -5 * up }
        assert(world:fits(crate) and world:fits(hero) and not world:fits(sunk))
        equal(#world:overlap_body(hero), 0)
        equal(world:overlap_body(sunk)[1].id, floor)
        near(world:cast_body(crate, 0, -100 * up).fraction, 0.5)

        local meeting = assert(world:sweep(crate, 0, -52 * up, hero, 0, 0))
        near(meeting.y, hero.height * up)
        near(meeting.normal_y, up)
        equal(world:sweep(crate, 0, 0, hero, 9, 0), nil)
    end
end

function tests.an_overlap_finds_any_number()
    local world = surefoot.world()
    world:add_picture((("#"):rep(100) .. "\n"):rep(50))
    equal(#world:overlap(1, 1, 2, 2), 1)
    equal(#world:overlap(0, 0, 1600, 800), 5000)
end

function tests.an_item_is_the_table_that_adds_it()
    for _, y_up in ipairs { false, true } do
        local world, copy = surefoot.world { y_up = y_up }, surefoot.world { y_up = y_up }
        world:add_shape { box = { 1, 2, 3, 4 }, role = "hazard", spin = 9, pivot = { 1, 2 } }
        world:add_shape { circle = { 5, 6, 7 }, path = { stops = { 9, 8 }, speed = 5 } }
        world:add_shape { polyline = { 0, 1, 20, 31 }, friction = 0.5 }
        world:add_grid { columns = 2, rows = 3, x = 4, y = 5, cell_width = 6, cell_height = 7 }
        for _, id in ipairs(world:items()) do
            local item = world:item(id)
            local twin = item.is_grid and copy:add_grid(item.grid) or copy:add_shape(item.shape)
            same(copy:item(twin), item)
        end
        local items = world:items()
        same(world:item(items[1]).shape.box, { 1, 2, 3, 4 })
        same(world:item(items[2]).shape.path.stops, { 9, 8 })
        equal(world:item(items[4]).y, 5)
        equal(surefoot.unpack_world(world:pack(), { y_up = y_up }):hash(), world:hash())
    end
end

function tests.outlines_are_where_things_are_now()
    for _, y_up in ipairs { false, true } do
        local world = surefoot.world { y_up = y_up }
        local path = { stops = { 0, 60 }, speed = 60 }
        world:add_shape { polyline = { 0, 0, 9, 5 }, path = path }
        world:add_shape { circle = { 20, 0, 3 }, path = path, role = "hazard" }
        world:add_grid { columns = 1, rows = 2, cells = { "empty", "solid" } }
        world:set_tick(10)
        local outlines = world:outlines(-99, -99, 200, 200)
        same(outlines[1].polyline, { 0, 10, 9, 15 })
        same(outlines[2].circle, { 20, 10, 3 })
        same(outlines[3].box, { 0, 16, 16, 16 })
        assert(#outlines == 3 and outlines[2].role == "hazard" and outlines[3].row == 2)
    end
end

return tests
