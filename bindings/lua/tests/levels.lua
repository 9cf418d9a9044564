local surefoot = require "surefoot"
local support = require "support"
local equal, near, raises, play = support.equal, support.near, support.raises, support.play
local tests = {}

local MAP = [[{
  "type": "map", "orientation": "orthogonal", "width": 10, "height": 20,
  "tilewidth": 16, "tileheight": 16, "tilesets": [], "backgroundcolor": "#ff0000",
  "layers": [{"type": "objectgroup", "name": "objects", "objects": [
    {"id": 1, "type": "solid", "x": 0, "y": 48, "width": 32, "height": 16},
    {"id": 2, "type": "spawn", "x": 16, "y": 48, "point": true},
    {"id": 3, "name": "Chest", "type": "decor", "x": 100, "y": 10, "width": 8, "height": 6,
     "properties": [
       {"name": "gold", "type": "int", "value": 12},
       {"name": "shiny", "type": "bool", "value": true},
       {"name": "says", "type": "string", "value": "héllo"},
       {"name": "loot", "type": "class", "value": {"weight": 1.5}}]}
  ]}]
}]]

local function cavern(y_up)
    return surefoot.level(support.pack "cavern", { y_up = y_up })
end

local function play_script(world, hero, script)
    local goals = 0
    for _ = 1, script.length do
        goals = goals + (hero:step(script:buttons(world:advance())).goal and 1 or 0)
    end
    return goals
end

function tests.the_cavern_is_finished_as_the_program_finishes_it()
    local theirs = support.scratch "theirs.replay"
    support.program("sim cavern --input assets/cavern-tour.txt --record %s", theirs)
    for _, y_up in ipairs { false, true } do
        local level = cavern(y_up)
        local hero = level:game "acrobat"
        local recording = hero:record()
        local tour = surefoot.replay(support.read "assets/cavern-tour.txt")
        assert(play_script(level.world, hero, tour) > 0 and hero.pickups > 0)
        assert(support.read(theirs):find(hero:hash(), 1, true))
        assert(surefoot.replay(support.read(theirs)):verify(level.world))

        local ours = support.write("ours.replay", recording:text())
        support.program("sim cavern --input %s", ours)
        support.program("sim %s --input %s", select(2, support.pack "cavern"), ours)
    end
end

function tests.a_released_pack_opens_and_plays_its_replay()
    local level = surefoot.level(support.read(support.YARD))
    local replay = surefoot.replay(support.read "tests/released/0.2.0/packs/yard.replay")
    assert(replay:check_level(level.world))
    assert(replay:verify(level.world))
    local frames = 0
    for layer = 1, #level.layers do
        for _, sprite in ipairs(level:sprites(layer)) do
            for _, frame in ipairs(sprite.frames) do
                assert(level.images[frame.image] and frame.duration > 0)
                frames = frames + 1
            end
        end
    end
    assert(frames > 1)
end

function tests.a_hero_is_lost_at_the_levels_bottom_not_the_worlds()
    local map = support.write("map.tmj", MAP)
    local level = surefoot.level((support.pack(map)))
    local hero = level:game()
    local recording = hero:record()
    local lowest = 0
    while not play(level.world, hero, 1, { right = true }).pit do
        lowest = hero.y
    end
    assert(lowest > 320)
    play(level.world, hero, 5)
    assert(recording:verify(level.world))
    support.program("sim %s --input %s", map, support.write("map.replay", recording:text()))
end

function tests.a_pack_brings_its_hero()
    local level, acrobat = cavern(), surefoot.tuning "acrobat"
    equal(level.tuning.dive.speed, acrobat.dive.speed)
    equal(level:game():tuning().dive.speed, acrobat.dive.speed)
    local world, x, y = level.world, level.spawn_x, level.spawn_y
    equal(world:game(x, y):tuning().dive.speed, acrobat.dive.speed)
    equal(world:crowd { { x = x, y = y } }.players[1]:tuning().dive.speed, acrobat.dive.speed)
    equal(world:character(x, y):tuning().dive.speed, "none")
    local changed = level:game({ run = { speed = 50 } }):tuning()
    equal(changed.run.speed, 50)
    equal(changed.dive.speed, acrobat.dive.speed)
    equal(level:game("snappy"):tuning().dive.speed, "none")
