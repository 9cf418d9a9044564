-- A level with a slope, a ladder, spikes and a lift. Run it with: love bindings/lua/love
local surefoot = require "surefoot"

local world = surefoot.world()
local _, x, y = world:add_picture [[
##############################
#............................#
#............................#
#..........................*.#
#.......................######
#............................#
#.........====H..............#
#.............H..............#
#.............H..............#
#.............H..............#
#....===......H..............#
#.............H..............#
#.........../####\...........#
#..@......./######\..^^^^....#
##############################
]]
local lift = { stops = { 0, -112 }, speed = 40, pause = 0.5 }
world:add_shape { box = { 320, 176, 48, 8 }, role = "one_way", path = lift }

local hero = world:game(x, y, { preset = "agile", jump = { air_jumps = 1 } })
local clock = surefoot.clock()
local note = "Arrows move and climb, Space jumps, Shift dashes, Escape quits."

hero:on("hazard", function() clock:hitstop(0.15) end)
hero:on("goal", function() note = "You made it." end)

-- A tap that begins and ends between two ticks still counts for one.
local tapped = {}

function love.keypressed(key)
    tapped[key] = true
    if key == "escape" then
        love.event.quit()
    end
end

local function held(key)
    return tapped[key] or love.keyboard.isDown(key)
end

function love.update(seconds)
    for _ in clock:ticks(seconds) do
        world:advance()
        hero:step {
            left = held "left", right = held "right", up = held "up", down = held "down",
            jump = held "space", dash = held "lshift",
        }
        tapped = {}
    end
end

function love.draw()
    local graphics = love.graphics
    graphics.clear(0.09, 0.1, 0.14)
    graphics.setColor(1, 1, 1)
    graphics.print(note .. "  (" .. hero.state .. ")", 16, 496)
    graphics.scale(2)
    world:draw(0, 0, 480, 240, function(x1, y1, x2, y2, r, g, b)
        graphics.setColor(r, g, b)
        graphics.line(x1, y1, x2, y2)
    end)
    local feet_x, feet_y = hero:position(clock.alpha)
    local radius = hero.width / 2
    graphics.setColor(1, 0.6, 0.25)
    graphics.rectangle("fill", feet_x - radius, feet_y - hero.height, hero.width, hero.height,
                       radius)
end

function love.quit()
    print(("ended at %.0f,%.0f"):format(hero.x, hero.y))
end
