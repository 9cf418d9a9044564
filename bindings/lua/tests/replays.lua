local surefoot = require "surefoot"
local support = require "support"
local equal, raises, play = support.equal, support.raises, support.play
local tests = {}

local function level(picture, tick_rate)
    local world = surefoot.world { tick_rate = tick_rate }
    local _, x, y = world:add_picture(picture)
    return world, x, y
end

local function watch(replay, world)
    local hero = replay:start(world)
    for _ = 1, replay.length do
        hero:step(replay:buttons(world:advance()))
        assert(replay:check(hero))
    end
    return hero
end

function tests.the_committed_runs_end_with_their_hashes()
    assert(#arg > 0, "name the replays on the command line")
    for _, path in ipairs(arg) do
        local text = support.read(path)
        local replay = surefoot.replay(text, path)
        local course = support.read "tests/released/0.1.0/replays/course.txt"
        local world = level(course, replay.tick_rate)
        local hash = watch(replay, world):hash()
        assert(text:find(hash, 1, true), path .. " does not end with " .. hash)
    end
end

function tests.a_recording_plays_back_and_knows_its_level()
    local world, x, y = level "........\n.@../#..\n########"
    local hero = world:game(x, y, "agile")
    local recording = hero:record "sketch"
    play(world, hero, 40, { x = 0.5 })
    play(world, hero, 50, { jump = true, left = true, user2 = true })

    local replay = surefoot.replay(recording:text())
    equal(replay.length, 90)
    equal(replay:buttons(41).user2, true)
    equal(replay:verify(world), true)
    equal(watch(replay, world):hash(), hero:hash())

    local same, reason = replay:verify((level "........\n.@#.....\n########"))
    assert(not same and reason and reason:find "level")
    raises("tick_rate of 60", replay.start, replay, surefoot.world { tick_rate = 30 })
    raises("tick 0", hero.record, hero)
    assert(replay.level == "sketch" and replay:check_level(world))
    assert(not replay:check_level((level "#")))
end

function tests.a_recording_is_cut_back_to_a_restored_state()
    local world, x, y = level "@.......\n########"
    local hero = world:game(x, y)
    local recording = hero:record()
    play(world, hero, 7, { right = true })
    local saved = hero:save()
    play(world, hero, 7, { jump = true })
    hero:restore(saved)
    recording:truncate(hero)
    assert(recording.length == 7 and recording:verify(world))
end

function tests.a_script_is_only_buttons()
    local script = surefoot.replay "30\n10 right jump # go"
    equal(script.length, 40)
    assert(script:buttons(31).right and script:buttons(31).jump and not next(script:buttons(30)))
    script:append({ left = true }, 5)
    assert(script.length == 45 and script:buttons(45).left and script.version == 0)
    raises("input script", script.verify, script, surefoot.world())
    raises("moves.txt", surefoot.replay, "10 rihgt", "moves.txt")
end

return tests