end

function tests.a_replay_brings_the_hero_of_a_character_file()
    local map, path = support.write("map.tmj", MAP), support.scratch "hero.replay"
    local file = support.write("hero.ini", "preset = agile\nscale = 0.5\n[run]\nspeed = 50\n")
    local script = support.write("still.txt", "1")
    support.program("sim %s --character %s --input %s --record %s", map, file, script, path)
    local level = surefoot.level((support.pack(map)))
    local hero = surefoot.replay(support.read(path)):start(level.world)
    local by_hand = { preset = "agile", scale = 0.5, run = { speed = 50 } }
    support.same(hero:tuning(), surefoot.tuning(by_hand))
end

function tests.entities_have_their_properties()
    local bytes = support.pack(support.write("map.tmj", MAP))
    for _, down in ipairs { 1, -1 } do
        local level = surefoot.level(bytes, { y_up = down < 0 })
        local chest = level.entities[3]
        support.same(chest.properties,
                     { gold = 12, shiny = true, says = "héllo", loot = { weight = 1.5 } })
        assert(chest.name == "Chest" and chest.meaning == "ignored" and not chest.shape)
        equal(chest.y, down > 0 and 10 or -16)
        equal(chest.position_y, 10 * down)
        equal(level.spawn_y, 48 * down)
        equal(level.rooms[1].y, down > 0 and 0 or -320)
        equal(level.entities[1].shape, level:game().floor)
        support.same(level.background, { 1, 0, 0, 1 })
    end
end

local function drawn(level, hero, x, y, width, height)
    local sprites = {}
    for layer = 1, #level.layers do
        level:draw(layer, x, y, width, height, function(sprite)
            local copy = {}
            for key, value in pairs(sprite) do
                copy[key] = value
            end
            sprites[#sprites + 1] = copy
        end, hero, 0.5)
    end
    return sprites
end

function tests.the_draw_list_is_mirrored_under_y_up()
    local down, up = cavern(false), cavern(true)
    local x, y = down.spawn_x - 100, down.spawn_y - 150
    local hanging = drawn(down, nil, x, y, 480, 270)
    local standing = drawn(up, nil, x, -y - 270, 480, 270)
    assert(#hanging > 100 and #hanging == #standing)
    for i, sprite in ipairs(hanging) do
        near(standing[i].y, -sprite.y - sprite.height)
        equal(standing[i].source_y, sprite.source_y)
        assert(not sprite.image or down.images[sprite.image].path:find "%.png$")
    end
end

function tests.a_pickup_that_is_taken_is_not_drawn()
    local level = cavern()
    local hero, coin = level:game(), nil
    for index, entity in ipairs(level.entities) do
        if entity.meaning == "pickup" and not coin then
            coin = entity
            equal(level.world:thing(entity.thing).entity, index)
        end
    end
    assert(coin)
    local function is_drawn()
        for _, sprite in ipairs(drawn(level, hero, coin.x, coin.y, coin.width, coin.height)) do
            if sprite.thing == coin.thing then
                return level.entities[sprite.entity] == coin
            end
        end
        return false
    end
    assert(is_drawn())
    level.world:draw_things(coin.x, coin.y, coin.width, coin.height, error, hero)
    assert(hero:teleport(coin.x + coin.width / 2, coin.y + coin.height))
    play(level.world, hero, 1)
    assert(not is_drawn() and hero:happenings()[1].id == coin.thing)
end

function tests.images_are_found_from_the_path_and_bad_bytes_are_named()
    local bytes = support.pack "cavern"
    local level = surefoot.level(bytes, { path = "levels/cavern.pack" })
    assert(level.images[1].path:find "^levels/cavern%-%a+%.png$")
    raises("levels/cut.pack", surefoot.level, bytes:sub(1, -2), { path = "levels/cut.pack" })
    raises("pack", surefoot.level, support.read "assets/forest.ldtk")
    raises("the layer must be", level.sprites, level, #level.layers + 1)
    raises("another world", level.draw, level, 1, 0, 0, 1, 1, print, cavern():game())
end

return tests
