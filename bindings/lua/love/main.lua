-- The cavern, with its art. From the root of a checkout:
--   surefoot pack cavern --output bindings/lua/love/cavern.pack
--   cp assets/hero.png assets/hero.json bindings/lua/love
--   love bindings/lua/love [SCRIPT]
-- With an input script, such as assets/cavern-tour.txt, it plays itself, and Tab hurries it.
local surefoot = require "surefoot"
local read_sheet = require "sheet"
local graphics = love.graphics

local ZOOM = 2

local function read(name)
    return assert(love.filesystem.read(name), name .. " is missing: see the top of main.lua")
end

local level = surefoot.level(read "cavern.pack", { path = "cavern.pack" })
local world = level.world
local hero = level:game()
local recording = hero:record()
local input, clock = surefoot.input(), surefoot.clock(world.tick_rate)
local animator = world:animator(read_sheet(read "hero.json"))
local camera = world:camera(graphics.getWidth() / ZOOM, graphics.getHeight() / ZOOM,
                            { look_ahead = 32, dead_zone_height = 32 })
local note = "Arrows move, Space jumps, Shift dashes, X sprints, Escape quits."
local script, finished

graphics.setDefaultFilter "nearest"
local hero_image, images = graphics.newImage "hero.png", {}
local lacks_art = #level.images == 0 -- then the collision is drawn
for index, image in ipairs(level.images) do
    images[index] = not image.missing and graphics.newImage(image.path)
    lacks_art = lacks_art or image.missing
end

hero:on("respawn", function()
    clock:hitstop(0.12)
    camera:shake(4, 0.3)
end)

hero:on("goal", function()
    if not finished then
        finished = true
        assert(love.filesystem.write("cavern.replay", recording:text()))
        note = "You made it. cavern.replay is in " .. love.filesystem.getSaveDirectory()
        print(note)
    end
end)

function love.load(arguments)
    if arguments[1] then
        script = surefoot.replay(assert(io.open(arguments[1], "rb")):read "*a", arguments[1])
    end
    camera:enter_room(hero, level.rooms)
    camera:snap(hero)
end

function love.keypressed(key, scancode)
    input:key(scancode, true)
    if key == "escape" then
        love.event.quit()
    end
end

function love.keyreleased(_, scancode) input:key(scancode, false) end
function love.gamepadpressed(_, button) input:pad_button(button, true) end
function love.gamepadreleased(_, button) input:pad_button(button, false) end
function love.gamepadaxis(_, axis, value) input:pad_axis(axis, value) end
function love.joystickremoved() input:release_pad() end

function love.update(seconds)
    clock.speed = script and love.keyboard.isDown "tab" and 30 or 1
    for _ in clock:ticks(seconds) do
        local tick = world:advance()
        hero:step(script and script:buttons(tick) or input:tick())
        animator:advance(1 / world.tick_rate)
        animator:play(hero.doing_push and "push" or hero.state)
        camera:enter_room(hero, level.rooms)
        camera:follow(hero)
    end
end

local quad = graphics.newQuad(0, 0, 1, 1, 1, 1)

-- Draws a sprite or a pose: flipped, stretched to its rectangle, and turned about its middle.
local function draw_picture(image, at)
    local width, height = at.source_width, at.source_height
    if width == 0 then -- all of the image
        width, height = image:getDimensions()
    end
    local across, down = at.width, at.height
    if across == 0 then -- at its own size
        across, down = width, height
    end
    quad:setViewport(at.source_x, at.source_y, width, height, image:getDimensions())
    graphics.draw(image, quad, at.x + across / 2, at.y + down / 2, math.rad(at.rotation),
                  across / width * (at.flip_x and -1 or 1),
                  down / height * (at.flip_y and -1 or 1), width / 2, height / 2)
end

local function line(x1, y1, x2, y2, ...)
    graphics.setColor(...)
    graphics.line(x1, y1, x2, y2)
end

local function fill(x, y, width, height, ...)
    graphics.setColor(...)
    graphics.rectangle("fill", x, y, width, height)
end

local function draw_sprite(sprite)
    local is_spawn = sprite.entity and level.entities[sprite.entity].meaning == "spawn"
    if not sprite.image then
        fill(sprite.x, sprite.y, sprite.width, sprite.height, sprite.color)
    elseif images[sprite.image] and not is_spawn then
        graphics.setColor(sprite.color)
        draw_picture(images[sprite.image], sprite)
    end
end

local function sign_text()
    for _, entity in ipairs(level.entities) do
        local distance = math.abs(entity.position_x - hero.x) + math.abs(entity.position_y - hero.y)
        if entity.type == "Sign" and distance < 48 then
            return entity.properties.text
        end
    end
end

function love.draw()
    local alpha = clock.alpha
    local x, y, width, height, feet_x, feet_y = camera:pixel_view(alpha, ZOOM, hero:position(alpha))
    local function draw_layers(in_front)
        for index, layer in ipairs(level.layers) do
            if layer.in_front == in_front then
                level:draw(index, x, y, width, height, draw_sprite, hero, alpha)
            end
        end
    end
    graphics.clear(level.background)
    graphics.scale(ZOOM)
    graphics.translate(-x, -y)
    draw_layers(false)
    if lacks_art then
        world:draw(x, y, width, height, line, hero)
    end
    world:draw_things(x, y, width, height, fill, hero, alpha)
    graphics.setColor(1, 1, 1)
    draw_picture(hero_image, animator:pose(feet_x, feet_y, hero.facing, hero.gravity))
    draw_layers(true)

    graphics.origin()
    graphics.setColor(1, 1, 1)
    graphics.print(hero.pickups .. " of " .. world.pickups, 12, 10)
    graphics.print(sign_text() or note, 100, 10)
end

function love.quit()
    print(("ended at %.0f,%.0f"):format(hero.x, hero.y))
end
